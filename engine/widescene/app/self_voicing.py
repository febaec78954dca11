"""`SelfVoicing`: speaks what has changed since the last frame, and takes turns with recordings."""

import re
from collections import deque
from collections.abc import Iterator

from ..input.bindings import InputAction
from ..model.lines import plain
from ..model.strings import UiString
from ..settings import Settings
from ..stage import LineView
from ..ui.actions import BlockClicks, PickOption, UiAction
from ..ui.focus import Focusable
from ..ui.frame import Frame
from ..ui.help import help_text
from ..ui.notice import Notice
from ..ui.reading import ScreenText, screen_texts
from ..ui.stack import ScreenStack
from ..ui.widgets import PlacedWidget
from .audio import Audio
from .open_game import OpenGame
from .platform import SpeechOutput
from .scene_reader import SceneReader
from .session import Session

_PAUSES = re.compile(r"\s+·\s+|\s*\n\s*")
_STEPS = {InputAction.NEXT, InputAction.PREVIOUS, InputAction.ITEMS}
"""After one of these the focus is read even if it has stayed, as it does on the only control."""


class _Announced:
    """What the player has been told since self-voicing was turned on."""

    def __init__(self) -> None:
        self.scene: SceneReader | None = None
        self.lines: set[LineView] = set()
        self.captions: list[str] = []
        self.screen: object = None
        self.texts: set[ScreenText] = set()
        self.status: tuple[object, str] = None, ""
        self.focus: tuple[Focusable | None, str] = None, ""


