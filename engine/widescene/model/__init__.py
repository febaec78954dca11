"""What authors declare, and its resolved form.

`things`, `cameras`, `scripts`, `scene` and `adventure` are declarations: they hold names and file
names, and remember the line that made them. `loaded`, `art`, `mosaic` and `lettering` are what
`loaders` turns them into: checked and frozen. `values` checks what authors write, and `phrases` has
the engine's own words.
"""
