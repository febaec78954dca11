"""The proof covers screens, and what they only show costs it next to nothing."""

import pytest

from tests.projects import line_of, write_project
from tests.solver.methods import solver_for
from widescene.hidden_state import find_hidden_state
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import replay

ROOM = """
from widescene.widgets import *
room = Scene("room", Hotspot("desk", (100, 300, 40, 40)), Hotspot("door", (300, 300, 40, 40)))
adventure = made()
"""


def script(decorator, *statements):
    return f"@{decorator}\nasync def script(game):\n    " + "\n    ".join(statements) + "\n"


def screen(arguments, *statements):
    return (
        f"@adventure.screen({arguments})\ndef screen(s):\n    " + "\n    ".join(statements) + "\n"
    )


def press(name, *statements):
    return script(f'adventure.on("press", "{name}")', *statements)


DESK = script('room.on("use", "desk")', "game.story.flag = True")


def test_a_button_that_the_story_puts_on_a_screen_is_pressed(proved):
    button = 'Button("Go", name="go", value="north") if s.flag else None'
    proof = proved(
        ROOM
        + DESK
        + screen('"map", key="p"', f"return Column({button})")
        + press("go", 'if game.value == "north": game.win()')
    )
    assert proof.verdict == "winnable"
    assert proof.walkthrough == ['use("desk")', 'show("map")', 'press("go", value="north")']


def test_toggles_and_sliders_are_set_to_every_value(proved):
    proof = proved(
        ROOM
        + screen('"safe"', 'return Column(Toggle("Armed", "shut"), Slider("Dial", "count", 0, 9))')
        + script('room.on("use", "desk")', 'game.show("safe")')
        + script(
            'room.on("use", "door")', "if game.story.shut and game.story.count == 7: game.win()"
        )
    )
    assert proof.verdict == "winnable"
    assert proof.walkthrough[::3] == ['use("desk")', 'hide("safe")']
    assert {*proof.walkthrough[1:3]} == {'press("shut", value=True)', 'press("count", value=7)'}


def test_a_screen_that_cannot_be_left_is_a_dead_end(proved):
    proof = proved(
        ROOM
        + screen('"trap", key="t", closable=False', 'return Text("Ha.")')
        + script('room.on("use", "door")', "game.win()")
    )
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ['show("trap")'])
    assert proof.explanation[0].startswith("show(\"trap\") opens 'trap' (")


def test_taking_down_a_needed_screen_is_explained(proved):
    proof = proved(
        ROOM
        + screen('"bar", modal=False, shown=True', 'return Button("Win", name="win")')
        + press("win", "game.win()")
        + script('room.on("use", "desk")', 'game.hide("bar")')
    )
    assert proof.verdict == "dead-ends"
    assert "takes down the screen 'bar'" in proof.explanation[0]
    assert proof.explanation[1].endswith("it needs the screen 'bar' to be up.")


def test_a_scenes_own_press_script_counts_only_there(proved):
    proof = proved(
        ROOM.replace("adventure =", 'yard = Scene("yard")\nadventure =')
        + screen('"horn", key="n"', 'return Button("Blow", name="blow")')
        + press("blow", 'await game.say("Toot.")')
        + script('yard.on("press", "blow")', "game.win()")
        + script('room.on("use", "door")', 'await game.go("yard")')
    )
    assert proof.walkthrough == ['use("door")', 'show("horn")', 'press("blow")']
    assert not proof.never_reached


def test_a_timer_waits_while_a_screen_is_open(proved):
    proof = proved(
        ROOM
        + screen('"wires"', 'return Button("Cut", name="cut")')
        + press("cut", "game.win()")
        + script('room.on("use", "desk")', 'game.start_timer("bomb", 0.01)', 'game.show("wires")')
        + script('adventure.on("timer", "bomb")', 'game.lose("Boom.")')
    )
    assert (proof.verdict, proof.walkthrough) == ("winnable", ['use("desk")', 'press("cut")'])


@pytest.mark.parametrize(
    ("widget", "words"),
    [
        ("Text(str(1 / (not s.flag)))", "ZeroDivisionError"),
        ("Column(*[Text({}[each]) for each in s.log])", "KeyError: 'desk'"),
        ('Button("Go", name="go") if s.flag else None', "the button 'go' has no script"),
        ('Picture("gone.png") if s.flag else None', "gone.png"),
    ],
)
def test_a_fault_in_a_screen_is_found_with_the_way_to_it(proved, widget, words):
    once = 'if not game.story.flag: game.story.log.append("desk")'
    proof = proved(
        ROOM
        + screen('"notes", key="n"', f"return {widget}")
        + script('room.on("use", "desk")', once, "game.story.flag = True")
    )
    assert (proof.verdict, proof.dead_end) == ("error", ['use("desk")', 'show("notes")'])
    assert words in proof.error


