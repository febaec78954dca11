"""Write the inn's pictures and walk mask: `python -m tools.art.lighthouse.inn [PICTURE ...]`."""

import skia
from PIL import Image

from tools.art.brush import wash
from tools.art.colour import rgb
from tools.art.lighthouse.furniture.lamps import candle_flame, lantern
from tools.art.lighthouse.furniture.lighting import cutout, lit
from tools.art.lighthouse.furniture.studio import Loops, Stills, write_pictures
from tools.art.lighthouse.furniture.textiles import rag_rug
from tools.art.lighthouse.inn import bar, curios, dresser, hearth, shell
from tools.art.lighthouse.inn.layout import LANTERN, SIZE, light, walkable
from tools.art.lighthouse.output import save_mask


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
    room.alpha_composite(cutout(shell.dusk, whole))
    room.alpha_composite(lit(_overhead, light, whole))
    room.alpha_composite(cutout(_burning, whole))
    return room


_STILLS: Stills = {
    "room": _room,
    "counter": lambda: lit(bar.counter, light, (184, 424, 288, 174)),
    "table": lambda: lit(bar.table, light, (225, 576, 240, 136)),
    "butter": lambda: cutout(bar.butter, (390, 423, 68, 52)),
    "spoon": lambda: cutout(bar.spoon, (364, 601, 88, 44)),
    "basket": lambda: lit(curios.wool_basket, _backlight, (1116, 618, 164, 102)),
    "cask": lambda: lit(curios.near_cask, _backlight, (0, 608, 124, 112)),
}
_LOOPS: Loops = {
    "fire": hearth.fire,
    "flicker": hearth.flicker,
    "hot_stone": hearth.hot_stone,
    "glint": dresser.glint,
    "candle": candle_flame,
}


def main() -> None:
    write_pictures("inn", _STILLS, _LOOPS, room="room")
    save_mask("inn", walkable, SIZE)


if __name__ == "__main__":
    main()
