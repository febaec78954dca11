"""Reads a project from disk, and resolves its declarations into a frozen adventure.

`project` finds adventures, `importing` runs their code, and `preview` makes one of a bare map.
`adventures`, `scenes`, `things`, `cameras` and `bindings` check what they declare. `assets`,
`images`, `sheets`, `ground`, `tiled` and `translations` read the files that go with them.
"""
