"""What authors' scripts are given, and how they are run.

- `game` has `Game`, the argument of every script.
- `handles` has the objects that it hands out: one for an actor or prop, one for the camera.
- `screenplay` turns a long exchange into the cues of its lines.
- `runner` drives a script's coroutine, and stops one that never ends.
- `seeded_random` makes the `random` module repeatable meanwhile.
"""
