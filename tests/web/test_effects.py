"""What no demo has, in a browser that cannot suspend Python, as Safari cannot."""

import json
from contextlib import closing

from tests.contract import drawings
from tests.contract.bench import Bench
from tests.loaders.aseprite import sprites as ase
from tests.projects import write_project
from tests.render import light_scenes
from tests.web.pictures import add_contract, assert_drawn_alike
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform

_MORE = """
yard = Scene.from_tiled(
    "yard", "yard.tmj",
    Prop("box", "box.aseprite", (330, 120)),
    Hotspot("door", (20, 200, 60, 60)),
    spawn=(60, 280),
)

@yard.draw
def chalk(pen):
    pen.fill([(100, 200), (180, 180), (160, 260)], (255, 200, 0, 128))
    pen.circle((220, 230), 25, "teal")
    pen.line([(260, 200), (300, 260), (380, 210)], "white", 5)

@yard.on("use", "door")
async def leave(game):
    await game.go("room", transition="dissolve")

adventure = made(view=(400, 300))
"""
_FLIPPED, _DIAGONAL = 1 << 31, 1 << 29
_TILE = {"tilewidth": 25, "tileheight": 25}
_PICTURE = {"image": "hill.png", "imagewidth": 900, "imageheight": 200}
_CELLS = [1 + 36 * (n % 3) + n % 16 | (0, _FLIPPED, _DIAGONAL)[n % 7 % 3] for n in range(16 * 12)]
_TURNED = {"id": 1, "gid": 40, "x": 150, "y": 90, "width": 70, "height": 50, "rotation": 20}
_MAP = {
    **{"type": "map", "orientation": "orthogonal", "width": 16, "height": 12, **_TILE},
    "backgroundcolor": "#204030",
    "tilesets": [
        {"firstgid": 1, "name": "hill", "columns": 36, "tilecount": 288} | _TILE | _PICTURE
    ],
    "layers": [
        {"type": "tilelayer", "name": "ground", "width": 16, "height": 12, "data": _CELLS},
        {"type": "objectgroup", "name": "things", "tintcolor": "#ff8080", "objects": [_TURNED]},
    ],
}
_THUMBNAILS = "[bool(slots.describe(each).thumbnail) for each in slots.filled()]"


def test_effects_and_artists_files_look_the_same_and_saves_keep_their_thumbnails(
    new_tab, site, tmp_path
):
    source = light_scenes.SOURCE.format(**light_scenes.USUAL).replace("adventure =", "#") + _MORE
    files = light_scenes.art_files("effects") | {
        "assets/effects/yard.tmj": json.dumps(_MAP),
        "assets/effects/box.aseprite": ase.plain("#ff8000c0", "blue"),
    }
    folder = write_project(tmp_path / "project", source, files, "effects")
    tab = new_tab()
    tab.page.add_init_script("delete WebAssembly.Suspending; delete WebAssembly.promising")
    tab.open(site("effects", folder))
    assert not tab.page.evaluate("widescene.graphics.canWait")
    add_contract(tab)

    with closing(HeadlessPlatform(drawings.SIZE, tmp_path / "data")) as platform:
        bench = Bench(Project(folder), platform.window.renderer)
        for make, arguments in (
            (drawings.scene, ("effects", "room")),
            (drawings.scene, ("effects", "yard")),
            (drawings.dissolving, ("effects", "yard", "door")),
        ):
            source = f"drawings.painter(drawings.{make.__name__}(bench, *{arguments!r}))"
            paint = drawings.painter(make(bench, *arguments))
            assert_drawn_alike(tab, source, bench, paint, (1, 20), tmp_path)

    tab.python("""
        saving = app.start(app.project.load("effects")).saving
        app.tick((), 0)
        saving.save(saving.slots.path_to_write("slot-1"))
    """)
    tab.wait_frames(10)
    tab.open(site("effects", folder))
    tab.wait_frames(10)
    assert set(tab.python("slots = app.session.saving.slots", _THUMBNAILS)) == {True}
