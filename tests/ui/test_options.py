import pytest
from pygame import Rect

from tests.projects import extent
from widescene.testing import targeting
from widescene.ui.actions import PickOption, ScrollOptions
from widescene.ui.hud.dialogue import ROWS, OptionList
from widescene.ui.widgets import Ui

CHAT = """
room = Scene("room", Hotspot("owl", (100, 200, 50, 50)))
chat, = dialogues = [Dialogue("chat")]
@room.arrive
@room.on("talk", "owl")
async def start(game): game.open("chat")
async def answer(game): pass
for n in range(COUNT):
    chat.option(f"Question {n}" + " and more" * 6 * (n % 3))(answer)
@chat.option("Bye", ends=True)
async def leave(game): pass
adventure = made(theme=Theme(text="white", muted="lime", option_numbers=NUMBERS))
"""


def chatting(game, count, numbers=False):
    player = game(CHAT.replace("COUNT", str(count)).replace("NUMBERS", str(numbers)))
    player.settle()
    return player


def rows(ui):
    return {each.action: each.rect for each in ui.widgets if isinstance(each.action, PickOption)}


def test_an_option_that_was_asked_is_dimmed_unless_it_ends_the_dialogue(game):
    player = chatting(game, 2)
    assert extent(player.screenshot(), "lime") is None
    player.choose("Question 0")
    player.choose("Bye")
    player.talk("owl")
    player.move((5, 5))
    first, *_ = rows(player.app.frame.ui).values()
    assert first.contains(extent(player.screenshot(), "lime"))


def test_options_show_their_numbers_unless_the_theme_drops_them(game):
    numbers = extent(chatting(game, 2, numbers=True).screenshot(), "lime")
    assert numbers.w < 20 < numbers.h
    player = chatting(game, 2)
    player.key("1")
    assert player.lines == ["Question 0"]


@pytest.mark.parametrize(
    "bar", [Rect(0, 450, 800, 150), Rect(0, 530, 500, 70), Rect(0, 570, 800, 30)]
)
def test_in_a_bar_every_option_can_be_scrolled_to_and_none_sticks_out(game, bar):
    player = chatting(game, 9)
    options, seen = OptionList(player.session), set()
    for _ in range(10):
        ui = Ui(player.app.game.screen.style, Rect(0, 0, 800, 600), None)
        options.lay_out(ui, 0, [], within=bar)
        [panel] = ui.taken  # the bar, which may have grown upward
        assert panel.contains(bar) and (panel.w, panel.bottom) == (bar.w, bar.bottom)
        assert all(panel.contains(each.rect) for each in ui.widgets if each.rect)
        assert len(rows(ui)) >= 4
        seen |= set(rows(ui))
        options.scroll(ROWS - 1)
    assert len(seen) == 10
    assert ScrollOptions(1) not in [each.action for each in ui.widgets]


def test_options_keep_off_an_inventory_along_the_bottom(game):
    source = CHAT.replace("COUNT", "2").replace("NUMBERS", 'True, inventory="bottom"')
    source = source.replace(
        'game.open("chat")', 'game.give("a"); game.give("b"); game.open("chat")', 1
    )
    player = game('items = [Item(each, "red_9x9.png") for each in "ab"]' + source)
    player.settle()
    strip, panel = player.app.frame.ui.taken[0], player.app.frame.ui.taken[-1]
    assert strip.bottom == 590
    assert not strip.colliderect(panel)
    assert targeting.on_widget(player.app.frame, next(iter(rows(player.app.frame.ui))))
