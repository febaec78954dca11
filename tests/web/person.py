"""`Person`: plays in a tab with Playwright's mouse or finger. Python only says where things are."""

import json

FACTS = "app.session.stage.checkpoint()[0].decode()"
LINES = "[each.text for each in app.session.stage.transcript]"

# Game time runs this much faster, as far as the frame rate allows.
HURRY = """{
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => request((now) => callback(8 * now));
}"""

_HELPERS = """
from widescene.model.lines import plain

def widget(wanted):
    for each in app.frame.ui.widgets:
        if each.action and wanted in (plain(each.text), each.label, repr(each.action)):
            return each.rect.center

def thing(name):
    return app.frame.pixel_of(app.session.queries.find_existing(name), under_widgets=False)

def ground_toward(name):
    queries, view = app.session.queries, app.frame.draw_list.view
    goal = queries.position_of(queries.find_existing(name))
    x, y = view.to_window((goal[0], queries.player.at[1]))
    x = min(max(x, view.viewport.left + 20), view.viewport.right - 20)
    pixels = ((round(x), round(y) + step) for step in range(0, 200, 4))
    return next(each for each in pixels if app.frame.hit_test(each) is None)
"""


def has_late_modules(tab):
    """Whether it has asked for the download that only an unusual import needs."""
    url, _ = json.loads(tab.frame.locator("#settings").text_content())["late"]
    return any(each.endswith(url) for each in tab.requests)


class Person:
    def __init__(self, tab, *, touch=False):
        self.tab, self._touch = tab, touch
        tab.python(_HELPERS)

    @property
    def screen(self):
        return self.tab.value("app.screens.top.name")

    @property
    def inventory(self):
        return self.tab.value("list(app.session.queries.player.inventory)")

    def click(self, pixel):
        box = self.tab.frame.locator("#game").bounding_box()
        scale = box["width"] / self.tab.value("app.window.renderer.size[0]")
        x, y = box["x"] + (pixel[0] + 0.5) * scale, box["y"] + (pixel[1] + 0.5) * scale
        page = self.tab.page
        (page.touchscreen.tap if self._touch else page.mouse.click)(x, y)
        self.tab.wait_frames()

    def key(self, name):
        self.tab.page.keyboard.press(name)
        self.tab.wait_frames()

    def press(self, button):
        """By its words, its label or the `repr` of its action."""
        pixel = self.tab.value(f"widget({button!r})")
        assert pixel, f"no {button} on the screen {self.screen}"
        self.click(pixel)

    def use(self, name, using=None, *, wait=True):
        while not self.tab.value(f"thing({name!r})"):
            self.click(self.tab.value(f"ground_toward({name!r})"))
            self.settle()
        if using:
            self.take(using)
        self.click(self.tab.value(f"thing({name!r})"))
        if wait:
            self.settle()

    def take(self, item):
        self.press(f"PickItem(name={item!r})")

    def wait_until(self, expression):
        for _ in range(300):
            if self.tab.value(expression):
                return
            self.tab.wait_frames()
        raise AssertionError(f"it never came true that {expression}")

    def settle(self):
        """Wait until the game is idle and its view is still, and click past each line."""
        state = """(
            app.session.stage.busy, bool(app.session.stage.active_lines),
            [round(each) for each in app.frame.draw_list.view.framing.centre],
            app.frame.draw_list.view.viewport.center,
        )"""
        last_centre = None
        for _ in range(1000):
            is_busy, is_talking, centre, middle = self.tab.value(state)
            if not is_busy and centre == last_centre:
                return
            last_centre = centre
            if is_busy and is_talking:
                self.click(middle)
            else:
                self.tab.wait_frames(3)
        raise AssertionError("the game is still busy")
