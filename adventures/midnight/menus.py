"""The title, the main menu, the two endings and the credits."""

from widescene import Achievement, Game, Hotspot, Scene
from widescene.widgets import Button, Column, Row, Text, Widget

from .scenery.title import SCENERY
from .story import Story

title = Scene(
    "title",
    *SCENERY,
    Hotspot("begin", (0, 0, 480, 270), label="Begin"),
    player=False,
    music="sound/title.ogg",
    ambience="sound/rain.ogg",
)

ACHIEVEMENTS = [
    Achievement(
        "seven_across",
        "Seven Across",
        "Talk your way into the club.",
        icon="interface/medals/seven_across.png",
    ),
    Achievement("cat", "No Comment", "Question every witness.", icon="interface/medals/cat.png"),
    Achievement(
        "live_wire",
        "Bright Spark",
        "Touch the live sign.",
        icon="interface/medals/live_wire.png",
        secret=True,
    ),
    Achievement(
        "book", "By the Book", "Hand in the ledger.", icon="interface/medals/book.png", secret=True
    ),
    Achievement(
        "rain", "Rain Check", "Lose the ledger.", icon="interface/medals/rain.png", secret=True
    ),
]

CREDITS = """
# Ten Past Midnight
A widescene mystery

# Pictures, music and lettering
Made by the programs in widescene's tools

# Voices
All are synthetic, and were made with Piper

# Hebrew
Model-translated, and not reviewed by a native speaker
"""


@title.on("use", "begin")
async def begin(game: Game[Story]) -> None:
    await game.go("street")
    await game.say("One in the morning, and Lantern Street is short of one moneylender.")
    await game.player.walk_to("by_doyle")
    await game.screenplay("""
        doyle: Inspector Quill. You needn't have come. We know exactly when he died.
        player: Do we know who killed him?
        doyle: You can't have everything.
    """)


def main_menu(story: Story) -> Widget:
    return Column(
        Button("Continue", action="continue"),
        Button("New case", action="new_game"),
        Button("Load", action="load"),
        Button("Settings", action="settings"),
        Button("Credits", action="credits"),
        Button("Quit", action="quit"),
        width=240,
        gap=6,
        padding=30,
    )


def by_the_book(story: Story) -> Widget:
    return _ending(
        Text("By the Book", 44, "accent"),
        Text(
            "Otto Brandt got twenty years. The bank got Lantern Street, and was quicker about it."
        ),
        Text("Quill got a commendation. She buys her paper somewhere else now.", colour="muted"),
    )


def rain_check(story: Story) -> Widget:
    return _ending(
        Text("Rain Check", 44, "accent"),
        Text("Otto Brandt got twenty years. The bank got a letter, regretting the weather."),
        Text(
            "Delphine sings with a ring on. Quill has never been charged for a paper since.",
            colour="muted",
        ),
    )


def _ending(*texts: Widget) -> Widget:
    buttons = Row(
        Button("Credits", action="credits", main=True),
        Button("Achievements", action="achievements"),
        Button("Menu", action="main_menu"),
    )
    return Column(*texts, buttons, width=505, gap=14, padding=10)
