"""The stage performs. It plays the world's actions over time, in fixed steps.

It owns all that merely shows: actors in motion (`figures`), speech and the cameras (`operators`).
 `performances`
says how each kind of action is played, and `Stage` keeps the time.
"""

from .figures import Figure
from .operators import Controls, Operator
from .stage import STEP, Stage

__all__ = ["STEP", "Controls", "Figure", "Operator", "Stage"]
