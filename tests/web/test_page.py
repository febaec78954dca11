"""The page round the game: downloads, storage, sound and devices."""

import io

import numpy as np
import pygame
import pytest
import soundfile
import zstandard

from tests.projects import filled, write_project
from tests.web.person import HURRY, Person
from widescene.assets.fonts.breaks import graphemes, line_breaks
from widescene.assets.fonts.direction import embedding_levels
from widescene.loaders.languages import language_name
from widescene.testing import Player

TITLE = '</title></script><img src=x onerror="window.hacked = 1"> & $title <!--'
SOURCE = f"""
hall = Scene(
    "hall", Plane("green_800x600.png"), Exit("door", (600, 200, 150, 300), to="yard"),
    Hotspot("bell", (50, 200, 150, 300)), spawn=(400, 450), music="tune.wav",
)
yard = Scene("yard", Plane("blue_800x600.png"), spawn=(400, 450))
word = Prompt("word", "Who sent you?")
dialogues.append(word)

@hall.on("use", "bell")
async def ring(game):
    game.open("word")

@word.answer("zoë")
async def let_in(game):
    game.story.flag = True

adventure = Adventure(
    {TITLE!r}, story=Story, player=hero, scenes=[hall, yard], dialogues=dialogues
)
"""
ITALIAN = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Who sent you?"
msgstr "Chi ti manda?"
"""
TEXTS = [
    "A well-known “quote”, 3.50 € (or so)… and/or more—really?",
    "قال (مرحبا) إلى Fennel 12 مرة 😀!",
    "Ask \U0001e900\U0001e901 or שלום, 3 times",
    "今日は、良い天気ですね。「そうだね」",
    "नमस्ते दुनिया 👨‍👩‍👧 é",
    "ฉันไปโรงเรียนทุกวัน",
]
NO_STORAGE = """
for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
GAMEPAD = """
const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
window.pad = { index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
navigator.getGamepads = () => [null, pad];
"""
RECORD_SPEECH = "window.said = []; speechSynthesis.speak = (it) => said.push([it.text, it.lang]);"
LISTEN = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...more) {
    if (target instanceof AudioDestinationNode) {
        connect.call(this, (target.context.meter ??= target.context.createAnalyser()));
    }
    return connect.call(this, target, ...more);
};"""
MUSIC_IS_HEARD = """() => {
    const samples = new Float32Array(1024);
    widescene.speakers.music.meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples) > 0.1;
}"""
PLAY_AND_STOP = """async (path) => {
    const { speakers } = widescene;
    const lengths = [];
    const starts = [() => speakers.loop(path, 1, 22050, true), () => speakers.play(path)];
    for (const start of [...starts, ...starts]) {
        const playback = start();
        playback.position(); // as a line does, so that it is not dropped for being late
        while (!playback.buffer && !playback.isOver) await new Promise((it) => setTimeout(it, 5));
        const samples = playback.buffer.getChannelData(0);
        const whilePlaying = samples.length;
        playback.stop();
        lengths.push([whilePlaying > 0, samples.length > 0]);
    }
    return lengths;
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    soundfile.write(tune := io.BytesIO(), np.sin(np.arange(22_050) / 9) / 2, 22_050, format="WAV")
    files = {"assets/test/tune.wav": tune.getvalue(), "assets/test/locale/it.po": ITALIAN}
    return write_project(tmp_path_factory.mktemp("project"), SOURCE, files)


@pytest.fixture(scope="module")
def address(site, project):
    return site("test", project)


@pytest.fixture(scope="module")
def italian_tab(tabs, address):
    """For the tests that can share a page."""
    with tabs() as new_tab:
        tab = new_tab(locale="it-IT")
        tab.page.add_init_script(RECORD_SPEECH)
        tab.open(address)
        tab.hold_frames()
        yield tab


def colour_at(tab, pixel):
    return tab.value(f"tuple(app.screenshot().get_at({pixel}))[:3]")


def test_a_failed_download_is_tried_again_and_then_told(new_tab, address, sites):
    tab = new_tab(locale="it-IT")
    page, is_broken, tries = tab.page, True, []
    yard = (sites / "test").glob("data/*")
    blue = filled("blue", (1, 1)).get_at((0, 0))
    [yard] = [each for each in yard if first_pixel(each) == blue]

    def answer(route):
        tries.append(route.request.url)
        if len(tries) == 1:
            route.fulfill(body="a page from the hotel's network")
        elif is_broken and route.request.url.endswith(yard.name):
            route.fulfill(status=503)
        else:
            route.continue_()

    page.add_init_script(HURRY + NO_STORAGE)
    page.route("**/data/*", answer)
    tab.open(address)
    assert tries.count(tries[0]) == 2

    assert page.title() == page.locator("h1").text_content() == TITLE
    assert page.evaluate("window.hacked") is None
    assert "non conserva i tuoi salvataggi" in page.locator("#notice").inner_text()
    page.locator("#notice button").click()

    hero = Person(tab)
    hero.press("New game")
    hero.use("door", wait=False)
    assert "Controlla la connessione" in page.locator("#message:visible").inner_text()
    is_broken = False
    page.locator("#message button").click()
    hero.settle()
    assert colour_at(tab, (100, 100)) == [0, 0, 255]

    assert not page.locator("#notice").is_visible()
    hero.key("m")
    hero.press("Save")
    hero.press("SaveGame(slot='slot-1')")
    assert page.locator("#notice").is_visible()


def first_pixel(file):
    is_png = file.read_bytes().startswith(b"\x89PNG")
    return pygame.image.load(file, "png").get_at((0, 0)) if is_png else None


def test_saves_outlive_a_closed_tab_and_go_to_and_from_the_desktop(
    new_tab, site, address, project, tmp_path
):
    desktop = Player(project, "test")
    desktop.story.count = 41
    desktop.save(tmp_path / "from desktop.json")
    (tmp_path / "notes.json").write_text("{}")

    first = new_tab()
    first.page.add_init_script(HURRY)
    first.open(address)
    first.python("import widescene.platform.web.loop as it; it._SAVE_EVERY = 1e9")
    first.hold_frames()
    hero = Person(first)
    hero.press("Load")
    for name, outcome in (
        ("notes.json", "app.notice.text.startswith('notes.json: this save is damaged')"),
        ("from desktop.json", "not app.is_at_main_menu"),
    ):
        with first.page.expect_file_chooser() as chosen:
            hero.press("Import a save")
        chosen.value.set_files(tmp_path / name)
        hero.wait_until(outcome)
    hero.use("door")
    first.python("app.session.queries.state.story.count += 1")
    hero.click((200, 450))
    hero.settle()

    second = new_tab(beside=first)
    with first.page.expect_event("close"):
        first.page.close(run_before_unload=True)
    second.open(address)
    hero = Person(second)
    hero.press("Load")
    with second.page.expect_download() as download:
        hero.press("Export this save")
    download.value.save_as(exported := tmp_path / download.value.suggested_filename)
    desktop.load(exported)
    assert (desktop.scene, desktop.story.count) == ("yard", 42)
    assert desktop.position()[0] == pytest.approx(200, abs=2)

    # As another tab of this game would tell it
    second.page.evaluate(
        "new BroadcastChannel('widescene:test').postMessage({ path: '/data/settings.json',"
        " time: Date.now(), data: new TextEncoder().encode('{}') })"
    )
    hero.wait_until("(app.storage.root / 'settings.json').exists()")

    second.open(site("field"))
    assert second.value("[str(each) for each in app.storage.root.rglob('*')]") == []


def test_keys_gamepads_sound_and_the_window_work(new_tab, address):
    tab = new_tab()
    page = tab.page
    page.add_init_script(HURRY + GAMEPAD + LISTEN)
    tab.open(address)
    hero = Person(tab)
    hero.key("Enter")
    hero.settle()
    assert hero.screen is None
    page.wait_for_function(MUSIC_IS_HEARD)

    def x():
        return tab.value("app.session.stage.player.at[0]")

    start = x()
    page.keyboard.down("ArrowRight")
    tab.wait_frames(4)
    page.keyboard.up("ArrowRight")
    hero.settle()
    assert (after_keys := x()) > start
    for change in ("pad.axes[0] = -1", "pad.axes[0] = 0", "pad.buttons[9].value = 1"):
        page.evaluate(change)
        tab.wait_frames(4)
    assert x() < after_keys and hero.screen == "pause"
    page.wait_for_function("widescene.speakers.sounds.state === 'suspended'")
    hero.key("Escape")

    hero.use("bell")
    page.keyboard.type("zm")
    hero.key("Backspace")
    page.keyboard.insert_text("oë")
    hero.key("Enter")
    assert tab.value("app.session.queries.state.story.flag")

    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function("widescene.speakers.music.state === 'suspended'")
    assert tab.value("len(app.session.saving.slots.filled())") == 1
    page.evaluate(SET_HIDDEN, False)

    hero.key("F11")
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")
    hero.wait_until("not app.settings.fullscreen")

    page.set_viewport_size({"width": 500, "height": 300})
    tab.wait_frames()
    assert tab.value("app.frame.draw_list.view.viewport.size") == [400, 300]

    hero.key("m")
    assert hero.screen == "pause"
    page.mouse.move(250, 150)
    for _ in range(4):  # to the menu's last button
        page.mouse.wheel(0, 120)
        tab.wait_frames()
    pixel = tab.value("widget('Quit')")
    page.mouse.click(*pixel)
    assert page.locator("#loading button").inner_text() == "Play"


def test_what_stands_in_for_the_desktops_libraries_gives_the_same_results(italian_tab):
    tab = italian_tab
    imports = """
        from widescene.assets.fonts.breaks import graphemes, line_breaks
        from widescene.assets.fonts.direction import embedding_levels
        from widescene.loaders.languages import language_name
    """
    results = f"""[language_name("it")] + [
        [graphemes(it), line_breaks(it), [embedding_levels(it, rtl=way) for way in (False, True)]]
        for it in {TEXTS}
    ]"""
    names = (graphemes, line_breaks, embedding_levels, language_name)
    assert tab.python(imports, results) == eval(results, {it.__name__: it for it in names})
    translated = "app.session.localization.translator('it').text('Who sent you?')"
    assert tab.value(translated) == "Chi ti manda?"
    packed = zstandard.compress(b"tile" * 9)
    unpack = "from widescene.loaders.tiled.maps import _unpack_zstd"
    assert tab.python(unpack, f"_unpack_zstd({packed}, 8).decode()") == "tiletile"
    late = "import fractions, numpy.random"
    assert tab.python(late, "str(fractions.Fraction(numpy.random.randint(2, 3), 4))") == "1/2"
    assert tab.value("numpy.linalg.inv([[2, 0], [0, 4]]).tolist()") == [[0.5, 0], [0, 0.25]]


def test_a_loop_is_freed_when_it_stops_and_an_effect_is_kept(italian_tab):
    page = italian_tab.page
    page.keyboard.press("Shift")
    page.wait_for_function("widescene.speakers.music.state === 'running'")
    has_samples = page.evaluate(PLAY_AND_STOP, "/game/assets/test/tune.wav")
    assert has_samples == [[True, False], [True, True]] * 2


def test_self_voicing_uses_the_browsers_voice(italian_tab):
    tab = italian_tab
    hero = Person(tab)
    for key in ("F8", "Tab"):
        hero.key(key)
    said = tab.page.evaluate("said")
    assert said[0] == ["Lettura vocale attivata.", "it"] and said[-1][0] == "Carica, 2 di 4"
    assert tab.value("app.self_voicing.speech.is_speaking")
    hero.key("v")
    assert tab.page.evaluate("said.at(-1)[0]") == "Lettura vocale disattivata."
