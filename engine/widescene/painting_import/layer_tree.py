"""Flattens a painting's tree of layers into the parts of a scene, from the bottom up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer, Artboard, Group, Layer
from psd_tools.constants import BlendMode

from .layer_names import MARKERS, LayerName, Purpose, read_name

_PLAIN_BLENDS = (BlendMode.NORMAL, BlendMode.PASS_THROUGH, BlendMode.DISSOLVE)


@dataclass(frozen=True, eq=False)
class PaintingPart:
    """A layer or a group that becomes one thing in the scene."""

    layer: Layer
    name: LayerName
    parallax: float  # its own, or else that of a group that it is in
    in_foreground: bool

    @property
    def purpose(self) -> Purpose:
        return self.name.purpose

    @property
    def blend(self) -> BlendMode:
        modes = (each.blend_mode for each in (self.layer, *ancestors(self.layer)))
        return next((each for each in modes if each not in _PLAIN_BLENDS), BlendMode.NORMAL)


def find_parts(psd: PSDImage) -> list[PaintingPart]:
    return [part for layer in psd for part in _parts(layer, LayerName("plane", ""), False)]


def _parts(layer: Layer, outer: LayerName, in_foreground: bool) -> Iterator[PaintingPart]:
    """`outer` has the purpose and the parallax that a layer takes from the groups round it."""
    if layer.clipping:  # it is drawn with the layer that it is clipped to
        return
    name = _name_of(layer)
    if name.purpose == "plane" and not isinstance(layer, AdjustmentLayer):
        # Among props, a layer in a mode such as Overlay is shading, and no prop itself.
        is_shading = outer.purpose == "prop" and layer.blend_mode not in _PLAIN_BLENDS
        name = replace(name, purpose="plane" if is_shading else outer.purpose)
    parallax = next(each for each in (name.parallax, outer.parallax, 1) if each is not None)
    in_foreground = in_foreground or name.is_foreground
    if isinstance(layer, Group) and _is_folder(layer, name):
        for child in layer:
            yield from _parts(child, LayerName(name.purpose, "", parallax), in_foreground)
        return
    yield PaintingPart(layer, name, parallax, in_foreground)
    if name.purpose != "ignore":
        for inner in _named_within(layer):
            yield from _parts(inner, LayerName("plane", "", parallax), in_foreground)


def _name_of(layer: Layer) -> LayerName:
    name = read_name(layer.name)
    if isinstance(layer, AdjustmentLayer) and name.purpose != "ignore":
        return LayerName("plane", name.words)
    return name


def _is_folder(group: Group, name: LayerName) -> bool:
    """Whether each layer of a group is a part of its own, rather than all being one picture."""
    if name.is_plural or isinstance(group, Artboard):
        return True
    inner = (_name_of(each) for each in group.descendants(include_clip=False))
    return name.purpose == "plane" and any(
        each.purpose == "prop" or each.parallax is not None or each.is_foreground for each in inner
    )


def _stands_apart(layer: Layer) -> bool:
    purpose = _name_of(layer).purpose
    return purpose == "ignore" or (purpose != "plane" and not layer.clipping)


def _named_within(layer: Layer) -> Iterator[Layer]:
    for child in layer if isinstance(layer, Group) else ():
        yield from [child] if _stands_apart(child) else _named_within(child)


def ancestors(layer: Layer) -> list[Group]:
    """The groups that a layer is in, from the innermost."""
    parent = layer.parent
    return [parent, *ancestors(parent)] if isinstance(parent, Group) else []


def members(layer: Layer) -> Iterator[Layer]:
    """A layer, with the visible layers that are in it or clipped to it."""
    yield layer
    for each in (*_children(layer), *layer.clip_layers):
        if each.visible and not _stands_apart(each):
            yield from members(each)


def _children(layer: Layer) -> list[Layer]:
    return [each for each in layer if not each.clipping] if isinstance(layer, Group) else []


@dataclass(frozen=True, eq=False)
class LayerBatch:
    """Layers that are drawn in one go: as paint, or as a filter on the colours beneath them."""

    layers: tuple[Layer, ...]
    is_filter: bool = False


def batches_of(part: PaintingPart) -> list[LayerBatch]:
    """A group that passes through may mix paint with filters, which reach outside it too.

    In a prop only adjustments are filters, so that a shadow in Multiply mode stays with the prop.
    """

    def is_filter(layer: Layer) -> bool:
        is_blended = part.purpose == "plane" and layer.blend_mode not in _PLAIN_BLENDS
        return is_blended or isinstance(layer, AdjustmentLayer)

    def split(layer: Layer) -> list[Layer]:
        if layer.blend_mode != BlendMode.PASS_THROUGH or layer.has_effects():
            return [layer]
        shown = (each for each in _children(layer) if each.visible and not _stands_apart(each))
        inner = [each for child in shown for each in split(child)]
        return inner if any(map(is_filter, inner)) else [layer]

    if part.purpose in MARKERS:
        return [LayerBatch((part.layer,))]
    batches: list[LayerBatch] = []
    for layer in split(part.layer):
        if batches and not batches[-1].is_filter and not is_filter(layer):
            batches[-1] = LayerBatch((*batches[-1].layers, layer))
        else:
            batches.append(LayerBatch((layer,), is_filter(layer)))
    return batches


def can_filter(layer: Layer, lower: Layer) -> bool:
    """Whether a filter reaches a layer beneath it. Only a group that passes through lets it out."""
    isolated = [each for each in ancestors(layer) if each.blend_mode != BlendMode.PASS_THROUGH]
    return not isolated or any(each is isolated[0] for each in ancestors(lower))
