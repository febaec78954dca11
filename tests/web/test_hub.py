"""The contract and the demos in Chromium, beside the desktop. They share one tab, to save time."""

from base64 import b64decode
from contextlib import closing

import pytest

from tests.contract import drawings
from tests.contract.bench import Bench
from tests.contract.cases import CASES
from tests.playthroughs import test_lighthouse as lighthouse
from tests.playthroughs import test_midnight as midnight
from tests.projects import ROOT
from tests.text.samples import FILES, needs_fonts
from tests.web.person import FACTS, LINES, Person, has_late_modules
from tests.web.pictures import add_contract, assert_drawn_alike, differences, opened
from widescene.loaders.images import as_png
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform
from widescene.testing import Player

# Text is drawn by another rasteriser, and SDL's software scaling is off by up to half a pixel.
_USUAL = 4.5, 120
_TOLERANCES = {
    **dict.fromkeys(("styles", "styles-shaken", "styles-turned", "field"), (0.3, 6)),
    **dict.fromkeys(("interfaces", "burrow-warren"), (0.1, 25)),
    **dict.fromkeys(("lighthouse-tower", "lighthouse-cove", "cameras-insets"), (1.2, 25)),
    **dict.fromkeys(("midnight-street", "midnight-shop"), (0.6, 25)),
}


@pytest.fixture(scope="module")
def tab(tabs, site):
    width, height = drawings.SIZE
    with tabs() as new_tab:
        page = new_tab(viewport={"width": width, "height": height})
        page.open(site())
        page.hold_frames()
        add_contract(page, FILES)
        yield page


@pytest.fixture(scope="module")
def project():
    return Project(ROOT)


@pytest.fixture
def bench(project, tmp_path):
    with closing(HeadlessPlatform(drawings.SIZE, tmp_path)) as platform:
        yield Bench(project, platform.window.renderer, FILES)


@pytest.mark.parametrize("name", CASES)
def test_a_browser_keeps_the_contract(tab, name):
    tab.python(f"cases.CASES[{name!r}](bench)")


@pytest.mark.parametrize("name", drawings.DRAWINGS)
def test_the_canvas_shows_what_the_desktop_shows(tab, bench, name, tmp_path):
    source, paint = f"drawings.DRAWINGS[{name!r}](bench)", drawings.DRAWINGS[name](bench)
    assert_drawn_alike(tab, source, bench, paint, _TOLERANCES.get(name, _USUAL), tmp_path)


def test_every_demo_is_among_the_drawings(project):
    assert set(project.names_for_hub()) <= {each.split("-")[0] for each in drawings.DRAWINGS}


@needs_fonts
@pytest.mark.parametrize("language", drawings.SENTENCES)
def test_a_sentence_has_the_same_letters_in_the_same_places(tab, bench, language):
    png = tab.value(f"b64encode(as_png(drawings.text(bench, {language!r}))).decode()")
    ours = opened(b64decode(png)).getchannel("A")
    theirs = opened(as_png(drawings.text(bench, language))).getchannel("A")
    assert ours.height == theirs.height
    assert ours.width == pytest.approx(theirs.width, rel=0.02)
    assert differences(ours.resize(theirs.size), theirs)[1] <= 80


@pytest.mark.parametrize("place", [("field",), ("lighthouse", "inn"), ("burrow", "warren")])
def test_a_click_picks_the_same_things(tab, bench, place):
    theirs = drawings.picks(drawings.scene(bench, *place))
    assert len(set(theirs)) > 2
    assert tab.value(f"drawings.picks(drawings.scene(bench, *{place!r}))") == theirs


def test_routes_are_the_same_though_numpy_counts_in_32_bits(tab):
    theirs = drawings.routes()
    assert all(len(each) > 2 for each in theirs[1:])
    assert tab.value("drawings.routes()") == theirs


def lighthouse_steps(fennel):
    it = lighthouse
    return it.steps(it.OPENING, it.OIL, it.WICK, it.PRISM, it.FINALE)


def midnight_steps(quill):
    """Only events are replayed, so no draw is forced, and the garter falls where it will."""
    yield from midnight.TO_THE_ROOF + midnight.TO_THE_GARTER
    yield from midnight.FETCH[quill.story.garter] + midnight.TO_THE_ACCUSATION
    yield from ('choose("Otto Brandt.")', midnight.ENDINGS["rain"])


@pytest.mark.parametrize(
    "name, steps", [("lighthouse", lighthouse_steps), ("midnight", midnight_steps)]
)
def test_a_walkthrough_ends_as_on_the_desktop(tab, name, steps):
    from tools.browser.replay import record, replay

    with closing(Player(ROOT, name, drawings.SIZE, seed=7)) as player:
        recording = record(player, steps(player), skip_lines=True)
        assert player.won
        replay(tab, recording)
        for expression in (LINES, FACTS):
            assert tab.value(expression) == eval(expression, {"app": player.app})
    assert not has_late_modules(tab)


def test_a_hint_is_worked_out_across_the_scenes_of_a_large_game(tab):
    tab.python("""
        app.start(app.project.load("lighthouse"))
        while app.session.stage.busy:
            app.fast_forward(0.1)
    """)
    fennel = Person(tab)
    fennel.key("Slash")
    fennel.wait_until("not app.game.hints.is_working")
    fennel.press("Tell me more")
    assert "pot" in tab.value("app.game.hints.card.text")
    assert not has_late_modules(tab)
