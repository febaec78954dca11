"""The whole of `lighthouse`: as fast as `Player` can go, and frame by frame as a person sees it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter, sleep, thread_time

from pygame.event import Event

from tools.benchmarks.report import ROOT, Row, median, p99
from widescene.platform.main_loop import Presenter
from widescene.testing import Player, take_steps

_WALKTHROUGH = ROOT / "tests" / "playthroughs" / "lighthouse.txt"
_FRAME = 1 / 60
_ON_THE_TITLE = 3  # seconds for which a person looks at it, while pictures are being read


class _FrameTimer:
    """Takes over a player's `App.tick`, to present each frame as a window would, and time it."""

    def __init__(self, player: Player) -> None:
        self._app, self._tick = player.app, player.app.tick
        self.presenter = Presenter(player.app, player.platform.window, ThreadPoolExecutor(1))
        vars(player.app).update(tick=self.tick, fast_forward=lambda seconds: self.tick((), seconds))
        for has_a_thread in (player.app.writer, player.platform.audio):
            vars(has_a_thread).update(_executor=ThreadPoolExecutor(1))
        self.frames: list[tuple[float, float, str]] = []  # seconds, the fade's opacity, where

    def tick(self, events: Iterable[Event], seconds: float) -> None:
        self._frame(events, seconds)
        while self.presenter.is_loading:
            self._frame((), 0)

    def _frame(self, events: Iterable[Event], seconds: float) -> None:
        start = perf_counter()
        self._tick(events, seconds)
        self.presenter.show(force=True)
        session = self._app.session
        assert session
        taken, opacity = perf_counter() - start, session.stage.fade.opacity
        if opacity:  # a fade takes real time, in which the next scene is preloaded
            sleep(max(0, _FRAME - taken))
        self.frames.append(
            (taken, opacity, f"{session.queries.scene.name} at {session.clock:.0f} s")
        )


def lighthouse_steps() -> list[str]:
    return [each for each in _WALKTHROUGH.read_text("utf-8").splitlines() if each[:1].isalpha()]


def measure() -> Iterator[Row]:
    steps = lighthouse_steps()
    start, player = thread_time(), Player(ROOT, "lighthouse")
    take_steps(player, steps)
    taken, played = thread_time() - start, player.session.clock
    player.close()
    detail = f"{played:.0f} s of play in {taken:.1f}"
    yield Row("The `lighthouse` playthrough, over real time", played / taken, detail)

    player = Player(ROOT, "lighthouse")
    watched = _FrameTimer(player)
    watched.tick((), 0)
    sleep(_ON_THE_TITLE)
    watched.frames.clear()
    take_steps(player, steps)
    watched.presenter.close()
    player.close()
    times = [taken for taken, _, _ in watched.frames]
    late = sum(each > _FRAME for each in times)
    for name, seconds in (("median", median(times)), ("p99", p99(times))):
        detail = f"{1000 * seconds:.1f} ms; {late:,} of {len(times):,} frames are over 1/60 s"
        yield Row(f"Its {name} frame, over 1/60 s", seconds / _FRAME, detail)
    for name, faded in (("in sight", False), ("behind a fade", True)):
        worst = sorted(each for each in watched.frames if (each[1] > 0.8) == faded)[:-4:-1]
        detail = "; ".join(f"{1000 * taken:.0f} ms, {where}" for taken, _, where in worst)
        yield Row(f"Its worst frame {name}, over 1/60 s", worst[0][0] / _FRAME, detail)
