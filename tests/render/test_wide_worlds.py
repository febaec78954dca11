import pytest

from tests.loaders.tiled.maps import files, tiles, tmx
from tests.projects import extent, filled, frames, rgb
from widescene.render.textures import TextureCache

STRIP = (1500, 30)


@pytest.fixture
def strip(game):
    """30,000 pixels of tiles in the lower half, and nothing in the upper."""
    ground = tiles({(x, y): 1 for x in range(STRIP[0]) for y in range(26, 30)}, STRIP)
    source = 'hero = Actor("hero", "white_9x9.png", speed=1800)\n'
    source += 'room = Scene.from_tiled("room", "room.tmx", camera=Camera(), spawn=(400, 300))'
    return game(source, files(room=tmx(ground, STRIP)))


def walk_right(player, count):
    with player.holding("right"):
        for _ in range(count):
            player.wait(1 / 60)
            player.app.show()
            yield


def test_chunks_are_ready_before_they_show_and_empty_ones_take_no_memory(strip, monkeypatch):
    textures, late = strip.app.window.renderer.textures, []
    strip.app.show()
    assert textures.size_bytes < 5 * 258 * 90 * 4 + 50_000
    chunk = textures.chunk

    def counted(*arguments, required):
        before = textures.uploads_this_frame
        ready = chunk(*arguments, required=required)
        late.append(required and textures.uploads_this_frame > before)
        assert required or textures.uploads_this_frame <= max(before, 1)
        return ready

    monkeypatch.setattr(textures, "chunk", counted)
    list(walk_right(strip, 200))
    assert strip.position()[0] > 6000
    assert not any(late)


@pytest.mark.usefixtures("both_draw_paths")
def test_chunks_are_dropped_under_the_memory_cap_and_come_back_when_needed(strip):
    textures = strip.app.window.renderer.textures
    textures.max_bytes = 1_000_000
    assert max(textures.size_bytes for _ in walk_right(strip, 400)) <= textures.max_bytes
    strip.walk_to((400, 300))
    assert rgb(strip.screenshot(), (410, 590)) == (0, 255, 0)


def test_a_frame_asks_no_condition_of_things_far_away(game):
    player = game("""
        def far(story):
            asked.append(1)
            return True
        asked, area = [], (9000, 0, 99, 99)
        room = Scene(
            "room",
            Prop("p", "red_9x9.png", (9000, 99), when=far, pose=lambda s: far(s) and None),
            Actor("a", "red_9x9.png", (9000, 99), when=far),
            Hotspot("h", area, when=far), Trigger("t", area, when=far),
            Obstacle("o", area, when=far),
            Zone(area, when=far), Vista(area, (0, 9), when=far),
            size=(10000, 600), spawn=(400, 300), camera=Camera(),
        )
        room.draw(lambda pen: None)
    """)
    asked = player.session.queries.scene.drawings[0].draw.__globals__["asked"]
    player.walk_to((700, 300), wait=False)  # planning the route asks the obstacle
    asked.clear()
    for _ in frames(player):
        player.screenshot()
    player.wait(2)
    assert asked == []


@pytest.mark.usefixtures("both_draw_paths")
def test_things_may_lie_at_negative_coordinates(game):
    mask = {"walkmasks/test/room.walk": "walk 3 1\n##."}
    player = game(
        """
        room = Scene(
            "room", Prop("box", "red_20x20.png", (-1300, -100)),
            Trigger("mat", (-1800, -600, 600, 600)),
            origin=(-1800, -600), size=(1800, 600), cell=600, spawn=(-700, -50), camera=Camera(),
        )
        """,
        mask,
    )
    player.walk_to((-100, -50))
    assert player.position() == (-600, -50)
    player.walk_to((-1500, -50), wait=True)
    player.walk_to((-1300, -50))
    player.wait(3)
    assert extent(player.screenshot(), "red").midtop == (400, 480)


ENDLESS = """
hero = Actor("hero", "white_9x9.png", speed=4000)
room = Scene(
    "room",
    Plane("green_800x100.png", (0, 500), repeat=(True, False)),
    Obstacle("rock", (-20000, 500, 100, 80)),
    Hotspot("oasis", (-30000, 450, 50, 50)),
    floor=[(0, 500, 800, 100), (0, 400, 100, 100)],
    endless=ENDLESS, camera=Camera(), spawn=(400, 550),
)
@room.on("look", "oasis")
async def back(game):
    await game.player.walk_to((8050, 420))
"""


@pytest.mark.usefixtures("both_draw_paths")
def test_an_endless_scene_has_no_bounds_and_its_ground_repeats(game):
    player = game(ENDLESS.replace("ENDLESS", "(True, False)"))
    player.walk_to((-25000, 550))
    player.wait(3)
    assert player.view.framing.centre == pytest.approx((-25000, 300), abs=0.01)
    assert extent(player.screenshot(), "green") == (0, 500, 800, 100)
    player.look("oasis", wait=False)
    queries = player.session.queries
    path = [player.position() for _ in frames(player)]
    assert path[-1] == (8050, 420)
    assert all(queries.grid(each).walkable(each) for each in path[::20])


def test_a_scene_may_be_endless_both_ways_but_then_has_no_mask(game, refused):
    player = game('a = Scene("a", endless=True, camera=Camera())')
    player.walk_to((-3000, 4000))
    assert player.position() == pytest.approx((-3000, 4000), abs=1)
    assert (
        "can have no mask"
        in refused('a = Scene("a", endless=True)', {"walkmasks/test/a.walk": ""}).cause
    )


def test_textures_are_freed_at_the_next_frame_and_not_when_their_image_is_collected():
    textures, image = TextureCache(lambda band, nearest: "texture"), filled("red", (9, 9))
    textures.chunk(image, (0, 0), 0, False)
    del image
    assert textures.size_bytes > 0
    textures.next_frame(())
    assert textures.size_bytes == 0
