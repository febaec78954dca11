"""Write the icons: `python -m tools.art.lighthouse.items [ICON ...]`."""

import sys
from functools import partial

import skia
from PIL import Image, ImageFilter

from tools.art.lighthouse.items import beachcombings, kitchenware, oil_can, warming, woolcraft
from tools.art.lighthouse.palette import SHADOW
from tools.art.lighthouse.press import picture, publish
from tools.art.raster import Drawing, grain, render

_SIZE = 128
_MARGIN = 4
_ICONS: tuple[Drawing, ...] = (
    *(beachcombings.key, beachcombings.oar, beachcombings.bottle, beachcombings.cork),
    *(beachcombings.note, beachcombings.fishbone, beachcombings.dirty_prism, beachcombings.prism),
    *(kitchenware.butter, kitchenware.spoon, kitchenware.vinegar, kitchenware.matches),
    *(kitchenware.teapot, kitchenware.pinks, kitchenware.cottage),
    *(oil_can.leaky_can, oil_can.can, oil_can.oil),
    *(warming.stone, warming.towel, warming.warmer),
    *(woolcraft.wool, woolcraft.needle, woolcraft.potato, woolcraft.spindle),
    *(woolcraft.yarn, woolcraft.sock),
)


def _fitted(drawing: Drawing) -> Image.Image:
    box = render(drawing, (2 * _SIZE, 2 * _SIZE), (_SIZE, _SIZE)).getbbox()
    assert box
    left, top, right, bottom = box
    scale = (_SIZE - 2 * _MARGIN) / max(right - left, bottom - top)

    def centred(canvas: skia.Canvas) -> None:
        canvas.scale(scale, scale)
        canvas.translate(_SIZE - (left + right) / 2, _SIZE - (top + bottom) / 2)
        drawing(canvas)

    return render(centred, (_SIZE, _SIZE), (_SIZE / 2, _SIZE / 2))


def _backed(icon: Image.Image) -> Image.Image:
    """With a close plum shadow, which parts a pale pointer from a pale sky."""
    shadow = Image.new("RGBA", icon.size, f"#{SHADOW & 0xFFFFFF:06x}")
    spread = icon.getchannel("A").filter(ImageFilter.MaxFilter(3))
    shadow.putalpha(spread.filter(ImageFilter.GaussianBlur(1)).point(lambda alpha: alpha * 0.8))
    return Image.alpha_composite(shadow, icon)


def _icon(drawing: Drawing) -> Image.Image:
    return grain(_backed(_fitted(drawing)))


def main(names: list[str]) -> None:
    publish("items", {each.__name__: picture(partial(_icon, each)) for each in _ICONS}, names)


if __name__ == "__main__":
    main(sys.argv[1:])
