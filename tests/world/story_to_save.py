"""The adventure of the stored saves. Change it only as an update of a game might."""

SOURCE = """
items = [Item("key", "yellow_9x9.png"), Item("map", "cyan_9x9.png")]
chat, = dialogues = [Dialogue("chat")]
room = Scene(
    "room",
    Prop("key", "yellow_30x30.png", (300, 500), item="key"),
    Actor("owl", "red_20x60.png", at=(600, 400)),
    Exit("door", (700, 300, 60, 60), to="yard"),
    Trigger("mat", (100, 400, 50, 200)),
    floor=[(0, 300, 800, 300)],
)
yard = Scene("yard", size=(2000, 600), camera=Camera())
adventure = made()
@room.on("talk", "owl")
async def greet(game):
    game.open("chat")
@chat.option("Hello.", once=True)
async def hello(game):
    game.story.count += 1
    game.give("map")
    game.start_timer("egg", 90)
    await game.camera.zoom_to(1.25)
    await game.actor("owl").walk_to((500, 400))
    game.story.log.append("hello")
@chat.option("Bye.", ends=True)
async def bye(game):
    await game.actor("owl").say("Bye.")
    game.story.flag = True
@room.on("enter", "mat")
async def mat(game):
    await game.say("Squeak.")
    game.story.log.append("mat")
@adventure.on("timer", "egg")
async def egg(game):
    await game.say("Ding.")
    game.story.log.append("egg")
"""
