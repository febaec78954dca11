"""The Alibi: two buttons, the inventory at the bottom and little else, in black, white and red."""

from widescene import Actor, Adventure, Cursor, NineSlice, Theme
from widescene.widgets import Button, Column, Row, Text, Widget

from .._interfaces import ACHIEVEMENTS, CREDITS, DIALOGUES, ITEMS, Story, notes, yard

BLACK, WHITE, RED = "#08080a", "#f6f4ee", "#e8202a"

# The pictures are painted at twice the view's size.
theme = Theme(
    text=WHITE,
    accent=RED,
    border=WHITE,
    panel=NineSlice("ui/panel.png", scale=0.5),
    button=NineSlice("ui/button.png", scale=0.5),
    label=BLACK,
    bubble=BLACK,
    bubble_text=WHITE,
    selected=RED,
    selected_text=WHITE,
    radius=0,
    cursor={
        "default": Cursor("ui/arrow.png", (12, 12), scale=0.4),
        "use": Cursor("ui/use.png", "centre", scale=0.4),
        "talk": Cursor("ui/talk.png", "centre", scale=0.4),
        "look": Cursor("ui/look.png", "centre", scale=0.4),
    },
    sounds={"click": "sound/typewriter.ogg", "open": "sound/double_bass.ogg"},
    inventory="bottom",
    item_labels=True,
    counts={"coins": "coins"},
    hide=["undo", "bag", "help", "walk_marker"],
)

adventure = Adventure(
    "The Alibi",
    blurb="One door, four interfaces. Two buttons, and no questions asked.",
    cover="cover.webp",
    story=Story,
    player=Actor("detective", "caller.json", speed=240),
    scenes=[yard()],
    items=ITEMS,
    dialogues=DIALOGUES,
    achievements=ACHIEVEMENTS,
    credits=CREDITS,
    view=(960, 600),
    font="CourierPrime-Bold.ttf",
    controls="two_buttons",
    theme=theme,
)


@adventure.screen("hud", anchor="top_right")
def hud(s: Story) -> Widget:
    return Row(Button("Case", show="notebook"), Button("Menu", action="pause"))


@adventure.screen("notebook", key="n", anchor="left")
def notebook(s: Story) -> Widget:
    title = Text("CASE 114", 32, "accent")
    return Column(title, *notes(s), Button("Close", action="close"), padding=14)


@adventure.screen("ending", anchor="left")
def ending(s: Story) -> Widget:
    return Column(
        Text("CASE CLOSED", 44, "accent"),
        Text("The soup was cold. So was the city."),
        Button("Reopen it", action="new_game", main=True),
        Button("Credits", action="credits"),
        Button("Walk away", action="main_menu"),
        gap=12,
        padding=14,
    )
