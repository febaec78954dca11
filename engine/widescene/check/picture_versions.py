"""Rules about the versions of pictures in `locale/LANGUAGE/`."""

from collections.abc import Iterator

import pygame

from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation
from ..loaders.asset_folder import AssetFolder
from ..loaders.images import is_picture
from ..loaders.languages import languages
from ..loaders.picture_versions import PictureVersions
from .context import CheckContext, if_fully_loaded
from .unclickable import check_unclickable

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


@if_fully_loaded
def check_picture_versions(context: CheckContext) -> Iterator[Fault]:
    """Versions that cannot be read or never show, and things that one makes unclickable."""
    assets = context.adventure.files
    assert isinstance(assets, AssetFolder)
    known = languages(assets.folder, context.adventure.language)
    for original in assets.versions.originals:
        if not (is_picture(original) or original.suffix.lower() in _FONT_SUFFIXES):
            continue
        for language, file in assets.versions.of(original).items():
            if language not in known:
                cause = f"this never shows, since there is no {language}.po"
                yield CheckWarning(cause, SourceLocation(file))
            elif not original.is_file():
                cause = f"this never shows, since there is no {original.name} for it to replace"
                yield CheckWarning(cause, SourceLocation(file))
    for language in known:
        yield from _check_language(context, assets.versions, language)


def _check_language(
    context: CheckContext, versions: PictureVersions, language: str
) -> Iterator[Fault]:
    report, has_other_outline = Diagnostics(collecting=True), False
    for path, image in versions.images:
        if language in versions.of(path):
            with report.collect(SourceLocation(path)):
                versions.show(None)
                before = pygame.surfarray.array_alpha(image.surface)
                versions.show(language)
                has_other_outline |= (before != pygame.surfarray.array_alpha(image.surface)).any()
    if has_other_outline and not report.faults:  # clicks go by the pixels that show
        in_language = {str(each): each for each in check_unclickable(context)}
        versions.show(None)
        for each in check_unclickable(context):
            in_language.pop(str(each), None)
        for each in in_language.values():
            report.add(Fault(f"with the pictures in locale/{language}, {each.cause}", each.where))
    versions.show(None)
    return iter(report.faults)
