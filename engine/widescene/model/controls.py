"""`Controls`: the base class of an author's own control scheme."""

from typing import Literal

SchemeName = Literal["two_buttons", "verb_bar", "verb_coin", "verb_cycle"]


class Controls:
    """Subclass it for a control scheme of your own."""
