"""Finds what an adventure's rules depend on outside the `State`, such as a global or the clock.

Saves, undo and the solver see only the `State`, so `check` warns of these and `solve` proves
nothing while there are any.

- `find`: `find_hidden_state` and `find_random_draws`, which report without playing.
- `watch`: `HiddenStateWatch`, which notices in play what the source did not show.
- `entry_points`: the author's functions that the engine calls.
- `story_class`: faults in the story's defaults and class attributes, and `has_shared_rows`.

`find` reads the source by abstract interpretation, starting from the loaded function objects, so
aliases, closures and decorators need no special cases:

- `tracer`: follows calls. `evaluator`: follows the statements and expressions within one.
- `values`: what an expression may stand for. `effects`: what evaluating it may do.
- `scopes`: variables. `access`: attributes and items. `library`: calls of code outside the project.
- `launch_values`: constants that differ on each launch.
- `inputs`: which library functions read the clock, files or chance.
- `syntax`: a function's syntax tree. `set_loops`: whether the order of a loop matters.
"""

from .find import find_hidden_state, find_random_draws
from .story_class import has_shared_rows
from .watch import HiddenStateWatch

__all__ = ["HiddenStateWatch", "find_hidden_state", "find_random_draws", "has_shared_rows"]
