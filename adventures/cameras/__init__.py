"""The Camera Walk: a showroom in which every camera feature has a signpost."""

from widescene import Actor, Adventure

from .chart import chart
from .green import green
from .pixels import pixels
from .promenade import promenade
from .story import Story
from .tower import tower

adventure = Adventure(
    "The Camera Walk",
    blurb="Every camera feature, each with a signpost to try it.",
    story=Story,
    player=Actor("fox", "fox.json", speed=340),
    scenes=[promenade, green, tower, chart, pixels],
)
