"""Write the inn's pictures and walk mask: `python -m tools.art.lighthouse.inn [PICTURE ...]`."""

import sys

import skia
from PIL import Image

from tools.art.brush import wash
from tools.art.colour import rgb
from tools.art.lighthouse.furniture.lamps import candle_flame, lantern
from tools.art.lighthouse.furniture.lighting import lit, lit_prop, whole_room
from tools.art.lighthouse.furniture.textiles import rag_rug
from tools.art.lighthouse.inn import bar, curios, dresser, hearth, shell
from tools.art.lighthouse.inn.layout import LANTERN, SIZE, light, walkable
from tools.art.lighthouse.press import Job, cropped, cutout, idle, loop, publish, save_mask


def _furnished(canvas: skia.Canvas) -> None:
    shell.walls(canvas)
    shell.flagstones(canvas)
    rag_rug(canvas, (800, 664), 262, 46)
    shell.floor_shadows(canvas)
    shell.door(canvas)
    shell.window(canvas)
    hearth.chimney(canvas)
    shell.ceiling(canvas)
    bar.back_bar(canvas)
    dresser.dresser(canvas)
    curios.keepsakes(canvas)


def _overhead(canvas: skia.Canvas) -> None:
    shell.casement(canvas)
    curios.socks(canvas)


def _burning(canvas: skia.Canvas) -> None:
    lantern(canvas, LANTERN, 190)
    hearth.firelight(canvas)


def _backlight(canvas: skia.Canvas) -> None:
    wash(canvas, rgb(0x5C4058))


def _room() -> Image.Image:
    whole = (0, 0, *SIZE)
    room = lit(_furnished, light, whole)
    room.alpha_composite(cropped(shell.dusk, whole))
    room.alpha_composite(lit(_overhead, light, whole))
    room.alpha_composite(cropped(_burning, whole))
    return room


_JOBS: dict[str, Job] = {
    "room": whole_room(_room),
    "counter": lit_prop(bar.counter, light, (184, 424, 288, 174)),
    "table": lit_prop(bar.table, light, (225, 576, 240, 136)),
    "butter": cutout(bar.butter, (390, 423, 68, 52)),
    "spoon": cutout(bar.spoon, (364, 601, 88, 44)),
    "basket": lit_prop(curios.wool_basket, _backlight, (1116, 618, 164, 102)),
    "cask": lit_prop(curios.near_cask, _backlight, (0, 608, 124, 112)),
    "fire": loop(hearth.fire, (-76, -151, 152, 164), 16, 75),
    "flicker": idle(hearth.flicker),
    "hot_stone": loop(hearth.hot_stone, (-38, -70, 76, 72), 12, 100),
    "glint": idle(dresser.glint),
    "candle": idle(candle_flame),
}


def main(names: list[str]) -> None:
    publish("inn", _JOBS, names)
    save_mask("inn", walkable, SIZE)


if __name__ == "__main__":
    main(sys.argv[1:])
