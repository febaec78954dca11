"""Write every picture and mask, or those of some parts: `python -m tools.art.lighthouse inn`."""

import sys
from importlib import import_module
from pathlib import Path

from tools.art.lighthouse.press import chosen


def main(names: list[str]) -> None:
    parts = sorted(program.parent.name for program in Path(__file__).parent.glob("*/__main__.py"))
    for part in chosen(names, parts):
        print(part, flush=True)
        import_module(f"tools.art.lighthouse.{part}.__main__").main([])


if __name__ == "__main__":
    main(sys.argv[1:])
