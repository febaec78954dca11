from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.check.marked import assert_reported_as_marked
from tests.projects import ROOT, SHARED, line_of, needs_shared, sheet_files, write_project
from widescene.check.run import check
from widescene.cli import main
from widescene.loaders.project import Project

# Each line that has a fault ends with words of its message.
FAULTY = """
dialogues = [Dialogue("chat")]
items = [Item("key", "Yellow_9x9.png")]  # did you mean 'yellow_9x9.png'
ART = "yellow_9x9.png"
room = Scene(  # the spawn of 'room', (9, 9), is off the ground; the nearest ground is (9, 400)
    "room",
    Plane("blue_800x600.png", parallax=0.5),  # it must be 1400x600, or repeat
    Hotspot("well", (0, 0, 9, 9), stand=(50, 50)),  # (50, 50), is off the ground
    Hotspot("isle", (0, 0, 9, 9), stand=(1950, 450)),  # is cut off from every way into
    Hotspot("well", (0, 0, 9, 9)),  # 'well' is already taken
    Hotspot("a", (0, 0, 9, 9), when="flga"),  # did you mean 'flag'
    Hotspot("b", (0, 0, 9, 9), when=lambda s: s.cuont > 1),  # did you mean 'count'
    Hotspot("c", (0, 0, 9, 9), when=lambda s: s.has("kye")),  # did you mean 'key'
    Exit("d", (0, 0, 9, 9), to="yrad"),  # did you mean 'yard'
    Exit("e", (0, 0, 9, 9), to="yard", arrive=(5, 5)),  # the arrival in 'yard', (5, 5), is off
    Exit("f", (0, 0, 9, 9), to="yard", arrive=(750, 450)),  # is cut off from the spawn
    Prop("g", "gone.png", (9, 9)),  # named 'gone.png'
    Prop("door", "door.json", (9, 9), pose=lambda s: "opne" if s.flag else None),  # mean 'open'
    Trigger("wire", (100, 400, 3, 100)),  # holds no cell's centre
    size=(2000, 600), spawn=(9, 9), camera=Camera(),
    floor=[(0, 400, 1000, 200), (1900, 400, 100, 100)],
)
yard = Scene("yard", spawn=(50, 450), floor=[(0, 400, 600, 200), (700, 400, 100, 100)])
@room.on("use", "wel")  # did you mean 'well'
async def one(game):
    pass
@room.on("use", "g")
async def two(g):
    g.story.falg = True  # did you mean 'flag'
    g.give("keys")  # did you mean 'key'
    g.open("chta")  # did you mean 'chat'
    g.sound("ding.wav")  # named 'ding.wav'
    g.say("Hello.")  # without `await`
    door = g.prop("door")
    await door.play("shut")  # no tag 'shut'
    await g.actor("owl").say("Hoo.")  # no actor 'owl'
    await g.go("attic")  # no scene 'attic'
    await g.go("yard", at=(5, 6))  # (5, 6), is off the ground
    await g.camera.pan_to("isle", ease="in_cine")  # did you mean 'in_sine'
    await g.say("Snow: ☃")  # the font lacks '☃' (U+2603)
    await g.go(at=(100, 450), scene="yrd")  # did you mean 'yard'
    await g.sya("Hello.")  # did you mean 'say'
    one(g)  # without `await`
    gift = ("key", "Here you are.")
    g.give(gift[0])
    await g.say(g.vary("a", "b").upper())
    g.story.log.append(open("notes").read())
    await g.player.walk_to("well" if g.has("key") else "isle")
async def aside(n, it: Game):
    it.take("kay")  # did you mean 'key'
"""


def faults_of(folder, source, files=None):
    return check(Project(write_project(folder, source, files)), "test")


def test_every_fault_is_reported_in_one_run_at_its_line_and_nothing_else_is(tmp_path):
    faults = faults_of(tmp_path, FAULTY, sheet_files("door", {"idle": ["red"], "open": ["blue"]}))
    expected = [line.strip() for line in FAULTY.splitlines() if "  # " in line]
    assert [line_of(each) for each in faults] == expected
    for fault, line in zip(faults, expected, strict=True):
        assert line.split("  # ")[1] in fault.cause


def test_a_plane_of_the_size_it_asks_for_is_enough_and_one_with_a_sky_behind_needs_none(tmp_path):
    scene = 'a = Scene("a", {}, size=(2000, 600), camera=Camera())'
    for planes in [
        'Plane("blue_1400x600.png", parallax=0.5)',
        'Plane("red_800x600.png", parallax=0), Plane("blue_800x600.png")',
    ]:
        assert faults_of(tmp_path, scene.format(planes)) == []


