"""`Theme`: how an adventure's interface looks and sounds."""

from collections.abc import Collection
from dataclasses import dataclass

from .objects import Declared


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme(Declared):
    """How the interface looks and sounds. Whatever is left out stays as the engine has it."""

    hide: Collection[str] = ()
    """Stock buttons to leave out."""
