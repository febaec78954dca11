"""A seeded adventure of a commercial game's size, with a known verdict, for testing the solver.

    python -m tools.big_game FOLDER [--rooms 80] [--puzzles 110] [--seed 1] [--dead-end] ...

This module plans the game as plain data. `big_game_rules` is copied into the project, and turns
that plan into scenes and scripts.

Each act has a few threads of puzzles that can be worked on side by side, and a last puzzle that
needs the end of every thread. A puzzle is planned only where the earlier ones let the player go, so
the plan's order wins. No other order can spoil that: an item has one use, a fact that a puzzle
needs stays true or can be set again, and each act's coins lie in the open and pay for its wares.
`dead_end` adds a well, down which one needed item can be dropped.
"""

import json
import random
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import click
import pygame

from tools.big_game_rules import Character, Deed, Plan, Room

_PUZZLES_PER_ACT = 28
_SPRITES = {"hero": (24, 50), "dog": (24, 16), "person": (44, 80), "thing": (40, 40)}


@dataclass
class _Thread:
    """What the last puzzle of a thread has left for the next: an item, a fact or nothing."""

    item: str | None = None
    fact: str | None = None
    room: Room | None = None  # one that it has just unlocked


@dataclass
class _Act:
    rooms: list[Room]  # those that are open from its start
    locked: list[Room]  # those that are not yet joined to the map
    people: list[Character] = field(default_factory=list)
    unlocked: list[Room] = field(default_factory=list)


