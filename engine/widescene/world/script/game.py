"""`Game`: all that a script can see and do. Its base class is shared with ambient scripts."""

from collections import Counter
from collections.abc import Sequence, Set
from copy import deepcopy
from typing import Any, Generic, Literal, TypeVar, cast, get_args

from ...faults import Fault, unknown
from ...media import ColorLike
from ...model import validate
from ...model.loaded import Body, ScriptKey
from ...model.loaded_interface import LoadedScreen
from ...model.objects import Transition
from ...model.screens import MENUS
from ...model.widgets import SCRIPT_MENU_ACTIONS, MenuAction, Value
from ...space import Point, clamp
from .. import movement, screens, verbs
from ..actions import (
    Achieve,
    Action,
    Actions,
    ChangeScene,
    Fade,
    PlaySound,
    RunMenuAction,
    Say,
    Together,
    TransitionOut,
    Wait,
)
from ..chance import Chance, SeededChance
from ..queries import WorldQueries
from ..sets import sorted_members
from ..state import CameraState, Loss, StoryT
from ..story import GuardedStory
from .handles import BodyHandle, CameraHandle, require_speaker
from .runner import Cue, Running, ScriptRunner
from .screenplay import screenplay_cue

T = TypeVar("T")

VaryCounts = Counter[tuple[str, ...]]
"""How often `vary` has been called with each set of lines. It is not part of the `State`."""


class ScriptContext:
    """The part of `Game` that does not change the state, which `Ambience` has too."""

    # With slots, `game.flag = True` is an error, and not a value that is silently lost.
    __slots__ = ("_queries", "_runner", "_vary_counts")

    def __init__(
        self, queries: WorldQueries, runner: ScriptRunner, vary_counts: VaryCounts
    ) -> None:
        self._queries, self._runner, self._vary_counts = queries, runner, vary_counts

    @property
    def scene(self) -> str:
        """The name of the current scene."""
        return self._queries.state.scene

    @property
    def playing(self) -> str:
        """The name of the actor whom the player controls."""
        return self._queries.player_name()

    def has(self, item: str) -> bool:
        """Whether the player carries an item."""
        return self._queries.has(item)

    def wait(self, seconds: float) -> Cue:
        """Let time pass."""
        wait = Wait(validate.not_negative(seconds, "seconds"))
        return self._runner.cue(lambda: [wait])

    def sound(self, file: str, at: Point | str | None = None, volume: float = 1) -> None:
        """Play a sound from a point or a thing: by default the thing that the script is about.

        `volume` is from 0 to 1. For one that loops, declare a `Sound`.
        """
        volume = validate.share(volume, "volume")
        thing = self._queries.find_existing(at) if isinstance(at, str) else None
        if at is None:
            place = self._runner.sound_origin
        elif thing and thing.on_moving_plane:
            place = None
        else:
            place = self._queries.resolve_point(at, "at")
        self._runner.emit(PlaySound(self._queries.adventure.files.find(file), place, volume))

    def properties(self, name: str | None = None) -> dict[str, Any]:
        """The custom properties of an object in the scene's map, or with no name the map's own."""
        known = self._queries.scene.properties
        if name is not None and validate.text(name, "a name") not in known:
            raise unknown("object in the map named", name, (each for each in known if each))
        return deepcopy(dict(known.get(name, {})))

    def vary(self, *lines: str) -> str:
        """Each call gives the next of these lines, in a cycle. Say it, but never branch on it."""
        if not lines:
            raise Fault("vary needs at least one line")
        key = tuple(map(str, lines))
        self._vary_counts[key] += 1
        return lines[(self._vary_counts[key] - 1) % len(lines)]


