"""`field`, played to its end with a real mouse and a real finger."""

from tests.web.person import FACTS, HURRY, LINES, Person, has_late_modules

PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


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
    tab.hold_frames()
    fox = Person(tab)
    fox.press("New game")
    fox.settle()
    fox.use("bramble")
    before = tab.value(FACTS)

    tab.page.reload()
    tab.wait_for_start()
    tab.hold_frames()
    fox = Person(tab)
    fox.press("Continue")
    assert (tab.value(FACTS), fox.inventory) == (before, ["berries"])
    fox.use("dock")
    finish_field(fox)
    assert not has_late_modules(tab)


def test_field_is_won_by_touch_on_a_phone(new_tab, site):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(HURRY)
    tab.open(site("field"))
    assert tab.value("app.window.renderer.size") == [1688, 780]
    tab.hold_frames()
    fox = Person(tab, touch=True)
    fox.press("New game")
    fox.settle()
    fox.use("dock")
    fox.use("bramble")
    finish_field(fox)
    assert tab.value("app.screens.input.device") == "touch"
