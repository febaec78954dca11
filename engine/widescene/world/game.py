"""`Game`: all that a script can see and do."""

from typing import Generic, Literal, cast, get_args

from pygame.typing import ColorLike

from ..faults import Fault, unknown
from ..model import values
from ..model.adventure import Transition
from ..model.loaded import Cause
from ..space import Point, clamp
from . import walks
from .actions import Actions, Cut, Dip, Fade, Say, Together
from .bodies import BodyHandle
from .camera import CameraHandle
from .cues import Cue, Running
from .flavour import Flavour
from .state import CameraState, StoryT
from .story import GuardedStory


class Game(Flavour, Generic[StoryT]):
    """The argument of every script. Facts change at once; actions take time, and are awaited."""

    __slots__ = ()

    @property
    def story(self) -> StoryT:
        """The adventure's story, to read and to change."""
        return cast(StoryT, GuardedStory(self._facts.state.story, self._facts.codec))

    def give(self, item: str) -> None:
        """Put an item in the player's inventory, unless it is there already."""
        self.player.give(item)

    def take(self, item: str) -> None:
        """Take an item out of the player's inventory, if it is there."""
        self.player.take(item)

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
        self._facts.state.timers[self._timer(name)] = values.not_negative(seconds, "seconds")

    def stop_timer(self, name: str) -> None:
        """Cancel a timer, if it is running."""
        self._facts.state.timers.pop(self._timer(name), None)

    def control(self, actor: str) -> None:
        """Make another actor the player. The picture cuts to their scene, if it is another."""
        chosen = self._facts.named("actor", actor)
        scene = self._facts.body(chosen).scene
        if scene is None:
            raise Fault(f"{actor!r} is in no scene yet; place them first")
        self._facts.state.player = chosen.key
        if scene != self._facts.state.scene:
            self._take.at_once(self._cut_to(scene))

    def win(self) -> None:
        """End the adventure when this script ends."""
        self._facts.state.won = True

    def say(self, text: str, /, **fills: object) -> Cue:
        """The player speaks a line. Each `{name}` in it that is given as a keyword is filled in."""
        return self.player.say(text, **fills)

    def caption(self, text: str, /, **fills: object) -> Cue:
        """A line that no one speaks. It shows over a fade, too."""
        line = Say.of(None, text, fills)
        return self._take.cue(lambda: [line])

    def title(self, text: str, /, **fills: object) -> Cue:
        """A title card, in large type. What follows a line break is its subtitle."""
        line = Say.of(None, text, fills, title=True)
        return self._take.cue(lambda: [line])

    def fade(
        self,
        to: Literal["out", "in"] | float = "out",
        seconds: float = 0.5,
        colour: ColorLike = "black",
    ) -> Cue:
        """Fade `"out"`, `"in"`, or to a share of the colour. The script's end fades back in."""
        if isinstance(to, str):
            to = 1 if values.one_of(to, "fade", ("out", "in")) == "out" else 0
        share = clamp(values.number(to, "how far to fade"), 0, 1)
        red, green, blue, _ = values.colour(colour)
        fade = Fade(share, values.not_negative(seconds, "seconds"), (red, green, blue))
        return self._take.cue(lambda: [fade])

    def together(self, *actions: Cue | Running) -> Cue:
        """Play actions, or calls of your own `async def` functions, side by side, until all end.

        Facts that those functions change, change at the start.
        """
        tracks = self._take.tracks(actions)

        def played() -> Actions:
            scene, together = self._facts.state.scene, Together(tracks())
            if scene != self._facts.state.scene or any(Cut() in each for each in together.tracks):
                raise Fault("the scene cannot change within `together`")
            yield together

        return self._take.cue(played)

    def go(
        self, scene: str, at: Point | str | None = None, *, transition: Transition | None = None
    ) -> Cue:
        """Take the player to a scene, at `at` or its spawn, and run its `arrive` script.

        For a scene with no player they stay where they are, and are still there on the way back.
        """
        facts = self._facts
        there = facts.adventure.scenes[values.one_of(scene, "scene", facts.adventure.scenes)]
        arrival = None if at is None else values.place(at, "at", there.points)
        how = values.one_of(
            transition or facts.adventure.transition, "transition", get_args(Transition)
        )

        def actions() -> Actions:
            if how == "fade":
                yield Dip()
            comes_back = arrival is None and facts.player.scene == there.name != facts.state.scene
            party = walks.party(facts)
            cut = self._cut_to(there.name)
            if there.has_player and not comes_back:
                walks.arrive(facts, party, arrival or there.spawn)
            self._take.focus = None
            yield cut
            if script := there.scripts.get(Cause("arrive", there.name)):
                yield from self._take.play(script, self)

        return self._take.cue(actions)

    @property
    def player(self) -> BodyHandle:
        """The actor under control."""
        return BodyHandle(self._facts, self._take, self._facts.player_actor)

    def actor(self, name: str) -> BodyHandle:
        """An actor of this scene, or else the one of that name elsewhere."""
        return BodyHandle(self._facts, self._take, self._facts.named("actor", name))

    def prop(self, name: str) -> BodyHandle:
        """A prop of this scene, or else the one of that name elsewhere."""
        return BodyHandle(self._facts, self._take, self._facts.named("prop", name))

    @property
    def camera(self) -> CameraHandle:
        """For pans, zooms and the camera's other moves."""
        return CameraHandle(self._facts, self._take)

    def _cut_to(self, scene: str) -> Cut:
        state = self._facts.state
        state.scene, state.camera = scene, CameraState()
        state.dialogues.clear()
        return Cut()

    def _timer(self, name: str) -> str:
        if self._facts.script(Cause("timer", values.text(name, "a timer's name"))) is None:
            raise unknown("script for the timer", name, self._facts.adventure.timers)
        return name
