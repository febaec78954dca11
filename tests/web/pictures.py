"""Puts `tests/contract` into a tab, and compares pictures."""

import io
from base64 import b64decode, b64encode

import numpy as np
from PIL import Image, ImageFilter

from tests.projects import ROOT
from widescene.loaders.images import as_png

_SET_UP = """
import sys
from base64 import b64encode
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


def add_contract(tab, fonts=()):
    """The tab's Python then has `cases`, `drawings` and a `bench`."""
    files = {f"/contract/{it.name}": it for it in (ROOT / "tests/contract").glob("*.py")}
    files |= {f"/fonts/{n}{it.suffix}": it for n, it in enumerate(fonts) if it.exists()}
    for name, path in files.items():
        tab.page.evaluate(_WRITE, [name, b64encode(path.read_bytes()).decode()])
    tab.python(_SET_UP)


def assert_drawn_alike(tab, source, bench, paint, tolerance, folder):
    """`source` gives the tab's painter. `tolerance` is what `differences` may come to."""
    ours = opened(b64decode(tab.value(f"on_screen({source})")))
    theirs = opened(as_png(bench.renderer.capture(paint)))
    assert ours.getchannel("A").getextrema() == (255, 255)
    mean, worst = differences(ours.convert("RGB"), theirs.convert("RGB"))
    if mean > tolerance[0] or worst > tolerance[1]:
        ours.save(folder / "browser.png")
        theirs.save(folder / "desktop.png")
        raise AssertionError(f"{source} differs by {mean:.2f} and {worst}: see {folder}")


def opened(png):
    return Image.open(io.BytesIO(png))


def differences(ours, theirs):
    """Of 255: on average, and at the worst place once both are blurred."""

    def apart(radius):
        one, other = (it.filter(ImageFilter.BoxBlur(radius)) for it in (ours, theirs))
        return abs(np.asarray(one).astype(int) - np.asarray(other))

    return apart(0).mean(), apart(4).max()
