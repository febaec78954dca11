"""`Player`: plays an adventure by name, through the clicks that a person would make."""

from pathlib import Path
from typing import Any

from ..app.hints import Hints
from ..codegen import call_for
from ..hints.scratch_player import Given
from ..model.lines import plain
from ..model.loaded import Body
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..space import Point
from ..stage import STEP, SpriteView
from ..ui import actions
from ..ui.screens.failures import SaveFailedScreen
from ..world import movement
from ..world.commands import ChooseOption, TimerExpired, WalkTo
from . import targeting
from .calls import make_call
from .driver import Stuck
from .screen_player import not_found
from .verb_player import VerbPlayer


class Player(VerbPlayer):
    """Plays the real application with no display, on a virtual clock.

    `do`, `look`, `use`, `talk` and `walk_to` click bare ground until their target is in view, click
    it, and wait until the game is idle; with `wait=False` they return right after that click.
    """

    @property
    def story(self) -> Any:
        """The story itself, which a test may also change."""
        return self._queries.state.story

    @property
    def inventory(self) -> list[str]:
        """The names of the items carried."""
        return list(self._queries.player.inventory)

    @property
    def scene(self) -> str:
        """The name of the scene on show."""
        return self._queries.state.scene

    @property
    def won(self) -> bool:
        """Whether a script has called `game.win()`."""
        return self._queries.state.won

    @property
    def ending(self) -> str | None:
        """The name that `game.win` was given, if any."""
        return self._queries.state.ending

    @property
    def lost(self) -> bool:
        """Whether *Try again* is on offer, after a script that called `game.lose`."""
        return self.session.lost

    @property
    def label(self) -> str:
        """The label that shows by the pointer."""
        return plain(self.app.frame.label)

    @property
    def spoken(self) -> list[str]:
        """What self-voicing has said: the last 10,000 texts. `key("v")` turns it on."""
        return list(self.app.self_voicing.spoken)

    @property
    def captions(self) -> list[str]:
        """The captions of sounds that show now, once `settings.captions` is on."""
        return self.session.log.captions

    @property
    def sounds(self) -> list[tuple[str, float]]:
        """The file and the pan, from -1 to 1, of each sound and voice that has been played."""
        return [(path.name, pan) for path, pan in self.app.audio.heard]

    @property
    def voices(self) -> list[Path]:
        """The path of each recording that has been played: the last 10,000."""
        return list(self.app.audio.voices_heard)

    @property
    def loops(self) -> list[str]:
        """The names of the files of the `Sound`s that are looping."""
        return [each.file.name for each in self.app.audio.loops]

    @property
    def music(self) -> str | None:
        """The name of the music's file, while it plays."""
        track = self.app.audio.music.track
        return track.name if track else None

    @property
    def ambience(self) -> str | None:
        """The name of the ambience's file, while it plays."""
        track = self.app.audio.ambience.track
        return track.name if track else None

    def position(self, actor: str | None = None) -> Point:
        """Where the player's feet are at this moment, or those of an actor or prop here."""
        return self._sprite(actor).at

    def facing(self, actor: str | None = None) -> str:
        """The way that the player or an actor is turned now, such as `"left"` or `"up_right"`."""
        return self._sprite(actor).direction

    def do(
        self,
        verb: str,
        name: str,
        using: str | None = None,
        *,
        carried: bool = False,
        wait: bool = True,
    ) -> None:
        """Give any verb, by the gestures of the adventure's controls. `Stuck` if they cannot."""
        with self._step("do", verb, name, using=using):
            self._act(verb, name, using, carried=carried, wait=wait, exactly=True)

    def look(self, name: str, *, carried: bool = False, wait: bool = True) -> None:
        """Look at a thing, or with `carried` an item that has a thing's name."""
        with self._step("look", name):
            self._act("look", name, carried=carried, wait=wait)

    def use(
        self, name: str, using: str | None = None, *, carried: bool = False, wait: bool = True
    ) -> None:
        """Use a thing or an item, with `using` in hand. Under two buttons, it is any left click."""
        with self._step("use", name, using=using):
            self._act("use", name, using, carried=carried, wait=wait)

    def talk(self, name: str, *, wait: bool = True) -> None:
        """Talk to someone."""
        with self._step("talk", name):
            self._act("talk", name, wait=wait)

    def walk_to(self, point: Point | str, *, wait: bool = True, run: bool = False) -> None:
        """Walk to a point of the scene, or as near as clicks on bare ground can get.

        With `run` they are double clicks.
        """
        with self._step("walk_to", point, run=run or None), self._running(run):
            self._get_ready()
            goal = self._queries.resolve_point(point, "the place to walk to")
            if pixel := self._approach(goal, lambda: targeting.on_point(self.app.frame, goal)):
                self._click_ground(pixel)
                self._wait_if(wait)

    def enter(self, trigger: str) -> None:
        """Walk into a trigger, from outside it."""
        with self._step("enter", trigger):
            self._get_ready()
            triggers = {each.name: each for each in self._queries.scene.triggers}
            if trigger not in triggers:
                raise not_found("trigger here", trigger, triggers)
            way = movement.trigger_entry_points(self._queries, triggers[trigger])
            if way is None:
                raise Stuck(f"there is no way into {trigger!r} from here")
            for point in way:
                self.walk_to(point)

    def wait_for(self, timer: str, *, left: float | None = None) -> None:
        """Wait for a timer to run out, or until it has `left` seconds to go.

        It returns at once if the timer ran out on the walks just before.
        """
        with self._step("wait_for", timer, left=left):
            fired = self._timers
            if left is not None:  # a walk goes on meanwhile
                self._wait_out(walks=False)
                if not (self.session.free and timer in self._queries.state.timers):
                    raise Stuck(f"the timer {timer!r} is not running")
                while self.session.free and self._queries.state.timers.get(timer, 0) > max(
                    left, STEP
                ):
                    self.wait(STEP)
                    self._wait_out(walks=False)
                return
            while fired.unclaimed[timer] <= 0:
                self.settle()
                is_over = timer in fired.ever and timer not in self._queries.state.timers
                if fired.unclaimed[timer] > 0 or is_over:
                    break
                if not (self.session.free and timer in self._queries.state.timers):
                    raise Stuck(f"the timer {timer!r} is not running")
                self.wait(STEP)
            fired.unclaimed[timer] -= 1
            self.settle()

    def hint(self) -> str:
        """Ask for a hint, and return its text. Asking again says more. The card is closed again."""
        with self._step("hint"):
            text = plain(self._ask_for_hint().card.text)
            self._close_hint()
            return text

    def follow_hint(self) -> None:
        """Take the step that hints lead to now, and the way there. `Stuck` if there is none.

        If no win is left and the card offers an earlier moment or a save, it goes back to that.
        """
        with self._step("follow_hint"):
            hints = self._ask_for_hint()
            if (hints.earlier or hints.save) and self._press(actions.GoBackToWinnable()):
                return
            self._close_hint()
            if not hints.advice:
                raise Stuck(f"there is no hint to follow: {hints.card.text} {hints.trouble or ''}")
            hints.start_afresh()
            for played in hints.advice.played:
                for given in played.given:
                    if not self.session.queries.state.is_over:
                        self._give_hinted(given)
            self.settle()

    def _ask_for_hint(self) -> Hints:
        if not self.session.adventure.gives_hints:
            raise Stuck("this adventure has no hints; give it Adventure(hints=True)")
        if not self.app.paused:
            self.settle()
        if self.screen == "hint" and self.app.paused:
            self._close_hint()
        self._press_hint_button()
        if not (self.app.game and self.screen == "hint" and self.app.paused):
            raise Stuck("no hint can be asked for now")
        while self.app.game.hints.is_working:
            self.app.game.hints.work()
        self.app.tick((), 0)
        return self.app.game.hints

    def _press_hint_button(self) -> None:
        """One that is on show, or else the pause menu's, or else the key."""
        hint, pause = actions.AskForHint(), actions.OpenScreen("pause")
        if not (self._press(hint) or (self._press(pause) and self._press(hint))):
            if self.screen == "pause":
                self._press(actions.CloseScreen())
            self.key("/")

    def _close_hint(self) -> None:
        self._press(actions.CloseScreen())

    def _give_hinted(self, given: Given) -> None:
        command = given.command
        if isinstance(command, TimerExpired):
            self._timers.unclaimed[command.timer] = 0  # it is the next time that counts
            if command.timer in self._queries.state.timers:
                self.wait_for(command.timer, left=given.left)
        elif isinstance(command, WalkTo):
            self.walk_to(command.point)
        elif isinstance(command, ChooseOption) and (answer := self._translated_answer(command)):
            self.type(answer)
        elif call := call_for(command, self.session.adventure):
            make_call(self, call)

    def _translated_answer(self, command: ChooseOption) -> str | None:
        texts = (each.text for each in self._queries.all_options() if each.key == command.option)
        text = next(texts, ANY)
        is_typed = self._queries.prompt and text not in (ANY, CANCEL)
        return plain(self.session.localization.translate(text)) if is_typed else None

    def _sprite(self, actor: str | None) -> SpriteView:
        thing = self._queries.find_existing(actor) if actor else None
        if actor is not None and not isinstance(thing, Body):
            raise not_found("actor or prop here", actor, self._queries.existing_names())
        key = thing.key if isinstance(thing, Body) else self._queries.state.player
        return self.session.stage.sprite(key)

    def _act(
        self,
        verb: str,
        name: str,
        using: str | None = None,
        *,
        carried: bool = False,
        wait: bool,
        exactly: bool = False,
    ) -> None:
        self._get_ready()
        self._give_verb(verb, name, using, carried=carried, exactly=exactly)
        self._wait_if(wait)

    def _get_ready(self) -> None:
        """Wait for a running script, as a person must. A walk can be broken into."""
        if isinstance(self.app.screens.top, SaveFailedScreen):
            self._press(actions.CloseScreen())
        self._wait_out(walks=False)
        self.app.tick((), 0)
        if self.session.choosing:
            raise Stuck(f"a dialogue is open, with the options {self.options}")
        if self.session.ended:
            raise Stuck("the adventure has ended")
        if self.session.lost:
            raise Stuck('the game is lost; press("Try again") goes on')
        if self.app.paused:
            raise Stuck("the game is paused")
        self._game_screen.scheme.forget_click()  # no time has passed, as it would for a person
        if self._game_screen.scheme.is_modal:
            self._put_away()
