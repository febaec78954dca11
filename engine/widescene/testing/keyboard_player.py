"""`KeyboardPlayer`: the same playthrough, by someone who has no mouse."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from math import dist

import pygame
from pygame import Vector2

from ..camera import Scrolling
from ..model.loaded import Interactable
from ..space import Point, cut
from ..stage import STEP
from ..ui.actions import GoToLauncher, OpenScreen, UiAction
from ..ui.focus import Focusable, tab_order
from ..world import controls
from .driver import Stuck
from .player import Player

_HOLD_SECONDS = 0.1  # seconds for which arrows are held before the route is worked out again
_DIAGONAL_AT = 0.38  # the sine of 22.5 degrees, which picks the nearest of eight directions


class KeyboardPlayer(Player):
    """A `Player` with no mouse.

    It walks by the arrows, and gets to things, items and options by Tab and Shift+Tab.
    """

    def walk_to(self, point: Point | str, *, wait: bool = True, run: bool = False) -> None:
        with self._step("walk_to", point, run=run or None), self._running(run):
            self._get_ready()
            goal = self._queries.resolve_point(point, "the place to walk to")
            self._approach(goal, lambda: None)

    def _act_on_thing(self, thing: Interactable, button: int, using: str | None) -> None:
        if using and using not in self.inventory and (prop := self._queries.find_existing(using)):
            self._hold(None)
            self._click_thing(prop, pygame.BUTTON_LEFT)
        else:
            self._bring_into_view(thing)
            self._hold(using)
        self._click_thing(thing, button)
        has_script = len(controls.verbs_on_thing(self._queries, thing)) > 1
        if using is None and self._game_screen.scheme.held == thing.name and has_script:
            self._click_thing(thing, button)  # the first press took a draggable prop in hand

    def _click_thing(self, thing: Interactable, button: int) -> None:
        self._bring_into_view(thing)
        if not self._tab_to(thing, button):
            raise Stuck(f"Tab does not reach {thing.name!r}")

    def _walk_toward(self, goal: Point) -> None:
        player = self.session.stage.player
        feet, reach = player.world_at, player.speed(self._queries.scene) * _HOLD_SECONDS
        ahead = cut(self._route_to(goal), reach)[-1]
        if dist(feet, ahead) > 1:
            way = Vector2(self.view.to_window(ahead)) - self.view.to_window(feet)
            # The last part is walked, since a run could overshoot.
            runs = self._runs and dist(feet, goal) > 2 * reach
            with self._looking(way), self.holding("left shift") if runs else nullcontext():
                self._hold_for(_HOLD_SECONDS * dist(feet, ahead) / reach)
        self._wait_out(walks=False)

    def _hold_for(self, seconds: float) -> None:
        """Wait until the player has walked for so long by the world's time, at whatever pace."""
        stage = self.session.stage
        until = stage.ticks + seconds / STEP - 1e-6
        while stage.ticks < until and not self.app.paused:
            self.app.fast_forward(STEP)  # letting go of the keys lays out a frame

    def _step_to(self, point: Point) -> None:
        self._approach(point, lambda: None)
        way = Vector2(point) - self.session.stage.player.world_at
        if way and self.session.free and not self._queries.grid().walkable(point):
            with self._looking(way.rotate(self.view.framing.rotation)):
                self._hold_for(_HOLD_SECONDS)
            self._wait_out(walks=False)

    @contextmanager
    def _looking(self, way: Vector2) -> Iterator[None]:
        """Hold the arrows that are nearest to a direction on the screen."""
        with ExitStack() as held:
            for key, lean in (("left", -way.x), ("right", way.x), ("up", -way.y), ("down", way.y)):
                if lean > _DIAGONAL_AT * way.length():
                    held.enter_context(self.holding(key))
            yield

    @property
    def _ways_to_scroll(self) -> frozenset[Scrolling]:
        ways = super()._ways_to_scroll
        return ways & {"keys"} or ways

    def _put_away(self) -> None:
        self.key("backspace")

    def _press(self, action: UiAction, button: int = pygame.BUTTON_LEFT) -> bool:
        if self.screen is None and action in (OpenScreen("pause"), GoToLauncher()):
            self.key("m")  # Tab passes over the buttons in the corner
            if action == OpenScreen("pause"):
                return True
        return self._tab_to(action, button)

    def _tab_to(self, target: Focusable, button: int) -> bool:
        """Press Tab until the focus is on something, and then act on it. False if it never is."""
        focus, passed, key = self.app.screens.focus, set(), None
        while focus.on != target or focus.pixel(self.app.frame) is None:
            key = key or self._quicker_tab_key(target)
            self.key(key or "tab")
            if focus.on in passed:
                return False
            passed.add(focus.on)
        self.key("return" if button == pygame.BUTTON_LEFT else "l")
        return True

    def _quicker_tab_key(self, target: Focusable) -> str | None:
        """Tab or Shift+Tab, whichever takes fewer presses. None until the focus has a place."""
        order, focused = tab_order(self.app.frame), self.app.screens.focus.on
        if focused not in order or target not in order:
            return None
        ahead = (order.index(target) - order.index(focused)) % len(order)
        return "tab" if 2 * ahead <= len(order) else "shift+tab"
