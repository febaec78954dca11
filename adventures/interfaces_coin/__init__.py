"""The Rusty Nut: a verb coin, a turning cursor and a popup inventory, in rust and chrome."""

from widescene import Actor, Adventure, Cursor, NineSlice, Theme, Verb
from widescene.widgets import Button, Column, Picture, Row, Text, Widget

from .._interfaces import ACHIEVEMENTS, CREDITS, DIALOGUES, ITEMS, Steps, Story, notes, yard

verbs = [
    Verb("look", "Eyeball", "ui/look.png"),
    Verb("talk", "Jaw at", "ui/talk.png"),
    Verb("kick", "Kick", "ui/kick.png", reply="Not worth the leather."),
    Verb("use", "Grab", "ui/use.png", joins="on"),
]

# The pictures are painted at twice the view's size.
theme = Theme(
    text="#f4eedc",
    accent="#ffc93a",
    selected_text="#1a0e0c",
    bubble_text="#1a0e0c",
    panel=NineSlice("ui/panel.png", scale=0.5),
    button=NineSlice("ui/button.png", 52, scale=0.5),
    selected=NineSlice("ui/selected.png", 52, scale=0.5),
    label=NineSlice("ui/label.png", scale=0.5),
    bubble=NineSlice("ui/bubble.png", scale=0.5),
    coin="ui/coin.png",
    text_scale=1.2,
    cursor={
        "default": Cursor("ui/cursor.json", "centre", tag="idle", scale=0.5),
        "hover": Cursor("ui/cursor.json", "centre", tag="hover", scale=0.5),
    },
    icons={"bag": "ui/bag.png"},
    sounds={"click": "sound/clank.ogg", "open": "sound/spanner.ogg"},
    inventory="popup",
    counts={"coins": "coins"},
)

adventure = Adventure(
    "The Rusty Nut",
    blurb="One door, four interfaces. Hold the button down for a verb coin.",
    cover="cover.webp",
    story=Story,
    player=Actor("rider", "caller.json", speed=240),
    scenes=[yard(verbs, Steps(shove="kick"))],
    items=ITEMS,
    dialogues=DIALOGUES,
    achievements=ACHIEVEMENTS,
    credits=CREDITS,
    view=(960, 600),
    font="Bangers.ttf",
    verbs=verbs,
    controls="verb_coin",
    theme=theme,
)


@adventure.screen("notebook", key="n", label="Jobs", anchor="right")
def notebook(s: Story) -> Widget:
    title = Text("Job sheet", 40, "accent")
    return Column(title, *notes(s), Button("Close", action="close"), padding=12)


@adventure.screen("ending")
def ending(s: Story) -> Widget:
    return Column(
        Picture("cover.webp", width=440),
        Text("To be continued, with soup!", 44, "accent"),
        Row(
            Button("Ride again", action="new_game", main=True),
            Button("Credits", action="credits"),
            Button("Hit the road", action="main_menu"),
        ),
        align="centre",
        padding=12,
    )
