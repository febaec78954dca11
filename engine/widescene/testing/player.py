"""`Player`: plays an adventure by name, through the clicks that a person would make."""

from typing import Any

import pygame

from ..model.loaded import Body, Interactable, ScriptKey
from ..space import Point
from ..stage import STEP
from ..ui import actions
from ..ui.screens.failures import SaveFailedScreen
from ..ui.screens.game import GameScreen
from ..world import movement, verbs
from . import targeting
from .driver import Stuck
from .screen_player import ScreenPlayer, not_found


class Player(ScreenPlayer):
    """Plays the real application with no display, on a virtual clock.

    `look`, `use`, `talk` and `walk_to` click bare ground until their target is in view, click it,
    and wait until the game is idle; with `wait=False` they return right after that click.
    """

    @property
    def story(self) -> Any:
        """The story itself, which a test may also change."""
        return self._queries.state.story

    @property
    def inventory(self) -> list[str]:
        """The names of the items carried."""
        return list(self._queries.player.inventory)

    @property
    def scene(self) -> str:
        """The name of the scene on show."""
        return self._queries.state.scene

    @property
    def won(self) -> bool:
        """Whether a script has called `game.win()`."""
        return self._queries.state.won

    @property
    def ending(self) -> str | None:
        """The name that `game.win` was given, if any."""
        return self._queries.state.ending

    @property
    def lost(self) -> bool:
        """Whether *Try again* is on offer, after a script that called `game.lose`."""
        return self.session.lost

    @property
    def label(self) -> str:
        """The label that shows by the pointer."""
        return self.app.frame.label

    @property
    def sounds(self) -> list[tuple[str, float]]:
        """The file and the pan, from -1 to 1, of each sound and voice that has been played."""
        return [(path.name, pan) for path, pan in self.app.audio.heard]

    @property
    def music(self) -> str | None:
        """The name of the music's file, while it plays."""
        track = self.app.audio.music.track
        return track.name if track else None

    @property
    def ambience(self) -> str | None:
        """The name of the ambience's file, while it plays."""
        track = self.app.audio.ambience.track
        return track.name if track else None

    def position(self, actor: str | None = None) -> Point:
        """Where the player's feet are at this moment, or those of an actor or prop here."""
        thing = self._queries.find_existing(actor) if actor else None
        if actor is not None and not isinstance(thing, Body):
            raise not_found("actor or prop here", actor, self._queries.existing_names())
        key = thing.key if isinstance(thing, Body) else self._queries.state.player
        return self.session.stage.sprite(key).at

    def look(self, name: str, *, carried: bool = False, wait: bool = True) -> None:
        """Right click a thing, or with `carried` an item that has a thing's name."""
        with self._step("look", name):
            self._act(name, pygame.BUTTON_RIGHT, None, wait, carried)

    def use(
        self, name: str, using: str | None = None, *, carried: bool = False, wait: bool = True
    ) -> None:
        """Left click a thing or an item, with the item `using` in hand."""
        with self._step("use", name, using=using):
            self._act(name, pygame.BUTTON_LEFT, using, wait, carried)

    def talk(self, name: str, *, wait: bool = True) -> None:
        """Left click someone."""
        with self._step("talk", name):
            self._act(name, pygame.BUTTON_LEFT, None, wait)

    def walk_to(self, point: Point | str, *, wait: bool = True) -> None:
        """Walk to a point of the scene, or as near as clicks on bare ground can get."""
        with self._step("walk_to", point):
            self._get_ready()
            goal = self._queries.resolve_point(point, "the place to walk to")
            if pixel := self._approach(goal, lambda: targeting.on_point(self.app.frame, goal)):
                self.click(pixel)
                self._wait_if(wait)

    def enter(self, trigger: str) -> None:
        """Walk into a trigger, from outside it."""
        with self._step("enter", trigger):
            self._get_ready()
            triggers = {each.name: each for each in self._queries.scene.triggers}
            if trigger not in triggers:
                raise not_found("trigger here", trigger, triggers)
            way = movement.trigger_entry_points(self._queries, triggers[trigger])
            if way is None:
                raise Stuck(f"there is no way into {trigger!r} from here")
            for point in way:
                self.walk_to(point)

    def wait_for(self, timer: str, *, left: float | None = None) -> None:
        """Wait for a timer to run out, or until it has `left` seconds to go.

        It returns at once if the timer ran out on the walks just before.
        """
        with self._step("wait_for", timer, left=left):
            fired = self._timers
            if left is not None:  # a walk goes on meanwhile
                self._wait_out(walks=False)
                if not (self.session.free and timer in self._queries.state.timers):
                    raise Stuck(f"the timer {timer!r} is not running")
                while self.session.free and self._queries.state.timers.get(timer, 0) > max(
                    left, STEP
                ):
                    self.wait(STEP)
                    self._wait_out(walks=False)
                return
            while fired.unclaimed[timer] <= 0:
                self.settle()
                is_over = timer in fired.ever and timer not in self._queries.state.timers
                if fired.unclaimed[timer] > 0 or is_over:
                    break
                if not (self.session.free and timer in self._queries.state.timers):
                    raise Stuck(f"the timer {timer!r} is not running")
                self.wait(STEP)
            fired.unclaimed[timer] -= 1
            self.settle()

    @property
    def _game_screen(self) -> GameScreen:
        assert self.app.game
        return self.app.game.screen

    def _act(
        self, name: str, button: int, using: str | None, wait: bool, carried: bool = False
    ) -> None:
        self._get_ready()
        if using is not None and not self._queries.can_use(using):
            raise not_found("item in the inventory", using, self.inventory)
        thing = None if carried else self._queries.find_existing(name)
        if thing and verbs.is_clickable(self._queries, thing):
            self._act_on_thing(thing, button, using)
        elif name in self.inventory:
            self._act_on_item(name, button, using)
        elif thing:
            raise Stuck(f"{name!r} has no script, so it cannot be clicked")
        else:
            raise not_found("thing here", name, [*self._queries.existing_names(), *self.inventory])
        self._wait_if(wait)

    def _act_on_thing(self, thing: Interactable, button: int, using: str | None) -> None:
        self._bring_into_view(thing)
        dragged = (
            self._queries.find_existing(using) if using and using not in self.inventory else None
        )
        if dragged and not targeting.on_thing(self.app.frame, dragged) and self._take(dragged):
            self._bring_into_view(thing)
            dragged = None
        self._hold(None if dragged else using)
        if not targeting.on_thing(self.app.frame, thing):
            self._press(actions.ToggleInventory())
        pixel = targeting.on_thing(self.app.frame, thing)
        if pixel is None:
            raise Stuck(f"{thing.name!r} lies wholly under the interface")
        if dragged is None:
            self.click(pixel, button)
        elif grip := targeting.on_thing(self.app.frame, dragged):
            self.drag(grip, pixel)
        else:
            raise Stuck(f"{using!r} is not in view together with {thing.name!r}")

    def _take(self, prop: Interactable) -> bool:
        """Take a draggable prop in hand, which a click does if it has no script of its own."""
        key = ScriptKey(verbs.main_verb(self._queries, prop), prop.name)
        if verbs.find_script(self._queries, key, defaults=False):
            return False
        self._act_on_thing(prop, pygame.BUTTON_LEFT, None)
        return True

    def _act_on_item(self, item: str, button: int, using: str | None) -> None:
        if button == pygame.BUTTON_LEFT:
            alone = verbs.find_script(
                self._queries, ScriptKey("use", item), of_item=True, defaults=False
            )
            if using is None and alone is None:
                raise Stuck(f"the item {item!r} has no script to use it by itself")
            self._hold(using or item)
        self._press_item(item, button)

    def _get_ready(self) -> None:
        """Wait for a running script, as a person must. A walk can be broken into."""
        if isinstance(self.app.screens.top, SaveFailedScreen):
            self._press(actions.CloseScreen())
        self._wait_out(walks=False)
        self.app.tick((), 0)
        if self.session.choosing:
            raise Stuck(f"a dialogue is open, with the options {self.options}")
        if self.session.ended:
            raise Stuck("the adventure has ended")
        if self.session.lost:
            raise Stuck('the game is lost; press("Try again") goes on')
        if self.app.paused:
            raise Stuck("the game is paused")

    def _hold(self, item: str | None) -> None:
        if self._game_screen.scheme.held not in (None, item):
            self._put_away()
        if item and self._game_screen.scheme.held != item:
            self._press_item(item, pygame.BUTTON_LEFT)

    def _put_away(self) -> None:
        bare = targeting.on_ground(self.app.frame, self.view.framing.centre)
        self.click(bare or self.view.viewport.center, pygame.BUTTON_RIGHT)

    def _press_item(self, item: str, button: int) -> None:
        if self._game_screen.inventory.folded:
            self._press(actions.ToggleInventory())
        while not self._press(actions.PickItem(item), button):
            if item not in self.inventory or not self._press(actions.TurnPage(1)):
                raise Stuck(f"the item {item!r} is not on show")
