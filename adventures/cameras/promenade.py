"""Ways of following. Each signpost switches to the camera of its own name."""

from widescene import Actor, Camera, Game, Plane, Scene, Vista, line

from .signs import LOW, seascape, sign
from .story import Story

promenade = Scene(
    "promenade",
    *seascape(horizon=220, rise=0.35),
    Plane("promenade.png"),
    sign("welcome", 130),
    sign("snap", 330),
    sign("exponential", 520),
    sign("spring", 710),
    sign("linear", 900),
    sign("top_speed", 1090),
    sign("dead_zone", 1280),
    sign("anchor", 1470),
    sign("look_ahead", 1660),
    sign("mouse_look", 1850),
    sign("follow", 2040),
    sign("ledge", 2230),
    sign("to_green", 2705),
    Actor("crab", "crab.json", at=(2130, 600), speed=420),
    Vista((2200, 660, 300, 60), shift=(0, 150)),
    size=(2800, 1000),
    spawn=(240, 630),
    floor=[(20, 570, 2760, 90), (2200, 660, 300, 50)],
    depth=[(600, 0.75)],
    camera=[
        Camera(name="exponential", anchor=LOW),
        Camera(name="snap", anchor=LOW, mode="snap"),
        Camera(name="spring", anchor=LOW, mode="spring", smooth_time=0.5),
        Camera(name="linear", anchor=LOW, mode="linear", speed=200),
        Camera(name="top_speed", anchor=LOW, top_speed=170),
        Camera(name="dead_zone", anchor=LOW, deadzone=(400, 160)),
        Camera(name="anchor", anchor=(0.25, 0.85)),
        Camera(name="look_ahead", anchor=LOW, look_ahead=(190, 0)),
        Camera(name="mouse_look", anchor=LOW, mouse_look=130),
    ],
    description="A long promenade, with a row of signposts and a crab.",
)


def offer_camera(name: str, text: str) -> None:
    @promenade.on("look", name)
    @promenade.on("use", name)
    async def switch(game: Game[Story]) -> None:
        game.camera.switch(name, seconds=0.8)
        await game.say(line(text))


offer_camera("snap", line("Snap: the camera is glued to me. Walk me about and see."))
offer_camera("exponential", line("Exponential, the default: quick to start, and soft to stop."))
offer_camera("spring", line("A spring: soft to start, soft to stop, and it never bounces."))
offer_camera("linear", line("Linear: one steady speed, until it catches up."))
offer_camera("top_speed", line("A top speed. I can outrun this one."))
offer_camera("dead_zone", line("A dead zone. It won't budge until I leave the middle."))
offer_camera("anchor", line("An anchor puts me anywhere on screen. Down here, say."))
offer_camera("look_ahead", line("It looks the way I face. Turn me round."))
offer_camera("mouse_look", line("It leans toward your pointer. Wave it about."))


@promenade.on("look", "welcome")
@promenade.on("use", "welcome")
async def read_welcome(game: Game[Story]) -> None:
    await game.say("Every signpost changes the camera. Click one, then take me for a walk.")


@promenade.on("look", "follow")
@promenade.on("use", "follow")
@promenade.on("talk", "crab")
async def follow_crab(game: Game[Story]) -> None:
    crab = game.actor("crab")
    game.camera.follow("crab")
    await crab.say("My turn. Keep up!")
    await crab.walk_to((1400, 640))
    game.camera.follow("crab", rigid=True)
    await crab.say("That was eased. This is rigid.")
    await crab.walk_to((2130, 600))
    game.camera.follow()


@promenade.on("look", "ledge")
@promenade.on("use", "ledge")
async def look_down(game: Game[Story]) -> None:
    await game.player.walk_to((2350, 695))
    await game.say("On the lookout, the view shifts down by itself. Someone has left a boat.")


@promenade.on("use", "to_green")
async def go_to_green(game: Game[Story]) -> None:
    await game.go("green")
