import re
import shutil
import sys
from textwrap import dedent, indent

import pygame
import pytest
from click.testing import CliRunner

from tests.projects import ROOT, extent, filled, sheet_files, tone, write_project
from tests.text.samples import ARABIC, THAI, needs_fonts
from tests.workshop import editing
from tools import reference
from widescene.cli import main
from widescene.testing import Player


def test_the_adventure_in_the_readme_passes_its_own_test(pytester):
    adventure, test = re.findall(
        r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL
    )
    pytester.makepyfile(**{"adventures/walk/__init__": adventure, "tests/test_walk": test})
    shutil.copytree(ROOT / "assets/field", pytester.path / "assets/walk")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


RECIPES = dict(
    re.findall(r"^## (.+)\n((?:(?!## ).*\n)+)", (ROOT / "docs/cookbook.md").read_text(), re.M)
)


@pytest.mark.parametrize("title", RECIPES)
def test_each_recipe_of_the_cookbook_passes_its_own_test(tmp_path, title):
    source, test = re.findall(r"```python\n(.*?)```", RECIPES[title], re.DOTALL)
    art = {
        f"assets/test/{name}": filled("red", (40, 60)) for name in re.findall(r"\w+\.png", source)
    }
    art |= sheet_files("door", {"idle": ["red"], "once_open": ["green", "blue"]})
    art |= sheet_files("dial", {str(n): ["red"] for n in range(10)})
    source = f"from typing import Any\nfrom widescene.widgets import *\n{source}"
    write_project(tmp_path, source, art | {"assets/test/creak.wav": tone(0.1)})
    exec(test, defined := {})
    [run] = [each for name, each in defined.items() if name.startswith("test_")]
    run(lambda _: Player(tmp_path, "test"))


