"""The world decides. It knows no clock, window or camera.

A `World` takes one of the `commands`, runs the author's script for it, and yields `actions` for a
stage to perform. It alone changes the `State`, so how an action is played, or whether it is played
at all, changes no fact.

- What is so: `facts` derives it from the `state`, with `terrain` to find things by place. `walks`
  has the rules of walking.
- What scripts see: `game`, with its `flavour`, and its handles on `bodies`, `camera` and `story`.
- How scripts run: `cues`, under the `watchdog`. `replies` stand in where the author wrote none.
- Keeping a state: `codec` makes it bytes, `saves` is the save format, and `updates` fits an old
  save to a changed adventure.
"""

from .queries import WorldQueries
from .script.game import Game
from .state import State
from .world import World

__all__ = ["Game", "State", "World", "WorldQueries"]
