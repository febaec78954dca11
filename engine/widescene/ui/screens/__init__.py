"""The engine's screens.

`game` and `launcher` are at the bottom of the stack. `menus` has the pause menu, the settings and
the ending, `save_load` the saves, and `messages` the cards for a fault and a failed save.
"""
