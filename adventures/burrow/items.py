"""What the two can carry."""

from widescene import Game, Item

from .story import Story

kettle = Item("kettle", "items/kettle.png", label="empty kettle")
water = Item("water", "items/water.png", label="kettle of water")
brew = Item("brew", "items/brew.png", label="cold coffee")
coffee = Item("coffee", "items/coffee.png", label="hot coffee")
root = Item("root", "items/root.png", label="dandelion root")
grounds = Item("grounds", "items/grounds.png", label="coffee grounds")
jar = Item("jar", "items/jar.png", label="jam jar")
truffle = Item("truffle", "items/truffle.png")
lamp = Item("lamp", "items/lamp.png", label="glow-worm lamp")
crystal = Item("crystal", "items/crystal.png", label="rose crystal")
clapper = Item("clapper", "items/clapper.png")
crank = Item("crank", "items/crank.png")
letter = Item("letter", "items/letter.png")

ITEMS = [
    kettle,
    water,
    brew,
    coffee,
    root,
    grounds,
    jar,
    truffle,
    lamp,
    crystal,
    clapper,
    crank,
    letter,
]

kettle.remark(look="Empty. There's a spout down the lane.")
water.remark(look="Full of water. It only wants coffee grounds.")
brew.remark(look="Coffee in every way but temperature.")
coffee.remark(look="The spoon stood up in it. Then the spoon left.")
root.remark(look="Ground in the mill, it makes ferocious coffee.")
grounds.remark(look="Just add water. From a safe distance.")
jar.remark(look="Put something bright in it, and it's a lamp.")
truffle.remark(look="It smells of old socks and money.")
lamp.remark(look="She's taking a bow in there.")
crystal.remark(look="The shiniest thing under the meadow.")
clapper.remark(look="The bell's tongue. It has a lot to say.")
crank.remark(look="It fits the winch at the bottom of the well.")
letter.remark(look="“To Robin, The Bell.” It has kisses on it.")

kettle.remark(using="grounds", use="Water first, or it's just a kettle of dust.")
kettle.remark(using="root", use="It needs grinding, and the kettle needs water.")
water.remark(using="root", use="That would be soup. The root needs grinding.")


@water.on(
    "use",
    using="grounds",
    hints=[
        "Tilda: Water. Grounds. They've not been introduced.",
        "As whoever carries both, use the coffee grounds on the kettle of water.",
    ],
)
async def stir(game: Game[Story]) -> None:
    game.take("water")
    game.take("grounds")
    game.give("brew")
    game.sound("sound/combine.ogg")
    await game.say("In they go. Now for the stove.")
