"""One small scene with every kind of target, under any controls, and a player for each device."""

from tests.projects import write_project
from widescene.testing import GamepadPlayer, KeyboardPlayer, Player, TouchPlayer
from widescene.world.commands import Interact, ItemInteract
from widescene.world.events import CommandStarted

PLAYERS = {
    "mouse": Player,
    "keyboard": KeyboardPlayer,
    "gamepad": GamepadPlayer,
    "touch": TouchPlayer,
}
STOCK_SCHEMES = ['"two_buttons"', '"verb_bar"', '"verb_coin"', '"verb_cycle"']
OWN_SCHEMES = ["Menu()", "Strip()", "OneClick()"]

SHOP = """
from widescene.widgets import Button, Column, Row

class Menu(Controls):
    verbs = ["look", "talk", "use", "give"]

    def click(self, sentence, target, secondary):
        if sentence.item:
            sentence.do(sentence.verb, target)
        else:
            sentence.target = target

    def widgets(self, sentence):
        if sentence.target:
            return Column(*[Button(label, name=verb) for verb, label in sentence.labels.items()])

class Strip(Controls):
    verbs = ["look", "give", "smell"]
    bar = 0.12

    def widgets(self, sentence):
        return Row(*[Button(label, name=verb) for verb, label in sentence.labels.items()])

class OneClick(Controls):
    verbs = ["look", "talk", "use"]

    def verbs_on(self, target):
        return ["look", "use"] if target.carried else [target.default_verb]

    def click(self, sentence, target, secondary):
        if sentence.item or (target.carried and not secondary):
            sentence.do("use", target)
        else:
            sentence.do(target.default_verb, target)

hero = Actor("hero", "white_20x60.png", speed=3000)
items = [Item("coin", "yellow_30x30.png"), Item("lamp", "orange_30x30.png")]
items.append(Item("apple", "green_30x30.png"))
shop = Scene(
    "shop",
    Actor("guard", "blue_40x90.png", at=(250, 460)),
    Hotspot("door", (500, 280, 80, 150)),
    Prop("apple", "green_30x30.png", at=(120, 590), item="apple"),
    Prop("crate", "brown_50x50.png", at=(620, 520), draggable=True),
    Prop("stool", "red_50x50.png", at=(700, 460), draggable=True),
    Exit("gate", (0, 300, 50, 200), to="yard"),
    background="gray30",
)
yard = Scene("yard", background="darkgreen")
ask = Dialogue("ask")
dialogues = [ask]

@shop.arrive
async def start(game):
    game.give("coin")
    game.give("lamp")

async def nothing(game):
    pass

for verb, name in [("talk", "guard"), ("open", "door"), ("use", "stool")]:
    shop.on(verb, name)(nothing)
items[1].on("use")(nothing)
"""


def open_shop(folder, scheme, device="mouse", more="", keywords="", window=None, files=None):
    """`more` is source to add, and `keywords` more of the adventure's."""
    verbs = '[*NINE_VERBS, Verb("smell")]'
    before, _, after = more.partition("# After the adventure\n")
    made = f"adventure = made(verbs={verbs}, controls={scheme}, {keywords})"
    write_project(folder, f"{SHOP}\n{before}\n{made}\n{after}", files)
    player = PLAYERS[device](folder, "test", window)
    player.settings.text_speed = 8
    player.settle()
    return player


def commands_of(player):
    """A list that fills with the verbs that are carried out from now on."""
    given = []

    def note(event):
        if isinstance(event, CommandStarted) and isinstance(event.command, Interact | ItemInteract):
            given.append(event.command)

    player.app.subscribe(note)
    return given


def pixel_of(player, name):
    return player.app.frame.pixel_of(player.session.queries.find_existing(name))
