"""`Clickability` reads as little of the state as it can, and the same each time."""

import pytest

from tests.visibility.asking import question, room
from widescene.testing import Player
from widescene.visibility import Clickability

IT = 'Hotspot("it", (380, 380, 40, 40))'
WEST = "size=(2000, 600), floor=[(0, 400, 1000, 200)], spawn=(100, 500), camera=Camera()"


class Recording:
    """Stands for the queries, and notes each story field and each body that is read."""

    def __init__(self, queries):
        self._queries, self.reads = queries, []
        self.story = _RecordingStory(queries.story, self.reads)

    def exists(self, thing):
        return thing.when(self.story) and self._queries.exists(thing)

    def body(self, thing):
        self.reads.append(thing.name)
        return self._queries.body(thing)

    def __getattr__(self, name):
        assert name in ("state", "scene", "adventure", "is_here", "is_player")
        return getattr(self._queries, name)


class _RecordingStory:
    def __init__(self, story, reads):
        self._story, self._reads = story, reads

    def __getattr__(self, name):
        self._reads.append(name)
        return getattr(self._story, name)


def ask(clickability, queries, *rest):
    recording = Recording(queries)
    return clickability.can_click(recording, *rest), list(dict.fromkeys(recording.reads))


@pytest.mark.parametrize(
    ("things", "reads"),
    [
        (f'{IT}, Hotspot("a", (380, 380, 30, 40), when="flag")', []),
        (f'{IT}, Hotspot("a", (380, 380, 40, 40), when="flag")', ["flag"]),
        (
            f'{IT}, Hotspot("a", (0, 0, 500, 500), when="flag"), '
            'Hotspot("b", (0, 0, 9, 9), when="shut")',
            ["flag"],
        ),
        (f'{IT}, Actor("ant", "red_9x9.png", (400, 400))', []),
        (f'{IT}, Actor("ox", "red_100x100.png", (100, 400), when="flag")', ["ox"]),
        (
            f'{IT}, Zone((0, 0, 1100, 600), "flag"), '
            f'Vista((0, 0, 99, 600), (9, 0), "shut"), {WEST}',
            [],
        ),
        (f'Hotspot("it", (1200, 380, 40, 40)), Zone((0, 0, 1100, 600), "flag"), {WEST}', ["flag"]),
        (f'{IT}, Inset((0, 0, 99, 99), when="flag"), Plane("red_9x9.png", when="shut")', []),
        ('Prop("it", "red_40x40.png", (400, 400), pose=lambda s: s.log or None)', []),
    ],
)
def test_only_a_fact_that_may_matter_is_read_whether_or_not_it_is_cached(tmp_path, things, reads):
    player = Player(room(tmp_path, things), "test")
    clickability, arguments = Clickability(player.session.adventure), question(player)
    assert ask(clickability, *arguments) == ask(clickability, *arguments) == (True, reads)


def test_a_cached_answer_follows_the_facts_that_it_rests_on(tmp_path):
    halves = """Hotspot("a", (380, 380, 20, 40), when="flag"),
        Hotspot("b", (400, 380, 20, 40), when="shut")"""
    player = Player(room(tmp_path, f"{IT}, {halves}"), "test")
    cached, arguments = Clickability(player.session.adventure), question(player)
    for flag, shut in [(False, False), (True, True), (True, False), (False, True)] * 2:
        player.story.flag, player.story.shut = flag, shut
        answer = ask(cached, *arguments)
        assert answer == ask(Clickability(player.session.adventure), *arguments)
        assert answer[0] is not (flag and shut)
