"""Writes `lines.pot`, and brings the `.po` files up to date with it."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from ..faults import author_errors
from ..files import write_atomic
from ..loaders.translations import po_files, read_catalog, voice_name
from ..model import validate
from .extract import SourceText
from .fuzzy import add_fuzzy_matches


def write_catalogs(
    lines: Iterable[SourceText], title: str, folder: Path, project: Path, new: Iterable[str] = ()
) -> dict[Path, Catalog]:
    """Write `lines.pot`, update every `.po` beside it, and start those of the `new` languages.

    A translation whose text has gone stays in its file as obsolete, and is used again if the text
    comes back. A new text starts with the translation of a similar one, marked fuzzy.
    """
    title = " ".join(title.split())  # a line break would start another field of the header
    template = Catalog(project=title, charset="utf-8", header_comment="#", fuzzy=False)
    for line in (each for each in lines if each.text.strip()):
        with author_errors(line.where):
            validate.text(line.text, "a line")
        notes = [line.note]
        if line.spoken:
            notes.append(f"voice: {voice_name(line.speaker, line.text)}")
        template.add(line.text, locations=_locations(line, project), auto_comments=notes)

    catalogs = {path: read_catalog(path) for path in po_files(folder)}
    for language in new:
        catalogs.setdefault(
            folder / f"{language}.po",
            Catalog(language, project=title, header_comment="#", fuzzy=False),
        )
    for catalog in catalogs.values():
        catalog.charset = "utf-8"
        for restored in [key for key in catalog.obsolete if key in template and key not in catalog]:
            catalog[restored] = catalog.obsolete.pop(restored)
    add_fuzzy_matches(list(catalogs.values()), template)
    for catalog in catalogs.values():
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalogs = {folder / "lines.pot": template} | catalogs

    for path, catalog in catalogs.items():
        for message in catalog:  # Babel takes any % or { for a format; here they are text
            message.flags -= {"python-format", "python-brace-format"}
        write_atomic(path, _as_po(catalog))
    return catalogs


def _as_po(catalog: Catalog) -> bytes:
    """Babel writes no flags for an obsolete entry, so `fuzzy` goes through it as a comment."""
    for message in (each for each in catalog.obsolete.values() if each.fuzzy):
        message.user_comments.append(", fuzzy")
    write_po(data := io.BytesIO(), catalog, width=100)
    return data.getvalue().replace(b"\n# , fuzzy\n#~", b"\n#, fuzzy\n#~")


def _locations(line: SourceText, project: Path) -> list[tuple[str, int]]:
    """A text's file and line for the catalog, or nothing if it is not from the project."""
    if line.where and (file := Path(line.where.file)).is_relative_to(project):
        return [(file.relative_to(project).as_posix(), line.where.line or 1)]
    return []
