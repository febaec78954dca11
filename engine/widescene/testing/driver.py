"""`HeadlessDriver`: the real application, with a virtual mouse, keyboard, screen and clock."""

import weakref
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from pygame import Surface
from pygame.event import Event

from ..app.application import App, AppEvent
from ..app.session import Session
from ..camera import View
from ..faults import Fault
from ..hints.guide import Guide
from ..loaders.project import Project
from ..model import validate
from ..model.lines import plain, untranslated
from ..model.loaded import LoadedAdventure
from ..platform.headless import HeadlessPlatform
from ..space import Point, Size, lerp
from ..stage import STEP
from ..ui.screens.failures import SaveFailedScreen
from ..workshop import Workshop, load_for_workshop
from ..world.events import TimerFired
from .forced_draws import DrawOutOfRange, ForcedDraws

_MODIFIERS = {
    "": 0,
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
}
_TIMEOUT = 600  # seconds of game time
_FRAME_EVERY = 60  # steps between frames, while waiting for a script or a walk
_REPORTED = 8  # steps and lines


class Stuck(AssertionError):
    """A step of a playthrough that a person could not take either."""


class _TimerLog:
    """Which timers have run out."""

    def __init__(self) -> None:
        self.ever: set[str] = set()
        self.unclaimed: Counter[str] = Counter()  # fired on the last walks, and not waited for

    def on_event(self, event: AppEvent) -> None:
        if isinstance(event, TimerFired):
            self.ever.add(event.name)
            self.unclaimed[event.name] += 1


