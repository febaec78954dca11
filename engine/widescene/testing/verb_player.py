"""`VerbPlayer`: the part of `Player` that gives verbs, by the gestures of the control scheme."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from ..model.controls import FinishedSentence, Target
from ..model.loaded import Interactable
from ..ui import actions
from ..ui.schemes.actions import ScrollItems
from ..ui.schemes.custom import CustomScheme
from ..ui.schemes.sentences import VerbScheme
from ..ui.screens.game import GameScreen
from ..world import controls, verbs
from . import targeting
from .driver import Stuck
from .recipes import TargetClick, recipe_for
from .screen_player import ScreenPlayer, not_found


class VerbPlayer(ScreenPlayer):
    @property
    def _game_screen(self) -> GameScreen:
        assert self.app.game
        return self.app.game.screen

    def _give_verb(
        self, verb: str, name: str, using: str | None, *, carried: bool, exactly: bool
    ) -> None:
        """Unless it must be `exactly` that verb, two buttons make the click that is nearest."""
        queries, inventory = self._queries, self._queries.player.inventory
        if verb not in queries.adventure.declared_verbs:
            raise not_found("verb", verb, queries.adventure.declared_verbs)
        if using is not None and not queries.can_use(using):
            raise not_found("item in the inventory", using, inventory)
        found = None if carried else queries.find_existing(name)
        thing = found if found and verbs.is_clickable(queries, found) else None
        if not (thing or name in inventory):
            if found:
                raise Stuck(f"{name!r} has no script, so it cannot be clicked")
            raise not_found("thing here", name, [*queries.existing_names(), *inventory])
        scheme = self._game_screen.scheme
        if exactly or isinstance(scheme, VerbScheme):
            self._check_can_give(verb, thing or name, using)
        button = pygame.BUTTON_RIGHT if verb == "look" else pygame.BUTTON_LEFT
        if isinstance(scheme, VerbScheme):
            target = self._target_named(name, carried=thing is None)
            item = self._target_named(using, carried=using in inventory) if using else None
            self._follow_recipe(scheme, FinishedSentence(verb, target, item))
        elif thing:
            self._act_on_thing(thing, button, using)
        else:
            self._act_on_item(name, button, using)

    def _check_can_give(self, verb: str, target: Interactable | str, using: str | None) -> None:
        """`target` is a thing, or an item's name."""
        queries, is_item = self._queries, isinstance(target, str)
        name = target if isinstance(target, str) else target.name
        if using is None:
            if isinstance(target, str):
                offered = controls.verbs_on_item(queries, target)
            else:
                offered = controls.verbs_on_thing(queries, target)
            takes_it = self._target_named(name, carried=is_item).joining_verbs
            if verb not in offered and verb in takes_it:
                kind = "item" if is_item else "prop"
                raise Stuck(f"the {kind} {name!r} has no script to {verb} it by itself")
        elif using == name and is_item == (using in queries.player.inventory):
            raise Stuck(f"{name!r} cannot be joined to itself")
        elif using in queries.player.inventory:
            offered = controls.joining_verbs(queries)
        else:
            offered = [] if is_item else controls.dragging_verbs(queries)
        if verb not in offered:
            scheme = controls.scheme_here(queries)
            whose = repr(scheme) if isinstance(scheme, str) else type(scheme).__name__
            how = f"on {name!r}" + (f" with {using!r}" if using else "")
            others = f", only {', '.join(map(repr, offered))}" if offered else ""
            raise Stuck(f"the controls {whose} cannot give {verb!r} {how}{others}")

    def _target_named(self, name: str, *, carried: bool) -> Target:
        if carried:
            return controls.item_target(self._queries, name)
        return controls.thing_target(self._queries, self._thing_named(name))

    def _thing_named(self, name: str) -> Interactable:
        if thing := self._queries.find_existing(name):
            return thing
        raise Stuck(f"{name!r} has gone")

    # Schemes with verbs

    def _follow_recipe(self, scheme: VerbScheme, wanted: FinishedSentence) -> None:
        # First, since a click on the ground lets go of a verb that has nothing in hand.
        things = [each for each in (wanted.using, wanted.target) if each and not each.carried]
        if things:
            self._bring_into_view(self._thing_named(things[0].name))
        if isinstance(scheme, CustomScheme) and not scheme.sentence.is_empty:
            self._put_away()
        if (steps := recipe_for(scheme, wanted)) is None:
            raise Stuck(
                f"no clicks give {wanted.verb!r} on {wanted.target.name!r}, though the controls "
                "list it; leave it out of their verbs or verbs_on"
            )
        for step in steps:
            if not isinstance(step, TargetClick):
                if not self._press_in_view(step):
                    raise Stuck(f"the controls do not show the button for {wanted.verb!r}")
                continue
            button = pygame.BUTTON_RIGHT if step.secondary else pygame.BUTTON_LEFT
            if step.target.carried:
                self._press_item(step.target.name, button)
            else:
                self._click_thing(self._thing_named(step.target.name), button)

    # Two buttons

    def _act_on_thing(self, thing: Interactable, button: int, using: str | None) -> None:
        self._bring_into_view(thing)
        is_prop = using and using not in self._queries.player.inventory
        dragged = self._queries.find_existing(using) if using and is_prop else None
        if dragged and not targeting.on_thing(self.app.frame, dragged) and self._take(dragged):
            self._bring_into_view(thing)
            dragged = None
        self._hold(None if dragged else using)
        if dragged is None:
            self._click_thing(thing, button)
            return
        with self._uncovered(thing) as pixel:
            if (grip := targeting.on_thing(self.app.frame, dragged)) is None:
                raise Stuck(f"{using!r} is not in view together with {thing.name!r}")
            self.drag(grip, pixel)

    def _take(self, prop: Interactable) -> bool:
        """Take a draggable prop in hand, which a click does if it has no script of its own."""
        if verbs.own_script(self._queries, verbs.main_verb(self._queries, prop), prop):
            return False
        self._act_on_thing(prop, pygame.BUTTON_LEFT, None)
        return True

    def _act_on_item(self, item: str, button: int, using: str | None) -> None:
        if button == pygame.BUTTON_LEFT:
            if using is None and "use" not in controls.verbs_on_item(self._queries, item):
                raise Stuck(f"the item {item!r} has no script to use it by itself")
            self._hold(using or item)
        self._press_item(item, button)

    def _hold(self, item: str | None) -> None:
        if self._game_screen.scheme.held not in (None, item):
            self._put_away()
        if item and self._game_screen.scheme.held != item:
            self._press_item(item, pygame.BUTTON_LEFT)

    # Single clicks

    def _click_thing(self, thing: Interactable, button: int) -> None:
        self._bring_into_view(thing)
        with self._uncovered(thing) as pixel:
            self.click(pixel, button)

    @contextmanager
    def _uncovered(self, thing: Interactable) -> Iterator[tuple[int, int]]:
        """A pixel of a thing in view. It folds the inventory, and has screens step aside."""
        if not (targeting.on_thing(self.app.frame, thing) or self._game_screen.inventory.folded):
            self._press(actions.ToggleInventory())
        if pixel := targeting.on_thing(self.app.frame, thing):
            yield pixel
            return
        with self.holding("h"):
            if (pixel := targeting.on_thing(self.app.frame, thing)) is None:
                raise Stuck(f"{thing.name!r} lies wholly under the interface")
            yield pixel

    def _put_away(self) -> None:
        bare = targeting.on_ground(self.app.frame, self.view.framing.centre)
        self.click(bare or self.view.viewport.center, pygame.BUTTON_RIGHT)

    def _press_item(self, item: str, button: int) -> None:
        screen, wanted = self._game_screen, actions.PickItem(item)
        if screen.inventory.folded and not screen.scheme.has_inventory:
            self._press(actions.ToggleInventory())
        for turn in (ScrollItems(-1), ScrollItems(1), actions.TurnPage(1)):
            for _ in self._queries.player.inventory:
                if self._shows(wanted) or not (self._shows(turn) and self._press(turn)):
                    break
        if not self._press(wanted, button):
            raise Stuck(f"the item {item!r} is not on show")

    def _shows(self, action: actions.UiAction) -> bool:
        return targeting.on_widget(self.app.frame, action) is not None
