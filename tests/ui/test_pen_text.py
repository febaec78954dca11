import pygame
import pytest

from tests.projects import extent, line_of
from widescene import Fault

WORDS = "Wanted, dead or alive, for the theft of one goat"


def written(game, arguments, window=None):
    source = f"""
        room = Scene("room")
        @room.draw
        def sign(pen): pen.text({arguments}, colour="red")
    """
    return game(source, window=window).screenshot()


@pytest.mark.parametrize("scale", [1, 2])
def test_text_wraps_at_a_width_in_scene_pixels(game, scale):
    window = 800 * scale, 600 * scale
    ink = extent(written(game, f"{WORDS!r}, (400, 200), width=150", window), "red")
    assert ink.w <= 150 * scale < 3 * ink.h
    assert ink.center == pytest.approx((400 * scale, 200 * scale), abs=5 * scale)


@pytest.mark.parametrize("width", [None, 150])
@pytest.mark.parametrize("side", ["left", "right"])
def test_aligned_text_has_that_side_at_the_point(game, side, width):
    ink = extent(written(game, f"{WORDS[:30]!r}, (400, 200), width={width}, align={side!r}"), "red")
    assert getattr(ink, side) == pytest.approx(400, abs=4)


def test_width_and_align_fill_in_a_text_that_names_them(game):
    pictures = [
        written(game, '"{width} by {align}", (400, 200), width=3, align="four"'),
        written(game, '"3 by four", (400, 200)'),
    ]
    assert len({pygame.image.tobytes(each, "RGB") for each in pictures}) == 1


@pytest.mark.parametrize(
    ("keyword", "cause"), [('align="center"', "did you mean 'centre'"), ("width=0", "above 0")]
)
def test_a_bad_width_or_alignment_is_a_fault(game, keyword, cause):
    with pytest.raises(Fault, match=cause) as caught:
        written(game, f'"Hi", (400, 200), {keyword}')
    assert "pen.text" in line_of(caught.value)
