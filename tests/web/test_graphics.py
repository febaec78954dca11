"""`tests/contract` in Chromium, and what it draws there beside what the desktop draws."""

import io
from base64 import b64decode, b64encode
from contextlib import closing

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.contract import drawings
from tests.contract.bench import Bench
from tests.contract.cases import CASES
from tests.projects import ROOT
from tests.text.samples import FILES, needs_fonts
from widescene.loaders.images import as_png
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform

_SET_UP = """
import sys
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from js import document
from widescene.loaders.images import as_png

sys.path.append("/contract")
import cases, drawings
from bench import Bench

bench = Bench(app.project, app.window.renderer, tuple(sorted(Path("/fonts").glob("*"))))

def on_screen(paint):
    bench.renderer.show(paint)
    return document.querySelector("canvas").toDataURL().partition(",")[2]
"""
_WRITE = """([path, data]) => {
    widescene.pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    widescene.pyodide.FS.writeFile(path, Uint8Array.from(atob(data), (it) => it.charCodeAt(0)));
}"""

# The most that pictures may differ, of 255: on average, and at the worst place once blurred. Text
# is drawn by another rasteriser, and SDL's software scaling is off by up to half a pixel.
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
        opened = Tab(context.new_page())
        opened.open(site())
        files = {f"/contract/{it.name}": it for it in (ROOT / "tests/contract").glob("*.py")}
        files |= {f"/fonts/{n}{it.suffix}": it for n, it in enumerate(FILES) if it.exists()}
        for name, path in files.items():
            opened.page.evaluate(_WRITE, [name, b64encode(path.read_bytes()).decode()])
        opened.python(_SET_UP)
        yield opened
    assert opened.errors == []


@pytest.fixture(scope="module")
def project():
    return Project(ROOT)


@pytest.fixture
def bench(project, tmp_path):
    with closing(HeadlessPlatform(drawings.SIZE, tmp_path)) as platform:
        yield Bench(project, platform.window.renderer, FILES)


def _opened(png):
    return Image.open(io.BytesIO(png))


def _differences(ours, theirs, blur):
    def apart(radius):
        one, other = (it.filter(ImageFilter.BoxBlur(radius)) for it in (ours, theirs))
        return abs(np.asarray(one).astype(int) - np.asarray(other))

    return apart(0).mean(), apart(blur).max()


@pytest.mark.parametrize("name", CASES)
def test_a_browser_keeps_the_contract(tab, name):
    tab.python(f"cases.CASES[{name!r}](bench)")


@pytest.mark.parametrize("name", drawings.DRAWINGS)
def test_the_canvas_shows_what_the_desktop_shows(tab, bench, name, tmp_path):
    ours = _opened(b64decode(tab.value(f"on_screen(drawings.DRAWINGS[{name!r}](bench))")))
    theirs = _opened(as_png(bench.renderer.capture(drawings.DRAWINGS[name](bench))))
    ours.save(tmp_path / "browser.png", compress_level=1)
    theirs.save(tmp_path / "desktop.png", compress_level=1)
    assert ours.getchannel("A").getextrema() == (255, 255)
    mean, worst = _differences(ours.convert("RGB"), theirs.convert("RGB"), blur=4)
    most_mean, most_worst = _TOLERANCES.get(name, _USUAL)
    assert mean <= most_mean and worst <= most_worst, f"see {tmp_path}"


@needs_fonts
@pytest.mark.parametrize("language", drawings.SENTENCES)
def test_a_sentence_has_the_same_letters_in_the_same_places(tab, bench, language):
    png = tab.value(f"b64encode(as_png(drawings.text(bench, {language!r}))).decode()")
    ours = _opened(b64decode(png)).getchannel("A")
    theirs = _opened(as_png(drawings.text(bench, language))).getchannel("A")
    assert ours.height == theirs.height
    assert ours.width == pytest.approx(theirs.width, rel=0.02)
    print(
        "DIFF",
        language,
        _differences(ours.resize(theirs.size), theirs, blur=4),
        _differences(ours.resize(theirs.size), theirs.transpose(0), blur=4),
    )
    assert _differences(ours.resize(theirs.size), theirs, blur=4)[1] <= 80


@pytest.mark.parametrize("place", [("field",), ("lighthouse", "inn"), ("burrow", "warren")])
def test_a_click_picks_the_same_things(tab, bench, place):
    theirs = drawings.picks(drawings.scene(bench, *place))
    assert len(set(theirs)) > 2
    assert tab.value(f"drawings.picks(drawings.scene(bench, *{place!r}))") == theirs
