"""The Side Door: cursors that cycle, and speech in a box with portraits, on parchment."""

from widescene import Actor, Adventure, Cursor, NineSlice, Theme, Verb
from widescene.widgets import Button, Column, Picture, Row, Text, Widget

from .._interfaces import ACHIEVEMENTS, CREDITS, DIALOGUES, ITEMS, Story, notes, yard

verbs = [
    Verb("look", "Behold", "ui/look.png"),
    Verb("use", "Handle", "ui/use.png", joins="on"),
    Verb("talk", "Address", "ui/talk.png"),
    Verb("smell", "Smell", "ui/smell.png", reply="It smells of pocket."),
]

# The pictures are painted at twice the view's size.
page = NineSlice("ui/panel.png", scale=0.5)
theme = Theme(
    text="#3e2816",
    accent="#a02c1c",
    muted="#8c7654",
    selected_text="#3e2816",
    bubble_text="#3e2816",
    dim="#4e3420",
    panel=page,
    bubble=page,
    button=NineSlice("ui/button.png", scale=0.5),
    selected=NineSlice("ui/selected.png", scale=0.5),
    label=NineSlice("ui/label.png", scale=0.5),
    text_scale=1.2,
    cursor={
        "default": Cursor("ui/arrow.png", (12, 12), scale=0.4),
        "walk": Cursor("ui/walk.png", "centre", scale=0.4),
    },
    icons={"bag": "ui/bag.png"},
    sounds={"click": "sound/harp.ogg", "open": "sound/page.ogg", "close": "sound/page.ogg"},
    speech="box",
    option_numbers=False,
    counts={"coins": "coins"},
)

adventure = Adventure(
    "The Side Door",
    blurb="One door, four interfaces. Right click to change what the cursor does.",
    cover="cover.webp",
    story=Story,
    player=Actor("Gilly", "caller.json", speed=240, portrait="caller_portrait.json"),
    scenes=[yard(verbs, label="Guard", portrait="guard_portrait.json")],
    items=ITEMS,
    dialogues=DIALOGUES,
    achievements=ACHIEVEMENTS,
    credits=CREDITS,
    view=(960, 600),
    font="IMFellEnglish.ttf",
    verbs=verbs,
    controls="verb_cycle",
    theme=theme,
)


@adventure.screen("notebook", key="n", label="Tale")
def notebook(s: Story) -> Widget:
    title = Text("The Tale So Far", 34, "accent", "centre")
    return Column(title, *notes(s), Button("Close", action="close"), padding=14)


@adventure.screen("ending")
def ending(s: Story) -> Widget:
    return Column(
        Picture("guard_portrait.json", width=120),
        Text("And she had soup ever after.", 34, "accent"),
        Row(
            Button("Tell it again", action="new_game", main=True),
            Button("Credits", action="credits"),
            Button("Shut the book", action="main_menu"),
        ),
        align="centre",
        gap=16,
        padding=14,
    )
