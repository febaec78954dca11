"""`widescene lines`."""

from pathlib import Path

import click
from babel import Locale, UnknownLocaleError

from ..i18n import extract_text, write_catalogs
from .options import chosen, find_project, project_option, shown, writing


@click.command()
@click.argument("adventure")
@click.option(
    "--language",
    "languages",
    multiple=True,
    metavar="CODE",
    help="Start a translation, such as it or pt_BR.",
)
@project_option
def lines(adventure: str, languages: tuple[str, ...], folder: Path | None) -> None:
    """Collect ADVENTURE's text for translators and voice actors."""
    try:
        codes = [str(Locale.parse(each.replace("-", "_"))) for each in languages]
    except (ValueError, UnknownLocaleError) as error:
        raise click.UsageError(f"--language takes a code such as it or pt_BR: {error}") from error
    project = find_project(folder)
    loaded = project.load(chosen("adventure", adventure, project.names()))
    found = extract_text(loaded, project.folder)
    for warning in found.missed:
        click.echo(shown(warning), err=True)
    locale = loaded.files.folder / "locale"
    with writing(f"in {locale}"):
        catalogs = write_catalogs(found.lines, loaded.title, locale, project.folder, codes)
    for path, catalog in catalogs.items():
        todo = sum(bool(each.id and (each.fuzzy or not each.string)) for each in catalog)
        left = f", {todo} to translate" if path.suffix == ".po" else ""
        click.echo(f"{path}: {len(catalog)} texts{left}")
