"""With random verbs, screens and prompts, the solver agrees with a search that tries everything."""

from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import write_project
from tests.solver.methods import in_sets, new_graph
from tests.solver.test_against_plain_search import plain_search
from tests.solver.test_screens import press, script
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.solver.verdict import judge
from widescene.world import controls, screens
from widescene.world.commands import ChooseOption, Interact, ItemInteract

SOURCE = """
from widescene.widgets import *
@dataclass
class Story:
    a: bool = False
    b: bool = False
    c: bool = True
    dial: int = 0
    name: str = ""
    clues: set[str] = field(default_factory=set)
    log: list[str] = field(default_factory=list)
    @property
    def both(self): return self.a and self.b
NOTES = {{"x": "An x.", "y": "A y."}}
key, coin = items = [Item("key", "yellow_9x9.png"), Item("coin", "yellow_9x9.png")]
word, = dialogues = [Prompt("word", "Well?", closable={closable})]
room = Scene(
    "room",
    Hotspot("door", (100, 300, 40, 40)),
    Prop("coin", "yellow_9x9.png", at=(300, 350), item="coin"),
    player=False,
)
adventure = made(verbs=NINE_VERBS, controls="{controls}")
def row(s, name):
    if getattr(s, name):
        return Button("Go", name="one")
    return Text(name)
"""
HOOKS = [
    *(f'room.on("{verb}", "door")' for verb in ("use", "look", "push")),
    'room.on("give", "door", using="coin")',
    'room.on("pick_up", "coin")',
    'key.on("give", using="coin")',
    'coin.on("open")',
    *(f'adventure.on("press", "{name}")' for name in ("one", "two", "pick", "b")),
    'word.answer("yes", when="a")',
    "word.answer(ANY)",
]
TESTS = [
    *("s.a", "not s.a", "s.b", "s.c", "s.a and not s.b", "not s.b and s.a", "s.a or not s.c"),
    *("s.both", 's.has("coin")', '"x" in s.clues', '"y" not in s.clues', '"x" in s.log'),
    *('{"x", "y"} <= s.clues', "s.dial == 1", "s.clues"),
]
EFFECTS = [
    *("s.a = True", "s.a = not s.a", "s.b = True", "s.c = False", 'game.give("key")'),
    *('s.clues.add("x")', 's.clues.add("y")', 's.clues.add("z")', 's.clues.discard("x")'),
    *(f's.log += [] if "{each}" in s.log else ["{each}"]' for each in "xz"),
    *('game.open("word")', 'game.show("book")', 'game.hide("book")', 'game.show("bar")'),
    *('game.hide("bar")', 'game.take("coin")', 'await game.say("I am {n}.", n=s.name)'),
    *["game.win()"] * 3,
]
WIDGETS = [
    *['Button("One", name="one")', 'Button("Two", name="two")'] * 3,
    *('Button("Two", name="two", action="close")', 'Button("Close", action="close")'),
    *('Button("Book", show="book")', 'Button("Bar", show="bar")', 'Button("Save", action="save")'),
    *('Toggle("B", "b")', 'Slider("Dial", "dial", 0, 1)', 'Text("Hm.")', "Text(s.name)", "None"),
    *('row(s, "a")', 'row(s, "b")'),
]
TYPED = "", "yes", "other"


