"""`Session`: one adventure being played. It turns what the player does into commands."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from math import dist, inf

from ..camera import snap_pixel
from ..faults import Fault
from ..model.loaded import Interactable, LoadedAdventure, LoadedHotspot, LoadedProp, ScriptKey
from ..render.draw_list import DrawList
from ..saves.progress import Progress, fingerprint_of
from ..space import Point, Size
from ..stage import ScrollInput, Stage
from ..ui.hud.dialogue import ROWS
from ..world import World, verbs
from ..world.commands import ChooseOption, Command, Interact, ItemInteract, WalkTo
from ..world.events import (
    GameEvent,
    LineStarted,
    SceneEntered,
    SoundStarted,
    StateRestored,
    TimerFired,
)
from ..world.state import AnyState
from .localization import Localization
from .undo import UndoEntry, UndoHistory

_A_MOMENT = 0.4  # seconds: between the clicks of a pair, or from a click to a script's end
_NEARBY = 12  # window pixels between the clicks of a pair


class Session:
    def __init__(self, adventure: LoadedAdventure, localization: Localization) -> None:
        self.adventure, self.localization = adventure, localization
        self.stage = Stage(World(adventure), localization.line_duration)
        self.queries = self.stage.queries
        self.page: str | None = None  # of the menu
        self.folded = False  # whether the inventory is
        self.inventory_page = 0
        self.sent: tuple[Point, float] | None = None  # where the player was last sent, and when
        self.played = False  # whether there is anything to lose
        self.history = UndoHistory(adventure)
        self.progress = Progress()
        self.controls = ScrollInput()
        self.lifted: tuple[LoadedProp, Point] | None = None
        self.events: list[GameEvent] = []
        self.counts: Counter[GameEvent] = Counter()
        self.stage.events.subscribe(self._on_event)
        self.jumps = 0  # undos and loads, each of which cuts off the sounds that were playing
        self.new_item: str | None = None  # the strip turns to its page
        self._carried: list[str] = []
        self._first_option = 0
        self._held: str | None = None
        self.clock = 0.0  # seconds of play
        self._steering = False
        self._kept: tuple[float, Callable[[], None]] | None = None  # see `_waits`
        self._last_press: tuple[float, Size] = -inf, (0, 0)

    @property
    def held(self) -> str | None:
        """The item that has been picked from the inventory, or a draggable prop from the scene."""
        return self._held if self._held and self.queries.at_hand(self._held) else None

    @property
    def paused(self) -> bool:
        return self.page is not None

    @property
    def ended(self) -> bool:
        return self.queries.state.won and not self.stage.busy

    @property
    def choosing(self) -> bool:
        return bool(self.queries.state.dialogues) and not self.stage.busy

    @property
    def free(self) -> bool:
        """Whether the player may walk and act."""
        return not (self.paused or self.stage.scripted or self.choosing or self.ended)

    @property
    def first_option(self) -> int:
        return max(0, min(self._first_option, len(self.queries.options()) - ROWS))

    def advance(self, seconds: float) -> None:
        if self.paused:
            return
        steering = self.free and self.queries.scene.has_player and any(self.controls.arrows)
        if steering and not self._steering:
            self._remember()
        self._steering = steering
        self.stage.advance(seconds, self.controls)
        self.clock += seconds
        self.progress.seconds += seconds
        if not (self.progress.trail or self.stage.scripted):  # the opening script is no step
            self.updated_progress()
        self._notice_new_items()
        if self._kept and not self.stage.scripted:
            (when, press), self._kept = self._kept, None
            if self.clock - when <= _A_MOMENT + seconds:
                press()

    def press_scene(self, shown: DrawList, point: Size, *, look: bool) -> None:
        """A click that the interface did not take, read through the frame that the player saw."""
        if self._waits(lambda: self.press_scene(shown, point, look=look)):
            return
        if shown.scene is not self.queries.scene:
            return
        if not look and self._hurries(point):
            return
        if thing := shown.pick(point):
            self.press_thing(thing, look=look)
        elif look:
            self.put_away()
        elif view := shown.view_at(point):
            x, y = view.to_scene(point)
            if view is shown.view:
                x, y = self.stage.camera.past_zone_edge((x, y))
            self._submit(WalkTo((snap_pixel(x), snap_pixel(y)) if view.pixel_art else (x, y)))
            if walk := self.stage.commanded_walk:
                self.sent = walk.route[-1], self.clock

    def press_spot(self, thing: Interactable, point: Size, *, look: bool) -> None:
        """The same by key. With no way to drag, this takes a draggable prop in hand."""
        if self.free and (look or not self._hurries(point)):
            self.press_thing(thing, look=look, grab=True)

    def press_thing(self, thing: Interactable, *, look: bool = False, grab: bool = False) -> None:
        held, self._held, self.sent = self.held, None, None
        draggable = isinstance(thing, LoadedProp) and thing.draggable
        has_use = verbs.find_script(
            self.queries,
            ScriptKey(verbs.main_verb(self.queries, thing), thing.name),
            defaults=False,
        )
        if look:
            self._submit(Interact("look", thing.name))
        elif draggable and held is None and (grab or not has_use):
            self._held = thing.name
        elif held and not (draggable and held == thing.name):
            self._submit(Interact("use", thing.name, held))
        elif has_use or not draggable:
            self._submit(Interact(verbs.main_verb(self.queries, thing), thing.name))

    def press_item(self, item: str, *, look: bool) -> None:
        if self._waits(lambda: self.press_item(item, look=look)):
            return
        held, self._held = self.held, None
        if look:
            self._submit(ItemInteract("look", item))
        elif held not in self.queries.player.inventory:
            self._held = item
        elif held != item:
            self._submit(ItemInteract("use", item, held))
        elif verbs.find_script(self.queries, ScriptKey("use", item), of_item=True, defaults=False):
            self._submit(ItemInteract("use", item))  # else the second click just puts it back

    def drop(self, prop: LoadedProp, on: Interactable | None) -> None:
        if on and on is not prop and self.free:
            self._submit(Interact("use", on.name, prop.name))

    def put_away(self) -> None:
        self._held = None

    def choose(self, key: str) -> None:
        if self.choosing and not self.paused:
            self._first_option = 0
            self._submit(ChooseOption(key))

    def scroll(self, rows: int) -> None:
        if self.choosing:
            self._first_option = self.first_option + rows
        elif self.free:
            self.inventory_page += rows

    def undo(self) -> None:
        """Take back the last command that changed anything."""
        if entry := self.history.pop(None if self.stage.busy else self.stage.checkpoint()[0]):
            self._held = self._kept = None
            self.jumps += 1
            self.progress.rewind(entry.steps)
            self.stage.restore(self.queries.codec.decode(entry.snapshot))

    def restore(self, state: AnyState, commands: list[Command], progress: Progress) -> None:
        """Become a loaded game. After a fault, this game is back at its last checkpoint."""
        snapshot, pending = self.stage.checkpoint()
        try:
            self.stage.restore(state, commands)
        except Fault:
            self.stage.restore(self.queries.codec.decode(snapshot), pending)
            raise
        self.history.clear()
        self.jumps, self._carried = self.jumps + 1, list(state.bodies[state.player].inventory)
        self._held = self._kept = self.page = self.sent = None
        self.progress = progress
        self.updated_progress()

    def updated_progress(self) -> Progress:
        """A copy of `progress`, brought up to the stage's checkpoint."""
        self.progress.record(fingerprint_of(self.stage.checkpoint()[0], self.adventure))
        return copy(self.progress)

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, SoundStarted | LineStarted):
            self.events.append(event)
        elif isinstance(event, TimerFired | SceneEntered | StateRestored):
            self.counts[event] += 1

    def _notice_new_items(self) -> None:
        if (carried := self.queries.player.inventory) != self._carried:
            if new := [item for item in carried if item not in self._carried]:
                self.new_item, self.folded = new[-1 if self._carried else 0], False
            self._carried = list(carried)

    def _submit(self, command: Command) -> None:
        self._remember(
            is_look=isinstance(command, Interact | ItemInteract) and command.verb == "look"
        )
        self.stage.submit(command)

    def _remember(self, *, is_look: bool = False) -> None:
        self.played = True
        steps = self.updated_progress().steps
        self.history.push(UndoEntry(self.stage.checkpoint()[0], steps, is_look))

    def _waits(self, press: Callable[[], None]) -> bool:
        """During a script a click ends a line. If that was all but over, the click is also kept."""
        if self.free:
            return False
        if self.stage.scripted and not self.paused:
            reading = any(
                each.left is None or each.left > _A_MOMENT for each in self.stage.script_lines
            )
            self._kept = None if reading else (self.clock, press)
            self.stage.dismiss()
        return True

    def _hurries(self, point: Size) -> bool:
        """The second click of a pair on an exit. The scene may have scrolled under it since."""
        (when, where), self._last_press = self._last_press, (self.clock, point)
        command = self.stage.command
        if not (isinstance(command, Interact) and command == Interact("use", command.name)):
            return False
        thing = self.queries.find_existing(command.name)
        again = self.clock - when <= _A_MOMENT and dist(point, where) <= _NEARBY
        if again and isinstance(thing, LoadedHotspot) and thing.to:
            self.stage.skip_walk()
            return True
        return False
