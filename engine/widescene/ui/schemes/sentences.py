"""`VerbScheme`: the part of a scheme with verbs that builds a `Sentence` and puts it into words."""

from collections.abc import Sequence

from ...input.bindings import InputAction
from ...model.controls import Sentence, Target
from ...model.loaded import Interactable
from ...model.strings import UiString
from ...render.draw_list import DrawList
from ...space import Size
from ...world import controls, movement
from ...world.commands import Interact, ItemInteract
from ..actions import PickItem, UiAction
from ..focus import Focusable
from ..frame import Frame
from ..item_names import item_name
from ..stack import Screen
from ..widgets import PlacedWidget
from . import GameSession
from .actions import PickVerb
from .base import Scheme, Under

_VERB_STEPS = {InputAction.NEXT_VERB: 1, InputAction.PREVIOUS_VERB: -1}
_STOCK_KEYS = {
    "give": "g", "open": "o", "close": "c", "pick_up": "p", "look": "k", "talk": "t", "use": "u",
    "push": "x", "pull": "y",
}  # fmt: skip


class VerbScheme(Scheme):
    """By default a click gives the chosen verb, and with none it walks."""

    spoken_help: tuple[str, ...] = UiString.VERB_KEYS, UiString.VERB_STEP_KEY

    def __init__(self, session: GameSession, owner: Screen) -> None:
        super().__init__(session, owner)
        self._verbs = session.adventure.declared_verbs
        names = controls.scheme_verbs(self._queries)
        self._sentence = Sentence({name: self._verbs[name].label for name in names})
        self._scene = self._queries.scene
        self._opened_at: Size = (0, 0)  # where a menu of verbs was, in window pixels
        self._opener: Focusable | None = None  # what had the focus before that menu

    @property
    def sentence(self) -> Sentence:
        """What the player has chosen so far, less what has gone since."""
        sentence = self._sentence
        if not all(self._is_at_hand(each) for each in (sentence.item, sentence.target) if each):
            sentence.clear()
        return sentence

    @property
    def held(self) -> str | None:
        item = self.sentence.item
        return item.name if item else None

    @property
    def is_modal(self) -> bool:
        """A menu of verbs is open while the sentence has a target."""
        return self.sentence.target is not None and self._session.free

    @property
    def keys(self) -> dict[str, str]:
        """The letter for each verb that has one: a stock verb's own, or a free one of its name."""
        taken = {each.key for each in self._session.adventure.screens.values()}
        free = self._owner.stack.input.bindings.free_letters() - taken
        verbs = list(self._sentence.labels)
        keys = {each: _STOCK_KEYS[each] for each in verbs if _STOCK_KEYS.get(each) in free}
        for verb in verbs:
            letters = (each for each in verb.lower() if each in free - {*keys.values()})
            if verb not in keys and (letter := next(letters, None)):
                keys[verb] = letter
        return keys

    def put_away(self) -> None:
        self._sentence.clear()
        self._return_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._session.free or self._scene is not self._queries.scene:
            self._scene, self._sentence.target = self._queries.scene, None

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if not isinstance(action, PickVerb):
            return False
        if self._session.free:
            self._choose(None if secondary else action.verb)
        return True

    def on_letter(self, letter: str) -> None:
        for verb, key in self.keys.items():
            if key == letter and self._session.free:
                self._choose(verb)

    def on_button(self, button: InputAction, frame: Frame) -> bool:
        if button in _VERB_STEPS:
            self._step_verb(_VERB_STEPS[button])
        return button in _VERB_STEPS

    def verb_at(self, under: Under) -> str:
        target = self._target_of(under)
        return self.sentence.verb or (self._plain_verb(target) if target else None) or "walk"

    def label(self, under: Under) -> str:
        target = self._target_of(under)
        if isinstance(under, PlacedWidget) and target is None:
            return under.label
        if target is None or not self._session.free:
            return ""
        name = under.label if isinstance(under, PlacedWidget) else self._label_of(target)
        return self._words_for(target) or name

    def chosen_words(self) -> str:
        return self._words_for(None)

    def _choose(self, verb: str | None) -> None:
        self._sentence.clear()
        self._sentence.verb = verb

    def _step_verb(self, steps: int) -> None:
        order = [None, *self._sentence.labels]
        self._choose(order[(order.index(self.sentence.verb) + steps) % len(order)])

    def _click_thing(
        self, thing: Interactable, point: Size, *, secondary: bool, by_key: bool = False
    ) -> None:
        self._click(controls.thing_target(self._queries, thing), point, secondary=secondary)

    def _click_item(self, item: str, *, secondary: bool) -> None:
        stack = self._owner.stack
        self._click(controls.item_target(self._queries, item), stack.pointer, secondary=secondary)

    def _click(self, target: Target, point: Size, *, secondary: bool) -> None:
        if verb := self.sentence.verb or self._plain_verb(target):
            self._give(verb, target)
        elif thing := self._queries.find_existing(target.name):
            self._walk_to(movement.stand_point(self._queries, thing))

    def _plain_verb(self, target: Target) -> str | None:
        """What a click gives with no verb chosen. None walks up to a thing."""
        if target.carried or target.is_exit:
            return "use"
        return None if self._can_walk_to(target) else target.default_verb

    def _can_walk_to(self, target: Target) -> bool:
        thing = None if target.carried else self._queries.find_existing(target.name)
        is_placed = thing is not None and (thing.stand is not None or not thing.on_moving_plane)
        return is_placed and self._queries.scene.has_player

    def _click_ground(self, shown: DrawList, point: Size, *, secondary: bool) -> None:
        if not self.held:  # what is in hand can be carried to something that is out of view
            self.put_away()
        super()._click_ground(shown, point, secondary=secondary)

    def _give(self, verb: str, target: Target) -> None:
        self.sentence.do(verb, target)
        self._submit_finished()

    def _submit_finished(self) -> None:
        finished, self._sentence.finished = self._sentence.finished, None
        if finished:
            verb, target, using = finished
            kind = ItemInteract if target.carried else Interact
            self._session.submit(kind(verb, target.name, using.name if using else None))

    def _is_at_hand(self, target: Target) -> bool:
        if target.carried:
            return target.name in self._queries.player.inventory
        return self._queries.find_existing(target.name) is not None

    def _target_of(self, under: Under) -> Target | None:
        if not isinstance(under, PlacedWidget):
            return controls.thing_target(self._queries, under) if under else None
        if isinstance(under.action, PickItem):
            return controls.item_target(self._queries, under.action.name)
        return None

    # A menu of verbs

    def _open_menu(self, point: Size, first: UiAction | None) -> None:
        """If a key opened it, the focus goes to its `first` button."""
        focus = self._owner.stack.focus
        self._opened_at, self._opener = point, focus.on
        focus.on = focus.on and (first or focus.on)

    def _step_focus(self, buttons: Sequence[UiAction], steps: int) -> None:
        focus = self._owner.stack.focus
        if buttons:
            places = [index + steps for index, each in enumerate(buttons) if each == focus.on]
            focus.on = buttons[places[0] % len(buttons) if places else 0]

    def _return_focus(self) -> None:
        opener, self._opener = self._opener, None
        if opener and self._owner.stack.focus.on:
            self._owner.stack.focus.on = opener

    # Words

    def _words_for(self, target: Target | None) -> str:
        """The sentence so far, as it would be with a target. With no verb, there are none."""
        sentence = self.sentence
        verb, item = sentence.verb, sentence.item
        if self.dragged:
            verb, item = "use", Target(self.dragged[0].name)
        if verb and item and item == target and verb in item.verbs:
            item = None  # a second click gives the verb on it alone
        return self._words(verb, None if target == item else target, item) if verb else ""

    def _words(self, verb: str | None, target: Target | None, item: Target | None = None) -> str:
        """With no verb, it is "Walk to"."""
        translate, declared = self._translate, self._verbs[verb] if verb else None
        fills = {
            "verb": translate(declared.label if declared else UiString.WALK_TO),
            "thing": self._label_of(target) if target else "",
        }
        if not (item and declared and declared.joins):
            return translate(UiString.SENTENCE, fills).strip()
        fills |= {"item": self._label_of(item), "joins": translate(declared.joins)}
        return translate(UiString.JOINED_SENTENCE, fills).strip()

    def _label_of(self, target: Target) -> str:
        queries = self._queries
        if target.carried:
            return item_name(queries, target.name, self._translate)
        thing = queries.find_declared(target.name)
        return self.name_of(thing) if thing else ""
