"""Hypothesis strategies for the source of tiny adventures, in which places and time matter.

Scenes are corridors one cell high, joined end to end. Each adventure has a few puzzles, laid out at
random, and a goal that needs what they give. Then random statements are added to its scripts.

Where there are timers, things are used from the edges of cells. A timer then runs out half a cell,
or 0.1 s, before or after the walk that it was made for. Things hang above the corridor, each in its
own row, and the dog is taller than the hero, so none is covered.
"""

import re
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

CELL = 22  # pixels; also the distance at which the dog follows
CELL_SECONDS = 0.2
SPEED = 111  # a little over a cell in `CELL_SECONDS`, so that rounding never costs a step
LEFT, TOP = 5 * CELL, 22 * CELL  # of each corridor
UNREAD = ("looks",)
"""The story fields that affect only speech."""


class Place(NamedTuple):
    scene: int
    x: float  # cells from the corridor's left end

    @property
    def point(self):
        return LEFT + self.x * CELL, TOP + CELL // 2


class Source:
    """Collects the parts of an adventure. `str` gives its source, for `write_project`."""

    def __init__(self, widths, spawn=0):
        self.widths, self.spawn = widths, Place(0, spawn)
        self.things = [[] for _ in widths]
        self.scripts = defaultdict(list)  # the statements under each decorator
        self.flags, self.items, self.cast, self.timers = [], [], [], {}
        self._counts = Counter()

    def name(self, stem):
        """A name that has not been given out before."""
        self._counts[stem] += 1
        return stem if self._counts[stem] == 1 else f"{stem}{self._counts[stem]}"

    def flag(self, stem):
        self.flags.append(self.name(stem))
        return self.flags[-1]

    def script(self, decorator, *statements):
        self.scripts[decorator] += statements

    def hotspot(self, stem, place, *statements, when=None, using=None):
        name = self.name(stem)
        self._add(place.scene, "Hotspot", name, self._area(place), stand=place.point, when=when)
        item = f', using="{using}"' if using else ""
        self.script(f'room{place.scene}.on("use", "{name}"{item})', *statements)
        return name

    def exit(self, place, to, when=None):
        where = {"to": f"room{to.scene}", "arrive": to.point, "stand": place.point}
        self._add(place.scene, "Exit", self.name("exit"), self._area(place), **where, when=when)

    def item(self, stem, place=None):
        """An item to pick up at a place, or else one that the hero starts with."""
        self.items.append(name := self.name(stem))
        if place:
            x, y, width, height = self._area(place)
            at, image = (x + width / 2, y + height), "red_16x16.png"
            self._add(place.scene, "Prop", name, image, at, stand=place.point, item=name)
        else:
            self.script("room0.arrive", f'if not s.begun: game.give("{name}")')
        return name

    def obstacle(self, cell, when, thin=False):
        """`cell` is the place of its left edge. A thin one covers little more than the centre."""
        self._add(cell.scene, "Obstacle", self.name("gate"), _strip(cell, thin), when=when)

    def trigger(self, cell, *statements, when=None, thin=False):
        self._add(cell.scene, "Trigger", name := self.name("plate"), _strip(cell, thin), when=when)
        self.script(f'room{cell.scene}.on("enter", "{name}")', *statements)

    def timer(self, stem, cells, *statements):
        """A timer as long as a walk of so many cells. Returns the statement that starts it."""
        name = self.name(stem)
        self.script(f'adventure.on("timer", "{name}")', *statements)
        self.timers[name] = f'game.start_timer("{name}", {cells * CELL_SECONDS:.1f})'
        return self.timers[name]

    def dog(self, stays):
        """A follower, who stays behind while a flag is set."""
        follows = f'lambda s: None if s.{stays} else "hero"'
        self.cast.append(f'Actor("dog", "brown_20x90.png", speed={SPEED}, follows={follows})')

    def __str__(self):
        lines = ["@dataclass", "class Story:", "    looks: int = 0"]
        lines += [f"    {each}: bool = False" for each in ("begun", *self.flags)]
        lines.append(f'hero = Actor("hero", "white_20x60.png", speed={SPEED})')
        for name in self.items:
            lines.append(f'items.append({name} := Item("{name}", "red_16x16.png"))')
        if any(each.startswith("chat.") for each in self.scripts):
            lines.append('dialogues.append(chat := Dialogue("chat"))')
        for scene, (width, things) in enumerate(zip(self.widths, self.things, strict=True)):
            spawn = Place(scene, 0) if scene else self.spawn
            floor = f"floor=[{LEFT, TOP, width * CELL, CELL}], cell={CELL}, spawn={spawn.point}"
            lines += [f'room{scene} = Scene("room{scene}", *[', *things, f"], {floor})"]
        lines.append(f"adventure = made(cast=[{', '.join(self.cast)}])")
        for number, (decorator, statements) in enumerate(self.scripts.items()):
            last = ["s.begun = True"] if decorator == "room0.arrive" else []
            lines += [f"@{decorator}", f"async def script{number}(game):"]
            lines += [f"    {each}" for each in ("s = game.story", *statements, *last)]
        return "\n".join(lines) + "\n"

    def _area(self, place):
        return place.point[0] - 8, TOP - 120 - 20 * len(self.things[place.scene]), 16, 16

    def _add(self, scene, kind, *arguments, when=None, **keywords):
        words = [*map(repr, arguments), *(f"{key}={value!r}" for key, value in keywords.items())]
        words += [f"when=lambda s: {when}"] if when else []
        self.things[scene].append(f"    {kind}({', '.join(words)}),".replace("'", '"'))


