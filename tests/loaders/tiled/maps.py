import pygame

from tests.projects import filled

TILESET = """
<tileset firstgid="1" name="sheet" tilewidth="20" tileheight="20" tilecount="3" columns="3">
 <image source="sheet.png" width="60" height="20" trans="ff00ff"/>
 <tile id="1"><objectgroup><object x="0" y="0" width="10" height="20"/></objectgroup></tile>
 <tile id="2"><animation><frame tileid="0" duration="100"/>\
<frame tileid="1" duration="100"/></animation></tile>
</tileset>"""


def tmx(body, size=(40, 30), more=""):
    sizes = f'width="{size[0]}" height="{size[1]}" tilewidth="20" tileheight="20"'
    return f'<map orientation="orthogonal" {sizes} {more}>{TILESET}\n{body}\n</map>'


JSON_TILESET = {
    **{"name": "sheet", "tilewidth": 20, "tileheight": 20, "tilecount": 3, "columns": 3},
    **{"image": "sheet.png", "imagewidth": 60, "imageheight": 20, "transparentcolor": "#ff00ff"},
    "tiles": [
        {"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 10, "height": 20}]}},
        {"id": 2, "animation": [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 100}]},
    ],
}


def tmj(*layers, **more):
    """The data of a JSON map like that of `tmx`."""
    sizes = {"width": 40, "height": 30, "tilewidth": 20, "tileheight": 20}
    tilesets = [{"firstgid": 1, **JSON_TILESET}]
    return {"type": "map", **sizes, "tilesets": tilesets, "layers": list(layers), **more}


def tiles(numbers, size=(40, 30), more=""):
    """A tile layer with `numbers[column, row]` set."""
    data = ",".join(str(numbers.get((x, y), 0)) for y in range(size[1]) for x in range(size[0]))
    sizes = f'width="{size[0]}" height="{size[1]}"'
    return f'<layer name="tiles" {sizes} {more}><data encoding="csv">{data}</data></layer>'


def thing(attributes, shape="", **properties):
    listed = "".join(
        f'<property name="{name}" type="{value[0]}" value="{value[1]}"/>'
        if isinstance(value, tuple)
        else f'<property name="{name}" value="{value}"/>'
        for name, value in properties.items()
    )
    return f"\n<object {attributes}><properties>{listed}</properties>{shape}</object>"


def layer(*things, more=""):
    return f"<objectgroup {more}>{''.join(things)}</objectgroup>"


def files(**maps):
    """The tiles are green with a corner in the transparent colour, red, and blue."""
    sheet = pygame.Surface((60, 20))
    for n, colour in enumerate(("green", "red", "blue")):
        sheet.blit(filled(colour, (20, 20)), (20 * n, 0))
    sheet.fill("magenta", (0, 0, 4, 4))
    return {"assets/test/sheet.png": sheet} | {
        f"assets/test/{name}.tmx": text for name, text in maps.items()
    }
