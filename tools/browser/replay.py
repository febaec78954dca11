"""Records what a `Player` gives the application on the desktop, and gives a browser's the same."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tools.browser.tab import Tab
from widescene.media import Event, codes
from widescene.testing import Player, take_steps

_REPLAY = """
from widescene.media import Event

for events, seconds in json.loads({calls!r}):
    if events is None:
        app.fast_forward(seconds)
        continue
    for _, details in events:
        details.update({{key: tuple(it) for key, it in details.items() if isinstance(it, list)}})
    app.tick([Event(kind, details) for kind, details in events], seconds)
"""
_SKIP_LINE = [Event(kind, key=codes.K_RETURN, mod=0) for kind in (codes.KEYDOWN, codes.KEYUP)]

Call = tuple[list[tuple[int, dict[str, Any]]] | None, float]
"""The events and seconds of a tick, or with no events those of a fast forward."""


@dataclass(frozen=True)
class Recording:
    adventure: str
    seed: int
    steps: list[list[Call]]


def record(player: Player, steps: Iterable[str], *, skip_lines: bool = False) -> Recording:
    """`player` must be at the start of a new game with a fixed `seed`."""
    app, recorded = player.app, list[list[Call]]()
    tick, fast_forward, depth = app.tick, app.fast_forward, 0

    def noting_tick(events: Iterable[Event], seconds: float) -> None:
        events = list(events)
        if not depth:
            recorded[-1].append(([(each.type, each.dict) for each in events], seconds))
        tick(events, seconds)

    def noting_fast_forward(seconds: float) -> None:
        nonlocal depth
        recorded[-1].append((None, seconds))
        depth += 1
        fast_forward(seconds)
        depth -= 1
        if skip_lines and player.session.stage.script_lines:
            noting_tick(_SKIP_LINE, 0)

    vars(app).update(tick=noting_tick, fast_forward=noting_fast_forward)
    for step in steps:
        recorded.append([])
        take_steps(player, [step])
    assert app.seed is not None
    return Recording(player.session.adventure.name, app.seed, recorded)


def replay(tab: Tab, recording: Recording) -> None:
    """The tab's window must be as large as the player's was. Its own frames wait meanwhile.

    It has no sound afterwards, since a line that is heard lasts as long as its recording does.
    """
    tab.page.evaluate("widescene.speakers.close()")
    start = f"""
app.seed = {recording.seed}
app.start(app.project.load({recording.adventure!r}))
app.tick((), 0)
"""
    calls = [call for step in recording.steps for call in step]
    tab.python(start + _REPLAY.format(calls=json.dumps(calls)))
