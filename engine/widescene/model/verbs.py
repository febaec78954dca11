"""`Verb`: something that the player can do to a thing or an item."""

from dataclasses import dataclass

from .objects import Declared


@dataclass(frozen=True, eq=False)
class Verb(Declared):
    """A verb, which `@scene.on(name, ...)` and `remark(name=...)` give its scripts.

    `label` is what the controls call it, and `icon` a picture or sheet for a coin or a cursor. The
    player says `reply` where it has no script. With `joins`, such as `"to"`, it can take an item
    and a target: "Give coin to guard".
    """

    name: str
    label: str | None = None
    icon: str | None = None
    reply: str | None = None
    joins: str | None = None


NINE_VERBS = (
    Verb("give", "Give", reply="I'd rather keep it.", joins="to"),
    Verb("open", "Open", reply="It doesn't open."),
    Verb("close", "Close", reply="It doesn't close."),
    Verb("pick_up", "Pick up", reply="I can't pick that up."),
    Verb("look", "Look at"),
    Verb("talk", "Talk to"),
    Verb("use", "Use", joins="on"),
    Verb("push", "Push", reply="It won't move."),
    Verb("pull", "Pull", reply="It won't move."),
)
"""The verbs of a classic verb bar."""

BASIC_VERBS = tuple(each for each in NINE_VERBS if each.name in ("look", "talk", "use"))
"""Every adventure has these, whether or not it lists them."""
