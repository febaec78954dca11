"""The Wet Parrot: a verb bar and outlined speech, on the pixel grid of a 320 x 200 screen."""

from widescene import NINE_VERBS, Actor, Adventure, Cursor, NineSlice, Theme
from widescene.widgets import Button, Column, Row, Text, Widget

from .._interfaces import ACHIEVEMENTS, CREDITS, DIALOGUES, ITEMS, Steps, Story, notes, yard

theme = Theme(
    text="#58d8c8",
    accent="#f8e878",
    muted="#7078a0",
    selected_text="#201018",
    panel="ui/panel.png",
    button=NineSlice("ui/button.png", 1),
    selected=NineSlice("ui/selected.png", 1),
    bar="ui/bar.png",
    label="#0c0820",
    cursor={
        "default": Cursor("ui/cursor.json", "centre", tag="idle"),
        "hover": Cursor("ui/cursor.json", "centre", tag="hover"),
    },
    sounds={"click": "sound/beep.ogg", "open": "sound/arpeggio.ogg"},
    speech="outline",
    option_numbers=False,
    pixel_grid=True,
    hide=["walk_marker"],
)

steps = Steps(shove="push", take="pick_up", open="open", pay="give", peel="pull")

adventure = Adventure(
    "The Wet Parrot",
    blurb="One door, four interfaces. This one has nine verbs on a bar.",
    cover="cover.webp",
    story=Story,
    player=Actor("deckhand", "caller.json", speed=80, colour="white"),
    scenes=[yard(NINE_VERBS, steps, scale=1 / 3, top=150, colour="#78f078")],
    items=ITEMS,
    dialogues=DIALOGUES,
    achievements=ACHIEVEMENTS,
    credits=CREDITS,
    view=(320, 200),
    pixel_art=True,
    font="pixel.ttf",
    font_pixels=10,
    verbs=NINE_VERBS,
    controls="verb_bar",
    theme=theme,
)


@adventure.screen("notebook", key="n", label="Log")
def notebook(s: Story) -> Widget:
    return Column(Text("Ship's log", 60, "accent"), *notes(s), Button("Close", action="close"))


@adventure.screen("ending")
def ending(s: Story) -> Widget:
    return Column(
        Text("Ashore at last", 60, "accent", "centre"),
        Text("The soup was turnip.", align="centre"),
        Row(
            Button("Again", action="new_game", main=True),
            Button("Credits", action="credits"),
            Button("Leave", action="main_menu"),
        ),
        gap=16,
    )
