"""A web build in Chromium on Linux: a frame's time beside the desktop's, and the tab's memory."""

import json
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time
from unittest.mock import patch

from tools.benchmarks.playthrough import lighthouse_steps
from tools.benchmarks.report import ROOT, Row, median
from tools.browser.replay import record
from tools.browser.tab import Tab, chromium, serving
from widescene.build import Release
from widescene.build.web import build_site
from widescene.loaders.project import Project
from widescene.testing import Player

_WINDOW = 1280, 720
_WALKS = {"field": ["field"], "lighthouse": ["harbour", "tower"], "burrow": ["warren"]}
_ROUNDS, _FRAMES = 6, 90  # the platforms take turns, and each round walks the other way
_MEMORY_AIM = 400  # MB

_STOP_THE_LOOP = """async () => {
    const request = requestAnimationFrame;
    globalThis.nextFrame = () => new Promise((resolve) => request(resolve));
    globalThis.requestAnimationFrame = () => 0;
    await nextFrame();
}"""
_WALK = """
from js import nextFrame
from widescene.media import Event, codes
from widescene.media.browser.page import graphics

app.tick([Event(codes.KEYDOWN, key=codes.K_{way}, mod=0)], 0)
paint = graphics().paint
if not {is_drawn}:
    graphics().paint = len
for _ in range({frames}):
    app.tick((), 1 / 60)
    app.show()
    if {is_drawn}:
        await nextFrame()
graphics().paint = paint
app.tick([Event(codes.KEYUP, key=codes.K_{way}, mod=0)], 0)
"""
_WATCH = """
from js import nextFrame
from widescene.media import Event

for events, seconds in json.loads({calls!r}):
    if events is None:
        app.fast_forward(seconds)
    else:
        for _, fields in events:
            fields.update({{key: tuple(it) for key, it in fields.items() if isinstance(it, list)}})
        app.tick([Event(kind, fields) for kind, fields in events], seconds)
    if app.session.clock >= drawn_at + 0.25:
        drawn_at = app.session.clock
        loop.frame("[]", 0, False)
        await nextFrame()
"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, serving(Path(folder)) as origin:
        for site, names in ("hub", [*_WALKS]), ("alone", ["lighthouse"]):
            build_site(Release.of(Project(ROOT), names, "widescene"), Path(folder, site))
        with _measured(f"{origin}/hub/") as tab:
            for adventure, scenes in _WALKS.items():
                for scene in scenes:
                    yield from _frames(tab, adventure, scene)
        with _measured(f"{origin}/alone/") as tab:
            yield _memory(tab)


class _MeasuredTab(Tab):
    """Its page draws no frames of its own."""

    def start(self, url: str) -> None:
        self.open(url)
        self.page.evaluate(_STOP_THE_LOOP)
        context = self.page.context
        assert context.browser
        self._browser = context.browser.new_browser_cdp_session()
        self._session = context.new_cdp_session(self.page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def main_thread_seconds(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    def browser_seconds(self) -> float:
        """Of all its processes."""
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes))

    def megabytes(self, field: str) -> float:
        """A figure from `/proc`, of the largest process that renders a page."""
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        files = (Path(f"/proc/{it['id']}/status") for it in processes if it["type"] == "renderer")
        return max(int(re.findall(rf"{field}:\s*(\d+)", it.read_text())[0]) for it in files) / 1024


@contextmanager
def _measured(url: str) -> Iterator[_MeasuredTab]:
    with chromium() as browser:
        tab = _MeasuredTab(browser.new_page(viewport={"width": _WINDOW[0], "height": _WINDOW[1]}))
        tab.start(url)
        yield tab


def _frames(tab: _MeasuredTab, adventure: str, scene: str) -> Iterator[Row]:
    """The engine's own time is with no pixels drawn. In a browser it still records its commands."""
    tab.python(f"""
        app.start(app.project.load({adventure!r}).starting_in({scene!r}))
        app.tick((), 0)
        while app.session.stage.busy:
            app.fast_forward(0.1)
    """)
    with closing(Player(ROOT, adventure, _WINDOW, scene=scene)) as player:
        player.settle()
        for is_drawn, part in (True, "The whole frame"), (False, "The engine's own time for it"):
            rounds = [
                (_in_browser(tab, way, is_drawn), _on_desktop(player, way, is_drawn))
                for way in ("right", "left") * (_ROUNDS // 2)
            ]
            web, desktop = (1000 * median(each) / _FRAMES for each in zip(*rounds, strict=True))
            work = f"{part}, in `{adventure}`'s {scene}, over the desktop's"
            yield Row(work, web / desktop, f"{web:.1f} ms and {desktop:.1f}")


def _in_browser(tab: _MeasuredTab, way: str, is_drawn: bool) -> float:
    seconds = tab.browser_seconds if is_drawn else tab.main_thread_seconds
    start = seconds()
    tab.python(_WALK.format(way=way.upper(), is_drawn=is_drawn, frames=_FRAMES))
    return seconds() - start


def _on_desktop(player: Player, way: str, is_drawn: bool) -> float:
    app = player.app
    skipped = () if is_drawn else ("draw", "draw_rotated", "fill", "present")
    with player.holding(way), patch.dict(vars(app.window.renderer.backend)) as backend:
        backend.update(dict.fromkeys(skipped, lambda *_: None))
        start = thread_time()
        for _ in range(_FRAMES):
            app.tick((), 1 / 60)
            app.show()
        return thread_time() - start


def _memory(tab: _MeasuredTab) -> Row:
    """The walkthrough, with sound, and with a frame drawn for each quarter of a second of it."""
    with closing(Player(ROOT, "lighthouse", _WINDOW, seed=1)) as player:
        recording = record(player, lighthouse_steps())
    tab.page.keyboard.press("Shift")  # a gesture, which lets sound start
    tab.python("""
        app.seed, drawn_at = 1, 0
        app.start(app.project.load("lighthouse"))
        app.tick((), 0)
    """)
    at_start = peak = tab.megabytes("VmRSS")
    for calls in recording.steps:
        tab.python(_WATCH.format(calls=json.dumps(calls)))
        peak = max(peak, tab.megabytes("VmHWM"))  # which Chromium resets now and then
    assert tab.value("bool(app.session.ended)"), "the walkthrough did not win in the browser"
    shared = tab.megabytes("RssFile")
    detail = f"{peak:.0f} MB at most, {at_start:.0f} at first; {shared:.0f} are mapped files"
    return Row(f"The tab through `lighthouse`, over {_MEMORY_AIM} MB", peak / _MEMORY_AIM, detail)
