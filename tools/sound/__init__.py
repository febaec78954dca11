"""The music, ambience and effects of the demos, synthesised from seeded noise and sines.

`waves` and `tape` are the studio. `instruments`, `jazz` and `chip` play what `score` reads, and the
tunes are in `*_music`. `foley` and `calls` are the raw stuff of the effects, `footsteps` and
`ambience`. `master` sets the levels and encodes the files.
"""
