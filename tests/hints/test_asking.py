"""What a hint says, and how a player asks for one."""

import pygame
import pytest

from tests.hints.play import follow_to_win
from tests.projects import write_project
from widescene.app import hints as app_hints
from widescene.loaders import images
from widescene.testing import GamepadPlayer, KeyboardPlayer, Stuck, TouchPlayer

HOUSE = """
from widescene.widgets import *
items = [Item("key", "gold_20x20.png", label="brass key")]
hall = Scene("hall", Hotspot("chest", (100, 300, 60, 60)),
             Exit("stairs", (600, 300, 60, 60), to="loft"))
loft = Scene("loft", Prop("key", "gold_20x20.png", (300, 400), item="key", label="brass key"),
             Exit("hatch", (600, 300, 60, 60), to="hall"), label="The loft")
@hall.on("use", "chest", using="key")
async def unlock(game):
    game.win()
"""
HINTED = "adventure = made(hints=True)"


def three(player):
    return [player.hint() for _ in range(3)]


def test_asking_again_says_more_and_names_nothing_unseen_until_the_last(game):
    player = game(HOUSE + HINTED)
    assert three(player) == [
        "Try another place.",
        "Think about this: stairs.",
        "Use stairs\nUse brass key",
    ]
    assert player.hint() == "Use stairs\nUse brass key"


def test_a_place_and_a_thing_are_named_once_they_have_been_seen(game):
    player = game(HOUSE + HINTED)
    player.use("stairs")
    player.use("hatch")
    assert three(player)[:2] == ["Try another place: The loft.", "Think about this: brass key."]


def test_the_last_hint_is_the_answer_even_if_a_nudge_has_the_same_words(game):
    player = game("""
    room = Scene("room", Trigger("gate", (1500, 0, 50, 600)), size=(2000, 600), spawn=(100, 400),
                 camera=Camera(follow="hero"))
    @room.on("enter", "gate")
    async def leave(game):
        game.win()
    adventure = made(hints=True)
    """)
    assert three(player) == ["Look around for something new.", "Go right.", "Go right."]


def test_asking_changes_no_fact_and_stops_the_timers(game):
    player = game(
        HOUSE
        + """
@hall.arrive
async def begin(game):
    game.start_timer("doom", 60)
adventure = made(hints=True)
@adventure.on("timer", "doom")
async def doom(game):
    game.lose("Too slow.")
"""
    )
    player.settle()
    before = player.session.stage.checkpoint()
    three(player)
    player.key("/")
    player.wait(2)
    assert player.screen == "hint"
    assert player.session.stage.checkpoint() == before and not player.session.can_undo
    follow_to_win(player)


def test_an_authors_hints_replace_the_stock_ones_and_are_translated(game):
    source = HOUSE.replace('using="key")', 'using="key", hints=["Locked?", "Key, chest."])')
    po = 'msgid "Locked?"\nmsgstr "Chiuso?"\n'
    player = game(source + HINTED, {"assets/test/locale/it.po": po})
    player.settings.language = "it"
    assert player.hint() == "Prova altrove."
    player.follow_hint()
    assert three(player) == ["Chiuso?", "Key, chest.", "Key, chest."]


def test_it_keeps_to_the_chain_that_was_last_worked_on(game):
    source = """
    @dataclass
    class Story:
        a: int = 0
        b: int = 0
    room = Scene("room", *(Hotspot(f"{c}{n}", (100 + 90 * n, y, 50, 50))
                           for c, y in (("a", 200), ("b", 300)) for n in range(3)))
    for c in "ab":
        for n in range(3):
            @room.on("use", f"{c}{n}", hints=[f"{c}{n}"])
            async def step(game, c=c, n=n):
                if getattr(game.story, c) == n:
                    setattr(game.story, c, n + 1)
                if game.story.a == 3 and game.story.b == 3:
                    game.win()
    adventure = made(hints=True)
    """
    for first, second in ("ab", "ba"):
        player = game(source)
        player.use(f"{first}0")
        player.use(f"{second}0")
        assert player.hint() == f"{second}1"


