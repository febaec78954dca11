"""Takes the pictures in docs/, from the engine.

- `games`, `interface` and `workshop` have a function for each picture, or for a page's pictures.
- `taking` has what they share.
"""