class SelfVoicing:
    def __init__(
        self,
        speech: SpeechOutput,
        settings: Settings,
        screens: ScreenStack,
        notice: Notice,
        audio: Audio,
    ) -> None:
        self.speech, self._settings, self._screens = speech, settings, screens
        self._notice, self._audio = notice, audio
        self.spoken: deque[str] = deque(maxlen=10_000)
        self._waiting: list[str] = []  # until a recording has ended
        self._announced: _Announced | None = None  # None while it is off
        self._presses, self._notices = screens.presses, 0

    def update(self, game: OpenGame | None, frame: Frame) -> None:
        """Call it once for each frame, before that frame's recordings are started."""
        screens, session, ui = self._screens, game.session if game else None, frame.ui
        is_pressed, self._presses = screens.presses != self._presses, screens.presses
        messages, screens.announcements = screens.announcements, []
        if not (self._settings.self_voicing or self._announced):
            self._notices = self._notice.count
            return
        if is_pressed:
            self._stop()
        if not self._settings.self_voicing:
            self._announced, self._waiting = None, [ui.translate(UiString.VOICING_OFF)]
        else:
            if self._announced is None:
                self._announced = _Announced()
                self._waiting.append(ui.translate(UiString.VOICING_ON))
                if not self.speech.open():
                    self._notice.show(ui.translate(UiString.NO_VOICE))
                if game is None or screens.top is not game.screen:
                    self._waiting.append(help_text(UiString.MENU_KEYS, screens.input, ui.translate))
            is_asked = is_pressed and screens.last_press is InputAction.REVEAL
            self._waiting += (
                ui.translate(it) if isinstance(it, UiString) else it for it in messages
            )
            is_asked |= UiString.LOADED in messages  # the player may now be anywhere
            changes = self._changes(self._announced, game, frame, is_pressed, is_asked)
            self._waiting += dict.fromkeys(changes)
        if not (self._announced and session and self._is_recording_heard(session)):
            self._speak_waiting(ui.language)
        if session:
            is_speaking = self._announced is not None and self.speech.is_speaking
            session.is_speech_heard = is_speaking
            session.is_listening = is_speaking or bool(self._waiting)

    def _changes(
        self,
        announced: _Announced,
        game: OpenGame | None,
        frame: Frame,
        is_pressed: bool,
        is_asked: bool,
    ) -> Iterator[str]:
        """`is_asked` is whether the player wants to hear again where they are."""
        top = self._screens.top
        if self._notices != self._notice.count:
            self._notices = self._notice.count
            yield frame.ui.translate(self._notice.text)
        if game and top is game.screen:
            if announced.scene is None or announced.scene.game is not game:
                announced.scene = SceneReader(game)
            is_in_dialogue = game.session.choosing or game.session.queries.prompt
            if is_asked and is_in_dialogue and (line := game.session.log.last_script_line()):
                yield str(line)
            yield from announced.scene.changes(frame, again=is_asked)
        if game and not top.pauses:
            yield from self._new_lines(announced, game.session)
        if top.can_skip:  # the screen is read when the script is over, and its options afresh
            announced.texts = {
                it for it in announced.texts if not isinstance(it.action, PickOption)
            }
            return
        yield from self._screen_changes(announced, game, frame, is_pressed, is_asked)

    def _screen_changes(
        self,
        announced: _Announced,
        game: OpenGame | None,
        frame: Frame,
        is_pressed: bool,
        is_asked: bool,
    ) -> Iterator[str]:
        """Reads a new menu's texts and focused control. The other controls need `is_asked`."""
        screens, top, translate = self._screens, self._screens.top, frame.ui.translate
        is_menu = game is None or top is not game.screen
        shown = screen_texts(frame.ui)
        controls = [each.action for each in shown if each.action]
        is_new_screen = announced.screen != (top, top.name, top.is_loading)
        announced.screen = top, top.name, top.is_loading
        is_pointing = screens.input.device in ("mouse", "touch") and screens.input.hover
        has_lost_focus = (is_new_screen or screens.focus.on) and screens.focus.on not in controls
        if top.picks_first and has_lost_focus and not is_pointing:
            screens.focus.on = next(iter(controls), None)
        focus = self._focus(frame, shown)
        with_position = focus[1]
        if is_menu and with_position and focus[0] in controls:
            place = {"number": controls.index(focus[0]) + 1, "count": len(controls)}
            with_position += f", {translate(UiString.PLACE_IN_MENU, place)}"

        if is_new_screen and is_pressed and game and frame.interactive:  # a menu has been closed
            yield translate(game.session.queries.scene.label)
        if game and top.name == "main_menu" and (is_new_screen or is_asked):
            yield translate(game.session.adventure.title)  # which may be only a picture
        if is_menu and top.name == "pause" and (is_new_screen or is_asked):
            yield translate(UiString.PAUSED)
        known = set() if is_new_screen or is_asked else announced.texts
        is_newly_named = is_menu and not announced.focus[1]  # as a card is, once it has loaded
        has_moved = (focus[0] != announced.focus[0] or is_newly_named) and not is_new_screen
        if has_moved and focus[1] and not (is_pressed or screens.focus.on):
            self._stop()  # the pointer has gone on to something else
        # A control that keeps the focus is read again only if it has changed by itself.
        status, last_status = top.status(), announced.status
        is_new_status = status != last_status
        if focus[1] and not is_new_screen:
            is_stepped = is_pressed and screens.last_press in _STEPS
            is_quiet = focus[0] in (None, *top.quiet(shown))
            is_changed = focus[1] != announced.focus[1] and not is_quiet
            if has_moved or (not is_new_status and (is_stepped or (is_changed and is_pressed))):
                yield with_position if has_moved else focus[1]
        quiet = {*top.quiet(shown), *([] if is_new_screen or is_asked else [focus[0]])} - {None}
        if is_menu and is_new_screen and not is_asked:
            quiet.update(controls)
        elif is_menu and not is_pressed:  # a new control is named, but not one that is renamed
            quiet.update(each.action for each in announced.texts if each.action)
        yield from (it.text for it in shown if it not in known and it.action not in quiet)
        if is_new_status or is_new_screen or is_asked:
            yield status[1]
        if is_menu and is_new_screen:
            yield with_position
        if is_asked:
            yield from (help_text(each, screens.input, translate) for each in top.spoken_help())
        is_idle = game and top is game.screen and not game.session.stage.busy
        if is_pressed and is_idle and last_status[1] and not (status[1] or is_new_screen):
            yield frame.ui.translate(UiString.PUT_AWAY)
        announced.texts, announced.focus, announced.status = set(shown), focus, status

    def _focus(self, frame: Frame, shown: list[ScreenText]) -> tuple[Focusable | None, str]:
        """What has the focus, or else is under the pointer, and what it is called."""
        screens = self._screens
        target = screens.focus.on
        if target is None and screens.input.device in ("mouse", "touch"):
            under = frame.hit_test(screens.input.hover)
            target = under.action if isinstance(under, PlacedWidget) else under
        if target is None or isinstance(target, BlockClicks):
            return None, ""
        if not isinstance(target, UiAction):
            return target, screens.top.describe(target, frame, "") if frame.interactive else ""
        widget = next((each for each in frame.ui.widgets if each.action == target), None)
        if widget is None:
            return None, ""
        name = next((each.text for each in shown if each.action == target), widget.label)
        return target, screens.top.describe(widget, frame, name)

    def _new_lines(self, announced: _Announced, session: Session) -> Iterator[str]:
        stage, captions = session.stage, session.log.captions
        yield from (each.strip("[]") for each in captions if each not in announced.captions)
        for active in (each for each in stage.active_lines if each not in announced.lines):
            is_recorded = active.delivery.says_all and self._settings.voices
            # Ambient chatter would pile up behind what the player has asked for.
            is_in_the_way = active not in stage.script_lines and session.is_listening
            if not (is_recorded or is_in_the_way):
                yield str(session.log.as_logged(active.line))
        announced.lines, announced.captions = set(stage.active_lines), captions

    def _is_recording_heard(self, session: Session) -> bool:
        if self._screens.top.pauses or not self._settings.voices:
            return False
        started = (each for each in session.stage.active_lines if each in self._audio.voices)
        return any(each.elapsed < each.delivery.seconds for each in started)

    def _speak_waiting(self, language: str) -> None:
        waiting, self._waiting = self._waiting, []
        for text in filter(None, (_PAUSES.sub(". ", plain(each).strip()) for each in waiting)):
            self.spoken.append(text)
            self.speech.speak(text, language, self._settings.speech_rate)

    def _stop(self) -> None:
        self._waiting.clear()
        self.speech.stop()
