"""The stage performs. It plays the world's actions over time, in fixed steps.

It owns all that merely shows: actors in motion (`figures`), speech and the camera. `performances`
says how each kind of action is played, and `Stage` keeps the time.
"""

from .figures import Figure
from .stage import STEP, Stage

__all__ = ["STEP", "Figure", "Stage"]
