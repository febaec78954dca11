"""`widescene build --web`: a static site that plays a game on Pyodide.

- `pipeline` runs the steps, and `page` writes `index.html` and its scripts.
- `packages` gets the pinned Pyodide and wheels, through pip and through the npm that `node` finds.
- `imports` finds what a game imports that a browser cannot run.
- `runtime` makes the Python that the page starts. `compile_modules` is its half inside Pyodide.
- `prelude` is the first module that the page runs.
- `baking` and `pictures` do ahead of time what a browser has no library for.
- `packs` groups files into downloads, scene by scene.
- `notices` gathers the licences, and `server` is for `--serve`.
"""

from .pipeline import BuiltSite, build_site

__all__ = ["BuiltSite", "build_site"]
