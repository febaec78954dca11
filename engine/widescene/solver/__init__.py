"""Proves that an adventure can always be finished, on its real scripts and masks.

A state is one integer (`variables`), in which a position is a piece of ground (`patches`). The
`lab` runs each of the `candidates` for a move on the real world, `tracing` what it reads and
writes. `moves` remembers that, so no script runs again for states that differ only elsewhere.

`search` visits states one by one. Where they multiply, `symbolic` goes through whole sets of them:
`diagrams`, with a good `ordering` of their bits, and moves as `relations` between them. `route`
turns moves into a player's steps, `proof` joins it all, and `chart` draws the puzzles.
"""

from .proof import Proof, solve

__all__ = ["Proof", "solve"]
