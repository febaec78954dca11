import pytest

from tests.projects import extent, rgb
from widescene.ui.skin import CREAM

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
    for widget in player.app.frame.layout.widgets:  # the buttons' icons are of the bubble's colour
        if widget.intent and widget.rect.size != port.size:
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
