"""`Tab`: a page in Chromium with a web build in it, and the Python inside that."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from widescene.build.web.server import site_server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")

_TIMEOUT = 90_000  # milliseconds; a start takes a few seconds, on a machine with nothing else to do
_HAS_STARTED = "globalThis.widescene?.frames > 0 || !document.querySelector('#message pre').hidden"
_RUN_FRAMES = """(count) => {
    const plan = { goal: widescene.frames + count, wasHeld: widescene.isHeld };
    widescene.isHeld = false;
    return plan;
}"""
_RAN_FRAMES = """({ goal, wasHeld }) => {
    if (widescene.frames < goal) return !document.querySelector("#message pre").hidden;
    widescene.isHeld = wasHeld;
    return true;
}"""
_RUN_PYTHON = """async ([code, value]) => {
    while (widescene.isInFrame) await new Promise((resolve) => setTimeout(resolve));
    const wasHeld = widescene.isHeld;
    widescene.isHeld = true;
    try {
        await widescene.pyodide.runPythonAsync(code);
        return await widescene.pyodide.runPythonAsync(`json.dumps(${value})`);
    } finally {
        widescene.isHeld = wasHeld;
    }
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the address of the folder, with no slash at its end."""
    with site_server(folder, 0) as server:
        Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []  # that nothing in the page has caught
        self.requests: list[str] = []
        page.set_default_timeout(_TIMEOUT)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    @property
    def frame(self) -> Frame:
        """The one that has the game, which may be an iframe."""
        return self.page.frames[-1]

    def open(self, url: str) -> None:
        """Returns once the first frame has been drawn."""
        self.page.goto(url)
        self.wait_for_start()

    def wait_for_start(self) -> None:
        self.frame.wait_for_function(_HAS_STARTED, polling=50)
        self._raise_any_crash()
        self.python("import json; from widescene_page import loop; app = loop.app")

    def python(self, code: str = "", value: str = "None") -> Any:
        """Between two frames, run statements and evaluate an expression. `app` is the `App`."""
        self._raise_any_crash()
        return json.loads(self.frame.evaluate(_RUN_PYTHON, [dedent(code), value]))

    def value(self, expression: str) -> Any:
        return self.python(value=expression)

    def hold_frames(self, held: bool = True) -> None:
        """While they are held, only `wait_frames` runs any, which saves CPU."""
        self.frame.evaluate("(held) => { widescene.isHeld = held }", held)

    def wait_frames(self, count: int = 2) -> None:
        self.frame.wait_for_function(_RAN_FRAMES, arg=self.frame.evaluate(_RUN_FRAMES, count))
        self._raise_any_crash()

    def _raise_any_crash(self) -> None:
        if crash := self.frame.evaluate("document.querySelector('#message pre').textContent"):
            raise RuntimeError(f"the game has stopped:\n{crash}")
