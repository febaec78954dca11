"""The Long Way Home: one scene, twice as wide as its view."""

from widescene import Actor, Adventure

from .field import crow_talk, field
from .story import Story, berries, leaf, parcel

CREDITS = """
# The fox
A synthetic voice: Piper's cori

# The crow
A synthetic voice: Piper's john

# Voice models
Bryce Beattie, from LibriVox recordings

# Engine
widescene
"""

adventure = Adventure(
    "The Long Way Home",
    blurb="A fox, a wide field, and a crow who keeps the gate.",
    story=Story,
    hints=True,
    player=Actor("fox", "fox.json", speed=220),
    scenes=[field],
    items=[berries, leaf, parcel],
    dialogues=[crow_talk],
    credits=CREDITS,
    view=(800, 600),
)
