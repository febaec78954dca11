"""Lays out a scene through its cameras."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from operator import itemgetter

from ..camera import Framing, View, whole
from ..faults import Fault, author_code, source_of
from ..model.art import Clip, Picture
from ..model.loaded import Body, LoadedHotspot, LoadedPlane
from ..model.phrases import Translate
from ..space import Box, Point, plus
from ..stage import Operator, Stage
from ..stage.figures import Figure
from .ink import Ink
from .pen import Pen, Stroke
from .placing import Layer
from .tableau import Mark, Pane, Stamp, Tableau

_UNTRACKED = (False, False)

_Posed = tuple[tuple[int, float, int], Body, Point, Picture, bool, Figure | None]
"""A prop or actor in this frame: its depth, where it is, its picture, and whether that is flipped.

A crowd makes one for each member in each frame, so it is a plain tuple.
"""
_DEPTH = itemgetter(0)


def compose(
    stage: Stage, screen: View, ink: Ink, translate: Translate, *, shake: bool = True
) -> Tableau:
    """A frame of play. `screen` is the whole view, as no camera has moved it."""
    moment = _Moment(stage, ink, translate)

    def through(operator: Operator, *, flat: bool = False) -> Pane:
        rig = operator.rig
        framing = operator.held or rig.before.toward(rig.framing, stage.between)
        framing = framing if shake else replace(framing, shake=(0, 0))
        return moment.pane(screen.part(rig.setup.rect, framing, as_authored=flat), operator)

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
    moment = _Moment(stage, Ink(stage.facts.adventure.font), str)
    moment.with_player = with_player
    screen = View(Framing((view.size[0] / 2, view.size[1] / 2)), view.size, view.scale)
    return moment.tableau(moment.pane(view), screen, ())


def head_of(actor: Body, stage: Stage, tableau: Tableau) -> Point | None:
    """The top of an actor in the window: in an inset, if that alone shows them and is no map."""
    if actor.afloat or not (stage.facts.exists(actor) or actor.key in stage.scenery.troupe.leaving):
        return None
    if figure := _figure_of(actor, stage):
        (x, y), clip = figure.shown_at(stage.between), figure.clip()[0]
    else:
        (x, y), clip, _ = _at_rest(actor, stage)
    top = y - clip.height * tableau.scene.scale_of(actor, y)
    heads = []
    for pane in (tableau.main, *tableau.insets):
        # Under a turned camera the head may not be the highest part.
        heads.append(min(map(pane.view.to_window, [(x, y), (x, top)]), key=lambda end: end[1]))
        if tableau.view_at(heads[-1]) is pane.view and not pane.is_map:
            return heads[-1]
    return heads[0]


class _Moment:
    """What exists in this frame, asked once for all its panes."""

    def __init__(self, stage: Stage, ink: Ink, translate: Translate) -> None:
        self._facts, self._scene, self._ink = stage.facts, stage.scenery.scene, ink
        self._seconds, self._lifted = stage.seconds_shown, stage.scenery.lifted
        self._stage, self.with_player = stage, True
        self._on_screen = any(each.screen and not each.front for each in self._scene.planes)
        # Those that exist, by whether they are fixed to the screen and whether they are in front.
        self._planes: dict[tuple[bool, bool], list[LoadedPlane]] = defaultdict(list)
        for plane in self._scene.planes:
            if plane.when(self._facts.story):
                self._planes[plane.screen, plane.front].append(plane)
        self._figures: dict[LoadedPlane | None, list[Figure]] = defaultdict(list)
        for figure in stage.scenery.troupe.figures.values():
            body = figure.body
            self._figures[body.plane if body.home == self._scene.name else None].append(figure)
        self._strokes: dict[bool, list[Stroke]] = {True: [], False: []}  # by whether behind
        for drawing in list(stage.scenery.drawings):
            pen: Pen[object] = Pen(stage, translate)
            try:
                with author_code(source_of(drawing.draw)):
                    drawing.draw(pen)
            except Fault:
                stage.scenery.drawings.remove(drawing)  # or no frame could ever be shown again
                raise
            self._strokes[drawing.behind] += pen.strokes

    def tableau(self, main: Pane, screen: View, insets: tuple[Pane, ...]) -> Tableau:
        behind, before = (
            Pane(screen, self._marks(planes, screen) if planes else ())
            for planes in (self._planes[True, False], self._planes[True, True])
        )
        return Tableau(self._scene, behind, main, before, insets)

    def pane(self, view: View, operator: Operator | None = None) -> Pane:
        back, front = self._planes[False, False], self._planes[False, True]
        return Pane(view, self._marks([*back, None, *front], view, operator))

    def _marks(
        self, planes: Iterable[LoadedPlane | None], view: View, operator: Operator | None = None
    ) -> tuple[Mark, ...]:
        """Each plane, then what rides on it. None stands for the ground."""
        marks: list[Mark] = []
        on_top: list[Mark] = []
        for plane in planes:
            layer = Layer.of(plane, view, self._seconds)
            if plane:  # it hides from a click only what rides behind it
                behind = self._on_screen or any(each.thing for each in marks)
                marks += layer.tiles(plane, self._seconds, hides=behind and not plane.front)
                if plane not in self._figures and not self._facts.has_riders(plane):
                    continue
            seen = layer.seen
            things = self._facts.within(seen, plane)
            hotspots = [each for each in things if isinstance(each, LoadedHotspot)]
            marks += map(layer.patch, sorted(hotspots, key=lambda each: each.order))
            marks += () if plane else self._drawn(layer, behind=True)
            posed = self._posed([each for each in things if isinstance(each, Body)], plane, seen)
            self._stamp_all(posed, layer, operator, marks, on_top)
            marks += () if plane else self._drawn(layer, behind=False)
        return (*marks, *on_top)

    def _posed(self, props: list[Body], plane: LoadedPlane | None, seen: Box) -> list[_Posed]:
        """Back to front. Whoever has a figure is drawn where that is, not where the state says."""
        facts, stage, troupe = self._facts, self._stage, self._stage.scenery.troupe
        posed: list[_Posed] = []
        figures = []
        for thing in (each for each in props if each.key not in troupe.figures):
            if figure := _figure_of(thing, stage):
                figures.append(figure)
            else:
                at, clip, flip = _at_rest(thing, stage)
                depth = thing.layer, at[1] + thing.lift, thing.order
                posed.append((depth, thing, at, clip.frame_at(self._seconds), flip, None))
        hidden, between = None if self.with_player else facts.state.player, stage.between
        left, top, right, bottom = seen
        for figure in self._figures.get(plane, ()):
            thing, (x, y) = figure.body, figure.at
            near = (left <= x <= right and top <= y <= bottom) or seen.touches(
                self._scene.box_of(thing, figure.at)
            )
            if (
                near
                and thing.key != hidden
                and (facts.exists(thing) or thing.key in troupe.leaving)
            ):
                figures.append(figure)
        for figure in figures:
            thing, at, (clip, flip) = figure.body, figure.shown_at(between), figure.clip()
            depth = thing.layer, at[1] + thing.lift, thing.order
            posed.append((depth, thing, at, clip.frame_at(figure.posed_for), flip, figure))
        posed.sort(key=_DEPTH)
        return posed

    def _stamp_all(
        self,
        posed: list[_Posed],
        layer: Layer,
        operator: Operator | None,
        marks: list[Mark],
        on_top: list[Mark],
    ) -> None:
        """Add those that show to `marks`, or to `on_top` while they are dragged."""
        followed = operator.followed_actor() if operator else None
        lifted, lift = self._lifted or (None, (0, 0))
        cover, scene, clickable = layer.view.cover, self._scene, self._facts.clickable
        for _, thing, at, picture, flip, figure in posed:
            surface, scale = picture.surface, scene.scale_of(thing, at[1])
            tracked = _UNTRACKED
            if thing is followed and operator and figure and (figure.route or at != figure.at):
                tracked = operator.rig.travels
            if thing is lifted:
                at = plus(at, lift)
            if figure:
                rect = layer.standing(at, surface.size, scale, tracked)
            else:
                rect = layer.resting(at, surface.size, scale)
            if not rect.colliderect(cover):
                continue
            if thing is lifted:  # a drop must reach what lies under it
                on_top.append(Stamp(surface, rect, flip))
            elif clickable(thing):
                marks.append(Stamp(surface, rect, flip, thing, False, picture.ink))
            else:
                marks.append(Stamp(surface, rect, flip))

    def _drawn(self, layer: Layer, *, behind: bool) -> list[Stamp]:
        stamps = (self._ink.stamp(stroke, layer) for stroke in self._strokes[behind])
        return [each for each in stamps if each and each.rect.colliderect(layer.view.cover)]


def _figure_of(thing: Body, stage: Stage) -> Figure | None:
    troupe = stage.scenery.troupe
    return troupe.figure(thing.key) if thing.pose else troupe.figures.get(thing.key)


def _at_rest(thing: Body, stage: Stage) -> tuple[Point, Clip, bool]:
    """The place, clip and flip of what has no figure."""
    facts = stage.facts
    state = facts.body(thing) if thing.post or thing.key in facts.state.bodies else thing
    return state.at, *thing.sprite.clip((), state.facing)