class HeadlessDriver:
    def __init__(
        self,
        project_folder: str | PathLike[str],
        adventure: str,
        window: Size | None = None,
        *,
        data: str | PathLike[str] | None = None,
        scene: str | None = None,
        debug: bool = False,
        resume: bool = False,
        seed: int | None = None,
    ) -> None:
        """`data` is the folder for saves and settings: by default a new, temporary one.

        `scene` and `debug` are as for `widescene play`. With `resume` it opens as *Continue*
        does: from the newest save in `data`, or as a new game if there is none. `seed` fixes the
        draws of a new game, which otherwise differ from run to run.
        """
        project = Project(Path(project_folder).resolve())
        if debug and data:
            loaded = load_for_workshop(project, adventure, Path(data))
        else:
            loaded = project.load(adventure, fit_masks=debug)
        if scene:
            loaded = loaded.starting_in(validate.one_of(scene, "scene", loaded.scenes))
        size, cleanup = validate.size(window or loaded.view, "window"), ExitStack()
        self.close = weakref.finalize(self, cleanup.close)
        folder = data or cleanup.enter_context(TemporaryDirectory(prefix="widescene-"))
        self.platform = HeadlessPlatform(size, Path(folder))
        cleanup.callback(self.platform.close)
        self.app = App(project, self.platform, strict=True)
        self.app.guides = partial(_guide, project)
        self._forced: deque[int] = deque()
        self.app.seed, self.app.wrap_chance = seed, partial(ForcedDraws, self._forced)
        self.workshop: Workshop | None = None
        if debug:
            self.workshop = Workshop(self.app, self.platform.executor("watch"), virtual_time=True)
            cleanup.callback(self.workshop.close)
            self.app.screens.layers.append(self.workshop)
        self.settings = self.app.settings
        self.steps: list[str] = []
        self._in_step = False
        self._timers = _TimerLog()
        self.app.subscribe(self._timers.on_event)
        if resume:
            self.app.resume(loaded)
        else:
            self.app.start(loaded)
        if self.app.session is None:
            raise Stuck(f"no save can be continued; {self.app.notice.text}")
        self._last_session = self.app.session
        self.app.tick((), 0)

    @property
    def session(self) -> Session:
        """The game being played, or the one that was left for the launcher."""
        self._last_session = self.app.session or self._last_session
        assert self._last_session
        return self._last_session

    @property
    def view(self) -> View:
        """That of the frame last shown, with `to_scene` and `to_window`."""
        if self.app.frame.draw_list is None:
            raise Stuck("no scene is on show")
        return self.app.frame.draw_list.view

    @property
    def running(self) -> bool:
        """False once the game has quit. If the save on quitting fails, it stays open."""
        return self.app.running

    @property
    def notice(self) -> str:
        """The last message from the engine to the player, such as why a save was refused."""
        top = self.app.screens.top
        return top.failure.cause if isinstance(top, SaveFailedScreen) else self.app.notice.text

    @property
    def busy(self) -> bool:
        """Whether a script is running or the player is walking."""
        return self.session.stage.busy

    @property
    def lines(self) -> list[str]:
        """What has been said, skipped lines too: the last 10,000."""
        return [
            plain(line.display_text(self.session.localization.translate))
            for line in self.session.stage.transcript
        ]

    def force_draws(self, *indexes: int) -> None:
        """Have the next draws of chance take the options at these indexes, in turn."""
        with self._step("force_draws", *indexes):
            if wrong := [each for each in indexes if type(each) is not int or each < 0]:
                raise Stuck(f"a forced draw is an index, from 0 up, and not {wrong[0]!r}")
            self._forced.extend(indexes)

    def restart(self) -> None:
        """Start a new game. Forced draws are kept, so they can decide its opening script's."""
        with self._step("restart"):
            self._timers.ever.clear()
            self.app.start(self.session.adventure)
            self.app.tick((), 0)

    def move(self, window_point: Point) -> None:
        """Move the pointer."""
        with self._step("move", window_point):
            self._send(pygame.MOUSEMOTION, pos=_pixel(window_point), rel=(0, 0), buttons=(0, 0, 0))

    def click(self, window_point: Point, button: int = 1) -> None:
        """Press and release a mouse button: 1 is the left, 3 the right."""
        with self._step("click", window_point, button=button):
            self._send(pygame.MOUSEBUTTONDOWN, pos=_pixel(window_point), button=button)
            self._send(pygame.MOUSEBUTTONUP, pos=_pixel(window_point), button=button)

    def double_click(self, window_point: Point) -> None:
        """Click twice, which runs there, or goes through an exit at once."""
        with self._step("double_click", window_point):
            self.click(window_point)
            self.click(window_point)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        """Press a button at one window point, and release it at another."""
        with self._step("drag", start, end):
            self._send(pygame.MOUSEBUTTONDOWN, pos=_pixel(start), button=button)
            for share in (0.5, 1):
                self.move(lerp(start, end, share))
            self._send(pygame.MOUSEBUTTONUP, pos=_pixel(end), button=button)

    def key(self, name: str, seconds: float = 0) -> None:
        """Press a key for so long, by pygame's name for it: `"escape"`, `"left"`, `"ctrl+z"`."""
        with self._step("key", name), self.holding(name):
            self.wait(seconds)

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        """Keep a key down within a `with` block."""
        details = key_details(name)
        self._send(pygame.KEYDOWN, **details)
        try:
            yield
        finally:
            self._send(pygame.KEYUP, **details)

    def save(self, path: str | PathLike[str]) -> None:
        """Save the game to a file, as a slot would."""
        with self._step("save", path):
            self.session.saving.save(Path(path))

    def load(self, path: str | PathLike[str]) -> None:
        """Raises `Fault` for a save that is refused, and leaves the running game as it is."""
        with self._step("load", path):
            self.app.load_save(Path(path))
            self.app.tick((), 0)

    def quit(self) -> None:
        """Close the window as a person would, which autosaves. `running` says if it has closed."""
        with self._step("quit"):
            self.app.tick([Event(pygame.WINDOWCLOSE), Event(pygame.QUIT)], 0)  # as SDL sends them

    def resize(self, window: Size) -> None:
        """Give the window another size."""
        with self._step("resize", window):
            self.platform.window.window.size = window
            self._send(pygame.WINDOWSIZECHANGED, x=window[0], y=window[1])

    def wait(self, seconds: float, fps: float = 60) -> None:
        """Let game time pass, at so many frames a second."""
        with self._step("wait", seconds):
            while seconds > 1e-9:
                self.app.tick((), min(1 / fps, seconds))
                seconds -= 1 / fps

    def settle(self) -> None:
        """Wait until no script runs and the player stands still."""
        with self._step("settle"):
            self._wait_out(walks=True)

    def screenshot(self) -> Surface:
        """Show a frame, and return it at the size of the window."""
        self.app.tick((), 0)
        return self.app.screenshot()

    def report(self) -> str:
        """The last steps and lines."""
        names = {key: each.name for key, each in self.session.adventure.bodies.items()}
        said = list(self.session.stage.transcript)[-_REPORTED:]
        lines = [
            f"{names.get(each.body or '', 'caption')}: {each.display_text(untranslated)}"
            for each in said
        ]
        sections = {"Last steps:": self.steps[-_REPORTED:], "Last lines:": lines}
        return "\n".join(
            "\n  ".join([title, *(rows or ["none"])]) for title, rows in sections.items()
        )

    def _send(self, kind: int, **details: Any) -> None:
        self.app.tick([Event(kind, **details)], 0)

    def _wait_out(self, *, walks: bool) -> None:
        """Wait for the running script to end, and with `walks` for the player to arrive."""
        stage, pace = self.session.stage, 1 if self.workshop else _FRAME_EVERY
        for step in range(round(_TIMEOUT / STEP)):
            if not (stage.busy if walks else stage.scripted):
                if step:
                    self.app.tick((), 0)
                return
            if self.app.paused:
                raise Stuck("the game is paused, so it will never be idle")
            if self.settings.wait_for_click and stage.is_line_waiting:
                self.key("return")
            if step % pace:
                self.app.fast_forward(STEP)
            else:
                self.app.tick((), STEP)
            stage = self.session.stage  # a reload makes another
        self.session.stage.skip()  # so that an endless script is named, with its line
        if self.busy:
            raise Stuck(f"the game is still busy after {_TIMEOUT} seconds")

    @contextmanager
    def _step(self, name: str, *arguments: object, **keywords: object) -> Iterator[None]:
        """Note a call that the test made, and not the calls that it is made of."""
        if self._in_step:
            yield
            return
        given = [f"{key}={value!r}" for key, value in keywords.items() if value is not None]
        self.steps.append(f"{name}({', '.join([*map(repr, arguments), *given])})")
        self._in_step = True
        if name not in ("walk_to", "wait_for", "force_draws"):
            self._timers.unclaimed.clear()
        try:
            yield
        except DrawOutOfRange as error:
            stuck = Stuck(str(error))
            stuck.add_note(self.report())
            raise stuck from None
        except (Stuck, Fault) as error:
            error.add_note(self.report())
            raise
        finally:
            self._in_step = False


def _guide(project: Project, adventure: LoadedAdventure) -> Guide:
    from ..solver.guides import guide_for  # every pytest run imports this package

    return guide_for(project, adventure.name)


def key_details(name: str) -> dict[str, int]:
    """The attributes of an event for a key, such as `"ctrl+z"`."""
    modifier, _, plain = name.rpartition("+") if len(name) > 1 else ("", "", name)
    return {"key": pygame.key.key_code(plain), "mod": _MODIFIERS[modifier]}


def _pixel(point: Point) -> Size:
    return round(point[0]), round(point[1])