def test_a_fault_in_a_screen_that_stays_up_at_the_end_is_found(proved):
    proof = proved(
        ROOM
        + screen('"bar", modal=False, shown=True', "return Text(str(1 / (not s.flag)))")
        + script('room.on("use", "door")', "game.story.flag = True", "game.win()")
    )
    assert (proof.verdict, proof.dead_end) == ("error", ['use("door")'])


def test_a_fault_that_needs_facts_which_never_hold_together_is_none(proved):
    proof = proved(
        ROOM
        + screen('"notes", key="n"', "return Text(str(1 / (not (s.flag and s.shut))))")
        + script('room.on("use", "desk")', "game.story.flag, game.story.shut = True, False")
        + script('room.on("look", "desk")', "game.story.flag, game.story.shut = False, True")
        + script('room.on("use", "door")', "game.win()")
    )
    assert proof.verdict == "winnable"


def test_menus_and_achievements_are_no_part_of_the_proof(proved):
    proof = proved(
        ROOM.replace("made()", 'made(achievements=[Achievement("a", "A")])')
        .replace("room =", 'title = Scene("title")\nroom =')
        .replace("made(", "made(scenes=[room, title], ")
        + screen('"main_menu", scene="title"', 'return Button("Play", action="new_game")')
        + screen('"unseen"', 'return Text("Boo.")')
        + script('room.on("use", "desk")', 'game.menu("save")')
        + script('room.on("use", "door")', 'game.achieve("a")', "game.win()")
    )
    assert (proof.verdict, proof.states) == ("winnable", 2)
    assert proof.never_reached == {"screens": ["unseen"]}


CASE = """
from dataclasses import make_dataclass
from widescene.widgets import *
CLUES = {f"clue{n}": f"Note {n}." for n in range(20)}
Story = make_dataclass("Story", [
    ("clues", set[str], field(default_factory=set)),
    ("log", list[str], field(default_factory=list)),
    ("looks", int, 0),
    *((name, bool, False) for name in CLUES),
])
spots = [Hotspot(name, (35 * n + 20, 300, 30, 30)) for n, name in enumerate(CLUES)]
room = Scene("room", *spots, player=False)
adventure = made()
def finds(name):
    async def find(game):
        game.story.clues.add(name)
        game.story.log.append(name)
        game.story.looks += 1
        setattr(game.story, name, True)
    return find
for name in CLUES:
    room.on("use", name)(finds(name))
def entry(s, name):
    if name not in s.clues:
        return None
    return Text(CLUES[name])
ACCUSE = Button("Accuse", name="accuse")
""" + press("read", "await game.say(CLUES[game.value])")

NOTEBOOKS = {
    "a set": ["return Column(*[Text(each) for each in s.clues], ACCUSE)"],
    "a list": ["return Column(*[Text(CLUES[each]) for each in s.log], ACCUSE)"],
    "flags": ["return Column(*(Text(v) for k, v in CLUES.items() if getattr(s, k)), ACCUSE)"],
    "a helper": ["return Column(*[entry(s, each) for each in CLUES], ACCUSE)"],
    "one text": ['return Column(Text("; ".join(CLUES[c] for c in sorted(s.clues))), ACCUSE)'],
    "written out": [
        f"return Column({''.join(f'Text(str({n})) if s.clue{n} else None, ' for n in range(20))}"
        "ACCUSE)"
    ],
    "numbered": [
        'rows = [Text(f"{n + 1}. {each}") for n, each in enumerate(s.log)]',
        'return Column(ScrollList(*rows) if rows else Text("Nothing yet."), ACCUSE)',
    ],
    "gathered": [
        'rows = [Text("{n} looks", n=s.looks), Text(f"{len(s.clues)} of 20")]',
        "for name, note in CLUES.items():",
        "    if name in s.log:",
        "        rows.append(Text(note))",
        "rows.append(ACCUSE)",
        "return Column(*rows)",
    ],
    "filtered": [
        "found = [each for each in CLUES if each in s.clues]",
        'return Column(Text(f"{len(found)} of 20"), *[Text(CLUES[c]) for c in found], ACCUSE)',
    ],
    "buttons": ['return Column(*[Button(c, name="read", value=c) for c in s.clues], ACCUSE)'],
    "toggles": ["return Column(*[Toggle(each, each) for each in CLUES], ACCUSE)"],
}


def solved(folder, source):
    solver = solver_for(Project(write_project(folder, source)).load("test"))
    return solver, solver.run()


