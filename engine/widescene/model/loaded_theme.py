"""`LoadedTheme`: an adventure's `Theme`, checked, with its files found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, eq=False)
class LoadedTheme:
    hidden: frozenset[str] = frozenset()  # stock buttons, by their actions' names, and "bag"
    sounds: Mapping[str, Path] = field(default_factory=dict)  # by "click", "hover", "open", "close"
