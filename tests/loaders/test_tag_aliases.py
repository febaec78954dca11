"""Tags such as `Running` serve as `walk`."""

import pytest

from tests.projects import extent, sheet_files, write_project
from widescene.assets.images import Facing, normalise_tag
from widescene.loaders.asset_folder import AssetFolder


@pytest.mark.parametrize(
    ("tags", "pose", "direction", "played", "flipped"),
    [
        (["Idle", "Walking"], "walk", "right", "Walking", False),
        (["Idle", "Run"], "walk", "left", "Run", True),
        (["idle", "walk cycle"], "walk", "right", "walk cycle", False),
        (["idle", "run", "walking"], "walk", "right", "walking", False),
        (["idle", "Running Left"], "walk", "right", "Running Left", True),
        (["idle", "walkLeft", "walkRight"], "walk", "left", "walkLeft", False),
        (["idle", "walk", "walkUp"], "walk", "up", "walkUp", False),
        (["idle", "left_walk", "north_walk"], "walk", "up", "north_walk", False),
        (["fox_idle", "fox_run"], "walk", "right", "fox_run", False),
        (["idle", "walk", "run_left"], "walk", "left", "walk", True),
        (["idle", "walk", "walk_back"], "walk", "up", "walk", False),
        (["idle", "runner", "sleepwalk"], "walk", "right", "idle", False),
        (["idle", "Talking"], "talk", "right", "Talking", False),
        (["jump", "Idling"], "idle", "right", "Idling", False),
    ],
)
def test_the_nearest_tag_stands_in(tmp_path, tags, pose, direction, played, flipped):
    write_project(tmp_path, "", sheet_files("hero", {tag: ["red"] for tag in tags}))
    sprite = AssetFolder(tmp_path / "assets/test").sheet("hero.json")
    assert sprite.animation((pose,), Facing.of(direction)) == (
        sprite.animations[normalise_tag(played)],
        flipped,
    )


def test_a_tag_that_stands_in_keeps_its_own_name_too(game):
    source = """
    hero = Actor("hero", "hero.json")
    room = Scene("room", Prop("dog", "dog.json", (100, 100), pose="run"), spawn=(400, 300))
    @room.on("look", "dog")
    async def look(game):
        await game.player.play("run")
    """
    files = sheet_files("hero", {"idle": ["red"], "run": ["cyan"] * 20})
    player = game(source, files | sheet_files("dog", {"idle": ["red"], "run": ["magenta"]}))
    assert extent(player.screenshot(), "magenta")
    player.look("dog", wait=False)
    for _ in range(30):
        player.wait(0.1)
        assert player.busy
        if extent(player.screenshot(), "cyan"):
            return
    raise AssertionError("the hero never ran")