TRAP = (
    HOUSE
    + """
@hall.on("look", "stairs")
async def drop(game):
    if game.has("key"):
        game.take("key")
@hall.on("use", "chest")
async def kick(game):
    game.story.count += 1
adventure = made(hints=True, undo=False)
"""
)


def test_with_no_win_left_it_says_so_and_offers_the_last_moment_with_one(game):
    player = game(TRAP)
    for name in ("stairs", "key", "hatch", "chest"):
        player.use(name)
    before = player.position()
    player.look("stairs")
    player.use("chest")
    assert player.hint() == "The game can no longer be won from here."
    player.key("/")
    player.wait(1)
    player.press("Go back to when it could be won")
    assert (player.position(), player.inventory, player.story.count) == (before, ["key"], 1)
    follow_to_win(player)


def save_in(player, slot):
    path = player.session.saving.slots.path_to_write(slot)
    player.save(path)
    return path


def test_after_a_load_into_a_dead_end_it_offers_the_newest_save_that_can_be_won(game):
    player = game(TRAP)
    save_in(player, "slot-1")
    for name in ("stairs", "key", "hatch", "chest"):
        player.use(name)
    save_in(player, "slot-2")
    player.look("stairs")
    save_in(player, "slot-3").write_text("damaged")
    player.load(save_in(player, "slot-4"))
    assert player.hint() == "The game can no longer be won from here."
    player.key("/")
    player.wait(1)
    player.press("Load a save that can still be won")
    assert (player.inventory, player.story.count) == (["key"], 1)
    follow_to_win(player)


def test_with_no_save_that_can_be_won_it_offers_a_new_game(game):
    player = game(TRAP)
    player.use("stairs")
    player.use("key")
    player.use("hatch")
    player.look("stairs")
    player.load(save_in(player, "slot-1"))
    for each in player.session.saving.slots.filled():
        player.session.saving.slots.delete(each)
    player.key("/")
    player.wait(1)
    player.press("New game")
    follow_to_win(player)


NOTEBOOK = """
from widescene.widgets import *
@dataclass
class Story:
    picked: str = ""
    has_print: bool = False
    knows: bool = False
room = Scene("room", Hotspot("mud", (100, 300, 50, 50)), Hotspot("butler", (300, 300, 50, 50)))
@room.on("use", "mud")
async def find(game):
    game.story.has_print = True
@room.on("use", "butler")
async def accuse(game):
    if game.story.knows:
        game.win()
adventure = made(hints=True)
@adventure.screen("notes", key="n")
def notes(s):
    clues = ["boot", "hat", "rain", *["print"] * s.has_print]
    return Column(*(Button(it, "clue", value=it) for it in clues), Button("Close", action="close"))
@adventure.on("press", "clue")
async def pick(game):
    first, game.story.picked = game.story.picked, "" if game.story.picked else game.value
    if {first, game.value} == {"boot", "print"}:
        game.story.knows = True
"""


def test_two_presses_that_make_a_pair_are_one_step_once_both_can_be_made(game):
    player = game(NOTEBOOK)
    assert three(player)[-1] == "Use mud"
    player.follow_hint()
    assert three(player)[-1] == "Open Notes\nChoose: boot\nChoose: print"


@pytest.mark.parametrize(
    ("picked", "presses"), [("print", ["boot"]), ("rain", ["rain", "boot", "print"])]
)
@pytest.mark.parametrize("own", [[], ["Boot and print."]])
def test_a_first_pick_is_kept_if_it_is_right_and_put_back_if_not(game, picked, presses, own):
    player = game(NOTEBOOK.replace('"press", "clue"', f'"press", "clue", hints={own}'))
    player.use("mud")
    player.key("n")
    player.press(picked)
    answer = "\n".join(f"Choose: {each}" for each in presses)
    assert three(player)[-1] == (own[0] if own and len(presses) == 1 else answer)
    follow_to_win(player)


