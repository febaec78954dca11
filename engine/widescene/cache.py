"""Where the author's tools keep what they can fetch or work out again."""

import os
from pathlib import Path

import platformdirs

CACHE_VARIABLE = "WIDESCENE_CACHE"


def cache_folder(part: str) -> Path:
    """The folder for one kind of cached data. It may be deleted at any time."""
    given = os.environ.get(CACHE_VARIABLE)
    home = Path(given).absolute() if given else platformdirs.user_cache_path("widescene", False)
    return home / part
