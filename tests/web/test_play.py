"""Whole games in Chromium."""

import json

from tests.playthroughs.test_lighthouse import FINALE, OIL, OPENING, PRISM, WICK, steps
from tests.projects import ROOT
from tests.web.person import HURRY, Person
from widescene.testing import Player

PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
FACTS = "app.session.stage.checkpoint()[0].decode()"
LINES = "[each.text for each in app.session.stage.transcript]"


def late_modules(tab):
    """The address of the download that only an unusual import needs."""
    return json.loads(tab.frame.locator("#settings").text_content())["late"][0]


def finish_field(fox):
    fox.take("berries")
    fox.take("leaf")
    fox.settle()
    fox.use("crow", using="parcel")
    fox.use("gate")
    assert fox.screen == "ending"
    assert fox.tab.value(LINES)[-1] == "Home before dark. Just."


def test_field_is_won_by_clicks_in_an_iframe_across_a_reload(new_tab, site, sites, origin):
    iframe = f'<iframe src="{site("field")}" width=700 height=500 style="margin: 40px"></iframe>'
    (sites / "store.html").write_text(f'<link rel="icon" href="data:,">{iframe}')
    tab = new_tab()
    tab.page.add_init_script(HURRY)
    tab.open(f"{origin}/store.html")
    fox = Person(tab)
    fox.press("New game")
    fox.settle()
    fox.use("bramble")
    before = tab.value(FACTS)

    tab.page.reload()
    tab.wait_for_start()
    fox = Person(tab)
    fox.press("Continue")
    assert (tab.value(FACTS), fox.inventory) == (before, ["berries"])
    fox.use("dock")
    finish_field(fox)
    assert not any(each.endswith(late_modules(tab)) for each in tab.requests)


def test_field_is_won_by_touch_on_a_phone(new_tab, site):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(HURRY)
    tab.open(site("field"))
    assert tab.value("app.window.renderer.size") == [1688, 780]
    fox = Person(tab, touch=True)
    fox.press("New game")
    fox.settle()
    fox.use("dock")
    fox.use("bramble")
    finish_field(fox)
    assert tab.value("app.screens.input.device") == "touch"


def test_the_lighthouse_walkthrough_ends_as_on_the_desktop(new_tab, site):
    from tools.browser.replay import record, replay

    fennel = Player(ROOT, "lighthouse", (640, 360), seed=7)
    recording = record(fennel, steps(OPENING, OIL, WICK, PRISM, FINALE))
    assert fennel.won
    tab = new_tab(viewport={"width": 640, "height": 360})
    tab.open(site())
    replay(tab, recording)
    for expression in (LINES, FACTS):
        assert tab.value(expression) == eval(expression, {"app": fennel.app})
    assert not any(each.endswith(late_modules(tab)) for each in tab.requests)


def test_a_hint_is_worked_out_across_the_scenes_of_a_large_game(new_tab, site):
    tab = new_tab(viewport={"width": 640, "height": 360})
    tab.page.add_init_script(HURRY)
    tab.open(site())
    fennel = Person(tab)
    tab.value("app.start(app.project.load('lighthouse')) and None")
    fennel.settle()
    fennel.key("Slash")
    fennel.wait_until("not app.game.hints.is_working")
    fennel.press("Tell me more")
    assert "pot" in tab.value("app.game.hints.card.text")
    assert not any(each.endswith(late_modules(tab)) for each in tab.requests)
