"""Random input for the real application, on a virtual clock: `python -m tools.soak.play`.

The window is hidden, but frames go through the desktop's `Presenter`, and preloading, ambiences and
autosaves have their real threads.
"""

import gc
import resource
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import click
import pygame
from pygame.event import Event

from widescene.app.application import App, AppEvent, SessionActivated
from widescene.app.session import Session
from widescene.assets.allocator import release_large_blocks_at_once
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform
from widescene.platform.main_loop import Presenter
from widescene.world import screens
from widescene.world.events import SceneEntered

from .monkey import USUAL_SIZE, Monkey, keystroke

_FRAMES = [0, 1 / 60, 1 / 60, 1 / 60, 1 / 30, 0.1, 0.25]  # seconds
_PATIENCE = 600  # seconds of game time
_GROWTH = 1.15  # of memory, from the middle of a run to its end


class _StrictApp(App):
    """Nothing here damages a save, so one that is refused is a failure and not just a notice."""

    @contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        yield


class _Thread(ThreadPoolExecutor):
    """Keeps what its jobs raise, which would go unseen if no one asked for their results."""

    def __init__(self, name: str, errors: list[BaseException]) -> None:
        super().__init__(1, name)
        self._errors = errors

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future = super().submit(fn, *args, **kwargs)
        future.add_done_callback(self._keep_error)
        return future

    def _keep_error(self, future: Future[Any]) -> None:
        if not future.cancelled() and (error := future.exception()):
            self._errors.append(error)


class _ThreadedPlatform(HeadlessPlatform):
    def __init__(self, data: Path) -> None:
        self.errors: list[BaseException] = []
        self._threads: list[Executor] = []
        super().__init__(USUAL_SIZE, data)

    def executor(self, name: str) -> Executor:
        self._threads.append(_Thread(name, self.errors))
        return self._threads[-1]

    def close(self) -> None:
        for each in self._threads:
            each.shutdown()
        super().close()


class Soak:
    """It raises at the first crash, fault or stuck game. The same seed plays the same way."""

    def __init__(self, project: Project, data: Path, seed: int) -> None:
        self._data, self._random = data, Random(seed)
        self._monkey = Monkey(self._random)
        self.tally: Counter[str] = Counter()
        self.scenes: Counter[tuple[str, str]] = Counter()  # events, by adventure and scene
        self.platform = _ThreadedPlatform(data)
        self.app = _StrictApp(project, self.platform, strict=True)
        self._events: list[Event] = []  # for the next tick
        self._presenter = Presenter(
            self.app, self.platform.window, self.platform.executor("preload")
        )
        self._needs_drawing = False
        self.app.subscribe(self._on_event)
        self._advance(0)

    def close(self) -> None:
        self._presenter.close()
        self.platform.close()

    def run_until(self, events: int) -> None:
        while self.tally["events"] < events:
            for _ in range(self._random.randint(1, 3)):  # later ones meet a frame that is stale
                self._send(self._monkey.gesture(self.app))
            self._advance(self._random.choice(_FRAMES))
            if self._one_in(100) or self._needs_drawing:
                self._draw()
            if self.platform.errors:
                raise self.platform.errors[0]
            if self._one_in(100) and self.app.session and not self.app.is_at_main_menu:
                self._save_or_load(self.app.session)
            if self._one_in(100) and self.app.session and not self.app.is_at_main_menu:
                self._come_to_rest(self.app.session)
            if self._one_in(600) and self.app.session:
                self._jump(self.app.session)
            self.app.running = True  # a quit ends at the hub, so that one application lives on

    def _send(self, events: list[Event]) -> None:
        for event in events:
            self.tally["events"] += 1
            self.tally["losses of focus"] += event.type == pygame.WINDOWFOCUSLOST
            if session := self.app.session:
                self.scenes[session.adventure.name, session.queries.state.scene] += 1
            if event.type == pygame.WINDOWSIZECHANGED:
                self.tally["resizes"] += 1
                self.platform.window.window.size = event.x, event.y
            self._events.append(event)
            if event.type == pygame.WINDOWSIZECHANGED:
                self._advance(0)
                self._draw()

    def _advance(self, seconds: float) -> None:
        self.tally["frames"] += 1
        events, self._events = self._events, []
        self.app.tick(events, seconds)

    def _draw(self) -> None:
        self.tally["frames drawn"] += 1
        self._presenter.show(force=True)
        self._needs_drawing = False

    def _on_event(self, event: AppEvent) -> None:
        """The first frame of a scene is always drawn, since that is what starts the preloader."""
        self._needs_drawing |= isinstance(event, SessionActivated | SceneEntered)

    def _save_or_load(self, session: Session) -> None:
        """At any moment at all. The monkey also finds the menu's own slots."""
        path = self._data / f"{session.adventure.name}.json"
        if path.exists() and self._one_in(2):
            self.tally["loads"] += 1
            self.app.load_save(path)
        else:
            self.tally["saves"] += 1
            session.saving.save(path)
        self._advance(0)

    def _jump(self, session: Session) -> None:
        """As `widescene play --scene` does, since chance alone seldom reaches the last scenes."""
        self.tally["starts in any scene"] += 1
        adventure = session.adventure
        self.app.start(adventure.starting_in(self._random.choice(list(adventure.scenes))))
        self._advance(0)

    def _come_to_rest(self, session: Session) -> None:
        """With hands off and the menu closed, the game must soon wait for the player."""
        self.tally["checks for a stuck game"] += 1
        self._send([Event(pygame.WINDOWFOCUSLOST)])
        for _ in range(2):  # from a page to the menu, and from the menu to the game
            if self.app.paused:
                self._send(keystroke(pygame.K_ESCAPE))
            self._advance(0)
        for _ in range(_PATIENCE):
            if not session.stage.busy:
                break
            self._advance(1)
        queries = session.queries
        assert not session.stage.busy, "the game never comes to rest"
        is_asked = queries.options() or screens.modal_screen(queries)
        assert session.free or queries.state.is_over or is_asked, "the player can do nothing"
        assert not session.stage.fade.opacity, "the picture stays faded"
        if queries.scene.has_player:
            assert queries.grid().walkable(session.stage.player.at), "the player is off the ground"

    def _one_in(self, times: int) -> bool:
        return self._random.randrange(times) == 0


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 2 ** (20 if sys.platform == "darwin" else 10)


@click.command()
@click.option("--events", default=1_000_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(events: int, seed: int) -> None:
    """Play the hub and every demo at random. Exit with 1 at a crash, a stuck game or a leak."""
    memory = []
    release_large_blocks_at_once()  # as the desktop does
    with TemporaryDirectory() as data:
        soak = Soak(Project.demos(), Path(data), seed)
        for tenth in range(1, 11):
            try:
                soak.run_until(events * tenth // 10)
            except Exception as error:
                error.add_note(f"After {soak.tally['events']:,} events, with seed {seed}.")
                raise
            gc.collect()
            memory.append(peak_megabytes())
            click.echo(
                f"{soak.tally['events']:>9,} events: {process_time():4.0f} s of CPU, "
                f"{memory[-1]:.0f} MB at the peak, {sys.getallocatedblocks():,} Python blocks"
            )
        soak.close()
    click.echo(", ".join(f"{count:,} {what}" for what, count in sorted(soak.tally.items())))
    for (adventure, scene), count in sorted(soak.scenes.items()):
        click.echo(f"{count:>9,} events in {adventure}: {scene}")
    if memory[-1] > _GROWTH * memory[4]:
        raise click.ClickException("memory was still growing in the second half")


if __name__ == "__main__":
    main()
