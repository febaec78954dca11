"""`GroundEffects`: what the ground does to the bodies on it, and what they leave on it."""

from collections.abc import Sequence

from ..model.loaded import LoadedActor
from ..model.loaded_atmosphere import LoadedMirror
from ..space import Box
from ..stage import Stage
from .bodies import PlacedBody
from .draw_list import SpriteItem
from .falloff import lamp_falloff
from .images import multiplied
from .lamps import Lamp
from .mirrors import reflection_item
from .parallax import LayerTransform
from .regions import ground_tint
from .shadows import groundedness, shadow_item, shadow_width
from .styles import FULL, as_tint, mixed

_LAMP_COLOUR_SHARE = 0.75  # how far a lamp colours an actor, in a scene with no light of its own


class GroundEffects:
    """Tints, shadows and reflections in one view."""

    def __init__(self, stage: Stage, lamps: Sequence[Lamp], layer: LayerTransform) -> None:
        self._stage, self._scene = stage, stage.queries.scene
        self._lamps, self._layer = lamps, layer
        self._mirrors: list[tuple[LoadedMirror, float]] = []  # each with how far it has faded in
        if self._scene.mirrors:
            near = self._scene.areas.within(layer.visible_box)
            for mirror in sorted((it for it in near if isinstance(it, LoadedMirror)), key=_name):
                [strength] = stage.eased(mirror, (float(bool(mirror.when(stage.queries.story))),))
                self._mirrors += [(mirror, strength)] if strength else []

    def source_box(self, casting_shadows: Sequence[LoadedActor]) -> Box:
        """The box in which a body may be, and still show in view: itself, or by its effects."""
        box = visible = self._layer.visible_box
        if casting_shadows:
            margin = max(map(shadow_width, casting_shadows))
            box = box.inflated(margin, margin)
        for mirror, _ in self._mirrors:
            x, y = map(abs, mirror.offset)
            reach = visible.inflated(x, y + visible.size[1])
            box = Box.bounding([*box.corners, *reach.corners])
        return box

    def tint_actors(self, bodies: Sequence[PlacedBody]) -> None:
        """Props are left alone, since they are painted to suit the place where they stand."""
        scene = self._scene
        if not (scene.regions or scene.light_map or self._lamps):
            return
        for placed in bodies:
            if not (isinstance(placed.body, LoadedActor) and placed.item.takes_light):
                continue
            (x, y), tint = placed.at, ground_tint(placed.at, self._stage)
            # A scene's own light already gives each pixel the lamps' colours.
            share = 0 if scene.light else _LAMP_COLOUR_SHARE
            y -= placed.item.rect.h / self._layer.view.magnification / 2
            y += placed.image.ground_offset()[1] * placed.scale / 2
            for (lamp_x, lamp_y), radius, colour, _ in self._lamps if share or tint != FULL else ():
                square = ((x - lamp_x) ** 2 + (y - lamp_y) ** 2) / radius**2
                if square < 1 and (brightness := max(colour)):
                    hue = colour[0] / brightness, colour[1] / brightness, colour[2] / brightness
                    strength = float(lamp_falloff(square)) * brightness
                    tint = mixed(tint, mixed(FULL, hue, share), strength)
            placed.item.tint = multiplied(placed.item.tint, as_tint(tint))

    def items_under(self, bodies: Sequence[PlacedBody]) -> list[SpriteItem]:
        """The reflections and then the shadows of some bodies, which are given back to front."""
        stage, layer = self._stage, self._layer
        items: list[SpriteItem | None] = []
        for mirror, strength in self._mirrors:
            # In a wall mirror, whoever is nearest to the wall is in front.
            for placed in bodies if mirror.kind == "ground" else reversed(bodies):
                if item := reflection_item(mirror, strength, placed, layer):
                    fade = groundedness(placed.sprite, stage)
                    item.tint = *item.tint[:3], round(item.tint[3] * fade)
                    items.append(item)
        for placed in bodies:
            if isinstance(actor := placed.body, LoadedActor) and actor.shadow:
                strength = groundedness(placed.sprite, stage)
                items.append(shadow_item(actor, placed, strength, layer))
        return [it for it in items if it and it.rect.colliderect(layer.view.flat_bounds)]


def _name(mirror: LoadedMirror) -> str:
    return mirror.name
