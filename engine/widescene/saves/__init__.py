"""The contents of a saved game. The app decides when and where to write one.

- `format` has `Save`, and makes, encodes and reads the versioned JSON.
- `migrate` turns a save into a `State` for the current version of the adventure.
- `progress` records how far a game has come, so that saves can be compared.
- `retry_points` has the earlier states that *Try again* may go back to.
"""
