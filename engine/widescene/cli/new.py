"""`widescene new`."""

import re
import shutil
import unicodedata
from pathlib import Path
from uuid import uuid4

import click

from ..loaders.project import Project
from .options import writing

_STARTER = Path(__file__).parents[1] / "starter"
_ART = {
    "field": "fox.json fox.png sky.png mountains.png hills.png ground.png foreground.png "
    "bramble.png gorse.png dog_rose.png "
    "berries.png gate_shut.png gate_open.png crow.json crow.png stump.png",
    "cameras": "sea.png islands.png promenade.png",
}


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Make a small playable project in DIR. It never overwrites a file."""
    plain = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain.lower()) or ["game"]
    name = "_".join(words)
    copies, texts = _copies(name), _texts(name, " ".join(words).title())
    if taken := [folder / each for each in (*copies, *texts) if (folder / each).exists()]:
        raise click.UsageError(f"{taken[0]} is already there, so nothing was written")
    with writing(f"in {folder}"):
        for path in (*copies, *texts):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
        for path, source in copies.items():
            shutil.copyfile(source, folder / path)
        for path, text in texts.items():
            (folder / path).write_text(text, "utf-8")
    click.echo(f"Made {folder}. In that folder, run: widescene play {name} --debug")


def _copies(name: str) -> dict[Path, Path]:
    """The files to copy from the demos, as a map from destination to source."""
    demos = Project.demos().folder
    copies = {
        Path("assets", name, each): demos / "assets" / demo / each
        for demo, files in _ART.items()
        for each in files.split()
    }
    copies[Path("assets", name, "sea_sky.png")] = demos / "assets" / "cameras" / "sky.png"
    copies[Path("assets", "widescene.tiled-project")] = demos / "assets" / "widescene.tiled-project"
    copies[Path("walkmasks", name, "meadow.walk")] = demos / "walkmasks" / "field" / "field.walk"
    return copies


def _texts(name: str, title: str) -> dict[Path, str]:
    """The starter's files, filled in."""
    texts, fills = {}, {"NAME": name, "TITLE": title, "SAVE_ID": f"{name}-{uuid4().hex[:8]}"}
    for path in _STARTER.rglob("*.in"):
        destination = str(path.relative_to(_STARTER).with_suffix("")).replace("NAME", name)
        texts[Path(destination)] = re.sub(
            "|".join(fills), lambda x: fills[x[0]], path.read_text("utf-8")
        )
    return texts
