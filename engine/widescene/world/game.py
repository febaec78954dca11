"""`Game`: all that a script can see and do."""

from typing import Generic, cast

from ..faults import unknown
from ..model import values
from ..model.loaded import Cause
from ..space import Point
from .actions import Actions, Cut, Wait
from .actor import ActorHandle
from .camera import CameraHandle
from .cues import Cue, Take
from .facts import Facts
from .state import StoryT
from .story import GuardedStory


class Game(Generic[StoryT]):
    """The argument of every script. Facts change at once; actions take time, and are awaited."""

    __slots__ = ("_facts", "_take")  # so `game.flag = True` fails, rather than is forgotten

    def __init__(self, facts: Facts, take: Take) -> None:
        self._facts, self._take = facts, take

    @property
    def story(self) -> StoryT:
        """The adventure's story, to read and to change."""
        return cast(StoryT, GuardedStory(self._facts.state.story, self._facts.codec))

    def has(self, item: str) -> bool:
        return self._facts.has(item)

    def give(self, item: str) -> None:
        """Put an item in the player's inventory, unless it is there already."""
        if not self.has(item):
            self._facts.player.inventory.append(item)

    def take(self, item: str) -> None:
        """Take an item out of the player's inventory, if it is there."""
        if self.has(item):
            self._facts.player.inventory.remove(item)

    def open(self, dialogue: str) -> None:
        """Offer a dialogue's options when this script ends, within any dialogue that is open."""
        stack = self._facts.state.dialogues
        if values.one_of(dialogue, "dialogue", self._facts.adventure.dialogues) in stack:
            del stack[stack.index(dialogue) :]
        stack.append(dialogue)

    def close(self) -> None:
        """Close the innermost open dialogue."""
        del self._facts.state.dialogues[-1:]

    def start_timer(self, name: str, seconds: float) -> None:
        """Run `@adventure.on("timer", name)` after so much play, not counting scripts or talk."""
        if self._facts.script(Cause("timer", values.text(name, "a timer's name"))) is None:
            timers = [each.name for each in self._facts.adventure.scripts if each.verb == "timer"]
            raise unknown("script for the timer", name, timers)
        self._facts.state.timers[name] = values.not_negative(seconds, "seconds")

    def stop_timer(self, name: str) -> None:
        self._facts.state.timers.pop(name, None)

    def win(self) -> None:
        """End the adventure when this script ends."""
        self._facts.state.won = True

    def say(self, text: str, /, **fills: object) -> Cue:
        """The player speaks a line. Each `{name}` in it that is given as a keyword is filled in."""
        return self.player.say(text, **fills)

    def wait(self, seconds: float) -> Cue:
        wait = Wait(values.not_negative(seconds, "seconds"))
        return self._take.cue(lambda: [wait])

    def go(self, scene: str, at: Point | None = None) -> Cue:
        """Take the player to a scene, at `at` or its spawn, and run its `arrive` script.

        For a scene with no player they stay where they are, and are still there on the way back.
        """
        scenes = self._facts.adventure.scenes
        there = scenes[values.one_of(scene, "scene", scenes)]
        arrival = values.optional_point(at, "at")

        def actions() -> Actions:
            state, player = self._facts.state, self._facts.player
            if there.has_player:
                back_from_close_up = player.scene == there.name != state.scene
                player.at = arrival or (player.at if back_from_close_up else there.spawn)
                player.scene = there.name
            state.scene = there.name
            state.dialogues.clear()
            yield Cut()
            if script := there.scripts.get(Cause("arrive", there.name)):
                yield from self._take.play(script, self)

        return self._take.cue(actions)

    @property
    def player(self) -> ActorHandle:
        return ActorHandle(self._facts, self._take, self._facts.state.player)

    def actor(self, name: str) -> ActorHandle:
        """An actor of this scene, or else the one of that name in another."""
        return ActorHandle(self._facts, self._take, self._facts.actor_named(name).key)

    def control(self, actor: str) -> None:
        """Make another actor the player. The picture cuts to their scene, if it is another."""
        state = self._facts.state
        state.player = self._facts.actor_named(actor).key
        if self._facts.player.scene != state.scene:
            state.scene = self._facts.player.scene
            state.dialogues.clear()
            self._take.at_once(Cut())

    @property
    def camera(self) -> CameraHandle:
        return CameraHandle(self._facts, self._take)
