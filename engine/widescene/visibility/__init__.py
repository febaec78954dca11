"""What can be clicked. `check`, the solver, the keyboard and `Player` all ask here.

- `clickability` answers for one state: can the player bring a thing into view and click it?
- `picking` answers for one frame. It is the draw list's picking, for many pixels at once.
  `seen` allows for the walk-behinds that hide a part of a thing.
- `occlusion` searches a camera's range for a view in which nothing covers a thing. It works on the
  `figures` of things, and counts the corner `buttons` as covers.
- `camera_range` finds where a camera can be, from `targets`: where what it follows can be.
- `conditions` tells which `when=` depend on the story, and `script_code` what scripts may move.
"""

from .clickability import Clickability

__all__ = ["Clickability"]
