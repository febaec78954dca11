"""`Wording`: the texts for a step, from nudge to answer. They are the author's, or stock ones."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from ..model.lines import Translate
from ..model.loaded import Interactable, LoadedAdventure
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..model.strings import EngineText, UiString
from ..settings import Settings
from ..space import Box, Point
from ..world import WorldQueries, screens
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    Press,
    ShowScreen,
    TimerExpired,
    WalkTo,
)
from .adviser import NextStep
from .rehearsal import Played
from .scratch_player import Given
from .table import MoveTable

_FIRST_LINES, _LAST_LINES = 2, 3  # of an answer whose way is too long to list


class Known(NamedTuple):
    """What the player has come across."""

    scenes: Collection[str]
    things: Collection[Interactable]
    view: Box | None  # the part of the scene that is on show


class Wording:
    def __init__(
        self, adventure: LoadedAdventure, table: MoveTable, translate: Translate, settings: Settings
    ) -> None:
        self._adventure, self._table, self._translate = adventure, table, translate
        self._queries, self._settings = WorldQueries(adventure), settings

    def texts(self, advice: NextStep, known: Known) -> list[str]:
        given = [each for played in advice.played for each in played.given]
        if own := self._authors(advice.played):
            texts = [self._translate(each) for each in own]
            # The author's words cannot know that something else has been picked first.
            texts += [self._answer(given)] * self._clears_selection(advice.played)
        else:
            nudges = dict.fromkeys([self._where(given, known), self._what(given, known)])
            answer = self._answer(given)
            texts = [*(each for each in nudges if each != answer), answer]
        warning = f"\n{self._translate(UiString.HINT_GAMBLE)}" * advice.is_gamble
        return [each + warning for each in texts]

    def subject(self, advice: NextStep) -> Hashable:
        """Equal for as long as hints are about the same step, wherever the player goes."""
        return self._authors(advice.played) or advice.played[-1].step.edge.effect

    def _clears_selection(self, played: list[Played]) -> bool:
        """Whether the way must first put a selection back as the step itself will leave it."""
        mask, last = self._table.selection_mask, played[-1].step
        steps = (each.step for each in played[:-1] if (each.step.state ^ each.step.after) & mask)
        is_used_up = bool((last.state ^ last.after) & mask)
        return is_used_up and any(each.after & mask == last.after & mask for each in steps)

    def _authors(self, played: list[Played]) -> tuple[str, ...]:
        """Those of the step, or else of a script on the way that never does more than lead on."""
        *way, last = played
        hinted = (each for each in way if self._own(each) and not self._ever_changes_story(each))
        return self._own(last) or self._own(next(hinted, last))

    def _own(self, played: Played) -> tuple[str, ...]:
        """Of a script that is bound several times, those of the binding that fits best."""
        command, scene = played.step.edge.move.command, self._table.location_of(played.step.state)
        if isinstance(command, ChooseOption):
            options = self._adventure.dialogues.get(scene.dialogues[-1], ())
            return next((each.hints for each in options if each.key == command.option), ())
        scripted = [each for each in self._adventure.hints if each.script is played.script]
        names, verb = {*_names_in(command), None, ANY}, getattr(command, "verb", None)
        best = min(
            (each for each in scripted if each.scene in (None, scene.scene)),
            key=lambda it: (not names.issuperset(it.key[1:]), ANY in it.key, it.key.verb != verb),
            default=None,
        )
        return best.texts if best else ()

    def _ever_changes_story(self, played: Played) -> bool:
        table, command = self._table, played.step.edge.move.command
        edges = table.edges[played.step.state & table.location_mask]
        story = table.story_mask & ~table.selection_mask
        return any(it.move.command == command and ~it.keep_mask & story for it in edges)

    def _where(self, given: list[Given], known: Known) -> str:
        here, words = self._at(given[0]).state.scene, self._translate
        main = _main(given)
        queries = self._at(main)
        if queries.state.scene != here:
            if queries.state.scene in known.scenes:
                return words(UiString.HINT_PLACE, {"place": words(queries.scene.label)})
            return words(UiString.HINT_ELSEWHERE)
        if isinstance(main.command, ItemInteract):
            return words(UiString.HINT_CARRIED)
        if all(isinstance(each.command, TimerExpired) for each in given):
            return words(UiString.HINT_WAIT)
        point, view = self._point_of(main.command), known.view
        if point and view and not view.contains(point):
            return self._direction(view.nearest(point), point)
        return words(UiString.HINT_HERE)

    def _what(self, given: list[Given], known: Known) -> str:
        """What the step is about, or else the last thing on the way there that has been seen."""
        carried = self._at(given[0]).player.inventory
        main = _main(given)
        for each in [main, *reversed(given)]:
            command, queries, label = each.command, self._at(each), None
            if isinstance(command, ItemInteract) and command.item in carried:
                label = self._label(command.item, carried=True)
            elif isinstance(command, Interact):
                if queries.find_existing(command.name) in known.things:
                    label = self._label(command.name)
            elif isinstance(command, ShowScreen) and each is given[0]:
                label = self._translate(self._adventure.screens[command.screen].label)
            if label:
                return self._translate(UiString.HINT_THING, {"thing": label})
        if isinstance(main.command, Interact | EnterTrigger):
            return self._translate(UiString.HINT_UNSEEN)
        return self._where(given, known)

    def _answer(self, given: list[Given]) -> str:
        if len(given) <= _FIRST_LINES + _LAST_LINES + 1:
            return "\n".join(map(self._sentence, given))
        first, last = given[:_FIRST_LINES], given[-_LAST_LINES:]
        return "\n".join([*map(self._sentence, first), "…", *map(self._sentence, last)])

    def _sentence(self, given: Given) -> str:
        queries, words, command = self._at(given), self._translate, given.command
        match command:
            case Interact(verb, name, using) | ItemInteract(verb, name, using):
                declared = self._adventure.declared_verbs[verb]
                thing = self._label(name, carried=isinstance(command, ItemInteract))
                fills = {"verb": words(declared.label), "thing": thing}
                if not using:
                    return words(UiString.SENTENCE, fills)
                item = self._label(using, carried=using in queries.player.inventory)
                fills |= {"item": item, "joins": words(declared.joins or "")}
                return words(UiString.JOINED_SENTENCE, fills)
            case ChooseOption(key):
                text = next(each.text for each in queries.all_options() if each.key == key)
                if text == ANY:
                    return words(UiString.HINT_TYPE_ANYTHING)
                is_typed = queries.prompt and text != CANCEL
                fills = {"words": words(UiString.CANCEL if text == CANCEL else text)}
                return words(UiString.HINT_TYPE if is_typed else UiString.HINT_CHOOSE, fills)
            case ShowScreen(screen) | HideScreen(screen):
                verb = EngineText("Open" if isinstance(command, ShowScreen) else "Close")
                thing = words(self._adventure.screens[screen].label)
                return words(UiString.SENTENCE, {"verb": words(verb), "thing": thing})
            case Press():
                return words(UiString.HINT_CHOOSE, {"words": self._widget_label(command)})
            case TimerExpired(timer) if given.left is not None:
                seconds = (queries.state.timers[timer] - given.left) / self._settings.timer_speed
                return words(UiString.HINT_WAIT_SECONDS, {"seconds": f"{round(seconds, 1):g}"})
        if point := self._point_of(command):
            return self._direction(queries.player.at, point)
        return words(UiString.HINT_WAIT)

    def _widget_label(self, press: Press) -> str:
        widget, words = screens.pressed_widget(self._queries, press), self._translate
        text = getattr(widget, "text", "")
        label = words(text, getattr(widget, "fills", {})) if text else press.name.replace("_", " ")
        if press.value is None or (text and not hasattr(widget, "field")):
            return label
        if isinstance(press.value, bool):
            return f"{label} ({words(UiString.ON if press.value else UiString.OFF)})"
        return f"{label} ({press.value})"

    def _direction(self, start: Point, goal: Point) -> str:
        dx, dy = goal[0] - start[0], goal[1] - start[1]
        if abs(dx) >= abs(dy):
            return self._translate(UiString.HINT_LEFT if dx < 0 else UiString.HINT_RIGHT)
        return self._translate(UiString.HINT_UP if dy < 0 else UiString.HINT_DOWN)

    def _point_of(self, command: Command) -> Point | None:
        queries = self._queries
        match command:
            case WalkTo(point):
                return point
            case EnterTrigger(name):
                box = next(each.shape.box for each in queries.scene.triggers if each.name == name)
                return box.centre
            case Interact(_, name) if thing := queries.find_existing(name):
                return None if thing.on_moving_plane else queries.position_of(thing)
        return None

    def _label(self, name: str, *, carried: bool = False) -> str:
        queries = self._queries
        thing = self._adventure.items[name] if carried else queries.find_declared(name)
        return self._translate(thing.label_in(queries.story)) if thing else name

    def _at(self, given: Given) -> WorldQueries:
        """Puts the queries in the state in which a command is given."""
        self._queries.state = self._queries.codec.decode(given.before)
        return self._queries


def _main(given: list[Given]) -> Given:
    """The last command, or the one that opens the dialogue or screen that it is given in."""
    inner = ChooseOption | Press | HideScreen
    return next((it for it in reversed(given) if not isinstance(it.command, inner)), given[-1])


def _names_in(command: Command) -> tuple[str | None, ...]:
    match command:
        case Interact(_, name, using) | ItemInteract(_, name, using):
            return name, using
        case EnterTrigger(name) | TimerExpired(name) | Press(_, name):
            return (name,)
    return ()
