"""`Controls`, the base class of an author's own control scheme, and the `Sentence` that it builds.

The engine's verb bar, coin and cursors build the same sentences.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from ..faults import Fault, SourceLocation, caller, script_errors, source_of
from . import validate
from .widgets import (
    Achievements,
    Anchor,
    Button,
    Saves,
    Setting,
    Slider,
    Toggle,
    Widget,
    widgets_in,
)

SchemeName = Literal["two_buttons", "verb_bar", "verb_coin", "verb_cycle"]


@dataclass(frozen=True)
class Target:
    """A thing in the scene, or an item that is `carried`, as a control scheme sees it.

    `default_verb` is the most likely verb for it. `verbs` are those that can be given on it by
    itself, and `joining_verbs` those that take it in hand.
    """

    name: str
    carried: bool = False
    is_exit: bool = field(default=False, compare=False)
    default_verb: str = field(default="look", compare=False)
    verbs: tuple[str, ...] = field(default=(), compare=False)
    joining_verbs: tuple[str, ...] = field(default=(), compare=False)


class FinishedSentence(NamedTuple):
    verb: str
    target: Target
    using: Target | None = None


class Sentence:
    """The command that the player is putting together. A scheme keeps all its state here.

    `verb` is the chosen verb, `item` what is in hand, `target` what a menu is open on, and
    `page` a number for the scheme's own use. A scheme may set all but `item`. `labels`
    has the words for each verb that the scheme can give.
    """

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels
        self.verb: str | None = None
        self.item: Target | None = None
        self.target: Target | None = None
        self.page = 0
        self.finished: FinishedSentence | None = None

    @property
    def is_empty(self) -> bool:
        """Whether nothing has been chosen yet."""
        return not (self.verb or self.item or self.target or self.page)

    def do(self, verb: str, target: Target) -> None:
        """Give a verb on a target, with any item in hand, and start a new sentence.

        A verb that joins takes an item in hand, and waits for a second target. If that is the same
        item, the verb is given on it alone.
        """
        validate.one_of(verb, "verb of these controls", self.labels)
        if not isinstance(target, Target):
            raise Fault(f"a verb needs a Target, not {target!r}")
        item = self.item if self.item and verb in self.item.joining_verbs else None
        self.clear()
        if item and item != target and (item.carried or not target.carried):
            self.finished = FinishedSentence(verb, target, item)
        elif verb in target.joining_verbs and item != target:
            self.verb, self.item = verb, target
        elif verb in target.verbs:
            self.finished = FinishedSentence(verb, target)
        elif verb not in target.joining_verbs:
            raise Fault(
                f"these controls gave {verb!r} on {target.name!r}, which verbs_on leaves out"
            )

    def clear(self) -> None:
        """Start again: no verb, nothing in hand and no target."""
        self.verb = self.item = self.target = None
        self.page = 0


class Controls:
    """Subclass it for a control scheme of your own, and give `Adventure(controls=)` an instance.

    The engine walks, drags, and turns keys, gamepad and touch into the calls below. They must
    depend only on their arguments, so that `Player` can work out which clicks give a command.
    """

    verbs: Sequence[str] | None = None
    """The names of the verbs that it can give. By default, all the adventure's."""
    bar: float = 0
    """The share of the view's height that its widgets take from the bottom, up to 0.5."""
    anchor: Anchor = "bottom"
    """Where its widgets lie if it has no bar, unless they are beside `sentence.target`."""
    help: Sequence[str] = ()
    """Lines for the pause menu."""

    where: ClassVar[SourceLocation | None] = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.where = caller()

    def verbs_on(self, target: Target) -> Sequence[str]:
        """The verbs that it can give on a target by itself. The solver tries just these."""
        return target.verbs

    def click(self, sentence: Sentence, target: Target, secondary: bool) -> None:
        """A click on a thing or an item. `secondary` is a right click, a long press, L or X.

        By default it gives the chosen verb, or else the target's default verb.
        """
        chosen = None if secondary else sentence.verb
        verb = chosen or target.default_verb
        if verb in (*target.verbs, *target.joining_verbs) or (chosen and sentence.item):
            sentence.do(verb, target)

    def widgets(self, sentence: Sentence) -> Widget | None:
        """What to show while the player is free to act. Each `Button` needs a `name`."""
        return None

    def press(self, sentence: Sentence, name: str) -> None:
        """A press of one of its buttons. By default, `name` is a verb's.

        That is given on `sentence.target`, or else chosen for the next click.
        """
        if sentence.target:
            sentence.do(name, sentence.target)
        else:
            sentence.clear()
            sentence.verb = validate.one_of(name, "verb of these controls", sentence.labels)


def checked_widgets(controls: Controls, sentence: Sentence) -> Widget | None:
    """What an author's controls show. A mistake in them is a `Fault` with their line."""
    with script_errors(source_of(controls.widgets)):
        root = controls.widgets(sentence)
        if not isinstance(root, Widget | None):
            raise Fault(f"widgets must return one widget, such as a Row, or None; not {root!r}")
        for each in widgets_in(root):
            if isinstance(each, Button) and (each.action or each.show):
                raise Fault(f"the button {each.text!r} of a control scheme takes only name=")
            if isinstance(each, Toggle | Slider | Setting | Saves | Achievements):
                raise Fault(f"a control scheme cannot show a {type(each).__name__}; use a screen")
    return root
