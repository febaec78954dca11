"""The interface: black lacquer and brass, in the game's own pixels."""

from widescene import Cursor, NineSlice, Theme

THEME = Theme(
    pixel_grid=True,
    font=("interface/midnight.ttf", 10),
    text="#f2e2c0",
    muted="#7f9bb3",
    accent="#ffb454",
    selected_text="#1c1018",
    outline="#07080f",
    dim="#07080f",
    panel=NineSlice("interface/panel.png", 11, padding=6),
    bubble=NineSlice("interface/speech.png", 7, padding=6),
    bar=NineSlice("interface/bar.png", (7, 5, 7, 5), padding=3),
    button=NineSlice("interface/button.png", 4),
    hovered=NineSlice("interface/hovered.png", 4),
    selected=NineSlice("interface/selected.png", 4),
    label=NineSlice("interface/label.png", 4, padding=3),
    speech="box",
    sounds={"click": "sound/tick.ogg", "open": "sound/paper.ogg"},
    cursor={
        "default": Cursor("interface/cursors.json", (1, 1), tag="arrow"),
        "hover": Cursor("interface/cursors.json", (6, 6), tag="lens"),
        "walk": Cursor("interface/cursors.json", "centre", tag="walk"),
        "busy": Cursor("interface/cursors.json", "centre", tag="watch"),
    },
    icons={
        name: f"interface/{name}.png"
        for name in ("bag", "menu", "home", "cross", "left", "right", "up", "down")
    },
)