GAMBLE = """
room = Scene("room", *(Hotspot(name, (100 + 90 * n, 300, 50, 50))
                       for n, name in enumerate(["ledge", "rope", "tree"])))
@room.on("use", "ledge")
async def jump(game):
    game.win("lucky") if game.choice([True, False]) else game.lose("You fall.")
@room.on("use", "rope")
async def tie(game):
    game.story.flag = SAFE
@room.on("use", "tree")
async def climb(game):
    if game.story.flag and game.choice([True, False]):
        game.win("safe")
"""


def test_it_takes_the_long_way_rather_than_risk_a_death(game):
    player = game("SAFE = True" + GAMBLE + HINTED, seed=1)
    follow_to_win(player)
    assert player.ending == "safe"


def test_it_warns_of_a_gamble_that_cannot_be_avoided(game):
    player = game("SAFE = False" + GAMBLE + HINTED)
    assert player.hint().endswith("This takes luck, and may end badly.")


def test_with_too_little_time_left_it_goes_back_to_when_there_was_enough(game):
    player = game("""
    room = Scene("room", Hotspot("fuse", (20, 300, 50, 50)), Hotspot("door", (720, 300, 50, 50)))
    @room.on("use", "fuse")
    async def light(game):
        if not game.story.flag:
            game.story.flag = True
            game.start_timer("bomb", 8)
    @room.on("use", "door")
    async def leave(game):
        if game.story.flag:
            game.win()
    adventure = made(hints=True)
    @adventure.on("timer", "bomb")
    async def bomb(game):
        game.lose("Bang.")
    """)
    player.use("fuse")
    assert three(player)[-1] == "Use door"
    player.wait(7.5, fps=4)
    assert player.hint() == "No way to win was found from here."
    follow_to_win(player)


def test_it_leads_through_dialogues_prompts_and_screens(game):
    player = game("""
    from widescene.widgets import *
    room = Scene("room", Hotspot("guard", (100, 300, 50, 50)), Hotspot("safe", (300, 300, 50, 50)))
    chat, word = Dialogue("chat"), Prompt("word", "The word?")
    dialogues = [chat, word]
    @room.on("talk", "guard")
    async def greet(game):
        game.open("chat")
    @chat.option("Let me in.", ends=True, hints=["Ask nicely."])
    async def ask(game):
        game.story.flag = True
    @room.on("use", "safe")
    async def safe(game):
        if game.story.flag:
            game.open("word")
    @word.answer("swordfish")
    async def answer(game):
        game.story.shut = True
    adventure = made(hints=True)
    @adventure.screen("dial", key="n")
    def dial(s):
        return Column(Slider("Dial", "count", 0, 5), Button("Try it", name="try"),
                      Button("Close", action="close"))
    @adventure.on("press", "try")
    async def attempt(game):
        if game.story.shut and game.story.count == 4:
            game.win()
    """)
    answers = []
    while not player.won:
        answers += three(player)[-1].splitlines()
        player.follow_hint()
    assert set(answers) >= {
        "Ask nicely.",
        "Type: swordfish",
        "Open Dial",
        "Choose: Dial (4)",
        "Choose: Try it",
    }


@pytest.mark.parametrize(
    ("kind", "controls"),
    [(KeyboardPlayer, "verb_bar"), (GamepadPlayer, "verb_coin"), (TouchPlayer, "verb_cycle")],
)
def test_hints_win_on_any_device_under_any_controls(tmp_path, kind, controls):
    source = f"{HOUSE}adventure = made(hints=True, controls={controls!r}, verbs=NINE_VERBS)"
    assert len(follow_to_win(kind(write_project(tmp_path, source), "test"))) == 2


