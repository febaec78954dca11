"""What can be learnt of an adventure without playing it.

`check` runs the rules. Faults come from `names` and `signatures` (wrong names and calls), `places`
(off the ground), `holes` (in the picture) and `wording`. A `warning` comes from `dead_scripts`,
`unreachable`, `cut_off`, `unclickable` or `walk_tags`.

`source`, `api_types` and `call_reader` read the Python, and `calls` and `motion` sum up what
scripts may do. `camera_range` and `occlusion` are the geometry of what can be seen and clicked.

`lines` finds all its text, and `catalogs` keeps its translations in step with that. `steps` writes
commands as a playthrough. `solver` proves that it can be finished.
"""
