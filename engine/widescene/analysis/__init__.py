"""What can be learnt of an adventure without playing it.

`lines` finds all its text, and `catalogs` keeps its translations in step with that.
"""

from .catalogs import write_catalogs
from .lines import find_lines

__all__ = ["find_lines", "write_catalogs"]
