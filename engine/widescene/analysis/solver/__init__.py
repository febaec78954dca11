"""Proves that an adventure can always be finished, on its real scripts and masks.

A state is one integer (`variables`), in which a position is a piece of ground (`patches`). The
`lab` runs each of the `candidates` for a move on the real world and notes what it read and wrote.
`moves` remembers that, so no script runs again for states that differ only elsewhere. `search`
visits states one by one; where they multiply, `symbolic` goes through whole sets of them
(`diagrams`). `route` turns moves into a player's steps, `proof` joins it all, and `chart` draws the
puzzles.
"""

from .proof import Proof, solve

__all__ = ["Proof", "solve"]
