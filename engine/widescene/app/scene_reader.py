"""`SceneReader`: puts into words where the player is, what is in reach and what they carry."""

from collections.abc import Iterable, Iterator

from ..model.loaded import Interactable, LoadedScene
from ..model.strings import UiString
from ..ui.frame import Frame
from ..ui.help import help_text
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
        self._read_at: int | None = None  # by `Reach.changes`; None if the player has moved since
        self._failures = game.screen.reach.failures

    def news(self, frame: Frame, *, again: bool) -> Iterator[str]:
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
        if session.stage.scripted:
            self._read_at = None
            return
        # Looking for things is slow, so it is done once each time that the player comes to rest.
        is_at_rest = session.free and frame.interactive and not session.stage.busy
        is_stale = self._things is None or self._read_at != screen.reach.changes
        if again or (is_at_rest and is_stale):
            yield from self._new_description()
            yield from self._new_things(frame)
        self._read_at = screen.reach.changes if is_at_rest else None
        yield from self._new_items(again=again)
        if is_at_rest and not self._has_helped:
            self._has_helped = True
            lines = (*screen.scheme.spoken_help, UiString.DESCRIBE_KEY, UiString.ACCESS_KEYS)
            yield from (help_text(each, screen.stack.input, self._translate) for each in lines)

    def _new_description(self) -> Iterator[str]:
        queries = self._session.queries
        text = queries.scene.description_in(queries.story)
        if text != self._description:
            self._description = text
            yield self._translate(text)

    def _new_things(self, frame: Frame) -> Iterator[str]:
        things = [(it, self._screen.scheme.name_of(it)) for it in self._screen.reach.things(frame)]
        known, self._things = self._things, {*(self._things or ()), *things}
        if new := [name for thing, name in things if (thing, name) not in (known or ())]:
            yield self._listed(UiString.THINGS if known is None else UiString.NEW_THINGS, new)

    def _new_items(self, *, again: bool) -> Iterator[str]:
        queries, items = self._session.queries, []
        for name in queries.player.inventory:
            label = self._translate(queries.adventure.items[name].label_in(queries.story))
            counter = queries.adventure.theme.counts.get(name)
            items.append(f"{label} ({counter(queries.story)})" if counter else label)
        if items != self._items or again:
            self._items = items
            yield self._listed(UiString.CARRYING, items or [self._translate(UiString.NOTHING)])

    def _listed(self, text: UiString, names: Iterable[str]) -> str:
        return self._translate(text, {"things": ", ".join(dict.fromkeys(names))})
