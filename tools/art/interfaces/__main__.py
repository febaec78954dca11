"""Write the art of all four demos, or of those named: `python -m tools.art.interfaces`."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from tools.art.brush import placed
from tools.art.burrow.font import write_font
from tools.art.interfaces import cursors, figure, icons, props
from tools.art.interfaces.figure import Costume, Pose
from tools.art.interfaces.inks import ComicInk, Ink, PixelInk, WashInk
from tools.art.interfaces.looks import LOOKS, Look
from tools.art.interfaces.plan import DOOR, FAR_WIDTH, HEIGHT, POSTER, VIEW, WIDTH
from tools.art.paths import box, oval
from tools.art.sheet import Frame, write_sheet

_FIGURE = 168, 252
# Each prop's size, and its drawing for each tag.
_PROPS: dict[str, tuple[tuple[int, int], dict[str, Callable[..., None]]]] = {
    "barrel": ((102, 114), {"idle": props.barrel}),
    "coin": ((36, 30), {"idle": props.dropped_coin}),
    "crate": ((132, 138), {
        "shut": partial(props.crate, is_open=False), "open": partial(props.crate, is_open=True),
    }),
    "drain": ((120, 42), {
        "full": partial(props.drain, glinting=True), "empty": partial(props.drain, glinting=False),
    }),
    "poster": ((120, 132), {
        "up": partial(props.poster, is_up=True), "down": partial(props.poster, is_up=False),
    }),
    "door": ((132, 210), {
        "shut": partial(props.door, is_open=False), "open": partial(props.door, is_open=True),
    }),
}  # fmt: skip


def _standing(look: Look, sketch: Callable[[Ink], None], size: tuple[int, int]) -> Image.Image:
    return look.draw(sketch, size, (size[0] / 2, size[1]))


def _centred(look: Look, icon: icons.Icon, side: int, scale: float) -> Image.Image:
    middle = side / 2, side / 2
    return look.draw(lambda ink: icon(ink, look.materials), (side, side), middle, scale)


def _animation(look: Look, costume: Costume, poses: Sequence[tuple[Pose, int]]) -> list[Frame]:
    return [
        Frame(_standing(look, partial(figure.figure, costume=costume, pose=pose), _FIGURE), ms)
        for pose, ms in poses
    ]


def _portrait(ink: Ink, look: Look, costume: Costume, pose: Pose) -> None:
    ink.body(box(1, 1, 88, 88, 4), look.materials.gold, 0)
    ink.flat(oval(45, 42, 38, 38), look.materials.paper)
    ink.canvas.clipPath(box(2, 2, 86, 86, 4), doAntiAlias=True)
    with placed(ink.canvas, (40, 144 if costume.burly else 128)):
        figure.bust(ink, costume, Pose(mouth=pose.mouth, nod=pose.nod))


def _write_cast(look: Look) -> None:
    still = {"idle": figure.STILL, "talk": figure.TALK}
    moving = still | {"walk": figure.WALK, "reach": figure.REACH}
    for name, costume, tags in (("caller", look.caller, moving), ("guard", look.guard, still)):
        drawn = {tag: _animation(look, costume, poses) for tag, poses in tags.items()}
        write_sheet(look.folder / f"{name}.png", drawn, pack=look.pack)
        if look.ink is WashInk:
            faces = [partial(_portrait, look=look, costume=costume, pose=p) for p, _ in figure.TALK]
            talk = [Frame(look.draw(each, (90, 90), scale=2), 125) for each in faces]
            write_sheet(look.folder / f"{name}_portrait.png", {"talk": talk}, pack=look.pack)


def _write_things(look: Look) -> None:
    for name, (size, tags) in _PROPS.items():
        sketches = {tag: partial(draw, made=look.materials) for tag, draw in tags.items()}
        drawn = {tag: [Frame(_standing(look, each, size), 1000)] for tag, each in sketches.items()}
        if len(drawn) > 1:
            write_sheet(look.folder / f"{name}.png", drawn, pack=look.pack)
        else:
            look.pack(drawn["idle"][0].picture).save(look.folder / f"{name}.png", optimize=True)


def _write_interface(look: Look) -> None:
    """All but pixel art is drawn at twice the view's size, to stay sharp in a large window."""
    scale, folder = 1 if look.ink is PixelInk else 2, look.folder / "ui"
    folder.mkdir(exist_ok=True)
    pictures = {
        name: look.draw(sketch, (side, side), scale=scale)
        for name, (side, sketch) in look.frames.items()
    }
    items = {"coins": props.coin, "magnet": props.magnet, "swordfish": icons.swordfish}
    for side, drawings in ((60, items), (52, look.icons)):
        for name, icon in drawings.items():
            pictures[name] = _centred(look, icon, side, scale)
    for name, picture in pictures.items():
        look.pack(picture).save(folder / f"{name}.png", optimize=True)
    if look.ink is PixelInk:
        write_sheet(folder / "cursor.png", cursors.crosshair(look))
    if look.ink is ComicInk:
        write_sheet(folder / "cursor.png", cursors.sight(look), pack=look.pack)


def _doorstep(ink: Ink, look: Look) -> None:
    with placed(ink.canvas, (DOOR, 468)):
        props.door(ink, look.materials, is_open=False)
    with placed(ink.canvas, (POSTER, 390)):
        props.poster(ink, look.materials, is_up=True)
    with placed(ink.canvas, (1500, 513)):
        figure.figure(ink, look.caller, figure.TALK[0][0])
    with placed(ink.canvas, (1701, 501)):
        ink.canvas.scale(-1, 1)
        figure.figure(ink, look.guard, Pose())


def _write_room(look: Look) -> None:
    far, near = look.plane(look.far, (FAR_WIDTH, HEIGHT)), look.plane(look.near, (WIDTH, HEIGHT))
    # The cover is the view of the door. A page of the hub shows only the band through its middle.
    wide, top, tall = (each // look.ink.grid for each in (VIEW, 60, 540))
    cover = far.crop((far.width - wide, top, far.width, top + tall))
    for layer in near, look.draw(partial(_doorstep, look=look), (WIDTH, HEIGHT)):
        cover.alpha_composite(layer, source=(wide, top))
    for name, picture in {"far": far, "near": near, "cover": cover}.items():
        lossless = look.ink is PixelInk
        picture.save(look.folder / f"{name}.webp", lossless=lossless, quality=82, method=5)


def main(names: list[str]) -> None:
    for look in LOOKS:
        if names and look.adventure not in names:
            continue
        if look.ink is PixelInk:
            write_font(look.folder / look.font)
        for write in (_write_room, _write_cast, _write_things, _write_interface):
            write(look)


if __name__ == "__main__":
    main(sys.argv[1:])
