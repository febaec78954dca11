"""Draw midnight's interface: `python -m tools.art.midnight.interface`."""

from tools.art.burrow.font import write_glyphs
from tools.art.midnight.canvas import ASSETS
from tools.art.midnight.interface import cursors, frames, items, medals
from tools.art.midnight.interface.glyphs import glyphs


def main() -> None:
    for part in (frames, cursors, items, medals):
        part.main()
    write_glyphs(ASSETS / "interface" / "midnight.ttf", "Midnight", glyphs())


if __name__ == "__main__":
    main()