class Game(ScriptContext, Generic[StoryT]):
    """The argument of every script. State changes at once; actions take time and are awaited."""

    __slots__ = ("_chance", "_sets_chance", "_value")

    def __init__(
        self,
        queries: WorldQueries,
        runner: ScriptRunner,
        vary_counts: VaryCounts,
        chance: Chance | None = None,
        *,
        sorts_sets: bool = False,
        value: Value = None,
    ) -> None:
        super().__init__(queries, runner, vary_counts)
        self._chance = SeededChance(queries) if chance is None else chance
        self._sets_chance = self._chance if sorts_sets else None
        self._value = value

    @property
    def story(self) -> StoryT:
        """The adventure's story, to read and to change."""
        queries = self._queries
        return cast(StoryT, GuardedStory(queries.state.story, queries.codec, self._sets_chance))

    @property
    def value(self) -> Any:
        """The `value` of the widget that was pressed, or the answer that a prompt was given."""
        return self._value

    def give(self, item: str) -> None:
        """Put an item in the player's inventory, unless it is there already."""
        self.player.give(item)

    def take(self, item: str) -> None:
        """Take an item out of the player's inventory, if it is there."""
        self.player.take(item)

    def open(self, dialogue: str) -> None:
        """Offer a dialogue or a prompt when this script ends, within any that is open."""
        stack = self._queries.state.dialogues
        if validate.one_of(dialogue, "dialogue", self._queries.adventure.dialogues) in stack:
            del stack[stack.index(dialogue) :]
        stack.append(dialogue)

    def close(self) -> None:
        """Close the innermost open dialogue, prompt or modal screen."""
        del self._queries.state.dialogues[-1:]

    def show(self, screen: str) -> None:
        """Put up one of the adventure's screens. It takes presses once this script has ended."""
        screens.set_shown(self._queries, self._screen(screen), True)

    def hide(self, screen: str) -> None:
        """Take a screen down, if it is up."""
        screens.set_shown(self._queries, self._screen(screen), False)

    def menu(self, action: MenuAction) -> None:
        """When this script ends, do as a `Button` with this action would, such as `"load"`."""
        if action == "new_game" and self.scene == self._queries.adventure.menu_scene:
            raise Fault("the main menu's scene is already a new game; begin it with game.go")
        self._runner.emit(RunMenuAction(validate.one_of(action, "action", SCRIPT_MENU_ACTIONS)))

    def achieve(self, name: str) -> None:
        """Award an achievement. No undo or load takes it back, and no script can ask for it."""
        known = self._queries.adventure.achievements
        self._runner.emit(Achieve(validate.one_of(name, "achievement", known)))

    def start_timer(self, name: str, seconds: float) -> None:
        """Run `@adventure.on("timer", name)` after `seconds`. Scripts and dialogues pause it."""
        seconds = validate.not_negative(seconds, "seconds")
        self._queries.state.timers[self._known_timer(name)] = seconds

    def stop_timer(self, name: str) -> None:
        """Cancel a timer, if it is running."""
        self._queries.state.timers.pop(self._known_timer(name), None)

    def control(self, actor: str) -> None:
        """Make another actor the player. If they are in another scene, the view cuts to it."""
        chosen = self._queries.find_body("actor", actor)
        scene = self._queries.body(chosen).scene
        if scene is None:
            raise Fault(f"{actor!r} is in no scene yet; place them first")
        self._queries.state.player = chosen.key
        if scene != self._queries.state.scene:
            self._runner.emit(self._change_scene(scene))

    def choice(self, options: Sequence[T] | Set[T]) -> T:
        """One of the options, by chance. A skip, a save or an undo keeps the draw."""
        if isinstance(options, Set):
            options = sorted_members(options)
        elif isinstance(options, str) or not isinstance(options, Sequence):
            raise Fault(f"choice takes a list, a tuple, a range or a set, not {options!r}")
        if not options:
            raise Fault("choice needs at least one option")
        return options[self._chance.pick(len(options))]

    def win(self, ending: str | None = None) -> None:
        """End the adventure when this script ends. `ending` names one of several endings."""
        if ending is not None and not validate.text(ending, "an ending's name"):
            raise Fault("an ending's name cannot be empty")
        state = self._queries.state
        state.won, state.ending, state.lost = True, ending, None

    def lose(self, text: str, /, **fills: object) -> None:
        """When this script ends, show the text and offer *Try again*. It takes fills as `say` does.

        Of a script's calls of `win` and `lose`, the last one counts.
        """
        line, state = Say.of(None, text, fills), self._queries.state
        state.won, state.ending, state.lost = False, None, Loss(line.text, line.fills)

    def say(self, text: str, /, **fills: object) -> Cue:
        """The player speaks a line. Each `{name}` in it that is given as a keyword is filled in."""
        return self.player.say(text, **fills)

    def screenplay(self, text: str, /, **fills: object) -> Cue:
        """Say rows of `speaker: words` in turn. It takes fills as `say` does.

        A speaker is an actor, a prop, `player` or `caption`. After the name may come a `(note)` and
        a `[context]`, as for `line`. A row that is indented further goes on with the last.
        """

        def speak(body: Body | None, line: Say) -> list[Action]:
            if body:
                require_speaker(self._queries, body)
            return [line]

        return screenplay_cue(text, fills, self._queries, self._runner, speak)

    def caption(self, text: str, /, **fills: object) -> Cue:
        """A line that no one speaks. It shows over a fade, too."""
        line = Say.of(None, text, fills)
        return self._runner.cue(lambda: [line])

    def title(self, text: str, /, **fills: object) -> Cue:
        """A title card, in large type. What follows a line break is its subtitle."""
        line = Say.of(None, text, fills, title=True)
        return self._runner.cue(lambda: [line])

    def fade(
        self,
        to: Literal["out", "in"] | float = "out",
        seconds: float = 0.5,
        colour: ColorLike = "black",
    ) -> Cue:
        """Fade `"out"`, `"in"`, or to an opacity from 0 to 1. The script's end fades back in."""
        if isinstance(to, str):
            to = 1 if validate.one_of(to, "fade", ("out", "in")) == "out" else 0
        opacity = clamp(validate.number(to, "how far to fade"), 0, 1)
        red, green, blue, _ = validate.colour(colour)
        fade = Fade(opacity, validate.not_negative(seconds, "seconds"), (red, green, blue))
        return self._runner.cue(lambda: [fade])

    def together(self, *actions: Cue | Running) -> Cue:
        """Play actions, or calls of your own `async def` functions, side by side, until all end.

        Any changes that those functions make to the state take effect at the start.
        """
        sequences = self._runner.parallel(actions)

        def played() -> Actions:
            scene, together = self._queries.state.scene, Together(sequences())
            changes_scene = any(ChangeScene() in each for each in together.sequences)
            if changes_scene or scene != self._queries.state.scene:
                raise Fault("the scene cannot change within `together`")
            yield together

        return self._runner.cue(played)

    def go(
        self, scene: str, at: Point | str | None = None, *, transition: Transition | None = None
    ) -> Cue:
        """Take the player to a scene, at `at` or its spawn, and run its `arrive` script.

        If that scene has `player=False`, the player stays behind, and is in the same place on
        returning.
        """
        queries, scenes = self._queries, self._queries.adventure.scenes
        destination = scenes[validate.one_of(scene, "scene", scenes)]
        if scene == queries.adventure.menu_scene != queries.state.scene:
            raise Fault(f"{scene!r} is the main menu; go there with game.menu('main_menu')")
        arrival = None if at is None else validate.place(at, "at", destination.points)
        how = validate.one_of(
            transition or queries.adventure.transition, "transition", get_args(Transition)
        )

        def actions() -> Actions:
            if how != "cut":
                yield TransitionOut(destination.name, how)
            is_waiting_there = queries.player.scene == destination.name != queries.state.scene
            comes_back = is_waiting_there and arrival is None
            followers = movement.followers_of(queries)
            change_scene = self._change_scene(destination.name)
            if destination.has_player and not comes_back:
                movement.place_player(queries, followers, arrival or destination.spawn)
            self._runner.sound_origin = None
            yield change_scene
            if script := destination.scripts.get(ScriptKey("arrive", destination.name)):
                yield from self._runner.run(script, self)

        return self._runner.cue(actions)

    @property
    def player(self) -> BodyHandle:
        """The actor under control."""
        return BodyHandle(self._queries, self._runner, self._queries.player_actor)

    def actor(self, name: str) -> BodyHandle:
        """An actor of this scene, or else the one of that name elsewhere."""
        return BodyHandle(self._queries, self._runner, self._queries.find_body("actor", name))

    def prop(self, name: str) -> BodyHandle:
        """A prop of this scene, or else the one of that name elsewhere."""
        return BodyHandle(self._queries, self._runner, self._queries.find_body("prop", name))

    @property
    def camera(self) -> CameraHandle:
        """For pans, zooms and the camera's other moves."""
        return CameraHandle(self._queries, self._runner)

    def _change_scene(self, scene: str) -> ChangeScene:
        state = self._queries.state
        state.scene, state.camera = scene, CameraState()
        state.dialogues.clear()
        return ChangeScene()

    def _screen(self, name: str) -> LoadedScreen:
        if name in MENUS:
            raise Fault(f"{name!r} is a menu; open it with game.menu({name!r})")
        known = self._queries.adventure.screens
        return known[validate.one_of(name, "screen", known)]

    def _known_timer(self, name: str) -> str:
        key = ScriptKey("timer", validate.text(name, "a timer's name"))
        if verbs.find_script(self._queries, key) is None:
            raise unknown("script for the timer", name, self._queries.adventure.timers)
        return name