def _strip(cell, thin):
    inset = CELL // 2 - 2 if thin else 0
    return cell.point[0] + inset, TOP, CELL - 2 * inset, CELL


def named_endings(source):
    return set(re.findall(r'game\.win\("(\w+)"\)', source))


def has_timers(source):
    return "start_timer" in source


class _Author:
    """Makes the random choices. Each puzzle's method adds to `needs`, or bars the way."""

    def __init__(self, random):
        self.random = random
        widths = [self.pick(3, 3, 4), *self.pick([2], [3], [4], [1, 2], [2, 2])]
        self.source = Source(widths, self.pick(*range(widths[0] + 1)))
        self.needs = []  # the conditions of the goal
        self.locks = {}  # the condition of the exit onward from a scene
        self.is_timed = self.has_deadline = False
        self.goal = self.place(self.pick(0, 1, 1, len(widths) - 1))
        self.goal_script = None  # the decorator of a script that wins, in place of a hotspot

    def pick(self, *options):
        return self.random.choice(options)

    def one_in(self, count):
        return self.random.randrange(count) == 0

    def place(self, scene=None):
        widths = self.source.widths
        scene = self.pick(*range(len(widths))) if scene is None else scene
        return Place(scene, self.pick(*range(widths[scene] + 1)))

    def cell(self, scene=None):
        scene = self.place().scene if scene is None else scene
        return Place(scene, self.pick(*range(self.source.widths[scene])))

    def place_before(self, barrier):
        """A place that is usually on the way to a barrier."""
        if self.one_in(8):
            return self.place()
        scene = self.pick(barrier.scene, *range(barrier.scene + 1))
        last = int(barrier.x) if scene == barrier.scene else self.source.widths[scene]
        return Place(scene, self.pick(*range(last + 1)))

    def cells_between(self, one, other):
        start, end = (sum(self.source.widths[: each.scene]) + each.x for each in (one, other))
        return abs(end - start)

    def about(self, cells):
        """A timer's length that is just enough for a walk, or just too short, or near that."""
        lengths = (cells + each for each in (0.5, 0.5, 0.5, -0.5, -0.5, 1.5))
        return self.pick(*(each for each in lengths if each > 0))

    def obstacle(self, cell, when):
        self.source.obstacle(cell, when, self.one_in(3))

    def switch(self, place, *statements, when=None):
        """Something at a place that runs a script: a hotspot, or now and then a trigger."""
        if self.one_in(4):
            cell = place._replace(x=min(place.x, self.source.widths[place.scene] - 1))
            self.source.trigger(cell, *statements, when=when, thin=self.one_in(2))
            return
        if not self.is_timed and place.x and self.one_in(3):
            place = place._replace(x=place.x - 0.5)
        self.source.hotspot("lever", place, *statements, when=when)

    def bar_the_way(self, unless):
        """Make the goal, an obstacle or an exit conditional. Returns the place to get past."""
        kind, widths = self.pick("goal", "obstacle", "exit"), self.source.widths
        before = self.place_before(self.goal)
        if kind == "obstacle" and before.x:
            self.obstacle(before._replace(x=before.x - 1), f"not {unless}")
            return before._replace(x=before.x - 0.5)  # it pushes the hero to its nearer side
        if kind == "exit" and self.goal.scene and (scene := self.goal.scene - 1) not in self.locks:
            self.locks[scene] = unless
            return Place(scene, widths[scene])
        self.needs.append(unless)
        return self.goal

    # Puzzles

    def timed_door(self):
        source, flag = self.source, self.source.flag("open")
        button = self.place_before(door := self.bar_the_way(f"s.{flag}"))
        close = source.timer(
            "close", self.about(self.cells_between(button, door)), f"s.{flag} = False"
        )
        statements, when = [f"s.{flag} = True", close], None
        if self.one_in(4):
            used = source.flag("used")
            statements, when = [*statements, f"s.{used} = True"], f"not s.{used}"
        self.switch(button, *statements, when=when)

    def two_fuses(self):
        """One timer must run out while the other is still running."""
        source, first = self.source, self.place(0)
        second, blown = self.pick(first, self.place(0)), source.flag("blown")
        cells, dry = self.pick(1, 2), source.flag("dry")
        bang = source.timer("bang", cells, f"if s.{dry}: s.{blown} = True")
        cells = self.about(cells + self.cells_between(first, second))
        rain = source.timer("rain", cells, self.pick(f"s.{dry} = False", 'game.stop_timer("bang")'))
        if first == second:
            self.switch(first, f"s.{dry} = True", rain, bang, when=f"not s.{blown}")
        else:
            self.switch(first, f"s.{dry} = True", rain, when=f"not s.{blown}")
            self.switch(second, bang, when=f"not s.{blown}")
        self.bar_the_way(f"s.{blown}")

    def deadline(self):
        """A timer that loses the game, unless the hero stops it or wins first."""
        source, armed = self.source, self.source.flag("armed")
        start = self.place_before(self.goal)
        end, self.has_deadline = self.pick(self.goal, self.place()), True
        bomb = source.timer(
            "bomb", self.about(self.cells_between(start, end)), 'game.lose("Late.")'
        )
        self.switch(start, f"s.{armed} = True", bomb, when=self.pick(f"not s.{armed}", None))
        if end != self.goal:
            self.switch(end, 'game.stop_timer("bomb")')
        self.needs.append(f"s.{armed}")

    def rockfall(self):
        source, cell, fallen = self.source, self.cell(), self.source.flag("fallen")
        when = self.pick(f"not s.{fallen}", None)
        source.trigger(cell, f"s.{fallen} = True", when=when, thin=self.one_in(2))
        self.obstacle(self.pick(cell, self.cell(cell.scene)), f"s.{fallen}")
        if self.one_in(2):
            self.needs.append(f"s.{fallen}")
        if self.one_in(3):
            self.switch(self.place(), f"s.{fallen} = False")

    def dog(self):
        """The dog must be patted, and a gate can shut between it and the hero."""
        source = self.source
        stay, shut = source.flag("stay"), source.flag("shut")
        source.dog(stay)
        order = self.pick(f"s.{stay} = not s.{stay}", f"s.{stay} = True")
        teller = self.pick("whistle", "switch", "timer" if self.is_timed else "whistle")
        if teller == "whistle":
            source.script(f'{source.item("whistle")}.on("use")', order)
        elif teller == "timer" and source.timers and not self.has_deadline:
            source.script(f'adventure.on("timer", "{self.pick(*source.timers)}")', order)
        else:
            self.switch(self.place(), order)
        self.obstacle(gate := self.cell(0), f"s.{shut}")
        self.switch(
            self.place(gate.scene), self.pick(f"s.{shut} = True", f"s.{shut} = not s.{shut}")
        )
        condition = self.pick(f"s.{shut}", f"s.{shut} and s.{stay}", f"s.{stay}")
        if self.one_in(3):
            self.needs.append(f"s.{(patted := source.flag('patted'))}")
            source.script('adventure.on("talk", "dog")', f"if {condition}: s.{patted} = True")
        else:
            self.needs.append(condition)
            self.goal_script = 'adventure.on("talk", "dog")'

    def key(self):
        source, unlocked = self.source, self.source.flag("unlocked")
        door = self.bar_the_way(self.pick(f"s.{unlocked}", f"s.{unlocked}", 's.has("key")'))
        source.item("key", self.place_before(door))
        statements = [f"s.{unlocked} = True", 'game.take("key")']
        if self.one_in(2):
            source.script('key.on("use")', *statements)
        else:
            source.hotspot("lock", self.place_before(door), *statements, using="key")

    def chat(self):
        source, told = self.source, self.source.flag("told")
        self.switch(self.place_before(self.bar_the_way(f"s.{told}")), 'game.open("chat")')
        source.script(f'chat.option("Help.", once={self.one_in(2)})', f"s.{told} = True")
        farewell = self.pick("pass", "pass", f"s.{told} = False")
        source.script('chat.option("Bye.", ends=True)', farewell)

    def dice(self):
        source, lucky = self.source, self.source.flag("lucky")
        table = self.place_before(self.bar_the_way(f"s.{lucky}"))
        failures = ["pass", 'game.lose("Unlucky.")', f"s.{lucky} = False", self.statement()]
        roll = f"if game.choice([1, 2, 3]) == 3: s.{lucky} = True", f"else: {self.pick(*failures)}"
        if self.one_in(3):
            rolled = source.flag("rolled")
            self.switch(table, f"s.{rolled} = True", *roll, when=f"not s.{rolled}")
        else:
            self.switch(table, *roll)

    # The whole

    def condition(self):
        return self.pick("", "not ") + f"s.{self.pick(*self.source.flags)}"

    def statement(self):
        """A random statement that can go anywhere in any script."""
        source, flag = self.source, self.pick(*self.source.flags)
        options = [
            f"s.{flag} = True",
            f"s.{flag} = False",
            f"s.{flag} = game.choice([False, True])",
        ]
        options += ['await game.say("Hm.")']
        options += [f'game.take("{each}")' for each in source.items]
        if source.cast and self.one_in(2):
            options.append('await game.actor("dog").say("Woof.")')  # a fault if it is elsewhere
        for name, start in source.timers.items():
            options += [start, f'game.stop_timer("{name}")']
        return self.pick(*options)

    def add_random_statements(self):
        source = self.source
        for _ in range(self.pick(0, 1, 1, 2)):
            # The rule for a loss in a timer's script is settled only if it does nothing else.
            scripts = [each for each in source.scripts if '"bomb"' not in each]
            decorator = self.pick(*scripts, f"room{self.place().scene}.arrive")
            guard = f"if {self.condition()}: " if self.one_in(2) else ""
            source.scripts[decorator].insert(0, guard + self.statement())
        if self.one_in(4):
            self.switch(self.place(), f'if {self.condition()}: game.lose("Ouch.")')
        if self.one_in(3):
            count = ["s.looks += 1", 'await game.say("Again." if s.looks % 3 else "Well.")']
            source.scripts[self.pick(*source.scripts)][:0] = count

    def add_exits(self):
        for scene, width in enumerate(self.source.widths[:-1]):
            end, start = Place(scene, width), Place(scene + 1, 0)
            self.source.exit(end, start, self.locks.get(scene))
            way_back = self.pick(*["open"] * 6, "conditional", "none")
            if way_back != "none":
                self.source.exit(start, end, self.condition() if way_back != "open" else None)

    def add_goal(self):
        endings = ["game.win()", 'game.win("home")']
        statements = [self.pick(*endings)]
        if self.one_in(2):
            statements = [f'if {self.condition()}: game.win("away")', f"else: {statements[0]}"]
        needs = " and ".join(self.needs) or "True"
        guarded = [
            f"if {needs.replace('s.has', 'game.has')}:",
            *(f"    {each}" for each in statements),
        ]
        if self.goal_script:
            self.source.script(self.goal_script, *guarded)
        elif self.one_in(2):
            self.source.hotspot("goal", self.goal, *statements, when=needs)
        else:
            self.source.hotspot("goal", self.goal, *guarded)

    def write(self):
        door, fuses, deadline = self.timed_door, self.two_fuses, self.deadline
        puzzles = self.pick([], [], [], [door], [door], [deadline], [fuses], [door, door])
        self.is_timed = bool(puzzles)
        others = [self.rockfall, self.rockfall, self.key, self.chat, self.dice]
        if not puzzles or (puzzles in ([door], [deadline]) and self.one_in(2)):
            others += [self.dog] * 4  # with two timers as well, there are too many states
        for _ in range(self.pick(0, 1, 1) if puzzles else self.pick(1, 2)):
            puzzles.append(puzzle := self.pick(*others))
            others = [each for each in others if each != puzzle]
        for puzzle in puzzles:
            puzzle()
        self.add_random_statements()
        self.add_exits()
        self.add_goal()
        return str(self.source)


def adventure_source(seed):
    return _Author(Random(seed)).write()


def adventure_sources():
    """Only a seed is drawn, so an example does not shrink.

    If Hypothesis makes each choice, most of its examples are near copies of the one before, and too
    few can be searched to afford that.
    """
    return st.integers(0, 2**32).map(adventure_source)
