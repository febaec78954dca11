"""`PromptBox`: a question, the answer typed so far, and a keyboard for those who have none."""

import sys
import unicodedata
from string import digits

from ...assets.fonts import NONCHARACTERS
from ...assets.fonts.breaks import graphemes
from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture, TextTyped
from ...model.lines import Translate
from ...model.loaded_interface import CANCEL, LoadedPrompt
from ...model.scripts import ANY
from ...model.strings import MAX_TYPED, UiString, folded
from ...model.widgets import Button, Column, Grid, Row, Space, Text, Widget
from ...world.commands import ChooseOption
from ..actions import PromptKey, UiAction
from ..frame import Frame
from ..layout import WidgetHost, lay_out_screen
from ..schemes import GameSession
from ..stack import ScreenStack
from ..widgets import Ui

_KEYS = digits + "abcdefghijklmnopqrstuvwxyz-'.,"
_COLUMNS = 10
_MAX_OTHER_KEYS = 40  # that no answer needs
_ALPHABET = 32  # code points on either side of a letter, among which its alphabet lies
_BLINK_SECONDS = 0.5
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"


class PromptBox(WidgetHost):
    def __init__(self, session: GameSession, prompt: LoadedPrompt, translate: Translate) -> None:
        super().__init__(session.adventure)
        self._session, self.prompt, self._translate = session, prompt, translate
        self.typed, self.has_keyboard = "", False
        self.has_offered_keyboard = False  # unasked, which it does only once
        self._options = session.adventure.dialogues[prompt.name]
        self._answers = [each for each in self._options if each.text not in (ANY, CANCEL)]
        self._is_closable = any(each.text == CANCEL for each in self._options)

    def lay_out(self, ui: Ui) -> None:
        entry = _entry(ui, self.typed, has_caret=ui.seconds // _BLINK_SECONDS % 2 == 0)
        field = Row(
            Text("{typed}", 22, "accent", typed=entry),
            panel=True,
            padding=10,
            height=52,
        )
        buttons = Row(
            Button(UiString.KEYBOARD, "keyboard", size=15),
            Space(),
            Button(UiString.CANCEL, "cancel") if self._is_closable else None,
            Button(UiString.OK, "ok", main=True, enabled=self.typed.strip(), width=110),
        )
        keyboard = self._keyboard() if self.has_keyboard else None
        question = Text(self.prompt.question, 22, align="centre")
        with ui.unread():  # the caret blinks
            lay_out_screen(ui, Column(question, field, keyboard, buttons, gap=12, width=500), self)
        ui.read(ui.translate(UiString.TYPE_ANSWER), first=True)
        ui.read(ui.translate(self.prompt.question), first=True)
        ui.read(self.typed)

    def action_of(self, button: Button) -> UiAction:
        return PromptKey(button.name or "", str(button.value or ""))

    def on_action(self, action: UiAction, stack: ScreenStack, *, secondary: bool) -> bool:
        if not isinstance(action, PromptKey):
            return super().on_action(action, stack, secondary=secondary)
        match action.name:
            case "letter":
                self._type(action.letter)
            case "delete":
                self.typed = _without_last(self.typed)
            case "keyboard":
                self.has_keyboard = not self.has_keyboard
            case "cancel":
                self._give(CANCEL)
            case "ok":
                self._answer()
        return True

    def on_gesture(self, gesture: Gesture, frame: Frame, stack: ScreenStack) -> bool:
        match gesture:
            case TextTyped(text):
                stack.focus.on = None
                self._type(text)
            case ButtonPress(InputAction.BACK):
                self.typed = _without_last(self.typed)
            case ButtonPress(InputAction.ESCAPE) if self._is_closable:
                self._give(CANCEL)
            case ButtonPress(InputAction.ACT) if stack.focus.pixel(frame) is None:
                self._answer()
            case _:
                return super().on_gesture(gesture, frame, stack)
        return True

    def _type(self, text: str) -> None:
        text = NONCHARACTERS.sub("", text)
        printable = (each for each in text if unicodedata.category(each) not in ("Cc", "Cs"))
        self.typed = (self.typed + "".join(printable))[:MAX_TYPED]

    def _answer(self) -> None:
        """An answer counts both as the author wrote it and as it is translated."""
        if not (typed := folded(self.typed)):
            return
        queries = self._session.stage.queries
        for spelled in (self._translate, str):
            for each in self._answers:
                if folded(spelled(each.text)) == typed and queries.is_offered(each):
                    return self._give(each.text)
        self._give(ANY, self.typed.strip())

    def _give(self, text: str, typed: str = "") -> None:
        key = next(each.key for each in self._options if each.text == text)
        self.typed = ""
        self._session.submit(ChooseOption(key, typed))

    def _keyboard(self) -> Widget:
        keys = [
            Button("{key}", "letter", value=each, size=16, key=_capital(each))
            for each in _KEYS + self._other_letters()
        ]
        space = Button(UiString.SPACE, "letter", value=" ", size=16)
        delete = Button(UiString.DELETE, "delete", size=16, width=146)
        grid = Grid(*keys, columns=_COLUMNS, gap=4, mirror=False)  # as a real keyboard is not
        return Column(grid, Row(space, delete, gap=4), gap=4)

    def _other_letters(self) -> str:
        """Those that the answers need, among their alphabet's others so as to give nothing away."""
        needed = {*folded("".join(self._translate(each.text) for each in self._answers))}
        needed -= {*_KEYS, " "}
        near = (
            chr(ord(letter) + way * distance)
            for distance in range(1, _ALPHABET)
            for letter in sorted(needed)
            for way in (-1, 1)
            if 0 < ord(letter) + way * distance <= sys.maxunicode
        )
        scripts = set(map(_script_of, needed))
        decoys = [
            each
            for each in dict.fromkeys(near)
            if each.isalpha() and folded(each) == each and _script_of(each) in scripts
        ]
        return "".join(sorted(needed.union(decoys[:_MAX_OTHER_KEYS]) - {*_KEYS}))


def _entry(ui: Ui, typed: str, *, has_caret: bool) -> str:
    """What the field shows. The caret is beside the last character, whichever way that runs."""
    if ui.side("left", typed) == "left":
        return f"> {typed}{'|' * has_caret}"
    caret = "|" if has_caret else " "  # about as wide, so that the letters keep still
    if typed and unicodedata.bidirectional(typed[-1]) in ("L", "EN", "AN"):
        caret = _LEFT_TO_RIGHT_MARK + caret + _LEFT_TO_RIGHT_MARK
    return f"{_RIGHT_TO_LEFT_MARK}> {typed}{caret}"


def _without_last(typed: str) -> str:
    """A vowel sign or an accent is deleted alone, as it was typed. An emoji goes whole."""
    last = graphemes(typed)[-1] if typed else ""
    return typed[:-1] if last[:1].isalpha() else typed.removesuffix(last)


def _script_of(letter: str) -> str:
    """Such as "CYRILLIC" or "HIRAGANA"."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter
