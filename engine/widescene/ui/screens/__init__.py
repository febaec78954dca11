"""The engine's screens.

`game` and `launcher` are at the bottom of the stack. `save_load` has the pages of saves, and
`menus` all the others.
"""
