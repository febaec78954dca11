"""`PassBuilder`: lists what a camera sees of the stage, back to front."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter, itemgetter

from ..camera import View
from ..faults import Fault, script_errors, source_of
from ..model.lines import Translate
from ..model.loaded import Body, LoadedHotspot, LoadedPlane
from ..model.loaded_atmosphere import LoadedParticles, LoadedWalkBehind
from ..space import Box
from ..stage import CameraView, Stage
from .bodies import BodyPlacer, DraggedProp, PlacedBody
from .draw_list import DrawItem, SpriteItem, ViewportPass
from .ground_effects import GroundEffects
from .images import WHITE
from .lamps import lamps_in, scene_light
from .lighting import Lighting, is_near_ground
from .parallax import LayerTransform
from .particles import particle_items
from .pen import Pen, PenOp, PenRasterizer
from .styles import resolve_style
from .walk_behinds import is_background, walk_behind_items

_THING = attrgetter("thing")


class PassBuilder:
    """Gathers one frame's planes, sprites and pen operations once, for all its passes to share."""

    def __init__(
        self,
        stage: Stage,
        rasterizer: PenRasterizer,
        translate: Translate,
        dragged: DraggedProp | None = None,
        *,
        reduced_motion: bool = False,
        with_player: bool = True,
    ) -> None:
        self._stage, self._queries, self._scene = stage, stage.queries, stage.queries.scene
        self._rasterizer, self._reduced_motion = rasterizer, reduced_motion
        self._seconds = stage.seconds_shown
        self._bodies = BodyPlacer(
            stage, dragged, None if with_player else self._queries.state.player
        )
        self._ambient = scene_light(stage)
        self._has_screen_backdrop = any(
            each.screen and not each.front for each in self._scene.planes
        )
        # The planes whose `when` holds, keyed by (fixed to the screen, in front).
        self._planes: dict[tuple[bool, bool], list[LoadedPlane]] = defaultdict(list)
        for plane in self._scene.planes:
            if plane.when(self._queries.story):
                self._planes[plane.screen, plane.front].append(plane)
        self._pen_ops: dict[bool, list[PenOp]] = {True: [], False: []}  # keyed by `behind`
        for drawing in list(stage.drawings):
            pen: Pen[object] = Pen(stage, translate)
            try:
                with script_errors(source_of(drawing.draw)):
                    drawing.draw(pen)
            except Fault:
                stage.disable_drawing(drawing)  # or it would fail again in every frame
                raise
            self._pen_ops[drawing.behind] += pen.ops

    def screen_pass(self, screen: View, *, front: bool) -> ViewportPass:
        """The planes fixed to the screen. Those in front are unlit, as the interface is."""
        if not self._planes[True, front]:
            return ViewportPass(screen, ())
        items: list[DrawItem] = []
        on_top: list[DrawItem] = []
        for plane in self._planes[True, front]:
            self._add_plane(plane, screen, None, items, on_top)
        if not front:
            Lighting(self._ambient, (), screen).apply(items, near_ground=False)
        return ViewportPass(screen, (*items, *on_top))

    def view_pass(self, view: View, controller: CameraView | None = None) -> ViewportPass:
        lighting = self._lighting(view)
        items: list[DrawItem] = []
        on_top: list[DrawItem] = []
        if lighting.light.lamps and self._scene.background and self._is_background_near():
            items.append(lighting.background(self._scene.background))
        cuts_out = bool(self._scene.walk_behinds)
        background = 0  # how many items lie at or behind the last plane of the background
        for part in (*self._layers(front=False), None, *self._layers(front=True)):
            first = len(items)
            if part is None:
                self._add_ground(view, controller, lighting, items, on_top, background)
                continue
            if isinstance(part, LoadedParticles):
                items += self._particle_items(part, view, lighting)
            else:
                past_plane = self._add_plane(part, view, controller, items, on_top)
                background = past_plane if cuts_out and is_background(part) else background
            if self._ambient != WHITE:
                lighting.apply(items[first:], near_ground=is_near_ground(part.parallax))
        return ViewportPass(view, (*items, *on_top), light=lighting.light)

    def _lighting(self, view: View) -> Lighting:
        if not self._scene.lights:
            return Lighting(self._ambient, (), view)
        lamps = lamps_in(view, self._stage, steady=self._reduced_motion)
        return Lighting(self._ambient, lamps, view)

    def _is_background_near(self) -> bool:
        """Whether the background colour is a floor or a wall, and not a sky behind far planes."""
        planes = self._planes[False, False]
        return not self._has_screen_backdrop and all(is_near_ground(it.parallax) for it in planes)

    def _layers(self, *, front: bool) -> Sequence[LoadedPlane | LoadedParticles]:
        """The planes and particles on one side of the ground, in the order of declaration."""
        planes, declared = self._planes[False, front], self._scene.planes
        particles = [
            it for it in self._scene.particles if it.front == front and it.baseline is None
        ]
        if not particles:
            return planes
        places: dict[LoadedPlane | LoadedParticles, float] = {
            each: each.planes_before - 0.5 for each in particles
        }
        places |= {each: n for n, each in enumerate(declared) if each in planes}
        return sorted(places, key=places.__getitem__)

    def _add_plane(
        self,
        plane: LoadedPlane,
        view: View,
        controller: CameraView | None,
        items: list[DrawItem],
        on_top: list[DrawItem],
    ) -> int:
        """Append a plane, and then the things on it. Returns the index at which those start."""
        layer = LayerTransform.of(plane, view, self._seconds)
        # A background plane blocks clicks, but only if something clickable may be behind.
        behind = self._has_screen_backdrop or any(map(_THING, items))
        first = len(items)
        items += layer.plane_items(plane, self._seconds, hides=behind and not plane.front)
        if plane.style:
            tint, blend = resolve_style(plane.style, self._stage)
            for item in (it for it in items[first:] if isinstance(it, SpriteItem) and it.tint[3]):
                item.tint, item.blend, item.takes_light = tint, blend, plane.style.lit
        past_plane = len(items)
        if plane in self._bodies.animated or self._queries.has_things_on(plane):
            bodies = self._add_hotspots(plane, layer, None, controller, items)
            self._add_bodies(bodies, layer, items, on_top)
        return past_plane

    def _add_ground(
        self,
        view: View,
        controller: CameraView | None,
        lighting: Lighting,
        items: list[DrawItem],
        on_top: list[DrawItem],
        background: int,
    ) -> None:
        layer = LayerTransform.of(None, view, self._seconds)
        effects = None
        if self._scene.has_ground_effects or self._bodies.casting_shadows:
            effects = GroundEffects(self._stage, lighting.lamps, layer)
        box = effects.source_box(self._bodies.casting_shadows) if effects else None
        bodies = self._add_hotspots(None, layer, box, controller, items)
        first = len(items)
        items += self._pen_items(layer, behind=True)
        if effects:
            effects.tint_actors(bodies)
            # A layer below 0 holds rugs and decks, on which the shadows of those above must fall.
            for number, group in groupby(bodies, lambda each: min(0, each.depth[0])):
                bodies = list(group)
                items += effects.items_under(
                    [it for it in bodies if it.body is not self._bodies.dragged]
                )
                if number < 0:
                    self._add_bodies(bodies, layer, items, on_top)
                    bodies = []
        for baseline, part in self._sorted_among_bodies(layer):
            behind_it = bisect_left(bodies, (0, baseline), key=attrgetter("depth"))
            self._add_bodies(bodies[:behind_it], layer, items, on_top)
            del bodies[:behind_it]
            items += self._items_among_bodies(part, layer, lighting, items[background:])
        self._add_bodies(bodies, layer, items, on_top)
        if self._ambient != WHITE:
            lighting.apply(items[first:], near_ground=True)
        items += lighting.glows() if lighting.lamps else ()
        items += self._pen_items(layer, behind=False)

    def _add_hotspots(
        self,
        plane: LoadedPlane | None,
        layer: LayerTransform,
        box: Box | None,
        controller: CameraView | None,
        items: list[DrawItem],
    ) -> list[PlacedBody]:
        """Append a layer's hotspots in view. Returns its bodies in view, or else in a box."""
        visible = layer.visible_box
        things = self._queries.within(box or visible, plane)
        hotspots = [each for each in things if isinstance(each, LoadedHotspot)]
        if box:
            hotspots = [each for each in hotspots if visible.touches(each.shape.box)]
        items += map(layer.hit_area, sorted(hotspots, key=lambda each: each.order))
        bodies = [each for each in things if isinstance(each, Body)]
        return self._bodies.place(bodies, plane, box or visible, layer, controller)

    def _add_bodies(
        self,
        bodies: Sequence[PlacedBody],
        layer: LayerTransform,
        items: list[DrawItem],
        on_top: list[DrawItem],
    ) -> None:
        """Append the bodies that are in view to `items`, or the dragged one to `on_top`."""
        bounds, dragged = layer.view.flat_bounds, self._bodies.dragged
        for each in bodies:
            if each.item.rect.colliderect(bounds):
                (on_top if each.body is dragged else items).append(each.item)

    def _sorted_among_bodies(
        self, layer: LayerTransform
    ) -> list[tuple[float, LoadedWalkBehind | LoadedParticles]]:
        """The walk-behinds in view, and the particles that have a baseline, back to front."""
        scene = self._scene
        parts: list[tuple[float, LoadedWalkBehind | LoadedParticles]] = [
            (each.baseline, each) for each in scene.particles if each.baseline is not None
        ]
        if scene.walk_behinds:
            visible = layer.visible_box
            parts += ((it.baseline, it) for it in self._queries.areas(LoadedWalkBehind, visible))
        return sorted(parts, key=itemgetter(0))

    def _items_among_bodies(
        self,
        part: LoadedWalkBehind | LoadedParticles,
        layer: LayerTransform,
        lighting: Lighting,
        behind: Sequence[DrawItem],
    ) -> list[SpriteItem]:
        if isinstance(part, LoadedParticles):
            return self._particle_items(part, layer.view, lighting)
        planes = self._planes[False, False]
        return list(walk_behind_items(part, planes, layer, behind, self._stage, self._seconds))

    def _particle_items(
        self, particles: LoadedParticles, view: View, lighting: Lighting
    ) -> list[SpriteItem]:
        """With reduced motion they stand still, as in a painting. A minimap has none."""
        if view.ignore_parallax:
            return []
        shown = particles.when(self._queries.story)
        tint, blend = resolve_style(particles.style, self._stage, shown=shown)
        seconds = 0 if self._reduced_motion else self._seconds
        return particle_items(particles, view, seconds, tint, blend, lighting)

    def _pen_items(self, layer: LayerTransform, *, behind: bool) -> list[SpriteItem]:
        items = (self._rasterizer.rasterize(op, layer) for op in self._pen_ops[behind])
        return [each for each in items if each and each.rect.colliderect(layer.view.flat_bounds)]