class _Author:
    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice

    def widget(self, depth=0):
        test, forms = self.pick(TESTS), ["{w}"]
        if depth < 2:
            forms = [
                *["{w}", "{n} if {t} else None", "{n} if {t} else {m}", "Row({n}, {m})"] * 3,
                'Button("Two", name="two", enabled={t})',
                'Row(*[Button(c, name="pick", value=c) for c in {s}])',
                'Row(*(Button(c, name="pick", value=c) for c in NOTES if c in s.clues))',
                "Row(*[{n} for c in {s} if {t}])",
                "Row(*[Text(NOTES[c]) for c in {s}])",
                'Text(", ".join(NOTES[c] for c in {s}))',
                "Text(str(1 / (not ({t} and not s.c))))",
            ]
        inner = (self.widget(depth + 1) if depth < 2 else "" for _ in "nm")
        parts = dict(zip("nm", (f"({each})" for each in inner), strict=True))
        return self.pick(forms).format(w=self.pick(WIDGETS), t=test, s=self.source(), **parts)

    def source(self):
        return self.pick(["s.clues", "sorted(s.clues)", "s.log"])

    def statement(self):
        forms = [
            *["rows.append({w})", "if {t}:\n    rows.append({w})"] * 3,
            "if {t}:\n    rows += [{w}]\nelif {u}:\n    rows.append({v})",
            "for c in {s}:\n    if {t}:\n        continue\n    rows.append({w})",
            "for c in 'ab':\n    if getattr(s, c):\n        rows.append({w})",
            "for c in 'ab':\n    if getattr(s, c):\n        break\n    rows.append({w})",
            "found = [c for c in NOTES if c in s.clues]\nrows += [{w} for c in found]",
            "known = {t}\nrows.append(({w}) if known else None)",
            "if {t}:\n    return {w}",
            "if {t}:\n    rows = []",
            "if not rows:\n    rows.append({w})",
        ]
        tests = {"t": self.pick(TESTS), "u": self.pick(TESTS)}
        return self.pick(forms).format(w=self.widget(1), v=self.widget(1), s=self.source(), **tests)

    def screen(self, name, *keywords):
        chosen = "".join(f", {each}" for each in keywords if self.random.random() < 0.6)
        lines = ["rows = []", *(self.statement() for _ in range(self.pick([0, 1, 2])))]
        lines.append(f"return Column(*rows, {self.widget()})")
        body = "\n".join(lines).replace("\n", "\n    ")
        return f"@adventure.screen({name}{chosen})\ndef screen(s):\n    {body}\n"

    def script(self, hook):
        effects, tests = list(EFFECTS), [*TESTS, *["True"] * 12]
        if "pick" in hook:
            tests += ['game.value == "x"'] * 12
        if "ANY" in hook:
            effects += ["s.name = game.value"] * 8
        lines = [f"if {self.pick(tests)}: {self.pick(effects)}" for _ in range(self.pick([1, 2]))]
        return script(hook, "s = game.story", *lines).replace("s.has", "game.has")

    def write(self):
        scheme = self.pick(["two_buttons", "verb_bar"])
        return "".join(
            [
                SOURCE.format(closable=self.pick([True, False]), controls=scheme),
                self.screen('"book"', 'key="b"', self.pick(["closable=False", 'when="c"'])),
                self.screen('"bar", modal=False', 'key="r"', "shown=True", 'when="not b"'),
                *map(self.script, HOOKS),
            ]
        )

    def write_with_any_story(self):
        """A game starts with any story, and a press ends it with the name of both."""
        lines = [f"s.{each} = game.choice([False, True])" for each in "abc"]
        lines.append('s.clues = game.choice([set(), {"x"}, {"y"}, {"x", "y"}])')
        lines.append('s.log = game.choice([[], ["y", "x"]])')
        story = "s.a, s.b, s.c, sorted(s.clues), s.log, game.value"
        return "".join(
            [
                SOURCE.format(closable=True, controls="two_buttons"),
                self.screen('"book"'),
                self.screen('"bar", modal=False, shown=True'),
                script("room.arrive", "s = game.story", *lines),
                *(
                    press(name, "s = game.story", f"game.win(str([{name!r}, {story}]))")
                    for name in ("one", "two", "pick", "b", "dial")
                ),
            ]
        )


def every_command(queries):
    yield from (command for command, _ in screens.offered(queries))
    if queries.state.dialogues:
        yield from (ChooseOption(each.key, text) for each in queries.options() for text in TYPED)
        return
    carried, joining = queries.player.inventory, controls.joining_verbs(queries)
    for name, thing in queries.scene.by_name.items():
        yield from (Interact(verb, name) for verb in controls.verbs_on_thing(queries, thing))
        yield from (Interact(verb, name, item) for verb, item in product(joining, carried))
    for item in carried:
        yield from (ItemInteract(verb, item) for verb in controls.verbs_on_item(queries, item))
    for verb, pair in product(joining, permutations(carried, 2)):
        yield ItemInteract(verb, *pair)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("random")


@settings(max_examples=settings().max_examples // 3)
@given(st.integers(0, 2**32).map(lambda seed: _Author(seed).write()))
def test_the_verdict_is_that_of_a_plain_search_one_by_one_and_in_sets(folder, source):
    adventure = Project(write_project(folder, source)).load("test")
    verdict, _ = plain_search(adventure, every_command)
    assert solve(adventure).verdict == verdict
    assert judge(in_sets(new_graph(adventure))).verdict == verdict


@settings(max_examples=settings().max_examples // 10)
@given(st.integers(0, 2**32).map(lambda seed: _Author(seed).write_with_any_story()))
def test_each_story_has_just_the_presses_that_a_plain_search_finds(folder, source):
    adventure = Project(write_project(folder, source)).load("test")
    every_story = product(range(2), range(2), range(2), range(4), range(2))
    found = [plain_search(adventure, every_command, draws) for draws in every_story]
    proof = solve(adventure)
    assert (proof.verdict == "error") == any(verdict == "error" for verdict, _ in found)
    if proof.verdict != "error":
        reached = {name for name, is_reached in proof.endings.items() if is_reached}
        assert reached == {name for _, endings in found for name in endings}
