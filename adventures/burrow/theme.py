"""The interface, in the game's own pixels and palette."""

from widescene import Cursor, NineSlice, Theme

theme = Theme(
    pixel_grid=True,
    text="#fff3d1",
    muted="#9a8fb8",
    accent="#f7cd72",
    outline="#140e1f",
    dim="#140e1f",
    panel=NineSlice("interface/panel.png", 4, tile=True, padding=5),
    button="interface/button.png",
    hovered="interface/hovered.png",
    selected="interface/selected.png",
    label=NineSlice("interface/label.png", padding=2),
    speech="box",
    option_numbers=False,
    cursor={
        "default": Cursor("interface/cursors.json", (1, 1), tag="arrow"),
        "hover": Cursor("interface/cursors.json", (3, 1), tag="paw"),
        "busy": Cursor("interface/cursors.json", "centre", tag="snail"),
    },
    icons={"bag": "interface/bag.png", "home": "interface/home.png", "menu": "interface/menu.png"},
)
