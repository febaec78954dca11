"""What the puzzle remembers, what the player carries and notes, and what they can earn."""

from dataclasses import dataclass

from widescene import Achievement, Item
from widescene.widgets import Text


@dataclass
class Story:
    knows_price: bool = False
    barrel_moved: bool = False
    coin_taken: bool = False
    crate_open: bool = False
    drain_fished: bool = False
    coins: int = 0
    bribed: bool = False
    poster_down: bool = False
    admitted: bool = False
    door_open: bool = False


coins = Item("coins", "ui/coins.png", label=lambda s: "coins" if s.coins > 1 else "coin")
coins.remark(look="Legal tender, for illegal purposes.")

magnet = Item("magnet", "ui/magnet.png")
magnet.remark(look="A magnet on a string. Fishing, for pessimists.")
magnet.remark(using="coins", use="They cling. So much for gold.")

ITEMS = [coins, magnet]

ACHIEVEMENTS = [
    Achievement("inside", "On the List", "Get through the door.", icon="ui/coins.png"),
    Achievement(
        "swordfish",
        "It Is Never Swordfish",
        "Try the password that everyone tries.",
        icon="ui/swordfish.png",
        secret=True,
    ),
]

CREDITS = """
# Door
As itself

# Security
The guard, who saw nothing

# Catering
One turnip

# Pictures and sounds
The programs in tools/

# Engine
widescene

No barrel was moved further than necessary.
"""


def notes(s: Story) -> list[Text]:
    """The notebook's lines. Those that are dealt with are muted."""
    lines = [Text("Get inside.")]
    if s.knows_price:
        price = "muted" if s.bribed else "text"
        lines.append(Text("The guard looks away for two coins.", colour=price))
    if s.bribed:
        hint = "muted" if s.poster_down else "text"
        lines.append(Text("He is not watching the poster. Pointedly.", colour=hint))
    if s.poster_down:
        lines.append(Text("The password is TURNIP.", colour="accent"))
    return lines
