"""One puzzle, which the four `interfaces` demos share: get past a guard who wants a password.

Each demo brings its own verbs, controls, theme, screens and pictures.
"""

from .guard import DIALOGUES
from .story import ACHIEVEMENTS, CREDITS, ITEMS, Story, notes
from .yard import Steps, yard

__all__ = ["ACHIEVEMENTS", "CREDITS", "DIALOGUES", "ITEMS", "Steps", "Story", "notes", "yard"]
