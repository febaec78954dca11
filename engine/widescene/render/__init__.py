"""Drawing and picking.

`compose` lays a scene out as a `Tableau`: plain data, back to front, only what is in view. Both
drawing and picking read that one list, so a thing is hit exactly where it was drawn. `flatten`
draws it on a surface. A `Pen` and its `Ink` are for `@scene.draw`.

`Canvas` draws it in a window. Any `pixels` are cut into `chunks`, which the `store` keeps as
textures, and a `patchwork` says where those go on the `easel`. With no graphics card, the `press`
blits `prints` of them instead.
"""
