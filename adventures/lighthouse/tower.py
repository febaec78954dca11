"""Inside the tower, three views tall."""

from widescene import Camera, Exit, Hotspot, Plane, Prop, Scene

tower = Scene(
    "tower",
    Plane("tower/walls.png"),
    Exit("door", (200, 1850, 120, 220), to="headland", arrive="door", label="to the headland"),
    Prop("leaky_can", "tower/can.png", at=(900, 2080), item="leaky_can", label="oil can"),
    Hotspot("manual", (500, 1300, 120, 120), label="keeper's manual"),
    Prop("matches", "tower/matches.png", at=(700, 800), item="matches"),
    Exit("ladder", (580, 40, 120, 260), to="lamp_room", label="to the lamp room"),
    size=(1280, 2160),
    spawn="door",
    points={"door": (360, 2080), "ladder": (640, 340)},
    depth=[(0, 0.6), (2160, 0.6)],
    camera=Camera(anchor=(0.5, 0.68)),
    label="The tower",
    music="sound/tower.ogg",
)
