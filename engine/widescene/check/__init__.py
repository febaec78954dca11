"""`widescene check`: finds an adventure's mistakes without playing it.

`run` has `check` and the list of rules, `RULES`. A rule is a function of a `CheckContext` (in
`context`) that yields `Fault`s and `CheckWarning`s.

The rules:

- `names`, with `signatures`: wrong names and calls in scripts. `run` wraps these as rules.
- `screens`, with `widget_calls`: faults in screens and menus; unused presses and achievements.
- `reachability`: spawns, stand points and arrivals that are off the ground or cut off.
- `art`: planes that are too small, and sheets with no walk animation.
- `atmosphere`: tints and lamps that fault, walk-behinds that hide nothing, and unplayable sounds.
- `animation`: strides that cannot be right, and tags with a misspelt direction.
- `translations`: untranslated text, and characters that the fonts lack.
- `picture_versions`: a language's pictures that do not fit, or never show.
- `voices`, with `voice_lines`: unrecorded lines, orphaned recordings and bad lip sync files.
- `dead_code`: scenes, items, dialogues, screens and timers that can never be reached.
- `dead_scripts`: scripts that the controls can never run.
- `unclickable`: things that are never in view, or are always occluded.
- `hints`: hints that are turned off, or that have no proof to rest on.
- `outside_state`: rules that depend on a global, the clock or anything else that is not saved.

Two analyses are shared: `script_calls` finds what scripts may do, and `camera_range` what cameras
can show. The geometry is in `visibility`.
"""
