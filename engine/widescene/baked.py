"""What a web build has worked out ahead, since a browser lacks the libraries to do it.

`build/web/baking.py` writes the facts. On the desktop there are none.
"""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

IN_BROWSER: bool = sys.platform == "emscripten"

PROJECT = Path("/game")
"""Where the project lies in a browser's file system."""
FACTS = PROJECT / "facts.json"


def facts(path: Path | str) -> dict[str, Any]:
    """What is known of a file, such as a picture's size or a sound's length. Empty if nothing."""
    return _all_facts().get(key_of(path), {}) if IN_BROWSER else {}


def language_facts(code: str) -> dict[str, Any]:
    """A language's `name`, `english_name` and `plural` rule, if the game has that language."""
    return facts(PROJECT / "languages" / code)


def key_of(path: Path | str) -> str:
    """A file's name in the facts and among the downloads."""
    return os.path.normpath(path)


@cache
def _all_facts() -> dict[str, dict[str, Any]]:
    return msgspec.json.decode(FACTS.read_bytes(), type=dict[str, dict[str, Any]])
