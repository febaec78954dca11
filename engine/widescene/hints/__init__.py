"""Hints: the next step toward a win, from any moment of play. It needs no solver, and no threads.

- `guide` is the data that a proof leaves: what each move needs and does, and the dead ends.
- `locator` finds the guide's states that a real `State` may be, in a `table` of its moves.
- `planner` finds a way from one to a win, led by a `relaxed_plan`, and `chains` orders its steps.
- `rehearsal` plays that way with a `scratch_player`, before it is hinted at. `schedule` times it.
- `adviser` puts these together, and `wording` turns its advice into texts.

All that is slow is a generator, a `Work`, which the caller runs for a little of each frame.
"""
