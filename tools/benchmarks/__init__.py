"""Speed and memory, measured beside peers in one run: `python -m tools.benchmarks`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
