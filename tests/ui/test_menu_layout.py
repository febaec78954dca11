"""Menus keep their places and their backdrop, and follow the player's text size."""

import pytest

from tests.projects import ROOT, press, rgb
from widescene.ui.actions import LoadGame, OpenScreen, PickOption, SaveGame, ScrollWidgets

SOURCE = """
from widescene.widgets import *
things = [Hotspot(each, (100 * n, 200, 80, 80)) for n, each in enumerate(["bell", "pit", "door"])]
room = Scene("room", *things, label="A room with a name that is far too long for any card")
talk = Dialogue("talk")
dialogues = [talk]
for word in "abcd":
    @talk.option(word, ends=True)
    async def answer(game): pass
@room.on("use", "bell")
async def ring(game): game.story.count += 1
@room.on("talk", "bell")
async def ask(game): game.open("talk")
@room.on("use", "pit")
async def fall(game): game.lose("The floor was further down than it had looked, and much harder.")
@room.on("use", "door")
async def leave(game): game.win()
adventure = made(credits="By us", view=(480, 270), pixel_art=True, controls="verb_bar", theme=THEME)
@adventure.screen("ending", backdrop="red_48x27.png")
def ending(s): return Button("Credits", action="credits")
@adventure.screen("page", key="p", backdrop="red_48x27.png")
def page(s): return Column(Text("Title", 26), Button("Close", action="close"))
@adventure.screen("wide", key="o")
def wide(s):
    return Column(Text("Title", 26), Row(*[Button("Close this screen", action="close")] * 7))
"""
THEMES = {"scalable": "Theme()", "pixels": 'Theme(pixel_grid=True, font=("pixels.ttf", 10))'}
PIXEL_FONT = ROOT / "assets/midnight/interface/midnight.ttf"


@pytest.fixture(params=THEMES)
def player(game, request):
    files = {"assets/test/pixels.ttf": PIXEL_FONT.read_bytes()}
    return game(SOURCE.replace("THEME", THEMES[request.param]), files, (960, 540))


def widgets(player):
    player.wait(1 / 60)
    return player.app.frame.ui.widgets


def buttons(player):
    return {each.text: each.rect for each in widgets(player) if each.takes_focus}


def heights(player):
    return {each.words: each.rect.h for each in widgets(player) if each.words and each.surface}


def test_the_pause_menu_is_the_same_with_and_without_undo(player):
    player.key("escape")
    before = buttons(player)
    assert "Undo" not in before and "Undo" not in heights(player)  # nor is it read aloud
    player.key("escape")
    player.use("bell")
    player.key("escape")
    after = buttons(player)
    assert after.pop("Undo") and after == before


def test_a_menu_keeps_the_backdrop_of_the_screen_that_opened_it(player):
    def is_red():
        red, green, blue = rgb(player.screenshot(), (5, 270))
        return red > 2 * max(green, blue) + 20

    player.show("page")
    press(player, OpenScreen("pause"), OpenScreen("settings"))
    assert player.screen == "settings" and is_red()
    for _ in range(3):
        player.key("escape")
    player.use("door")
    player.press("Credits")
    assert player.screen == "credits" and is_red()


def test_a_screen_grows_as_a_whole_with_the_text_size_or_not_at_all(player):
    def growth(name):
        player.show(name)
        player.settings.text_size = 1
        before = heights(player)
        player.settings.text_size = 2
        after = heights(player)
        player.hide(name)
        return [after[each] / before[each] for each in before if each.startswith(("Ti", "Cl"))]

    assert growth("page") == pytest.approx([2, 2], abs=0.1)
    assert growth("wide") == [1, 1]


def test_large_words_widen_the_loss_card_and_need_no_scrolling(player):
    player.use("pit")
    usual = next(each.rect for each in widgets(player) if each.words.startswith("The floor"))
    player.settings.text_size = 1.75
    large = next(each.rect for each in widgets(player) if each.words.startswith("The floor"))
    assert large.w > 1.6 * usual.w and large.h > 1.6 * usual.h
    assert not any(isinstance(each.action, ScrollWidgets) for each in widgets(player))


def test_large_options_grow_out_of_the_verb_bar(player):
    player.settings.text_size = 1.75
    player.talk("bell")
    rows = [each.rect for each in widgets(player) if isinstance(each.action, PickOption)]
    assert len(rows) == 4 and rows[0].top < 405 and rows[-1].bottom <= 540


def test_the_cards_of_saves_name_their_slots_and_set_their_words_alike(player):
    player.use("bell")
    player.app.dispatch(SaveGame(player.app.game.menus.slots.for_saving()[2]))
    player.wait(125)  # for an autosave
    player.app.dispatch(OpenScreen("load"))
    cards = [each.rect for each in widgets(player) if isinstance(each.action, LoadGame)]
    inks = []
    for card in cards:
        within = [it for it in widgets(player) if it.surface and card.contains(it.rect)]
        texts = [it.rect for it in within if it.rect.h < 30 and it.rect.centery > card.centery]
        assert all(card.inflate(-8, -8).contains(each) for each in texts)
        inks.append([each.h for each in texts])
    assert len(cards) == 2 and len(inks[0]) == 4 and inks[0] == inks[1]
    assert any(each.words.startswith("Slot 3") for each in widgets(player))
