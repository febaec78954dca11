"""What Quill can carry."""

from widescene import Game, Item

from .notebook import note, sum_up
from .story import Story

dead_torch = Item("dead_torch", "items/torch_dead.png")
torch = Item("torch", "items/torch.png")
radio = Item("radio", "items/radio.png")
batteries = Item("batteries", "items/batteries.png")
coin = Item("coin", "items/coin.png")
newspaper = Item("newspaper", "items/newspaper.png")
matchbook = Item("matchbook", "items/matchbook.png")
umbrella = Item("umbrella", "items/umbrella.png")
key = Item("key", "items/key.png")
crank = Item("crank", "items/crank.png")
ledger = Item("ledger", "items/ledger.png")
garter = Item("garter", "items/garter.png")
ITEMS = [
    *(dead_torch, torch, radio, batteries, coin, newspaper),
    *(matchbook, umbrella, key, crank, ledger, garter),
]

dead_torch.remark(
    look="Police issue. The batteries have taken early retirement.",
    open="Empty. Somebody round here must have thrown some batteries away.",
    use="Empty. Somebody round here must have thrown some batteries away.",
)
torch.remark(look="It works. I shan't tell Doyle, or he'll want it back.")
radio.remark(look="Somebody disliked the news. The back is held on by one clip.")
batteries.remark(look="Two of them, with a night's work left in each.")
coin.remark(look="The price of a newspaper, or half a sergeant.")
umbrella.remark(
    look="Voss's umbrella. It has a hook like a bailiff's.",
    open="It's evidence. I'll get wet like everyone else.",
)
ledger.remark(using="matchbook", use="Too damp to burn. Tonight, everything is.")
key.remark(look="A door key, with a faint smell of cuckoo.")
crank.remark(look="A winding crank, for something tall.")


@radio.on("open", hints=["A radio runs on something.", "Open the radio that you found."])
async def open_radio(game: Game[Story]) -> None:
    game.take("radio")
    game.give("batteries")
    game.sound("sound/click.ogg")
    await game.say("Two batteries. The rest of it can go back to sleep.")


@dead_torch.on(
    "use", using="batteries", hints=["That torch is empty.", "Use the batteries with it."]
)
async def load_torch(game: Game[Story]) -> None:
    game.take("batteries")
    game.take("dead_torch")
    game.give("torch")
    game.sound("sound/click.ogg")
    await game.say("And there was light. About four feet of it.")


@matchbook.on(
    "look",
    hints=["People write things inside matchbooks.", "Look at the one that you are carrying."],
)
@matchbook.on("open")
async def read_matchbook(game: Game[Story]) -> None:
    game.story.has_read_matchbook = True
    await game.say("From the Blue Hour. Inside it says: tonight's word is seven across.")


@newspaper.on("look")
@newspaper.on("open")
async def read_newspaper(game: Game[Story]) -> None:
    game.sound("sound/paper.ogg")
    if game.story.has_read_matchbook:
        await game.say("Seven across, five letters. Latin for elsewhere. Every suspect has one.")
    else:
        await game.say("A strike, a scandal and a crossword. I've no time for any of them yet.")


@ledger.on("look", hints=["A moneylender's book is a list of motives.", "Read the ledger."])
@ledger.on("open")
async def read_ledger(game: Game[Story]) -> None:
    game.sound("sound/paper.ogg")
    await game.screenplay("""
        player: Everyone on Lantern Street is in here. Mrs Oda has paid for her kiosk twice over.
        player: Two loans fell due tonight. Delphine's, on a ring. Otto's, on the whole club.
    """)
    note(game, "debts")
    await sum_up(game)


@garter.on(
    "look", hints=["You haven't had a good look at what you fished out.", "Look at the garter."]
)
async def measure_garter(game: Game[Story]) -> None:
    if "armband" in game.story.clues:
        await game.say("Otto's. It held up a sleeve, and it will hold up in court.")
        return
    await game.say("Scarlet elastic, ten inches round. That's a very thin leg.")
    note(game, "garter")
