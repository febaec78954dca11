"""Makes a scene from a painting: a new file, and its place in the adventure's list of scenes."""

import keyword
import unicodedata
from pathlib import Path, PurePath

from ...faults import Fault
from ...model.loaded import LoadedAdventure
from ..source.calls import SourceFile
from ..source.scene_list import with_scene_listed
from ..source.writing import rewriter_of, write_sources
from .adding import as_name, picture_card
from .card import Card
from .pictures import first_frame
from .workspace import Workspace


def ask_for_scene(workspace: Workspace) -> None:
    def accept(card: Card) -> None:
        name = card.name.strip()
        write_scene(workspace.session.adventure, name, card.choice)
        workspace.awaited_scene = name

    text = "Choose its painting. The scene gets a file of its own, which is written at once."
    workspace.card = picture_card(
        workspace, "New scene", accept, lambda picture: as_name(PurePath(picture).stem), text
    )


def write_scene(adventure: LoadedAdventure, name: str, painting: str) -> None:
    where = adventure.where
    if not (where and Path(where.file).parent == adventure.source):
        raise Fault(
            "this adventure is not declared in a package of its own, so add the scene by hand"
        )
    file = SourceFile(Path(where.file))
    is_as_python_reads_it = unicodedata.normalize("NFKC", name) == name
    if (
        not (name.isidentifier() and is_as_python_reads_it)
        or keyword.iskeyword(name)
        or name.startswith("_")
    ):
        raise Fault(
            "a scene's name must be a Python name: letters, digits and underscores, and no keyword"
        )
    path = file.path.with_name(f"{name}.py")
    siblings = {each.stem.casefold() for each in path.parent.iterdir()}
    if name in {*adventure.scenes, *file.top_level_names} or name.casefold() in siblings:
        raise Fault(f"the name {name!r} is already taken")
    listed, rewriter = with_scene_listed(file, name), rewriter_of(file)
    style, size = rewriter.style, first_frame(adventure, painting).size
    scrolls = size[0] > adventure.view[0] or size[1] > adventure.view[1]
    lines = [style.code(name), f"Plane({style.code(painting)})", f"size={size}"]
    arguments = style.one_to_a_line([*lines, "camera=Camera()"] if scrolls else lines, "")
    imports = f"from widescene import {'Camera, ' * scrolls}Plane, Scene"
    source = f"{imports}\n\n{name} = Scene({arguments})\n".replace("\n", rewriter.newline)
    write_sources({path: (None, source.encode()), file.path: (file.data, listed)})
