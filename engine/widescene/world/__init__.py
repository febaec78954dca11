"""The game's rules and state. It knows no clock, window or camera.

A `World` takes one of the `commands`, runs the author's script for it, and yields `actions` for a
stage to play. It alone changes the `State`, so the outcome is the same whether an action is played
in full, skipped or ignored.

- `world` carries out each command as a transaction, and sends `events` to subscribers.
- `state` has the `State` and its codec, and `story` the proxies through which authors reach it.
- `queries` derives everything else from the state, with `scene_index` to find things by position.
- `verbs` finds the script for a verb, and `movement` has the rules of walking and following.
- `detours` finds ways round triggers, and `prompts` an answer that no script has.
- `controls` says which commands the control scheme can give, and `screens` which the screens offer.
- `chance` makes the draws. `sets` and `containers` keep the story's collections repeatable.
- `script` runs the authors' coroutines, and has the `Game` that they are given.
"""

from .queries import WorldQueries
from .script.game import Game
from .state import State
from .world import World

__all__ = ["Game", "State", "World", "WorldQueries"]
