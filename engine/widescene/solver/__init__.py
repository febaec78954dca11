"""Proves that an adventure can always be finished, by model checking its real scripts and masks.

The game is a graph. A node is a *state* in which the game waits for the player, and an edge is a
*move*: a command, and where it is given from. The adventure is winnable if a won state can be
reached from every reachable state. Four ideas make that graph small and fast enough to search.

1. Positions are abstracted. `regions` cuts the ground along every obstacle and trigger, and all
   points of a region count as one.
2. A state is one integer (`variables`). Its low bits number its *context*: the scene, the player,
   the open dialogues, the running timers and where everyone is. The other bits hold *variables*:
   the story's fields, carried items, pick-ups and used options.
3. Moves are memoised. `candidates` lists the moves of a context. `simulator` runs one on a real
   `World`, and traces the variables that it reads and writes. `move_cache` keeps the results in a
   decision tree, so that a script is not run again for states that differ only in variables that it
   does not read. *Cosmetic* scripts and options, which change nothing, add no states.
4. Large state spaces are searched symbolically. `search` is a breadth-first search of single
   states. When independent puzzles multiply those, `symbolic` takes over. It holds sets of states
   as binary decision diagrams (BDDs, in `bdd`), and applies each move to a whole set at once as a
   transition relation.

Start reading at `proof`, which chooses the search and gives the verdict. `walkthrough` turns a path
of moves into a player's commands, and `puzzle_graph` draws which puzzles depend on which.
"""

from .proof import Proof, solve

__all__ = ["Proof", "solve"]
