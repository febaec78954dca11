"""`Reach`: with self-voicing, Tab also offers the things that are out of view but can be walked to.

A press on one walks there, and is carried out once a click could reach the thing. So it gives only
commands that a player with a mouse could give, and the proof holds for it.
"""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from ..model.loaded import Interactable, LoadedActor
from ..model.strings import UiString
from ..space import Box, Point
from ..world import movement, verbs
from ..world.commands import WalkTo
from ..world.events import CommandEnded, GameEvent, SceneEntered, StateRestored
from .focus import Focus, Focusable, widget_centres
from .frame import Frame
from .schemes import GameSession

_VIEWS = 8  # how far it looks, each way
_MOST = 60  # things out of view; the nearest are offered
_LEVEL = 0.04  # of the view's width; a thing that is no further across is to neither side
_CAMERA_SECONDS = 2  # for the camera to catch up, once the player has arrived


class _PendingPress(NamedTuple):
    thing: Interactable
    press: Callable[[tuple[int, int]], None]  # takes the thing's pixel
    walk: WalkTo | None
    moved_at: float  # the session's clock


class Reach:
    def __init__(self, session: GameSession) -> None:
        self._session, self._stage, self._queries = session, session.stage, session.stage.queries
        self._walkable: dict[Interactable, bool] = {}  # until the state next changes
        self._pending: _PendingPress | None = None
        self._passed: list[Interactable] = []  # up to the last thing that had the focus
        self.changes = 0  # of the state, so far
        self.failures = 0  # walks that did not bring their thing into view
        self._stage.events.subscribe(self._on_event)

    def things(self, frame: Frame) -> list[Interactable]:
        """Those in view and those that can be walked to, from left to right.

        In a scene of several rooms they go by camera zone, starting with the one on show.
        """
        if not (frame.interactive and frame.draw_list):
            return []
        queries, view = self._queries, frame.draw_list.view
        places = {each: view.to_scene(at) for each, at in frame.things_in_view().items()}
        for each in (*places, *self._out_of_view(frame)):
            if not each.on_moving_plane:
                places[each] = queries.position_of(each)
        first, count = self._zone_at(view.to_scene(view.viewport.center)), len(queries.scene.zones)
        rooms = {each: (self._zone_at(at) - first) % (count + 1) for each, at in places.items()}
        return sorted(places, key=lambda each: (rooms[each], places[each], each.name))

    def direction_of(self, thing: Interactable, frame: Frame) -> UiString | None:
        """The way to a thing that is out of view, or else which side of the player it is on."""
        if thing.on_moving_plane or not frame.draw_list:
            return None
        if frame.pixel_of(thing):
            return self._side_of(thing)
        view = frame.draw_list.view
        (x, y), port = view.to_window(self._queries.position_of(thing)), view.viewport
        across, down = (x - port.centerx) / port.w, (y - port.centery) / port.h
        if abs(across) >= abs(down):
            return UiString.FAR_RIGHT if across > 0 else UiString.FAR_LEFT
        return UiString.FAR_BELOW if down > 0 else UiString.FAR_ABOVE

    def nearest(self, things: list[Interactable]) -> Interactable | None:
        """To the player. An actor who follows someone is no landmark."""
        queries = self._queries
        if not queries.scene.has_player:
            return None
        landmarks = (
            each
            for each in things
            if not (each.on_moving_plane or each is queries.player_actor)
            and not (isinstance(each, LoadedActor) and queries.leader_of(each))
        )
        here = queries.player.at
        return min(landmarks, key=lambda it: dist(queries.position_of(it), here), default=None)

    def cycle(self, focus: Focus, frame: Frame, step: int) -> None:
        """As `Focus.cycle`. If the focus is lost, it goes on from the last thing that had it."""
        things = self.things(frame)
        order: list[Focusable] = [*things, *widget_centres(frame)]
        if focus.on in order:
            focus.on = order[(order.index(focus.on) + step) % len(order)]
        elif order:
            kept = [n for n, each in enumerate(things) if each in self._passed]
            before = kept[-1] if kept else -1
            focus.on = order[(before + (step > 0)) % len(order)]
        if focus.on in things:
            self._passed = things[: order.index(focus.on) + 1]

    def go_to(
        self, thing: Interactable, frame: Frame, press: Callable[[tuple[int, int]], None]
    ) -> bool:
        """Set off for a thing that is out of view. False if it is not on offer."""
        if thing not in self.things(frame) or not frame.draw_list:
            return False
        queries, walk = self._queries, None
        if self._stage.camera.config.scroll:
            view = frame.draw_list.view
            (x, y), middle = view.to_window(queries.position_of(thing)), view.viewport.center
            self._stage.drag_camera(((middle[0] - x) / view.scale, (middle[1] - y) / view.scale))
        if queries.scene.has_player:
            self._session.submit(walk := WalkTo(movement.stand_point(queries, thing)))
        self._pending = _PendingPress(thing, press, walk, self._session.clock)
        return True

    def update(self, frame: Frame) -> None:
        """Carry out the press that is waiting, once its thing shows."""
        if not (pending := self._pending):
            return
        stage, now = self._stage, self._session.clock
        is_elsewhere = stage.commanded_walk and stage.command != pending.walk
        if is_elsewhere or self._queries.state.dialogues:
            self._pending = None
        elif frame.interactive and self._session.free and (pixel := frame.pixel_of(pending.thing)):
            self._pending = None
            pending.press(pixel)
        elif stage.busy:
            self._pending = pending._replace(moved_at=now)
        elif now - pending.moved_at > _CAMERA_SECONDS:
            self._pending, self.failures = None, self.failures + 1

    def _out_of_view(self, frame: Frame) -> list[Interactable]:
        """A thing that is drawn but covered is hidden on purpose, and is not among them."""
        assert frame.draw_list
        queries, scene, view = self._queries, self._queries.scene, frame.draw_list.view
        if not (scene.has_player or self._stage.camera.config.scroll):
            return []
        here = view.to_scene(view.viewport.center)
        box = Box(*here, *here).inflated(scene.view[0] * _VIEWS, scene.view[1] * _VIEWS)
        actors = filter(queries.exists, queries.actors_here().values())
        unseen = [
            each
            for each in (*queries.within(box), *actors)
            if not each.on_moving_plane
            and verbs.is_clickable(queries, each)
            and not view.viewport.collidepoint(view.to_window(queries.position_of(each)))
        ]
        unseen.sort(key=lambda each: dist(queries.position_of(each), here))
        return list(filter(self._can_walk_to, unseen[:_MOST]))

    def _side_of(self, thing: Interactable) -> UiString | None:
        queries = self._queries
        if not queries.scene.has_player:
            return None
        across = queries.position_of(thing)[0] - queries.player.at[0]
        if abs(across) <= _LEVEL * queries.scene.view[0]:
            return None
        return UiString.RIGHT if across > 0 else UiString.LEFT

    def _zone_at(self, point: Point) -> int:
        """Its index, or one past the last where there is none."""
        zones = self._queries.scene.zones
        return next((n for n, it in enumerate(zones) if it.shape.contains(*point)), len(zones))

    def _can_walk_to(self, thing: Interactable) -> bool:
        queries = self._queries
        if queries.scene.has_player and thing not in self._walkable:
            stand = movement.stand_point(queries, thing)
            route = movement.route_to(queries, queries.player_actor, stand, queries.player.at)
            self._walkable[thing] = dist(route[-1], stand) <= movement.ARRIVAL_TOLERANCE
        return self._walkable.get(thing, True)

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, SceneEntered | StateRestored):
            self._pending = None
        if isinstance(event, CommandEnded | SceneEntered | StateRestored):
            self._walkable.clear()
            self.changes += 1