def test_the_tutorial_can_be_followed_to_its_end(pytester, monkeypatch):
    planes, scripts, test = samples("tutorial.md")
    folder = pytester.path / "seaside"
    CliRunner().invoke(main, ["new", str(folder)], catch_exceptions=False)
    pier = folder / "adventures/seaside/pier.py"
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" -c pass')

    def change(path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        fox.wait(0.7, fps=5)

    def do(*labels):
        editing.press(fox, *labels)

    fox = Player(folder, "seaside", debug=True)
    do("Edit", "Add…", "Scene")
    editing.choose(fox, "promenade.png")
    editing.name_it(fox, "pier")
    fox.wait(0.7, fps=5)
    change(pier, 'Plane("promenade.png")', planes + 'Plane("promenade.png")')
    do("Fit", "Paint", "Wand")
    editing.click(fox, (1400, 615))
    fox.move(fox.view.to_window((2350, 700)))
    fox._send(pygame.MOUSEWHEEL, x=0, y=5)
    do("Rectangle")
    editing.drag(fox, (2210, 620), (2490, 708))
    do("Save", "Edit", "Add…", "Hotspot")
    editing.drag(fox, (2275, 850), (2425, 960))
    editing.name_it(fox, "boat")
    do("+ Stand")
    editing.drag(fox, editing.workspace(fox).selected.handles[1].at, (2350, 690))
    do("Fit", "List")
    editing.drag(fox, (1400, 800), (250, 615))
    do("Add…", "Prop")
    editing.choose(fox, "berries.png")
    editing.name_it(fox, "snack")
    editing.click(fox, (1200, 610))
    do("Add…", "Exit")
    editing.drag(fox, (10, 560), (100, 660))
    do("cliff", "Add", "Scenes…", "cliff", "Go", "Add…", "Exit")
    editing.drag(fox, (720, 400), (780, 510))
    do("pier", "Add", "List", "from pier")
    editing.drag(fox, (110, 470), (690, 470))
    do("Save", "Edit")
    fox.wait(0.7, fps=5)
    fox.use("to_pier")
    fox.walk_to((2350, 690))
    change(pier, '"berries.png", at=', '"berries.png", item="berries", at=')
    do("Edit")
    editing.click(fox, (2300, 900))
    fox.key("e")
    change(pier, scripts[: scripts.index("await")] + "pass\n", scripts)
    change(folder / "tests/test_seaside.py", "def ", f"{test}def ")
    pytester.runpytest_subprocess(folder).assert_outcomes(passed=2)
    assert (
        CliRunner().invoke(main, ["check", "--project", str(folder)]).stdout
        == "seaside: no faults\n"
    )


def samples(page):
    return re.findall(r"```python\n(.*?)```", dedented(page), re.DOTALL)


def dedented(page):
    """A sample in a numbered list is indented with it."""
    text = (ROOT / "docs" / page).read_text()
    return re.sub(
        r"^( +)```python\n.*?```", lambda found: dedent(found[0]), text, flags=re.M | re.S
    )


def test_every_page_with_a_sample_has_a_test_here():
    pages = {each.stem for each in (ROOT / "docs").glob("*.md") if samples(each.name)}
    assert pages == {
        "accessibility",
        "animation",
        *("hints", "importing"),
        *("architecture", "camera", "controls", "cookbook", "effects", "fonts", "from-ags"),
        *("saves", "screens", "scripts", "solver", "staging", "themes", "tiled", "translation"),
        *("light", "tutorial", "voices", "scenes"),
    }


@needs_fonts
def test_the_samples_of_fonts(game):
    adventure, keypad = samples("fonts.md")
    fonts = {
        f"assets/test/{each.name.replace('Regular', 'Bold')}": each.read_bytes()
        for each in (ARABIC, THAI)
    }
    player = game(adventure + keypad, fonts | sheet_files("fox", {"idle": ["red"]}))
    ui = player.app.frame.ui
    assert ui.is_mirrored and ui.can_show("البيت บ้าน")


def test_the_sample_for_users_of_ags(game):
    [sample] = samples("from-ags.md")
    player = game(f"""
@dataclass
class Story:
    door_open: bool = False
items = [Item("key", "red_9x9.png")]
{sample}
@hall.arrive
async def start(game):
    game.give("key")
""")
    player.use("door", using="key")
    assert player.story.door_open and player.position() == (410, 500) and not player.inventory


def test_the_sample_of_light(game):
    [sample] = samples("light.md")
    art = {"cellar": filled("white", (800, 600)), "lantern": filled("red", (40, 40))}
    files = {f"assets/test/{name}.png": each for name, each in art.items()}
    picture = game(sample, files | sheet_files("fox", {"idle": ["red"]})).screenshot()
    assert picture.get_at((200, 320)).r > 200 > 60 > picture.get_at((640, 440)).r


def test_the_sample_of_a_screen(game):
    [sample] = samples("screens.md")
    player = game(f"""
@dataclass
class Story:
    clues: tuple[str, ...] = ("Wet boots.", "A torn glove.")
room = Scene("room")
adventure = made()
{sample}""")
    player.key("n")
    player.press("accuse")
    assert (player.lines, player.screen) == (["It was the butler."], None)


def test_the_sample_of_a_pan_beside_a_line(game):
    [sample] = samples("camera.md")
    player = game(f"""
room = Scene("room", Hotspot("lighthouse", (2800, 0, 99, 99)), size=(3000, 600), spawn=(400, 480),
             camera=Camera())
@room.arrive
async def script(game):
{indent(sample, "    ")}""")
    player.wait(3.9)
    assert player.lines == ["It's a long way off."]
    assert player.view.to_scene((800, 0))[0] > 2990


def test_the_sample_of_remarks(game):
    [sample] = samples("scripts.md")
    player = game(f"""
items = [butter := Item("butter", "yellow_9x9.png")]
quay = Scene("quay", Hotspot("postbox", (0, 200, 99, 99)),
             Prop("pat", "yellow_40x40.png", (600, 500), item="butter"))
{sample}""")
    player.use("pat")
    player.use("postbox", using="butter")
    assert player.lines == ["Not without a stamp."]


def test_the_samples_of_ambient_life_and_drawing(game):
    player = game(
        """
@dataclass
class Story:
    tethered: bool = True
harbour = Scene("harbour", Actor("gull", "red_20x20.png", (300, 440)),
                Actor("goat", "red_20x20.png", (100, 410)))
"""
        + "".join(samples("staging.md"))
    )
    player.wait(8)
    assert player.lines[0] == "Mine."
    assert extent(player.screenshot(), "tan").right == 800


def test_the_sample_of_a_screenplay(game):
    player = game(f"""
field = Scene("field", Actor("crow", "red_20x20.png", (300, 440)))
{samples("voices.md")[0]}""")
    player.talk("crow")
    assert player.lines[1:] == [
        "I'd like to go home, please. It is getting dark, and the owl is up.",
        "Right.",
    ]


def test_the_sample_of_contexts_and_plurals(game):
    [sample] = samples("translation.md")
    player = game(f"""
room = Scene("room")
@room.arrive
async def script(game):
{indent(sample, "    ")}""")
    player.settle()
    assert player.lines == ["Right.", "Right.", "I have 2 keys."]


def test_the_sample_of_animation(game):
    files = {f"assets/test/{each}.wav": tone(0.05) for each in ("stone_1", "stone_2", "sand")}
    player = game(samples("animation.md")[0], files | sheet_files("fox", {"walk": ["red"] * 8}))
    player.walk_to((200, 500))
    player.walk_to((700, 500), run=True)
    assert {name for name, _ in player.sounds} == {"stone_1.wav", "stone_2.wav", "sand.wav"}


def test_the_sample_of_effects(game):
    story = "@dataclass\nclass Story:\n    stormy: bool = True\n"
    source = story + samples("effects.md")[0] + 'alley = Scene("alley")'
    player = game(source, {"assets/test/street.png": filled("navy", (800, 600))})
    player.use("alley")
    assert (player.scene, player.session.stage.fade.style) == ("alley", "iris")


def test_the_sample_of_a_migration(game, tmp_path):
    story = '@dataclass\nclass Story:\n    {}\nroom = Scene("room")\nadventure = made()\n'
    game(story.format("has_coin: bool = True")).save(tmp_path / "old.json")
    player = game(
        "from typing import Any\n" + story.format("coins: int = 0") + samples("saves.md")[0]
    )
    player.load(tmp_path / "old.json")
    assert player.story.coins == 1


def test_the_sample_of_an_endless_scene(game):
    player = game(samples("scenes.md")[0], {"assets/test/sand.png": filled("tan", (64, 200))})
    player.walk_to((2000, 500))
    assert player.position() == (2000, 500)


def test_the_sample_of_a_proof(tmp_path, monkeypatch):
    CliRunner().invoke(main, ["new", str(tmp_path / "seaside")], catch_exceptions=False)
    monkeypatch.chdir(tmp_path / "seaside")
    exec(samples("solver.md")[0], defined := {})
    assert defined["test_there_is_no_dead_end"]() is None


def test_the_samples_of_hints(game):
    declared, own_words, button, test = samples("hints.md")
    beach = """
from widescene.widgets import *
items = [Item(name, "gold_20x20.png") for name in ("rod", "coin")]
rod = Prop("rod", "gold_20x20.png", (300, 400), item="rod")
beach = Scene("beach", rod, Hotspot("well", (100, 300, 50, 50)),
              Hotspot("ferry", (600, 300, 50, 50)))
@beach.on("use", "ferry", using="coin")
async def pay(game):
    game.win()
"""
    player = game(beach + declared.replace("hints=", "items=items, hints=") + own_words + button)
    player.use("rod")
    assert player.hint() == "Something glints down there."
    exec(test, defined := {})
    defined["test_hints_alone_win"](lambda name: player)
    assert player.won


def test_the_sample_of_a_tiled_scene(tmp_path):
    well = '<object id="1" name="well" type="Hotspot" x="40" y="200" width="99" height="99"/>'
    files = {
        "adventures/test/__init__.py": samples("tiled.md")[0],
        "assets/test/fox.png": filled("red", (20, 20)),
        "assets/test/yard.tmx": '<map width="40" height="30" tilewidth="20" tileheight="20">'
        f"<objectgroup>{well}</objectgroup></map>",
    }
    player = Player(write_project(tmp_path, "", files), "test")
    player.look("well")
    assert player.lines == ["Well, well."]


def test_the_reference_is_current_and_has_no_gaps():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "python -m tools.reference"
    assert "` |  |" not in reference.page()


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in titles
            ]


def test_the_example_of_accessibility_passes_its_own_test(tmp_path):
    source, test = samples("accessibility.md")
    write_project(tmp_path, source, {"assets/test/bell.ogg": tone(0.1)})
    exec(test, defined := {})
    defined["test_the_shed_is_spoken"](lambda _: Player(tmp_path, "test"))
