"""`ViewFinder`: gets a view in which a thing can be clicked, when walking up to it gives none."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from itertools import product

from pygame import Vector2

from ..model.loaded import Body, Interactable
from ..render.draw_list import ViewportPass
from ..space import Box, add_points
from ..visibility import Clickability
from ..visibility.clickability import Answer
from ..world import movement
from .driver import Stuck
from .navigator import Navigator

Attempts = Generator[None, None, None]
"""Yields after each move, so that the caller can look at the frame and stop."""

_POLL = 0.1  # seconds between looks while waiting
_AMBIENT_WAIT, _LONGEST_WAIT = 60, 3600  # seconds, for ambient life and for a plane to drift
_SIDES = ((1, 0), (-1, 0), (0, -1), (0, 1))
_OVERSHOOT = 4  # view pixels past a place, to be sure of reaching the edge of the ground


class ViewFinder(Navigator):
    def _bring_into_view(self, thing: Interactable) -> None:
        """Walk, scroll or wait until some pixel picks a thing."""
        scene = self._queries.scene
        if self.app.frame.pixel_of(thing):
            return
        with closing(self._attempts(thing)) as attempts:
            for _ in attempts:
                if self._queries.scene is not scene or not self.session.free:
                    break
                if self.app.frame.pixel_of(thing):
                    return
        here = self._queries.scene is scene and self._queries.exists(thing)
        cause, (x, y) = self._ask(thing).why_not if here else "", self.session.stage.player.at
        raise Stuck(
            f"{thing.name!r} cannot be brought into view{cause and ': '}{cause}; "
            f"the player got to ({x:.0f}, {y:.0f}) in {self._queries.scene.name!r}"
        )

    def _attempts(self, thing: Interactable) -> Attempts:
        yield from self._step_aside(thing)
        self._approach(self._camera_goal(thing), lambda: self.app.frame.pixel_of(thing))
        yield
        if not self._queries.exists(thing) or (answer := self._ask(thing)).why_not:
            return
        with closing(self._take_view(thing, answer)) as moves:
            for _ in moves:
                yield
                yield from self._step_aside(thing)
        stage = self.session.stage
        patience = _AMBIENT_WAIT if self._queries.scene.ambient else 2  # else for an animation
        until = max(stage.seconds_shown + patience, min(answer.seconds + 1, _LONGEST_WAIT))
        while stage.seconds_shown < until:
            self.wait(_POLL, fps=1 / _POLL)
            self.settle()
            yield

    def _ask(self, thing: Interactable) -> Answer:
        queries, party = self._queries, self._party()
        bodies = (queries.adventure.bodies[key] for key in queries.state.bodies)
        others = [each for each in bodies if each not in party]
        grid, at = queries.grid(), queries.player.at
        ground = grid.region(grid.nearest(at) or at) if queries.scene.has_player else None
        return Clickability(queries.adventure).answer(queries, thing, ground, others)

    def _party(self) -> list[Body]:
        queries = self._queries
        has_player = queries.scene.has_player
        return [queries.player_actor, *movement.followers_of(queries)] if has_player else []

    def _take_view(self, thing: Interactable, answer: Answer) -> Attempts:
        """Put the camera where the answer has it."""
        config, centre = self.session.stage.camera.config, answer.centre
        if answer.stand and self._queries.scene.has_player:
            self._approach(answer.stand, lambda: self.app.frame.pixel_of(thing))
        yield from self._camera_coming_to_rest()
        if centre is None or answer.inset:
            return
        if config.scroll:
            self._approach(centre, lambda: self.app.frame.pixel_of(thing), by_scrolling=True)
            for _ in range(4):
                yield
                self._scroll(centre, finely=True)
        elif self._queries.scene.has_player:
            for axis in (1, 0, 1, 0):  # the last step on an axis also sets the look-ahead
                if abs(gap := centre[axis] - self.view.framing.centre[axis]) > 0.01:
                    way = Vector2(gap, 0) if axis == 0 else Vector2(0, gap)
                    yield from self._shift_camera(way)
        if config.mouse_look and (gap_left := Vector2(centre) - self.view.framing.centre):
            with self._looking(gap_left.normalize().rotate(config.rotation)):
                yield from self._camera_coming_to_rest()
        yield

    def _shift_camera(self, way: Vector2) -> Attempts:
        """Walk so that a following camera moves by an offset, or as far as it will."""
        config, start = self.session.stage.camera.config, Vector2(self.session.stage.player.at)
        margin = way.normalize() * _OVERSHOOT / config.zoom
        run_up = [-4 * margin] if any(config.look_ahead) else []
        slack = way.normalize() * max(config.deadzone) / config.zoom
        for offset in (*run_up, way + margin, *([way + slack] if slack else [])):
            x, y = start + offset
            self._step_to((x, y))
            yield from self._camera_coming_to_rest()

    def _step_aside(self, thing: Interactable) -> Attempts:
        """If the player or a follower hides a thing, walk a little way to each side in turn."""
        if not self._is_behind_party(thing):
            return
        scene, start = self._queries.scene, self.session.stage.player.at
        x, y = Box.bounding(
            corner for each in self._party() for corner in scene.box_of(each, start).corners
        ).size
        for far, (across, down) in product((1, 3), _SIDES):
            self._step_to(add_points(start, (across * far * x, down * far * y)))
            yield
            self.wait(0.5)  # for followers
            yield

    def _is_behind_party(self, thing: Interactable) -> bool:
        frame, party = self.app.frame, [each for each in self._party() if each is not thing]
        assert frame.draw_list

        def cleared(view_pass: ViewportPass) -> ViewportPass:
            return replace(
                view_pass, items=tuple(it for it in view_pass.items if it.thing not in party)
            )

        shown = frame.draw_list
        alone = replace(shown, main=cleared(shown.main), insets=tuple(map(cleared, shown.insets)))
        return bool(replace(frame, draw_list=alone).pixel_of(thing))

    def _camera_coming_to_rest(self) -> Attempts:
        yield
        self.wait(_POLL)
        self._wait_for_camera()
        yield
