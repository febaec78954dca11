import pygame
import pytest

from tests.projects import ROOT
from widescene.testing import assert_winnable

# The verbs that shove the barrel, take the coin, open things, pay the guard and peel the poster.
STEPS = {
    "interfaces": ("push", "pick_up", "open", "give", "pull"),
    "interfaces_coin": ("kick", "use", "use", "use", "use"),
    "interfaces_cycle": ("use",) * 5,
    "interfaces_buttons": ("use",) * 5,
}
DEVICES = {"mouse": {}, "keyboard": {"keyboard": True}, "touch": {"touch": True}}


def give_password(player, word):
    player.talk("guard")
    player.choose("I know the password.")
    player.type(word)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("adventure", STEPS)
def test_the_guard_lets_the_player_in(play, adventure, device):
    shove, take, open_, pay, peel = STEPS[adventure]
    player = play(adventure, **DEVICES[device])
    player.do(shove, "barrel")
    player.do(take, "coin")
    player.do(open_, "crate")
    player.use("drain", using="magnet")
    assert player.story.coins == 2
    player.do(pay, "guard", using="coins")
    player.do(peel, "poster")
    player.show("notebook")
    assert player.screen == "notebook"
    player.press("Close")
    give_password(player, "Turnip")
    player.do(open_, "door")
    assert player.won
    assert player.screen == "ending"
    assert list(player.achievements) == ["inside"]
    player.press("Credits")
    assert player.screen == "credits"


@pytest.mark.parametrize("adventure", STEPS)
def test_it_has_no_dead_end(adventure):
    assert_winnable(ROOT, adventure)


def test_one_option_is_silent_and_another_speaks_other_words(play):
    player = play("interfaces_cycle")
    player.talk("guard")
    player.choose("Stare at him.")
    player.choose("Offer a bribe.")
    assert player.lines[-4:-1] == [
        "Members only.",
        "I do this for a living.",
        "Is there a fund for tired guards, at all?",
    ]


def test_no_guess_gets_past_the_guard_but_one_earns_an_achievement(play):
    player = play("interfaces_buttons")
    for word in ("please", "swordfish", "turnip"):
        give_password(player, word)
    player.use("door")
    assert not player.won
    assert list(player.achievements) == ["swordfish"]


def test_six_verbs_get_six_replies_about_the_guard(play):
    player = play("interfaces")
    verbs = ("look", "open", "close", "pick_up", "push", "pull")
    for verb in verbs:
        player.do(verb, "guard")
    assert len(set(player.lines[1:])) == len(verbs)


@pytest.mark.parametrize("name", ["interfaces", "interfaces_coin", "interfaces_cycle"])
def test_a_window_of_one_pixel_makes_no_huge_picture(play, name, monkeypatch):
    sizes, smoothscale = [(0, 0)], pygame.transform.smoothscale
    player = play(name, (1, 1))
    monkeypatch.setattr(
        pygame.transform,
        "smoothscale",
        lambda image, size: sizes.append(size) or smoothscale(image, size),
    )
    for _ in range(6):
        player.click((0, 0), 3)
        player.screenshot()
    assert max(map(max, sizes)) < 1000
