"""Proves that an adventure can always be finished, by model checking its real scripts and masks.

The game is a graph. A node is a *state* in which the game waits for the player, and an edge is a
*move*: a command, where it is given from, and its draws of chance. The adventure is winnable if a
won state can be reached from every reachable state. Start reading at `solver`.

A state is one integer:

- `variables` lays it out, and `regions` and `positions` abstract where the party stands.

A move is run on a real `World`, and its result is remembered by what it read:

- `candidates` lists moves, `approach` brings the player to one, and `simulator` finds its
  `outcomes`. `move_cache` keeps those in decision trees.
- `traced_world` gives the world a state of `proxies`, with the story from `story_tracer` and
  `story_sets`. They report to a `trace`.
- A fact is left out of the state until it is seen to decide something. Meanwhile `forks` tries each
  of its values, or `unknowns` stands in for all of them. `outside` does the same for `random` and
  `vary`. `speech` knows which `sites` in the source only make lines. `typed_text` stands in for
  what the player types.
- `screen_moves` lists what screens offer, as `traced_screens` has found it. `screen_survey` tries
  the independent `screen_parts` of a screen one at a time.

Time is added on top:

- `graph` turns results into edges. `clocks` follows the timers along each, in `zones`.

The graph is explored, and judged:

- `search` chooses the method, within `limits`. `greedy` plays once through, to meet the variables.
- `explicit` and `symbolic` each give a `space` of states, on which `verdict` decides.
- `symbolic` holds sets of states as binary decision diagrams (`bdd`, with their `ordering`),
  applies `relations` to them, and finds shortest paths in `layers`.

The `proof` reports the evidence:

- `walkthrough` turns a path into a player's calls, timed by `hints.schedule`. `diagnosis` explains
  a dead end, `coverage` lists what is never reached, and `puzzle_graph` finds which puzzles need
  which. `chart` draws that.

For hints, `guide_export` keeps the moves, with the dead ends as `diagrams`. `guides` caches that.
"""

from .proof import Proof
from .solver import solve

__all__ = ["Proof", "solve"]
