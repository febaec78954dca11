"""A Light for the Night Boat: nine illustrated scenes, and three chains of puzzles."""

from widescene import Actor, Adventure, Item

from .cove import cove
from .harbour import harbour
from .headland import headland
from .inn import inn
from .lamp_room import lamp_room
from .lens import lens
from .night import night
from .story import Story
from .title import title
from .tower import tower

adventure = Adventure(
    "A Light for the Night Boat",
    story=Story,
    player=Actor("fennel", "cast/fennel.json", speed=480),
    scenes=[title, harbour, inn, cove, headland, tower, lamp_room, lens, night],
    items=[Item(n, f"items/{n}.png") for n in "fishbone vinegar butter spoon stone oar bottle pinks towel leaky_can matches".split()],
    view=(1280, 720),
)
