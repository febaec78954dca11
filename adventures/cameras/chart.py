"""Free scrolling, in a scene with no player."""

from widescene import Camera, Exit, Game, Plane, Prop, Scene

from .story import Story

chart = Scene(
    "chart",
    Plane("chart.png"),
    Exit("promenade", (540, 800, 180, 120), to="promenade", label="to the promenade"),
    Exit("tower", (1200, 380, 140, 160), to="tower", label="to the tower"),
    Prop("pin", "chart_pin.png", at=(980, 792), label="back to the green"),
    size=(1800, 1300),
    spawn=(980, 720),
    player=False,
    camera=Camera(scroll=True),
    description="A chart, larger than the view, with the other places marked on it.",
)


@chart.arrive
async def explain(game: Game[Story]) -> None:
    await game.say("Drag the chart, push at its edges, or use the arrow keys. The pin leads back.")


@chart.on("use", "pin")
async def go_back(game: Game[Story]) -> None:
    await game.go("green")
