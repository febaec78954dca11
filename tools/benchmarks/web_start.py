"""What a web build downloads before it can be played, and the CPU time of its start."""

import os
import resource
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from tools.benchmarks.report import ROOT, Row, median
from tools.benchmarks.starting import run
from tools.browser.tab import Tab, chromium, serving
from widescene.build import Release
from widescene.build.web import build_site
from widescene.loaders.project import Project

_RUNS = 5
_MOST_MEGABYTES = {"field": 12, "lighthouse": 16}
_DESKTOP = """
import os
from pathlib import Path
from widescene.loaders.project import Project
from widescene.platform.main_loop import open_app

project = Project(Path.cwd())
adventure = project.load({name!r})
with open_app(project, adventure.view) as (app, _):
    app.open_main_menu(adventure)
    app.tick((), 0)
    app.show()
    os._exit(0)
"""
# With no reading ahead, and no frame after the first, only what that frame needs is counted.
_ONLY_THE_FIRST_FRAME = """{
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => globalThis.widescene?.frames || request(callback);
    let state;
    const set = (value) => {
        state = value;
        state.downloads.readAhead = () => {};
    };
    Object.defineProperty(globalThis, "widescene", { get: () => state, set });
}"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, serving(Path(folder)) as origin, chromium() as browser:
        for name, most in _MOST_MEGABYTES.items():
            build_site(Release.of(Project(ROOT), [name]), Path(folder, name))
            in_all, on_main_thread, on_desktop = [], [], []
            for _ in range(_RUNS):
                total, main, urls = _start_in(browser, f"{origin}/{name}/index.html")
                in_all.append(total)
                on_main_thread.append(main)
                on_desktop.append(_start_on_desktop(name))
            paths = (each.removeprefix(origin) for each in urls if each.startswith(origin))
            size = sum(os.path.getsize(folder + each) for each in paths) / 1e6
            yield Row(
                f"`{name}`: the download before play, over {most} MB", size / most, f"{size:.1f} MB"
            )
            for part, times in (("all processes", in_all), ("the main thread", on_main_thread)):
                web, desktop = median(times), median(on_desktop)
                work = f"`{name}`: CPU time of {part} to the first frame, over the desktop's"
                yield Row(work, web / desktop, f"{web:.1f} s and {desktop:.1f}")


def _start_in(browser: Browser, url: str) -> tuple[float, float, set[str]]:
    """With nothing cached: the CPU time of all processes and of the page's thread, and the URLs."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        tab = Tab(context.new_page())
        tab.page.add_init_script(_ONLY_THE_FIRST_FRAME)
        tab.page.wait_for_timeout(2000)  # for the new window's own start to be over
        (session := context.new_cdp_session(tab.page)).send("Performance.enable")
        before = _cpu_times(browser)
        tab.page.goto(url)
        tab.page.wait_for_function("globalThis.widescene?.frames", polling=100)
        total = sum(time - before.get(each, 0) for each, time in _cpu_times(browser).items())
        metrics = session.send("Performance.getMetrics")["metrics"]
        [main] = [each["value"] for each in metrics if each["name"] == "ThreadTime"]
        return total, main, set(tab.requests)


def _cpu_times(browser: Browser) -> dict[int, float]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes}


def _start_on_desktop(name: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(_DESKTOP.format(name=name))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