def test_syntax_errors_are_reported_for_every_file(tmp_path):
    faults = faults_of(tmp_path, "def (", {"adventures/test/other.py": "\n\nawait x"})
    assert [(Path(each.where.file).name, "SyntaxError" in each.cause) for each in faults] == [
        ("__init__.py", True),
        ("other.py", True),
    ]


def test_a_wrong_mask_a_broken_image_and_untranslated_lines_are_all_found(tmp_path):
    source = (
        'a = Scene("a", Plane("sky.png"))\n@a.arrive\nasync def hi(game): await game.say("Hi.")'
    )
    files = {
        "walkmasks/test/a.walk": "walk 1 1\n#",
        "assets/test/sky.png": "no picture",
        "assets/test/locale/cy.po": 'msgid "Test"\nmsgstr "Prova ☃"\n\n'
        'msgid "a"\nmsgstr "a"\n\nmsgid "hero"\nmsgstr "eroe"',
    }
    found = "\n".join(map(str, faults_of(tmp_path, source, files)))
    for each in [
        "'Hi.' is not translated in cy.po",
        "sky.png: cannot read",
        "needs 80x60",
        "cy.po: the font lacks",
        "engine's own texts",
    ]:
        assert each in found
    assert found.count("\n") == 4


@pytest.mark.parametrize(
    "folder", [ROOT, pytest.param(SHARED / "examples/ferry", marks=needs_shared)]
)
def test_sound_adventures_are_clean(folder):
    words = ["check", "--strict", "--project", str(folder)]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert (result.exit_code, "no faults" in result.stdout) == (0, True)


def test_the_command_exits_1_with_no_traceback(tmp_path):
    result = CliRunner().invoke(
        main, ["check", "--project", str(write_project(tmp_path, "1 / 0"))], catch_exceptions=False
    )
    assert result.exit_code == 1
    assert result.stdout.endswith(
        "__init__.py:15: ZeroDivisionError: division by zero\ntest: 1 fault\n"
    )


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("await game.win()", "`win` acts at once; remove `await`"),
        ('game.open("chat")', "listed in Adventure(dialogues=[...])"),
        ("game.story.zzz = True", "needs a type and a default"),
    ],
)
def test_a_beginner_s_mistake_comes_with_advice(tmp_path, line, advice):
    source = f'room = Scene("room")\n@room.arrive\nasync def start(game):\n    {line}\n'
    [fault] = check(Project(write_project(tmp_path, source)), "test")
    assert advice in fault.cause


@pytest.mark.parametrize("part", ['background="bleu"', 'Inset((0, 0, 90, 90), colour="bleu")'])
def test_an_unknown_colour_of_a_background_or_an_inset_is_quoted(tmp_path, part):
    source = f"""room = Scene("room", {part})  # fault: or (red, green, blue), not 'bleu'"""
    assert_reported_as_marked(tmp_path, source)


@pytest.mark.parametrize("path", ["_talk.py", "talk.py", "common/talk.py"])
def test_a_shared_module_is_checked_and_its_lines_need_translating(tmp_path, path):
    module = path.removesuffix(".py").replace("/", ".")
    source = f"""
        from ..{module} import greet
        room = Scene("room")
        room.arrive(greet)
    """
    script = 'async def greet(game):\n    await game.say("Hi.")\n    game.give("{}")\n'
    files = {
        f"adventures/{path}": script.format("lamp"),
        "adventures/unused.py": script.format("rope"),
        "assets/test/locale/cy.po": "",
    }
    found = check(Project(write_project(tmp_path, source, files)), "test")
    causes = " ".join(each.cause for each in found)
    assert "'Hi.' is not translated" in causes and "'lamp'" in causes and "rope" not in causes


@pytest.mark.parametrize(
    "goose, gander, cause",
    [
        ("gŵydd", "ceiliagwydd", None),
        ("gŵydd", "Hwyaden", "typed just like the answer for 'duck'"),
        ("gŵydd", "gŵydd", None),
        ("gŵydd", "w" * 61, "only 60 characters"),
    ],
)
def test_each_answer_must_be_one_that_can_be_typed_as_translated(tmp_path, goose, gander, cause):
    source = """
        room = Scene("room")
        dialogues = [bird := Prompt("bird", "Which?")]
        @bird.answer("duck")
        async def wrong(game):
            game.lose("No.")
        @bird.answer("goose", "gander")
        async def right(game):
            game.win()
    """
    words = {"duck": "hwyaden", "goose": goose, "gander": gander}
    catalogue = "".join(f'msgid "{key}"\nmsgstr "{it}"\n\n' for key, it in words.items())
    project = Project(write_project(tmp_path, source, {"assets/test/locale/cy.po": catalogue}))
    found = [each.cause for each in check(project, "test") if each.cause.startswith("the answer")]
    assert [cause in each for each in found] == ([True] if cause else [])
