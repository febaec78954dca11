"""The stage performs. It plays the world's actions over time, in fixed steps.

It owns all that merely shows. `Scenery` is a scene's share of that: its `troupe` of `figures` and
its camera `operators`. The `house` has lines, sounds and the curtain. `performances` says how each
action is played, `ambience` is background life, `steering` is walking by keys, and `Stage` keeps
the time.
"""

from .ambience import Ambience
from .figures import Figure
from .house import Speech, reading_time
from .operators import Controls, Operator
from .stage import STEP, Stage

__all__ = ["STEP", "Ambience", "Controls", "Figure", "Operator", "Speech", "Stage", "reading_time"]