def test_an_authors_own_button_asks_for_a_hint(game):
    player = game(
        HOUSE + HINTED + '\nadventure.screen("hud")(lambda s: Button("Help!", action="hint"))'
    )
    player.press("Help!")
    player.wait(1)
    player.press("Tell me more")
    assert player.app.game.hints.card.text == "Think about this: stairs."


def test_a_game_without_hints_offers_none(game):
    player = game(HOUSE)
    player.key("/")
    assert player.screen is None
    player.key("escape")
    with pytest.raises(Stuck):
        player.press("Hint")
    with pytest.raises(Stuck, match="hints=True"):
        player.hint()


def test_the_work_is_spread_over_frames(game, monkeypatch):
    monkeypatch.setattr(app_hints, "_SLICE", 0)
    player = game(HOUSE + HINTED)
    player.key("/")
    hints, frames = player.app.game.hints, 0
    assert hints.card.text == "Thinking…"
    player.press("Resume")  # which must lose nothing
    player.key("/")
    while hints.is_working:
        player.app.tick((), 0)
        frames += 1
    assert frames > 10 and hints.card.text == "Try another place."


def test_the_pictures_of_a_scene_that_lies_ahead_are_decoded_one_to_a_frame(game, monkeypatch):
    pictures = '"red_9x9.png", "red_9x10.png", "red_9x11.png"'
    junk = f'*(Prop(f"junk{{n}}", it, (50, 400)) for n, it in enumerate([{pictures}])), '
    player = game(HOUSE.replace('Scene("loft", ', f'Scene("loft", {junk}') + HINTED)
    guide = player.app.guides(player.session.adventure)
    player.app.guides = lambda adventure: guide
    player.restart()
    hints, decoded, decode = player.app.game.hints, [], images.decode_image
    monkeypatch.setattr(app_hints, "_SLICE", 0)
    monkeypatch.setattr(images, "decode_image", lambda *it: decoded.append(frame) or decode(*it))
    hints.ask()
    frame = 0
    while hints.is_working:
        hints.work()
        frame += 1
    assert len(set(decoded)) == len(decoded) >= 3


@pytest.mark.parametrize("hints", ['"Look up."', "[3]", '[" "]'])
def test_hints_that_are_not_a_list_of_texts_are_refused(refused, hints):
    source = HOUSE.replace('using="key")', f'using="key", hints={hints})')
    assert "hint" in refused(source + HINTED).cause


def test_the_key_for_a_hint_is_only_a_character_in_a_prompt(game):
    player = game(
        HOUSE
        + """
dialogues = [Prompt("date", "When?")]
@hall.arrive
async def begin(game):
    game.open("date")
"""
        + HINTED
    )
    player.settle()
    player.key("/")
    assert player.screen == "date"
    follow_to_win(player)


def test_a_script_and_the_right_stick_both_ask_for_a_hint(game):
    player = game(
        HOUSE
        + """
@hall.on("look", "chest")
async def phone(game):
    game.menu("hint")
"""
        + HINTED
    )
    player.look("chest")
    assert player.screen == "hint"
    player.key("escape")
    button = pygame.CONTROLLER_BUTTON_RIGHTSTICK
    player.app.tick([pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button)], 0)
    assert player.screen == "hint"


def test_self_voicing_reads_each_hint(game):
    player = game(HOUSE + HINTED)
    player.settings.self_voicing = True
    for _ in range(2):
        player.key("/")
        player.wait(1)
    assert {"Try another place.", "Think about this: stairs."} <= set(player.spoken)


def test_a_hint_that_took_a_while_is_spoken_with_the_button_that_enter_presses(game, monkeypatch):
    monkeypatch.setattr(app_hints, "_SLICE", 0)
    player = game(HOUSE + HINTED)
    player.key("v")
    player.key("/")
    assert "Thinking…" in player.spoken
    while player.app.game.hints.is_working:
        player.wait(0.1)
    assert player.spoken[-2:] == ["Try another place.", "Tell me more, 1 of 2"]
    player.key("return")
    assert "Think about this: stairs." in player.spoken[-2:]
