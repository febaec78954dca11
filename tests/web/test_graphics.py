"""`tests/contract` in Chromium, and what it draws there beside what the desktop draws."""

from base64 import b64decode
from contextlib import closing

import pytest

from tests.contract import drawings
from tests.contract.bench import Bench
from tests.contract.cases import CASES
from tests.projects import ROOT
from tests.text.samples import FILES, needs_fonts
from tests.web.pictures import add_contract, assert_drawn_alike, differences, opened
from widescene.loaders.images import as_png
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform

# Text is drawn by another rasteriser, and SDL's software scaling is off by up to half a pixel.
_USUAL = 4.5, 120
_TOLERANCES = {
    **dict.fromkeys(("styles", "styles-shaken", "styles-turned", "field"), (0.3, 6)),
    **dict.fromkeys(("interfaces", "burrow-warren"), (0.1, 25)),
    **dict.fromkeys(("lighthouse-tower", "lighthouse-cove", "cameras-insets"), (1.2, 25)),
}


@pytest.fixture(scope="module")
def tab(browser, site):
    from tools.browser.tab import Tab

    width, height = drawings.SIZE
    with closing(browser.new_context(viewport={"width": width, "height": height})) as context:
        page = Tab(context.new_page())
        page.open(site())
        add_contract(page, FILES)
        yield page
    assert page.errors == []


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


@needs_fonts
@pytest.mark.parametrize("language", drawings.SENTENCES)
def test_a_sentence_has_the_same_letters_in_the_same_places(tab, bench, language):
    png = tab.value(f"b64encode(as_png(drawings.text(bench, {language!r}))).decode()")
    ours = opened(b64decode(png)).getchannel("A")
    theirs = opened(as_png(drawings.text(bench, language))).getchannel("A")
    assert ours.height == theirs.height
    assert ours.width == pytest.approx(theirs.width, rel=0.02)
    print(
        "DIFF",
        language,
        differences(ours.resize(theirs.size), theirs),
        differences(ours.resize(theirs.size), theirs.transpose(0)),
    )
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
