"""How the coin, the cursors' icon bar, buttons and text take a theme."""

import pytest

from tests.controls.shop import open_shop, pixel_of
from tests.projects import ROOT, extent, filled, press, rgb
from widescene import Fault
from widescene.ui.actions import PickItem
from widescene.ui.schemes.actions import PickVerb, ToggleVerbs


@pytest.fixture
def shop(tmp_path):
    def opened(scheme, theme, **keywords):
        more = f"theme = Theme({theme})"
        return open_shop(tmp_path, repr(scheme), more=more, keywords="theme=theme", **keywords)

    return opened


def places(player, kind):
    return [each.rect for each in player.app.frame.ui.widgets if isinstance(each.action, kind)]


@pytest.mark.parametrize("pixel_grid", [False, True])
def test_the_coin_is_round_though_the_panels_are_pictures(shop, pixel_grid):
    theme = f'panel="magenta_30x30.png", button="cyan_30x30.png", pixel_grid={pixel_grid}'
    player = shop("verb_coin", f'{theme}, label="black", text="white"', window=(1600, 1200))
    player.click(pixel_of(player, "door"), 3)
    picture = player.screenshot().subsurface(500, 300, 1100, 900)
    for colour in ("magenta", "cyan"):
        assert extent(picture, colour)
    ring, top = extent(picture, "magenta"), places(player, PickVerb)[-10].move(-500, -300)
    assert ring.w == pytest.approx(ring.h, abs=4)
    assert rgb(picture, ring.topleft) != (255, 0, 255) != rgb(picture, ring.center)
    assert rgb(picture, top.move(3, 3).topleft) != (0, 255, 255)


def test_a_theme_can_draw_the_coin(shop):
    player = shop("verb_coin", 'coin="magenta_40x40.png"')
    player.click(pixel_of(player, "door"), 3)
    coin = extent(player.screenshot(), "magenta")
    assert all(coin.contains(each) for each in places(player, PickVerb)[-10:])


@pytest.mark.parametrize("where", ["icons", "cursor"])
def test_the_walk_button_has_the_themes_picture(shop, where):
    player = shop("verb_cycle", f'{where}={{"walk": "magenta_20x20.png"}}')
    [button] = places(player, ToggleVerbs)
    assert rgb(player.screenshot(), button.center) == (255, 0, 255)


def test_the_icon_bar_keeps_off_its_panels_frame(shop):
    frame = filled("magenta", (60, 60))
    frame.fill("black", (20, 20, 20, 20))
    theme = 'panel=NineSlice("frame.png", padding=20), label="black"'
    player = shop("verb_cycle", theme, files={"assets/test/frame.png": frame})
    press(player, ToggleVerbs())
    inside = extent(player.screenshot(), "magenta").inflate(-40, -40)
    assert all(inside.contains(each) for each in places(player, PickVerb))


def test_plain_buttons_have_the_border(shop):
    player = shop("two_buttons", 'button="navy", border="magenta", radius=0', window=(1600, 1200))
    slot = places(player, PickItem)[0]
    assert rgb(player.screenshot(), (slot.left + 1, slot.centery))[0] > 200


def test_text_scale_enlarges_text_unless_it_would_not_fit(shop):
    plain, large = (shop("two_buttons", f"text_scale={each}").app.frame.ui for each in (1, 1.5))
    assert large.text("Word", 20).size == plain.text("Word", 30).size
    assert large.text_within("Word", 20, "white", (200, 99)).size == plain.text("Word", 30).size
    assert large.text_within("Word", 20, "white", (200, 28)).height <= 28


@pytest.mark.parametrize("theme", ["text_scale=0", 'text_scale="big"', "coin=3", 'coin="no.png"'])
def test_a_bad_coin_or_text_scale_is_a_fault(shop, theme):
    with pytest.raises(Fault):
        shop("verb_coin", theme)


def test_a_count_can_be_read_in_a_font_with_small_figures(shop):
    font = (ROOT / "assets/interfaces_cycle/IMFellEnglish.ttf").read_bytes()
    theme = 'font="old.ttf", text="magenta", counts={"coin": lambda s: 2}'
    player = shop("two_buttons", theme, files={"assets/test/old.ttf": font})
    slot = places(player, PickItem)[0]
    assert extent(player.screenshot().subsurface(slot), "magenta").h >= 11
