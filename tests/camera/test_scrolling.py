import pygame
import pytest

from tests.camera.scenes import centre, path, room

CHEST = 'Hotspot("chest", (3500, 200, 50, 50))'


def chart(game, scroll="True", window=None):
    return game(room(f"scroll={scroll}", CHEST, more="player=False"), window=window)


def test_keys_scroll_at_an_even_speed_up_to_the_bounds(game):
    player = chart(game)
    player.key("right", seconds=1)
    assert path(player, 1)[-1] == pytest.approx((1700, 1000))
    player.key("w", seconds=3)
    assert centre(player) == pytest.approx((1700, 300))


def test_a_key_that_is_down_when_focus_goes_does_not_stick(game):
    player = chart(game)
    player.app.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0)], 0)
    player.app.tick([pygame.Event(pygame.WINDOWFOCUSLOST)], 0)
    assert path(player, 1)[-1] == (1000, 1000)


def test_the_pointer_scrolls_at_an_edge_until_it_leaves_the_window(game):
    player = chart(game)
    player.move((400, 595))
    assert path(player, 0.5)[-1] == pytest.approx((1000, 1350))
    player.app.tick([pygame.Event(pygame.WINDOWLEAVE)], 0)
    assert path(player, 0.5)[-1] == pytest.approx((1000, 1350))


def test_a_dragged_scene_sticks_to_the_pointer(game):
    player = game(room("scroll=True, zoom=2, rotation=20", more="player=False"), window=(1400, 900))
    held = player.view.to_scene((700, 400))
    player.drag((700, 400), (500, 650))
    player.wait(1)
    assert player.view.to_window(held) == pytest.approx((500, 650), abs=1.5)


def test_a_drag_is_no_click_and_following_resumes_when_the_player_walks(game):
    player = game(room("scroll=True"))
    player.drag((600, 300), (300, 300))
    assert (path(player, 1)[-1], player.position()) == ((1300, 1000), (1000, 1000))
    player.drag((200, 300), (202, 301))
    assert path(player, 4)[-1] == pytest.approx((1100, 1000), abs=0.1)


def test_only_the_ways_declared_scroll(game):
    player = chart(game, '["edge"]')
    player.key("right", seconds=1)
    player.drag((600, 300), (300, 300))
    assert centre(player) == (1000, 1000)


@pytest.mark.parametrize("way", ["keys", "edge", "drag"])
def test_a_scripted_player_scrolls_a_thing_into_view(game, way):
    player = chart(game, f'["{way}"]')
    player.look("chest")
    assert player.lines == ["Nothing special about it."]


@pytest.mark.parametrize("skip", [False, True])
def test_a_map_stays_where_a_script_leaves_it(game, skip):
    source = room("scroll=True", CHEST, more="player=False")
    source += (
        '@room.on("use", "chest")\nasync def show(game): await game.camera.pan_to((3000, 900))'
    )
    player = game(source)
    for verb, ends_at in ((player.look, None), (player.use, (3000, 900))):
        verb("chest", wait=False)
        was = centre(player)
        if skip:
            player.key("escape")
        assert path(player, 4)[-1] == (ends_at or was)


def test_a_pointer_in_the_other_half_of_a_split_screen_is_at_no_edge(game):
    player = game(room('scroll=["edge"], rect=(0, 0, 400, 600)', "Inset((400, 0, 400, 600))"))
    player.move((600, 300))
    assert path(player, 1)[-1] == (1000, 1000)
