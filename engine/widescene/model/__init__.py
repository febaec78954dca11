"""What authors declare, and the form that it has once loaded.

- `adventure`, `scene`, `objects`, `cameras` and `scripts`: the public declarations. They hold
  names and file names, unchecked, and remember the source line that created them.
- `atmosphere`: those of light, weather and the like, which only show.
- `verbs`, `controls`, `theme`, `screens` and `widgets`: those that declare the interface.
- `loaded` and the other `loaded_` modules: the validated, immutable classes that `loaders` builds.
  `show_functions` lists their functions of the story that change no fact.
- `gait`: how an actor moves, and the sounds on an animation's frames, as loaded.
- `validate`: checks on the values that authors pass, in declarations and in scripts.
- `lines`: `line`, fills and emphasis. `screenplay` reads a long exchange, `lip_sync` times a mouth,
  and `strings` has the engine's own translatable text.
"""