class _Planner:
    def __init__(self, seed: int, plan: Plan, *, one_way: bool, timer: bool) -> None:
        self._random, self.plan = random.Random(seed), plan
        self._one_way, self._wants_timer = one_way, timer
        self._acts: list[_Act] = []
        self._serial = 0

    def lay_out(self, rooms: int, puzzles: int, characters: int) -> None:
        acts = min(rooms, puzzles, max(round(puzzles / _PUZZLES_PER_ACT), 1 + self._one_way))
        gate: Deed | None = None
        for n in range(acts):
            shares = (len(range(n, total, acts)) for total in (rooms, puzzles, characters))
            gate = self._add_act(*shares, gate=gate)
        assert gate
        gate.wins = True

    def add_well(self) -> None:
        """Let the player lose an item that a puzzle of the last act needs."""
        last = [each for each in self.plan.deeds if each.act == len(self._acts) and each.using]
        item, room = self._random.choice(last).using, self._random.choice(self._acts[-1].rooms)
        assert item
        room.fixtures.append("well")
        self.plan.deeds.append(Deed("well", room.name, using=item, spends=[item]))

    def _add_act(self, rooms: int, puzzles: int, characters: int, *, gate: Deed | None) -> Deed:
        """Add an act that `gate` opens, and return the puzzle that ends it."""
        act, began = self._add_map(rooms), gate.sets if gate else None
        if gate:
            self._join(self._room(gate.room), act.rooms[0], began, back=not self._one_way)
        for _ in range(characters):
            person = Character(self._name("person"), self._random.choice(act.rooms).name)
            act.people.append(person)
            self.plan.characters.append(person)
        threads = [_Thread(fact=began) for _ in range(self._random.randint(3, 5))]
        for _ in range(puzzles - 1):
            self._extend(self._random.choice(threads), threads)
        for room in act.locked:  # no puzzle came to unlock these
            self._join(self._random.choice(act.rooms), room)
        for room in (*act.rooms, *act.unlocked, *act.locked):
            room.scenery += [self._name("scenery") for _ in range(self._random.randint(4, 8))]
            if self._random.random() < 0.3:
                room.collectibles.append(self._name("feather"))
            if self._random.random() < 0.4:
                room.pick_ups.append(self._item())  # which nothing needs
        ends = [each.item for each in threads if each.item]
        key = self._pick_up()
        last = self._at_fixture(self._random.choice(act.rooms), using=key, spends=[key, *ends])
        last.needs = sorted({each.fact for each in threads if each.fact})
        last.sets = self._name("opened")
        self._add(last)
        return last

    def _add_map(self, count: int) -> _Act:
        """A tree of rooms with a few loops. One room in five is kept back, to be unlocked."""
        rooms = [Room(self._name("room")) for _ in range(count)]
        act = _Act(rooms[: count - count // 5], rooms[count - count // 5 :])
        for n, room in enumerate(act.rooms[1:], 1):
            for other in self._random.sample(act.rooms[max(0, n - 4) : n], 1 + (n % 6 == 0)):
                self._join(other, room)
        self.plan.rooms += rooms
        self._acts.append(act)
        return act

    def _extend(self, thread: _Thread, threads: list[_Thread]) -> None:
        """Add one puzzle, which uses what the thread has left, and leaves something new."""
        act, chance = self._acts[-1], self._random.random
        room = thread.room or self._random.choice(self._reachable())
        people = act.people if self._one_way else self.plan.characters
        needs, thread.room = [thread.fact] if thread.fact else [], None
        if self._wants_timer and not thread.item:
            deed = self._race(room)
        elif people and not thread.item and chance() < 0.6:
            deed = self._request(self._random.choice(people))
        else:
            item = thread.item or self._pick_up(room)
            deed = self._use(item, room, people, threads, thread)
        deed.needs += needs
        thread.item = thread.fact = None
        if deed.target in self.plan.items or (not deed.sets and chance() < 0.7):
            thread.item = deed.gives = self._item()
        if not (deed.gives and deed.spends):  # else its spent item stops it from being repeated
            deed.sets = deed.sets or self._name("solved")
        if not deed.gives:
            thread.fact = deed.sets
        self._add(deed)

    def _use(
        self,
        item: str,
        room: Room,
        people: list[Character],
        threads: list[_Thread],
        thread: _Thread,
    ) -> Deed:
        """A puzzle that spends an item: on a lock, another item, a character or a fixture."""
        act, roll = self._acts[-1], self._random.random()
        if act.locked and roll < 0.25:
            deed = self._at_fixture(room, using=item, spends=[item], sets=self._name("unlocked"))
            thread.room = act.locked.pop()
            act.unlocked.append(thread.room)
            self._join(room, thread.room, deed.sets)
            return deed
        if roll < 0.45:
            donors = [each for each in threads if each.item and each is not thread]
            if donors and self._random.random() < 0.3:  # two threads meet, and one starts afresh
                other, donors[0].item = donors[0].item, None
                donors[0].fact = self._gate_fact()
            else:
                other = self._pick_up(room)
            assert other
            return Deed(other, using=item, spends=[item, other])
        receivers = [each.name for each in people] + ["dog"] * self.plan.follower
        if receivers and roll < 0.65:
            return Deed(self._random.choice(receivers), using=item, spends=[item])
        deed = self._at_fixture(room, using=item, spends=[item])
        settled = [each for each in act.people if not each.moves_to]
        if settled and len(act.rooms) > 1 and self._random.random() < 0.2:
            person = self._random.choice(settled)
            elsewhere = [each.name for each in act.rooms if each.name != person.room]
            deed.moves, person.moves_to = person.name, self._random.choice(elsewhere)
        return deed

    def _request(self, person: Character) -> Deed:
        """A dialogue option: a favour once a topic has been raised, or a purchase."""
        if self._random.random() < 0.6:
            return Deed(person.name, asks=True, topic=True)
        price = self._random.randint(1, 2)
        for _ in range(price):
            self._random.choice(self._acts[-1].rooms).coins.append(self._name("coin"))
        return Deed(person.name, asks=True, price=price)

    def _race(self, room: Room) -> Deed:
        """A lever starts a timer, and a fixture next door can be used until that runs out."""
        self._wants_timer = False
        room.fixtures.append("lever")
        self.plan.lever_room = room.name
        nearby = [self._room(name) for name, fact in room.exits.items() if fact is None]
        return self._at_fixture(self._random.choice(nearby or [room]), needs=["ticking"])

    def _reachable(self) -> list[Room]:
        """Where a puzzle may go: the present act, and now and then an earlier one."""
        goes_back = not self._one_way and self._random.random() < 0.2
        act = self._random.choice(self._acts) if goes_back else self._acts[-1]
        return act.rooms + act.unlocked

    def _gate_fact(self) -> str | None:
        """The fact that opened the present act."""
        earlier = [each for each in self.plan.deeds if each.act < len(self._acts)]
        return earlier[-1].sets if earlier else None

    def _add(self, deed: Deed) -> None:
        deed.act = len(self._acts)
        self.plan.deeds.append(deed)

    def _at_fixture(self, room: Room, **details: Any) -> Deed:
        room.fixtures.append(self._name("fixture"))
        return Deed(room.fixtures[-1], room.name, **details)

    def _pick_up(self, near: Room | None = None) -> str:
        """A new item that lies about. One in an unlocked room gives a reason to unlock it."""
        is_inside = near is not None and near in self._acts[-1].unlocked
        room = near if near and is_inside else self._random.choice(self._reachable())
        room.pick_ups.append(self._item())
        return room.pick_ups[-1]

    def _item(self) -> str:
        self.plan.items.append(self._name("item"))
        return self.plan.items[-1]

    def _join(self, room: Room, other: Room, fact: str | None = None, *, back: bool = True) -> None:
        room.exits[other.name] = fact
        if back:
            other.exits[room.name] = None

    def _room(self, name: str | None) -> Room:
        return next(each for each in self.plan.rooms if each.name == name)

    def _name(self, kind: str) -> str:
        self._serial += 1
        return f"{kind}_{self._serial}"


def plan_game(
    *,
    rooms: int = 80,
    puzzles: int = 110,
    characters: int = 30,
    seed: int = 1,
    dead_end: bool = False,
    follower: bool = False,
    one_way: bool = False,
    topics: bool = False,
    timer: bool = False,
) -> Plan:
    if min(rooms, puzzles) < 1 or characters < 0:
        raise ValueError("a game needs at least one room and one puzzle")
    planner = _Planner(seed, Plan(follower, topics), one_way=one_way, timer=timer)
    planner.lay_out(rooms, puzzles, characters)
    if dead_end:
        planner.add_well()
    return planner.plan


def write(folder: Path, **options: Any) -> Path:
    """A project with the one adventure `big`. The options are those of `plan_game`.

    It is winnable, and has a dead end only with `dead_end`. `follower` adds a dog, `one_way` shuts
    each act's door behind the player, `topics` keeps what has been asked in one `set[str]`, and
    `timer` adds a timed puzzle with plenty of time.
    """
    plan = plan_game(**options)
    code, assets = folder / "adventures" / "big", folder / "assets" / "big"
    for each in (code, assets):
        each.mkdir(parents=True, exist_ok=True)
    (code / "plan.json").write_text(json.dumps(asdict(plan), indent=1), "utf-8")
    shutil.copyfile(Path(__file__).with_name("big_game_rules.py"), code / "rules.py")
    (code / "__init__.py").write_text("from .rules import load\n\nadventure = load()\n", "utf-8")
    for name, size in _SPRITES.items():
        picture = pygame.Surface(size)
        picture.fill("orange")
        pygame.image.save(picture, assets / f"{name}.png")
    return folder


@click.command(help="Write a big adventure, named `big`, into the project FOLDER.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rooms", default=80, type=click.IntRange(1))
@click.option("--puzzles", default=110, type=click.IntRange(1))
@click.option("--characters", default=30, type=click.IntRange(0))
@click.option("--seed", default=1)
@click.option("--dead-end", is_flag=True, help="Let a needed item be lost.")
@click.option("--follower", is_flag=True, help="Add a dog.")
@click.option("--one-way", is_flag=True, help="Allow no way back to an earlier act.")
@click.option("--topics", is_flag=True, help="Keep the dialogues' topics in one set.")
@click.option("--timer", is_flag=True, help="Add a timed puzzle.")
def main(folder: Path, **options: Any) -> None:
    write(folder, **options)


if __name__ == "__main__":
    main()
