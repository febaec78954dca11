"""`Monkey`: random input, some of it aimed so that it gets somewhere in a game."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase

import pygame
from pygame.event import Event

from widescene.app.application import App
from widescene.space import Size
from widescene.ui import actions

SIZES = [(1, 1), (1, 300), (300, 1), (2, 3), (17, 11), (500, 120), (120, 500), (640, 360)]
USUAL_SIZE = (400, 300)

_KEYS = [
    *(pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_F11),
    *(pygame.K_l, pygame.K_h, pygame.K_m, pygame.K_z, pygame.K_1, pygame.K_2, pygame.K_UNKNOWN),
    *(pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET),
]
_MODIFIERS = [0] * 12 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
_TEXTS = ["a", " ", "yes", "Éa ß", "{name}", "%s", "日本語", "😀", "\u202e", "\n", "x" * 200]
_MISHAPS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE),
    *(pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED),
]
# How likely a button is to be aimed at, beside 1 for a thing. These would keep every game short.
_APPEAL = {
    actions.Quit: 0.01,
    actions.GoToLauncher: 0.02,
    actions.StartNewGame: 0.1,
    actions.LoadGame: 0.1,
    actions.ToggleInventory: 0.2,
    actions.OpenScreen: 0.3,
    actions.CloseScreen: 0.3,
}


class Monkey:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._gestures: dict[Callable[[App], list[Event]], float] = {
            self._aimed_click: 30,
            self._stray_click: 8,
            self._drag: 4,
            self._half_click: 3,
            self._sweep: 14,
            self._keys: 16,
            self._wheel: 3,
            self._gamepad: 5,
            self._touch: 12,
            self._letter: 4,
            self._typing: 3,
            self._mishap: 4,
            self._resize: 1,
        }

    def gesture(self, app: App) -> list[Event]:
        [gesture] = self._random.choices([*self._gestures], [*self._gestures.values()])
        return gesture(app)

    def _aimed_click(self, app: App) -> list[Event]:
        at = self._aim(app)
        return [_motion(at), *_click(at, self._random.choice([1] * 7 + [3]))]

    def _stray_click(self, app: App) -> list[Event]:
        clicks = _click(self._anywhere(app), self._random.choice([1, 1, 1, 1, 2, 3, 7]))
        return clicks * self._random.choice([1, 1, 2])

    def _drag(self, app: App) -> list[Event]:
        start, end = self._aim(app), self._aim(app)
        return [_click(start)[0], *self._sweep(app), _motion(end), _click(end)[1]]

    def _half_click(self, app: App) -> list[Event]:
        return [self._random.choice(_click(self._aim(app)))]

    def _sweep(self, app: App) -> list[Event]:
        return [_motion(self._anywhere(app)) for _ in range(self._random.randint(1, 8))]

    def _keys(self, app: App) -> list[Event]:
        """Some are left held down."""
        events = []
        for key in self._random.choices(_KEYS, k=self._random.randint(1, 3)):
            stroke = keystroke(key, self._random.choice(_MODIFIERS))
            events += stroke[: self._random.choice([1, 2, 2, 2])]
        return events

    def _wheel(self, app: App) -> list[Event]:
        return [Event(pygame.MOUSEWHEEL, x=0, y=self._random.choice([-40, -1, 0, 1, 3]))]

    def _gamepad(self, app: App) -> list[Event]:
        button, axis = self._random.randrange(15), self._random.randrange(6)
        tilt = self._random.choice([0, 0, 0, -32768, 32767, 15000])
        return [
            Event(pygame.CONTROLLERBUTTONDOWN, button=button),
            Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=tilt),
            Event(pygame.CONTROLLERBUTTONUP, button=button),
        ]

    def _touch(self, app: App) -> list[Event]:
        """A tap, a slide, or a finger that stays down and so becomes a long press."""
        start, end = self._aim(app), self._aim(app)
        down, up = (pygame.FINGERDOWN, start), (pygame.FINGERUP, start)
        slide = [(pygame.FINGERMOTION, end), (pygame.FINGERUP, end)]
        moves = self._random.choice([[down, up]] * 6 + [[down, *slide], [down], slide, [up]])
        (width, height), finger = app.window.renderer.size, self._random.choice([0] * 15 + [1])
        events = [
            Event(kind, touch_id=1, finger_id=finger, x=(x + 0.5) / width, y=(y + 0.5) / height)
            for kind, (x, y) in moves
        ]
        if finger:  # or no later touch would be a tap
            events.append(Event(pygame.FINGERUP, events[-1].dict))
        return [Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=True), *events]

    def _letter(self, app: App) -> list[Event]:
        """It may be a verb's key or a screen's, or be typed into a prompt."""
        letter = self._random.choice(ascii_lowercase)
        down, up = keystroke(ord(letter))
        return [down, Event(pygame.TEXTINPUT, text=letter), up]

    def _typing(self, app: App) -> list[Event]:
        typed = Event(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))
        return [typed, *(keystroke(pygame.K_RETURN) if self._random.random() < 0.5 else ())]

    def _mishap(self, app: App) -> list[Event]:
        return [Event(self._random.choice(_MISHAPS))]

    def _resize(self, app: App) -> list[Event]:
        width, height = self._random.choice(SIZES + [USUAL_SIZE] * 2 * len(SIZES))
        return [Event(pygame.WINDOWSIZECHANGED, x=width, y=height)]

    def _aim(self, app: App) -> Size:
        frame = app.frame
        spots = [(at, 1.0) for at in (frame.things_in_view().values() if frame.interactive else ())]
        spots += [
            (each.rect.center, _APPEAL.get(type(each.action), 0.5))
            for each in frame.ui.widgets
            if each.action
        ]
        places, appeals = zip(*spots, (self._anywhere(app), 0.5), strict=True)
        place: Size = self._random.choices(places, appeals)[0]
        return place

    def _anywhere(self, app: App) -> Size:
        """Outside the window too, as in a drag."""
        x, y = (round(self._random.uniform(-0.1, 1.1) * side) for side in app.window.renderer.size)
        return x, y


def keystroke(key: int, modifiers: int = 0) -> list[Event]:
    return [Event(kind, key=key, mod=modifiers) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def _click(at: Size, button: int = 1) -> list[Event]:
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [Event(kind, pos=at, button=button) for kind in kinds]


def _motion(at: Size) -> Event:
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
