"""`Hints`: answers one game's requests for a hint, with a little of each frame's time."""

from collections.abc import Callable, Hashable
from pathlib import Path
from time import perf_counter

from ..camera import View
from ..hints.adviser import Adviser, NextStep, NoWay
from ..hints.guide import Guide, bundled_path
from ..hints.table import Work
from ..hints.wording import Known, Wording
from ..model.loaded import Interactable, LoadedAdventure
from ..model.strings import UiString
from ..space import Box
from ..ui.frame import Frame
from ..ui.screens.hint_card import HintCard
from .session import Session
from .undo import UndoEntry

GuideSource = Callable[[LoadedAdventure], Guide | None]
"""Gives None while the guide is being made, and is then asked again in each frame."""

_SLICE = 0.008  # seconds of each frame. The game is paused meanwhile, so a frame has little to do
_LOOK_EVERY = 0.25  # seconds of play between notes of what is on show


def bundled_guide(project: Path, adventure: LoadedAdventure) -> Guide:
    """The one that a build has made."""
    try:
        return Guide.decode((project / bundled_path(adventure.name)).read_bytes())
    except (OSError, ValueError) as error:
        return Guide("error", str(error))


class Hints:
    def __init__(self, session: Session, source: GuideSource) -> None:
        self._session, self._source = session, source
        self._translate = session.localization.translate
        self.card = HintCard("")
        self.advice: NextStep | None = None  # that of the card
        self.earlier: UndoEntry | None = None  # the moment that the card offers to go back to
        self.save: str | None = None  # or else the slot that it offers to load
        self.trouble: str | None = None  # for the author: why there are no hints
        self._work: Work[None] | None = None
        self._preparing: Work[None] | None = None  # kept, so that closing the card loses nothing
        self._tools: tuple[Adviser, Wording] | None = None
        self._is_waiting = False  # for the guide
        self._subject: Hashable = None
        self._texts: list[str] = []
        self._level = 0
        self._scenes: set[str] = set()
        self._things: set[Interactable] = set()
        self._known = Known(self._scenes, self._things, None)
        self._looked_at = 0.0

    @property
    def is_working(self) -> bool:
        return self._work is not None

    def notice(self, frame: Frame, *, now: bool = False) -> None:
        """Note what the player comes across."""
        session, shown = self._session, frame.draw_list
        if not (shown and session.adventure.gives_hints) or session.stage.fade.opacity:
            return
        is_due = session.clock - self._looked_at >= _LOOK_EVERY
        if now or is_due or shown.scene.name not in self._scenes:
            self._scenes.add(shown.scene.name)
            self._things.update(frame.things_drawn())
            self._known = self._known._replace(view=_in_view(shown.view))
            self._looked_at = session.clock

    def ask(self) -> None:
        """Begin on a hint for this moment. If it is for the same step as the last, it says more."""
        self.card = HintCard(self._translate(UiString.HINT_THINKING), is_thinking=True)
        self.advice = self.earlier = self.save = None
        self._work = self._answer()

    def say_more(self) -> None:
        if self.advice:
            self._level = min(self._level + 1, len(self._texts) - 1)
            self.card = HintCard(self._texts[self._level], self._level + 1 < len(self._texts))

    def start_afresh(self) -> None:
        """Have the next hint begin with a nudge, even if it is for the same step."""
        self._subject = None

    def work(self) -> None:
        """Go on with the hint that was asked for, for a part of one frame."""
        deadline, work = perf_counter() + _SLICE, self._work
        self._work = None  # in case it raises
        for _ in work or ():
            if self._is_waiting or perf_counter() >= deadline:
                self._work = work
                return

    def _answer(self) -> Work[None]:
        session = self._session
        now, moments = session.stage.checkpoint()[0], session.moments.until(session.progress.steps)
        self._preparing = self._preparing or self._prepare()
        for _ in self._preparing:  # `yield from` would close it along with this generator
            yield
        if not self._tools:
            self.card = HintCard(self._translate(UiString.HINT_NONE))
            return
        adviser, wording = self._tools
        advice = yield from adviser.advise(now, [each.snapshot for each in moments])
        if isinstance(advice, NoWay):
            self.earlier = None if advice.earlier is None else moments[advice.earlier]
            self.save = None if self.earlier else (yield from self._newest_winnable_save(adviser))
            self.card = self._no_way_card(is_proved=advice.is_proved)
            return
        yield
        self.advice, self._texts = advice, wording.texts(advice, self._known)
        if (subject := wording.subject(advice)) != self._subject:
            self._subject, self._level = subject, -1
        self.say_more()

    def _newest_winnable_save(self, adviser: Adviser) -> Work[str | None]:
        saving = self._session.saving
        for slot in saving.newest_first():
            yield
            if (snapshot := saving.peek(slot)) and (yield from adviser.has_win(snapshot)):
                return slot
        return None

    def _no_way_card(self, *, is_proved: bool) -> HintCard:
        text = self._translate(UiString.HINT_NO_WIN if is_proved else UiString.HINT_NOT_FOUND)
        if self.earlier:
            return HintCard(text, way_out="go_back")
        if self.save and (slot := self._session.saving.slots.describe(self.save)).time:
            place = self._translate(slot.place or "")
            return HintCard(
                text, way_out="load_save", note=f"{place}  ·  {slot.time:%Y-%m-%d  %H:%M}"
            )
        return HintCard(text, way_out="new_game" if is_proved else "load")

    def _prepare(self) -> Work[None]:
        adventure = self._session.adventure
        while (guide := self._source(adventure)) is None:
            self._is_waiting = True
            yield
        self._is_waiting, self.trouble = False, guide.trouble
        if not guide.trouble:
            yield
            adviser = Adviser(adventure, guide)
            yield from adviser.build()
            wording = Wording(adventure, adviser.table, self._translate, self._session.settings)
            self._tools = adviser, wording


def _in_view(view: View) -> Box:
    port = view.viewport
    return Box.bounding(
        map(view.to_scene, (port.topleft, port.topright, port.bottomleft, port.bottomright))
    )
