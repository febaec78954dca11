"""The two tilesets, as Tiled saves them: a sheet of 8 px tiles, and a collection of things."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import TILE
from tools.art.burrow.terrain import Corners

VERSIONS = {"version": "1.10", "tiledversion": "1.11.2"}
_COLUMNS = 24
_ATLAS_WIDTH = 640


def element(parent: Element | None, tag: str, attributes: Mapping[str, object]) -> Element:
    made = Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(made)
    return made


def write_xml(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', "utf-8", newline="\n")


class Tileset:
    """Gives each distinct picture or animation a number, counted through the map from `first`."""

    def __init__(self, name: str, first: int) -> None:
        self.name, self.first = name, first
        self._pictures: list[Art] = []
        self._numbers: dict[tuple[bytes, ...], int] = {}
        self._animations: dict[int, tuple[list[int], int]] = {}

    def gid(self, frames: Sequence[Art], beat: int = 0) -> int:
        """0 for a picture with nothing in it."""
        if not any(each.ink.any() for each in frames):
            return 0
        return self.first + self._number(frames, beat)

    def _number(self, frames: Sequence[Art], beat: int = 0) -> int:
        key = tuple(each.pixels.tobytes() + repr(each.size).encode() for each in frames)
        if key not in self._numbers:
            number = self._numbers[key] = len(self._pictures)
            self._pictures.append(frames[0])
            if len(frames) > 1:
                self._animations[number] = (
                    [number, *(self._number([each]) for each in frames[1:])],
                    beat,
                )
        return self._numbers[key]

    def _root(self, width: int, height: int, columns: int) -> Element:
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": len(self._pictures)}
        return element(
            None, "tileset", {**VERSIONS, "name": self.name, **sizes, "columns": columns}
        )

    def _animate(self, tile: Element, number: int) -> None:
        numbers, beat = self._animations[number]
        animation = element(tile, "animation", {})
        for each in numbers:
            element(animation, "frame", {"tileid": each, "duration": beat})

    def _image(self, parent: Element, art: Art) -> None:
        element(
            parent,
            "image",
            {"source": f"{self.name}.png", "width": art.size[0], "height": art.size[1]},
        )

    def _save(self, root: Element, art: Art, folder: Path) -> None:
        art.image().save(folder / f"{self.name}.png", optimize=True)
        write_xml(root, folder / f"{self.name}.tsx")


class Sheet(Tileset):
    def __init__(self, name: str, first: int) -> None:
        super().__init__(name, first)
        self.terrains: dict[str, dict[int, Corners]] = {}  # for Tiled's terrain brush, by gid

    def stamp(self, art: Art) -> list[list[int]]:
        """A picture cut into rows of tiles."""
        width, height = art.size
        return [
            [self.gid([art.cut(x, y, TILE, TILE)]) for x in range(0, width, TILE)]
            for y in range(0, height, TILE)
        ]

    def write(self, folder: Path) -> None:
        self._pictures += [Art(TILE, TILE)] * (-len(self._pictures) % _COLUMNS)
        art = Art(_COLUMNS * TILE, len(self._pictures) // _COLUMNS * TILE)
        for number, picture in enumerate(self._pictures):
            art.put(picture, number % _COLUMNS * TILE, number // _COLUMNS * TILE)
        root = self._root(TILE, TILE, _COLUMNS)
        self._image(root, art)
        for number in sorted(self._animations):
            self._animate(element(root, "tile", {"id": number}), number)
        terrains = element(root, "wangsets", {})
        for name, tiles in self.terrains.items():
            terrain = element(terrains, "wangset", {"name": name, "type": "corner", "tile": -1})
            for label, colour in ((name, "#ab6b47"), ("air", "#5fb5b5")):
                element(
                    terrain,
                    "wangcolor",
                    {"name": label, "color": colour, "tile": -1, "probability": 1},
                )
            for gid, corners in sorted(tiles.items()):
                clockwise = ",".join(f"0,{2 - corners[each]}" for each in (1, 3, 2, 0))
                element(terrain, "wangtile", {"tileid": gid - self.first, "wangid": clockwise})
        self._save(root, art, folder)


class Collection(Tileset):
    """Each of its tiles is a rectangle of one picture."""

    def write(self, folder: Path) -> None:
        places, x, y, shelf = {}, 0, 0, 0
        for number, picture in sorted(enumerate(self._pictures), key=lambda each: -each[1].size[1]):
            if x + picture.size[0] > _ATLAS_WIDTH:
                x, y, shelf = 0, y + shelf, 0
            places[number] = x, y
            x, shelf = x + picture.size[0], max(shelf, picture.size[1])
        art = Art(_ATLAS_WIDTH, y + shelf)
        widest, tallest = (max(each.size[axis] for each in self._pictures) for axis in (0, 1))
        root = self._root(widest, tallest, 0)
        element(root, "grid", {"orientation": "orthogonal", "width": 1, "height": 1})
        for number, picture in enumerate(self._pictures):
            (x, y), (width, height) = places[number], picture.size
            art.put(picture, x, y)
            tile = element(
                root, "tile", {"id": number, "x": x, "y": y, "width": width, "height": height}
            )
            self._image(tile, art)
            if number in self._animations:
                self._animate(tile, number)
        self._save(root, art, folder)
