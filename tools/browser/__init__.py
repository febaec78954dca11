"""Drives a web build in Chromium, for tests and benchmarks.

`tab` has the browser, the server and a page with a game in it. `replay` takes a playthrough that
was recorded on the desktop, and plays it there.
"""
