"""`SceneReader`: puts into words where the player is, what is in reach and what they carry."""

from collections.abc import Iterable, Iterator

from ..model.loaded import Interactable, LoadedScene
from ..model.strings import UiString
from ..ui.frame import Frame
from ..ui.help import help_text
from ..ui.item_names import carried_text, counted_name
from .open_game import OpenGame


class SceneReader:
    def __init__(self, game: OpenGame) -> None:
        self.game, self._session, self._screen = game, game.session, game.screen
        self._translate = game.session.localization.translate
        self._scene: LoadedScene | None = None
        self._description = ""
        self._things: set[tuple[Interactable, str]] | None = None  # those told of, in this scene
        self._items: list[str] = []
        self._has_helped = False
        self._has_steered = False  # whether a walk by the arrows has yet to be told of
        self._read_at: int | None = None  # by `Reach.changes`; None if the player has moved since
        self._failures = game.screen.reach.failures

    def changes(self, frame: Frame, *, again: bool) -> Iterator[str]:
        """What has changed since the last call, or with `again` all of it."""
        session, queries, screen = self._session, self._session.queries, self._screen
        again = again and session.free
        if queries.scene is not self._scene or again:
            self._scene, self._description, self._things = queries.scene, "", None
            yield self._translate(queries.scene.label)
            yield from self._new_description()
        if self._failures != screen.reach.failures:
            self._failures = screen.reach.failures
            yield self._translate(UiString.OUT_OF_REACH)
        self._has_steered |= session.stage.is_walking_by_keys
        if session.stage.scripted:
            self._read_at = None
            return
        # Looking for things is slow, so it is done once each time that the player comes to rest.
        is_at_rest = session.free and frame.interactive and not session.stage.busy
        is_stale = self._things is None or self._read_at != screen.reach.changes
        has_stopped = is_at_rest and self._has_steered and not any(screen.stack.input.direction)
        if again or has_stopped or (is_at_rest and is_stale):
            things = screen.reach.things(frame)
            yield from self._new_description()
            if again or has_stopped:
                self._has_steered = False
                yield from self._whereabouts(things, frame)
            yield from self._new_things(things)
        self._read_at = screen.reach.changes if is_at_rest else None
        yield from self._new_items(again=again)
        if is_at_rest and not self._has_helped:
            self._has_helped = True
            lines = screen.spoken_help_lines
            yield from (help_text(each, screen.stack.input, self._translate) for each in lines)

    def _new_description(self) -> Iterator[str]:
        queries = self._session.queries
        text = queries.scene.description_in(queries.story)
        if text != self._description:
            self._description = text
            yield self._translate(text)

    def _whereabouts(self, things: list[Interactable], frame: Frame) -> Iterator[str]:
        reach = self._screen.reach
        if thing := reach.nearest(things):
            words = self._screen.scheme.name_of(thing)
            if way := reach.direction_of(thing, frame):
                words += f", {self._translate(way)}"
            yield self._translate(UiString.NEAREST, {"thing": words})
        elif self._session.queries.scene.has_player and not things:
            yield self._listed(UiString.THINGS, [self._translate(UiString.NOTHING)])

    def _new_things(self, in_reach: list[Interactable]) -> Iterator[str]:
        things = [(each, self._screen.scheme.name_of(each)) for each in in_reach]
        known, self._things = self._things, {*(self._things or ()), *things}
        if new := [name for thing, name in things if (thing, name) not in (known or ())]:
            yield self._listed(UiString.THINGS if known is None else UiString.NEW_THINGS, new)

    def _new_items(self, *, again: bool) -> Iterator[str]:
        queries = self._session.queries
        items = [counted_name(queries, it, self._translate) for it in queries.player.inventory]
        if items != self._items or again:
            self._items = items
            yield carried_text(queries, self._translate)

    def _listed(self, text: UiString, names: Iterable[str]) -> str:
        return self._translate(text, {"things": ", ".join(dict.fromkeys(names))})
