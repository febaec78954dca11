"""The `web` platform: a page in a browser, on Pyodide. Only a web build can import its modules.

`page/` is the JavaScript half, whose objects Python sees in the module `widescene_page`.

- `start` opens the game, and `loop` runs a frame whenever the page asks.
- `browser` has the `Platform`, with its window. `audio` and `storage` are its other parts.
- `events` turns what the page has queued into the engine's events.
- `read_ahead` says which files to download next.
- `late_imports` downloads the modules that starting does not need, if they are ever imported.
"""
