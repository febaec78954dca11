from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from tests.projects import extent, rgb, sheet_files
from widescene.model.loaded_theme import LoadedTheme
from widescene.ui.hud import speech
from widescene.ui.theme import UiTheme
from widescene.ui.widgets import Ui, UiStyle

CREAM, INK = UiTheme().bubble.fill, UiTheme().text_dark
LONG = ("The quick brown fox has a good deal to say for himself. " * 6)[:300]


def speaking(game, at, line, zoom=1, window=None):
    """The bubble, the speaker and the viewport, as rectangles in a screenshot."""
    source = f"""
        room = Scene("room", Actor("owl", "red_40x80.png", at={at}),
                     size=(3000, 2000), spawn=(1500, 1000), camera=Camera(zoom={zoom}))
        @room.arrive
        async def speak(game):
            await game.actor("owl").say({line!r})
    """
    player = game(source, window=window)
    picture, port = player.screenshot(), player.view.viewport
    speaker = extent(picture, "red")
    for widget in player.app.frame.ui.widgets:  # the buttons' icons are of the bubble's colour
        if widget.action and widget.rect.size != port.size:
            picture.fill("black", widget.rect)
    return extent(picture, CREAM), speaker, port


@pytest.mark.parametrize("line", ["Who?", LONG, "W" * 300, LONG * 10])
@pytest.mark.parametrize("at", [(100, 1000), (2900, 1000), (1500, 100), (1500, 1900), (1110, 790)])
def test_a_line_from_any_edge_or_beyond_it_is_inside_the_view(game, at, line):
    bubble, _, port = speaking(game, at, line, window=(1200, 600))
    assert port.inflate(-16, -16).contains(bubble)


@pytest.mark.parametrize("zoom", [0.5, 1, 2])
@pytest.mark.parametrize("line", ["Who?", LONG])
def test_a_line_is_just_above_the_drawn_head_at_any_zoom(game, zoom, line):
    bubble, speaker, _ = speaking(game, (1560, 1020), line, zoom)
    assert speaker.h == 80 * zoom
    assert 0 <= speaker.top - bubble.bottom < 12
    assert bubble.left < speaker.centerx < bubble.right


def test_a_long_line_is_wrapped(game):
    short, long = (speaking(game, (1500, 1200), line)[0] for line in ("Who?", LONG))
    assert long.h > 2 * short.h


def test_a_longer_line_stays_longer_and_a_click_dismisses_it_without_walking(game):
    player = game(f"""
        room = Scene("room")
        @room.arrive
        async def speak(game):
            for line in ("Hi.", {LONG!r}, ""):
                await game.say(line)
    """)
    player.wait(10)
    assert len(player.lines) == 2
    player.click((100, 500))
    assert len(player.lines) == 3
    player.settle()
    assert player.position() == (400, 480)


def test_a_small_speaker_s_bubble_leans_away_from_the_listener_s_face(game):
    player = game("""
hero = Actor("hero", "blue_60x160.png")
room = Scene("room", Actor("mouse", "red_20x90.png", at=(480, 480), stand=(400, 480)))
@room.on("talk", "mouse")
async def talk(game):
    await game.actor("mouse").say("Down here, if you please, and mind your feet.")
""")
    player.talk("mouse", wait=False)
    picture = player.screenshot()
    assert {rgb(picture, (x, 350))[2] > 200 > rgb(picture, (x, 350))[0] for x in (372, 428)} == {
        True
    }


points = st.tuples(st.integers(-50, 850), st.integers(0, 700))
texts = st.sampled_from(["Hm.", "I am first, and I have this to say.", LONG[:140]])


@pytest.fixture(scope="module", params=["bubble", "outline", "box"])
def look(request):
    return UiStyle(UiTheme(declared=LoadedTheme(speech=request.param)))


