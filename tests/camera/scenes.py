from textwrap import indent


def room(camera="", things="", script="pass", more=""):
    """A 4000x2000 scene, with the player at (1000, 1000), whose `script` runs at the start."""
    return f"""
room = Scene(
    "room",
    Actor("owl", "red_20x60.png", at=(2000, 700)),
    Prop("post", "blue_20x60.png", at=(600, 1500)),
    *[{things}],
    size=(4000, 2000), spawn=(1000, 1000), camera=Camera({camera}), {more}
)
@room.arrive
async def arrive(game):
{indent(script, "    ")}
"""


def centre(player):
    return player.view.framing.centre


def path(player, seconds, fps=60):
    """The camera's centre in each frame of the next seconds."""
    centres = []
    for _ in range(round(seconds * fps)):
        player.wait(1 / fps, fps)
        centres.append(centre(player))
    return centres
