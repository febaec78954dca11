"""Adventures of any size, for benchmarks and tests of the solver."""

from pathlib import Path

import pygame

_HEAD = """
from dataclasses import field, make_dataclass
from widescene import *
items, dialogues, fields, more = [], [], [], []
def spot(name, n):
    return Hotspot(name, (20 + n % 15 * 50, 100 + n // 15 * 50, 40, 40))
"""
_TAIL = """
adventure = Adventure("Generated", story=make_dataclass("Story", fields), scenes=[room, *more],
                      player=Actor("hero", "dot.png"), items=items, dialogues=dialogues)
"""


def pick_ups(count: int) -> str:
    """Things that can be taken in any order, and a door that wants them all: 2^count states."""
    return f"""
items = [Item(f"i{{n}}", "dot.png") for n in range({count})]
props = [Prop(each.name, "dot.png", (30 + 25 * n, 400), item=each.name)
         for n, each in enumerate(items)]
room = Scene("room", spot("door", 0), *props)
@room.on("use", "door")
async def leave(game):
    if all(game.has(each.name) for each in items):
        game.win()
"""


def chains(count: int, length: int) -> str:
    """Chains of puzzles, each to be done in its own order: (length + 1)^count states."""
    return f"""
fields = [(f"c{{c}}", int, 0) for c in range({count})]
room = Scene("room", spot("door", 0), *(spot(f"s{{n}}", n + 1) for n in range({count * length})))
for n in range({count * length}):
    @room.on("use", f"s{{n}}")
    async def step(game, name=f"c{{n // {length}}}", place=n % {length}):
        if getattr(game.story, name) == place:
            setattr(game.story, name, place + 1)
        await game.say(game.vary("Hm.", "Aha."))
@room.on("use", "door")
async def leave(game):
    if all(getattr(game.story, name) == {length} for name, _, _ in fields):
        game.win()
"""


def dials(count: int) -> str:
    """Dials kept in one list, so that each turn in each state runs a script: 10^count states."""
    return f"""
fields = [("dials", list[int], field(default_factory=lambda: [0] * {count}))]
room = Scene("room", *(spot(f"d{{n}}", n) for n in range({count})), player=False)
for n in range({count}):
    @room.on("use", f"d{{n}}")
    async def turn(game, n=n):
        game.story.dials[n] = (game.story.dials[n] + 1) % 10
        if game.story.dials == [7] * {count}:
            game.win()
"""


def locks(count: int) -> str:
    """Close-ups of three dials each, all to be opened: over 1,000^count states."""
    return f"""
def zeros(): return field(default_factory=lambda: [0] * 3)
fields = [(f"dials{{n}}", list[int], zeros()) for n in range({count})]
fields += [(f"open{{n}}", bool, False) for n in range({count})]
ways = [Exit(f"safe{{n}}", (50 * n, 0, 40, 40), to=f"lock{{n}}") for n in range({count})]
room = Scene("room", spot("door", 0), *ways)
for n in range({count}):
    dials = [spot(f"d{{d}}", d) for d in range(3)]
    more.append(Scene(f"lock{{n}}", *dials, Exit("back", (0, 0, 40, 40), to="room"), player=False))
    for d in range(3):
        @more[n].on("use", f"d{{d}}")
        async def turn(game, n=n, d=d):
            dials = getattr(game.story, f"dials{{n}}")
            dials[d] = (dials[d] + 1) % 10
            if dials == [2, 1, 7]:
                setattr(game.story, f"open{{n}}", True)
@room.on("use", "door")
async def leave(game):
    if all(getattr(game.story, f"open{{n}}") for n in range({count})):
        game.win()
"""


def write(folder: Path, body: str) -> Path:
    """A project with the one adventure `generated`."""
    code, assets = folder / "adventures" / "generated", folder / "assets" / "generated"
    for each in (code, assets):
        each.mkdir(parents=True, exist_ok=True)
    (code / "__init__.py").write_text(_HEAD + body + _TAIL)
    pygame.image.save(pygame.Surface((20, 20)), assets / "dot.png")
    return folder


def with_hints(folder: Path, name: str) -> Path:
    """Turn hints on in a generated project."""
    with (folder / "adventures" / name / "__init__.py").open("a", encoding="utf-8") as file:
        file.write('\nobject.__setattr__(adventure, "hints", True)\n')
    return folder
