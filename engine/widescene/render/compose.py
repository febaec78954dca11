"""Lays out a scene through its cameras."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..camera import Framing, View, whole
from ..model.art import Clip, Facing
from ..model.loaded import LoadedActor, LoadedPlane, LoadedProp
from ..space import Point, lerp
from ..stage import Operator, Stage
from .placing import Layer
from .tableau import Mark, Pane, Stamp, Tableau

_UNTRACKED = (False, False)


@dataclass(frozen=True, slots=True)
class _Body:
    """A prop or actor as it stands in this frame."""

    thing: LoadedProp
    at: Point
    clip: Clip
    flip: bool
    seconds: float  # into the clip
    walking: bool = False


def compose(stage: Stage, screen: View, *, shake: bool = True) -> Tableau:
    """A frame of play. `screen` is the whole view, as no camera has moved it."""
    moment = _Moment(stage)

    def through(operator: Operator, *, flat: bool = False) -> Pane:
        rig = operator.rig
        framing = rig.before.toward(rig.framing, stage.between)
        view = screen.part(rig.setup.rect, framing if shake else replace(framing, shake=(0, 0)))
        return moment.pane(replace(view, origin=framing.centre) if flat else view, operator)

    insets = tuple(
        replace(
            through(operator, flat=inset.flat),
            border=(whole(inset.border * screen.scale), inset.colour),
        )
        for inset, operator in stage.scenery.insets().items()
    )
    return moment.tableau(through(stage.scenery.camera), screen, insets)


def compose_still(stage: Stage, view: View, *, with_player: bool) -> Tableau:
    """The scene through any view, with no insets."""
    moment = _Moment(stage)
    if not with_player:
        player = stage.facts.adventure.actors[stage.facts.state.player]
        moment.bodies = [each for each in moment.bodies if each.thing is not player]
    screen = View(Framing((view.size[0] / 2, view.size[1] / 2)), view.size, view.scale)
    return moment.tableau(moment.pane(view), screen, ())


def head_of(actor: LoadedActor, stage: Stage, tableau: Tableau) -> Point | None:
    """The top of an actor in the window: in an inset, if that alone shows them and is no map."""
    if actor not in stage.facts.actors():
        return None
    body = _actor_body(actor, stage)
    x, y = body.at
    top = y - body.clip.height * tableau.scene.scale_of(actor, y)
    heads = []
    for pane in (tableau.main, *tableau.insets):
        # Under a turned camera the head may not be the highest part.
        heads.append(min(map(pane.view.to_window, [(x, y), (x, top)]), key=lambda end: end[1]))
        if tableau.view_at(heads[-1]) is pane.view and (
            pane is tableau.main or pane.view.framing.zoom > 0.25
        ):
            return heads[-1]
    return heads[0]


class _Moment:
    """What exists in this frame, asked once for all its panes."""

    def __init__(self, stage: Stage) -> None:
        self._facts, self._scene = stage.facts, stage.scenery.scene
        self._seconds = stage.seconds_shown
        self._hotspots = stage.facts.hotspots()
        self.bodies = [_actor_body(actor, stage) for actor in stage.facts.actors()]
        self.bodies += [
            _Body(prop, prop.at, *prop.sprite.clip("idle", Facing()), self._seconds)
            for prop in stage.facts.props()
        ]
        self.bodies.sort(key=lambda body: (body.thing.layer, body.at[1], body.thing.order))

    def tableau(self, main: Pane, screen: View, insets: tuple[Pane, ...]) -> Tableau:
        behind, before = (
            Pane(screen, self._marks(self._planes(screen=True, front=front), screen))
            for front in (False, True)
        )
        return Tableau(self._scene, behind, main, before, insets)

    def pane(self, view: View, operator: Operator | None = None) -> Pane:
        back, front = (self._planes(screen=False, front=front) for front in (False, True))
        return Pane(view, self._marks([*back, None, *front], view, operator))

    def _planes(self, *, screen: bool, front: bool) -> list[LoadedPlane]:
        story = self._facts.story
        planes = (
            each for each in self._scene.planes if (each.screen, each.front) == (screen, front)
        )
        return [each for each in planes if each.when(story)]

    def _marks(
        self, planes: Iterable[LoadedPlane | None], view: View, operator: Operator | None = None
    ) -> tuple[Mark, ...]:
        """Each plane, then what rides on it. None stands for the ground."""
        marks: list[Mark] = []
        followed = operator.followed_actor() if operator else None
        for plane in planes:
            layer = Layer.of(plane, view, self._seconds)
            marks += layer.tiles(plane) if plane else ()
            marks += [layer.patch(each) for each in self._hotspots if each.plane is plane]
            for body in (each for each in self.bodies if each.thing.plane is plane):
                tracked = (
                    operator.rig.travels
                    if operator and body.walking and body.thing is followed
                    else _UNTRACKED
                )
                surface = body.clip.frame_at(body.seconds).surface
                scale = self._scene.scale_of(body.thing, body.at[1])
                rect = layer.standing(body.at, surface.size, scale, tracked)
                if rect.colliderect(view.cover):
                    thing = body.thing if self._facts.clickable(body.thing) else None
                    marks.append(Stamp(surface, rect, body.flip, thing))
        return tuple(marks)


def _actor_body(actor: LoadedActor, stage: Stage) -> _Body:
    figure = stage.scenery.figure(actor.key)
    at = figure.at if stage.between == 1 else lerp(figure.before, figure.at, stage.between)
    clip, flip = actor.sprite.clip(figure.pose, figure.facing)
    return _Body(actor, at, clip, flip, figure.posed_for, figure.pose == "walk" or at != figure.at)