@pytest.mark.parametrize("body", NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_clues_that_a_notebook_only_lists_are_left_out(tmp_path, body):
    accuse = press("accuse", 'if "clue7" in game.story.clues: game.win()')
    solver, proof = solved(tmp_path, CASE + screen('"notebook", key="n"', *body) + accuse)
    assert (proof.verdict, proof.states) == ("winnable", 5)
    assert proof.walkthrough == ['use("clue7")', 'show("notebook")', 'press("accuse")']
    assert solver.moves.simulations < 1000


@pytest.mark.parametrize("form", ["a set", "buttons"])
def test_a_notebook_of_clues_that_all_count_is_not_run_for_each_mix(tmp_path, form):
    accuse = press("accuse", "if set(CLUES) <= game.story.clues: game.win()")
    notebook = screen('"notebook", key="n"', *NOTEBOOKS[form])
    solver, proof = solved(tmp_path, CASE + notebook + accuse)
    assert (proof.verdict, proof.states) == ("winnable", 2 * 2**20 + 1)
    assert solver.moves.simulations < 3000


def test_a_screen_that_is_run_for_each_mix_is_named_when_a_limit_comes_first(tmp_path):
    notebook = screen(
        '"notebook", key="n"',
        "known = (each for each in CLUES if each in s.clues)",
        'return Column(*[Button(each, name="read", value=each) for each in known], ACCUSE)',
    )
    accuse = press("accuse", "if set(CLUES) <= game.story.clues: game.win()")
    folder = write_project(tmp_path, CASE + notebook + accuse)
    proof = solver_for(Project(folder).load("test"), most_states=300).run()
    assert proof.verdict == "inconclusive"
    advice = proof.cause.splitlines()[-1]
    assert "the screen 'notebook' has been run for" in advice
    assert "mixes of 'clue0' in clues, 'clue1' in clues" in advice


def test_a_screen_with_no_press_that_matters_is_never_opened(tmp_path):
    win = script('room.on("look", "clue0")', "game.win()")
    notebook = screen('"notebook", key="n"', *NOTEBOOKS["buttons"])
    solver, proof = solved(tmp_path, CASE + notebook + win + press("accuse", "game.close()"))
    assert (proof.verdict, proof.states, proof.never_reached) == ("winnable", 2, {})
    assert not any(each.dialogues for each in solver.moves.contexts)


def test_the_chart_names_presses(tmp_path):
    dial = screen('"safe", key="f"', 'return Slider("Dial", "count", 0, 3)')
    door = script('room.on("use", "door")', "if game.story.count == 2: game.win()")
    solver, _ = solved(tmp_path, ROOM + dial + door)
    assert [each.text for each in solver.puzzles()] == ["press count: 2", "use door"]


def test_a_screen_that_reads_the_clock_leaves_no_proof(tmp_path):
    clock = screen(
        '"watch", key="t"', 'return Button("Go", name="go", enabled=time.time() % 2 < 1)'
    )
    solver, proof = solved(tmp_path, "import time\n" + ROOM + clock + press("go", "game.win()"))
    (doubt,) = find_hidden_state(solver.moves.adventure)
    assert (proof.verdict, proof.cause) == ("inconclusive", str(doubt))
    assert "time.time()" in line_of(doubt)


@pytest.mark.parametrize(
    ("when", "enabled"), [('lambda s: s.scene == "yard"', "True"), ("None", 's.scene == "yard"')]
)
def test_a_screen_that_reads_the_scene_is_tried_in_each(proved, when, enabled):
    proof = proved(f"""
        from widescene.widgets import Button
        hall = Scene("hall", Exit("out", (700, 300, 90, 200), to="yard"))
        yard = Scene("yard", Exit("in", (0, 300, 90, 200), to="hall"))
        adventure = made()
        @adventure.screen("phone", key="p", when={when})
        def phone(s):
            return Button("Call", "call", enabled={enabled})
        @adventure.on("press", "call")
        async def call(game):
            game.win()
    """)
    assert len(proof.walkthrough) == 3


def test_the_verbs_on_items_are_not_taken_from_the_scene_behind_the_main_menu(proved):
    proof = proved("""
        from widescene.widgets import Button
        box, = items = [Item("box", "red_9x9.png")]
        title = Scene("title", Hotspot("begin", (0, 0, 800, 600)), player=False)
        room = Scene("room")
        @title.on("use", "begin")
        async def begin(game):
            game.give("box")
            await game.go("room")
        @box.on("open")
        async def open_box(game):
            game.win()
        adventure = made(verbs=NINE_VERBS, controls="verb_bar")
        menu = lambda s: Button("Go", action="new_game")
        adventure.screen("main_menu", scene="title", start="begin")(menu)
    """)
    assert len(proof.walkthrough) == 2


def test_a_button_is_only_disabled_away_from_the_scene_that_answers_any_press(tmp_path):
    source = """
    from widescene.widgets import Button
    room, den = Scene("room", Exit("door", (9, 300, 40, 40), to="den")), Scene("den")
    adventure = made()
    @adventure.screen("pad", modal=False, shown=True)
    def pad(s):
        return Button("Go", name="go")
    @den.on("press", ANY)
    async def pressed(game):
        game.win()
    """
    proof = solve(Project(write_project(tmp_path, source)).load("test"))
    assert (proof.verdict, proof.walkthrough) == ("winnable", ['use("door")', 'press("go")'])
    assert replay(tmp_path, "test", proof.walkthrough) is None