@given(
    st.lists(texts, max_size=1),
    st.lists(texts, max_size=3),
    st.lists(st.tuples(texts, st.none() | points), max_size=5),
    st.sampled_from([1, 1.75]),
)
def test_lines_that_show_at_once_never_cover_each_other(look, titles, captions, said, text_size):
    ui = Ui(look, Rect(0, 0, 800, 600), None, text_size=text_size)
    speech.lay_out_lines(
        ui, titles, captions, [speech.Bubble(text, "Owl", at, []) for text, at in said]
    )
    boxes = [each for each in ui.taken if each.h > ui.px(12)]  # less the tails
    assert len(boxes) == len(titles) + len(captions) + len(said)
    assert all(ui.area.contains(each) for each in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_three_neighbours_who_speak_at_once_can_all_be_read(game):
    def ink(speakers):
        says = [f'game.actor("{each}").say("I have this to say.")' for each in speakers]
        player = game(f"""
        cast = [Actor("abc"[n], "red_50x100.png", at=(340 + 60 * n, 200)) for n in range(3)]
        room = Scene("room", *cast)
        @room.arrive
        async def speak(game): await game.together({", ".join(says)})
        """)
        return pygame.mask.from_threshold(player.screenshot(), INK, (1, 1, 1, 255)).count()

    assert ink("abc") == 3 * ink("a") > 0


@pytest.mark.parametrize("owl", [(400, 590), (200, 520), (400, 200), (700, 560)])
@pytest.mark.parametrize("hero", [(300, 240), (400, 480), (460, 580)])
def test_a_dialogues_options_cover_no_face(game, owl, hero):
    player = game(f"""
        room = Scene("room", Actor("owl", "red_50x100.png", at={owl}), spawn={hero})
        chat, = dialogues = [Dialogue("chat")]
        @room.arrive
        @chat.option("Hello there.")
        @chat.option("Which way is the lighthouse?")
        @chat.option("Have you seen my hat?")
        @chat.option("Goodbye.")
        async def talk(game): game.open("chat")
    """)
    picture = player.screenshot()
    assert len(player.options) == 4
    for (x, y), height, colour in ((owl, 100, (255, 0, 0)), (hero, 60, (255, 255, 255))):
        assert rgb(picture, (x, y - 0.8 * height)) == pytest.approx(colour, abs=40)


def styled(game, style, owl="", files=None, at=(300, 300)):
    source = f"""
        room = Scene("room", Actor("owl", "red_40x80.png", at={at}, {owl}), background="gray")
        @room.arrive
        async def speak(game): await game.actor("owl").say({LONG[:100]!r})
        adventure = made(theme=Theme(speech={style!r}, bubble="navy"))
    """
    return game(source, files)


def test_outlined_speech_is_in_the_speakers_colour_over_their_head(game):
    picture = styled(game, "outline", 'colour="lime"').screenshot()
    words, speaker = extent(picture, "lime"), extent(picture, "red")
    assert 0 < speaker.top - words.bottom < 30
    assert abs(words.centerx - speaker.centerx) < 4
    assert extent(picture, "black").contains(words)
    assert extent(picture, "navy") is None


def test_a_box_has_a_portrait_that_talks(game):
    files = sheet_files("face", {"idle": ["cyan"], "talk": ["lime", "yellow"]})
    player, seen = styled(game, "box", 'portrait="face.json"', files), set()
    for _ in range(4):
        player.wait(0.07)
        picture = player.screenshot()
        for colour in ("cyan", "lime", "yellow"):
            if (face := extent(picture, colour)) and extent(picture, "navy").contains(face):
                seen.add(colour)
    assert seen == {"lime", "yellow"}


@pytest.mark.parametrize(("feet", "at_bottom"), [(300, True), (590, False)])
def test_a_box_is_at_the_bottom_unless_it_would_hide_a_face(game, feet, at_bottom):
    box = extent(styled(game, "box", at=(300, feet)).screenshot(), "navy")
    assert (box.top > 300) is at_bottom
