"""Warnings of things that no click can reach, or that no camera can show."""

from itertools import product
from textwrap import dedent

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.check.marked import assert_reported_as_marked
from tests.projects import filled, sheet_files, write_project
from widescene.check.camera_range import camera_ranges, motion_in
from widescene.check.run import check
from widescene.check.script_calls import ScriptCalls
from widescene.loaders.project import Project
from widescene.testing import Player
from widescene.world.commands import WalkTo

COVERED, UNSEEN = "no click can reach 'it'", "no camera can show 'it'"
IT = 'Hotspot("it", (380, 380, 40, 40))'
TINY = 'Hotspot("it", (395, 395, 10, 10))'
DOOR = 'Hotspot("door", (300, 300, 200, 200){})'
CRATE = 'Prop("crate", "red_100x100.png", (400, 450){})'
HILLS = 'Plane("green_9x9.png", name="hills", parallax=0.5)'
ON_HILLS = 'Hotspot("it", ({}, 100, 40, 40), plane="hills")'
FAR = 'Hotspot("it", (1900, 380, 40, 40))'
FAR_WITH_STAND = 'Hotspot("it", (1900, 380, 40, 40), stand=(50, 450))'
WIDE = "size=(2000, 600), spawn=(100, 500)"
WEST = f"{WIDE}, floor=[(0, 400, 1000, 200)]"


def warnings_of(folder, things, script="pass", files=None):
    source = f"""
        items = [Item("key", "yellow_9x9.png")]
        room = Scene("room", {things})
        for each in room.things:
            if getattr(each, "name", "") in ("it", "crate"):
                room.remark(each.name, look="Look.")
        @room.arrive
        async def start(game):
            game.give("key")
            {script}
    """
    return [each.cause for each in check(Project(write_project(folder, source, files)), "test")]


@pytest.mark.parametrize(
    ("things", "words"),
    [
        (f"{IT}, {DOOR.format('')}", "covered by 'door'"),
        (f"{TINY}, {DOOR.format('')}", "covered by 'door'"),
        (f"{CRATE.format('')}, {IT}", "covered by 'crate'"),
        (f'{IT}, Hotspot("a", (380, 380, 20, 40)), Hotspot("b", (400, 380, 20, 40))', "'a', 'b'"),
        (f'{TINY}, Hotspot("twin", (395, 395, 10, 10))', "covered by 'twin'"),
        ('Hotspot("it", (390, 390, 20, 20)), Hotspot("dot", (398, 398, 4, 4))', "'dot'"),
        (f'Prop("it", "blue_30x30.png", (400, 420)), {CRATE.format("")}', "higher layer="),
        (f'{IT}, Actor("ox", "red_100x100.png", (400, 450))', "covered by 'ox'"),
        (f"{IT}, Inset((300, 300, 200, 200), Camera(zoom=4, follow=(0, 0)))", "an inset"),
        (f'Hotspot("it", (780, 380, 90, 40)), Hotspot("a", (700, 300, 100, 200)), {WIDE}', "'a'"),
        (f'{HILLS}, Plane("red_800x600.png"), {ON_HILLS.format(100)}', "a nearer plane"),
        ('Hotspot("it", (755, 15, 30, 30))', "the buttons in the top right corner"),
        ('Prop("it", "clear.png", (400, 420))', "transparent"),
        ('Prop("it", "faint.png", lambda s: (400, 420))', "transparent"),
    ],
)
def test_a_thing_that_is_always_covered_is_a_warning(tmp_path, things, words):
    files = {
        "assets/test/clear.png": filled((0, 0, 0, 0), (40, 40)),
        "assets/test/faint.png": filled((9, 9, 9, 63), (40, 40)),
    }
    [cause] = warnings_of(tmp_path, things, files=files)
    assert COVERED in cause and words in cause


def test_a_thing_of_which_an_actor_with_no_script_leaves_only_a_rim_is_a_warning(tmp_path):
    things = 'Hotspot("it", (348, 348, 104, 104)), Actor("ox", "red_100x100.png", (400, 450))'
    [cause] = warnings_of(tmp_path, things)
    assert "most clicks on 'it' go to the actor 'ox'" in cause


@pytest.mark.parametrize(
    ("things", "script"),
    [
        (f"{DOOR.format('')}, {IT}", "pass"),
        ('Hotspot("it", (300, 350, 150, 100)), Actor("ox", "red_100x100.png", (400, 450))', "pass"),
        (IT + ", " + DOOR.format(', when="shut"'), "pass"),
        (IT + ", " + DOOR.format(", when=lambda s: not s.has('key')"), "pass"),
        (IT + ", " + CRATE.format(', item="key"'), "pass"),
        (f'{IT}, Prop("scenery", "red_100x100.png", (400, 450))', "pass"),
        (f'{IT}, Prop("crate", "ring.png", (400, 450))', "pass"),
        (f'{IT}, Plane("red_800x600.png", front=True)', "pass"),
        (f'{IT}, Hotspot("a", (380, 380, 39, 40))', "pass"),
        (f'{TINY}, Hotspot("a", (390, 390, 20, 20))', "pass"),
        (f"{IT}, {CRATE.format('')}", 'await game.prop("crate").walk_to((0, 0))'),
        (f"{IT}, {CRATE.format('')}", "game.prop(game.story.log[0]).place(None)"),
        (f"{IT}, {CRATE.format('')}", '(lambda who: who.place(None))(game.prop("crate"))'),
        (f'{IT}, Prop("crate", "red_100x100.png", lambda s: (400 + s.count, 450))', "pass"),
        (f'{TINY}, Prop("crate", "lid.json", (400, 430), pose=lambda s: s.log or None)', "pass"),
        (f"{IT}, Inset((300, 300, 200, 200))", "pass"),
        (
            f'{HILLS}, {ON_HILLS.format(400)}, Hotspot("a", (350, 50, 150, 150)), {WIDE}, '
            "camera=Camera()",
            "pass",
        ),
    ],
)
def test_a_thing_that_some_click_may_reach_is_no_warning(tmp_path, things, script):
    ring = filled("red", (100, 100))
    ring.fill((0, 0, 0, 0), (45, 45, 10, 10))
    lid = sheet_files("lid", {"idle": ["red"], "open": [pygame.Color(0, 0, 0, 0)]})
    assert warnings_of(tmp_path, things, script, {"assets/test/ring.png": ring, **lid}) == []


@pytest.mark.parametrize(
    ("things", "words"),
    [
        (FAR, "outside the scene (only x up to 800 shows)"),
        ('Prop("it", "red_9x9.png", (400, 0))', "outside the scene (only y from 0 shows)"),
        (f"{FAR}, {WIDE}", "camera=Camera()"),
        (f"{FAR}, {WIDE}, camera=Camera(bounds=(0, 0, 1500, 600))", "beyond the camera's bounds"),
        (f"{FAR}, {WEST}, camera=Camera()", "only x up to 1400"),
        (f"{FAR}, {WEST}, camera=[Camera(), Camera(name='b', zoom=0.2)]", "only x up to 1400"),
        (
            f"{FAR_WITH_STAND}, {WIDE}, camera=Camera(), "
            "floor=[(0, 400, 999, 99), (1900, 0, 99, 99)]",
            "1400",
        ),
        (f"{FAR}, Zone((0, 0, 1100, 600)), {WEST}, camera=Camera(scroll=True)", "zones"),
        (f"{FAR}, {WIDE}, camera=Camera(follow=(500, 300))", "only x up to 900"),
        (f"{FAR}, {WIDE}, camera=Camera(), player=False", "scroll="),
        (f"{HILLS}, {ON_HILLS.format(1400)}, {WIDE}, camera=Camera()", "never scrolls that far"),
        (
            f"{FAR}, size=(2000, 2000), spawn=(9, 9), camera=Camera(), "
            "floor=[(0, 0, 100, 2000), (0, 1900, 2000, 100)]",
            "extend the walkable ground",
        ),
    ],
)
def test_a_thing_that_no_camera_gets_to_is_a_warning(tmp_path, things, words):
    [cause] = warnings_of(tmp_path, things)
    assert UNSEEN in cause and words in cause


@pytest.mark.parametrize(
    ("things", "script"),
    [
        (f"{FAR}, {WIDE}, camera=Camera()", "pass"),
        (f"{FAR}, {WEST}, camera=Camera(scroll=True)", "pass"),
        (f"{FAR}, {WEST}, camera=Camera(look_ahead=300, anchor=(0.2, 0.5))", "pass"),
        (f"{FAR}, Vista((0, 0, 2000, 600), (600, 0)), {WEST}, camera=Camera()", "pass"),
        (f"{FAR}, Zone((0, 0, 1100, 600)), {WIDE}, camera=Camera()", "pass"),
        (f"{FAR}, Zone((0, 0, 1100, 600), 'shut'), {WEST}, camera=Camera(scroll=True)", "pass"),
        (f"{FAR}, Inset((0, 0, 200, 60)), {WIDE}", "pass"),
        (f"{FAR}, endless=True, camera=Camera()", "pass"),
        (f"{HILLS}, {ON_HILLS.format(1390)}, {WIDE}, camera=Camera()", "pass"),
        (f'Plane("red_9x9.png", name="hills", drift=(-5, 0)), {ON_HILLS.format(5000)}', "pass"),
        (f"{FAR}, {WIDE}", 'game.camera.set_bounds("scene")'),
        (f"{FAR}, {WEST}, camera=Camera()", "await game.camera.zoom_to(0.4)"),
        (f"{FAR}, {WEST}, camera=Camera()", "await game.camera.zoom_to(game.story.count)"),
        (f"{FAR}, {WEST}, camera=Camera()", 'game.camera.follow("it")'),
        (f"{FAR}, {WEST}, camera=Camera()", "await game.camera.pan_to((1600, 0))"),
        (f"{FAR}, {WEST}, camera=Camera()", "await game.player.fly_to((1600, 0))"),
        (
            f"{FAR}, {WEST}, camera=[Camera(), Camera(name='b', zoom=0.2)]",
            'game.camera.switch("b")',
        ),
        ('Prop("it", "red_9x9.png", (-400, 0))', 'await game.prop("it").walk_to((9, 9))'),
        ('Actor("voice", "red_9x9.png", (-400, 0))', 'await game.actor("voice").say("Boo.")'),
    ],
)
def test_a_thing_that_some_camera_may_show_is_no_warning(tmp_path, things, script):
    assert warnings_of(tmp_path, things, script) == []


def test_a_camera_move_in_one_scenes_script_does_not_excuse_another_scene(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        room = Scene("room", Exit("out", (0, 0, 50, 50), to="yard"))
        yard = Scene("yard", Hotspot("it", (900, 0, 50, 50)))  # warning: no camera can show
        @room.arrive
        async def start(game):
            await game.camera.zoom_to(0.1)
        """,
    )


SIDES, PLACES = st.sampled_from([4, 10, 18, 20, 30, 50]), st.sampled_from(range(90, 111, 5))


@settings(max_examples=25)
@given(st.lists(st.tuples(st.booleans(), PLACES, PLACES, SIDES, SIDES), min_size=2, max_size=5))
def test_a_thing_is_reported_only_if_no_pixel_of_the_real_frame_picks_it(tmp_path_factory, things):
    declared = [
        f'Prop("t{i}", "red_{w}x{h}.png", ({x}, {y + h // 2}), draggable=True)'
        if is_prop
        else f'Hotspot("t{i}", ({x - w // 2}, {y - h // 2}, {w}, {h}))'
        for i, (is_prop, x, y, w, h) in enumerate(things)
    ]
    source = f'room = Scene("room", {", ".join(declared)})'
    folder = write_project(tmp_path_factory.mktemp("picking"), source)
    draw_list = Player(folder, "test").app.frame.draw_list
    picked = {each.name for each in map(draw_list.pick, product(range(60, 140), repeat=2)) if each}
    reported = {each.cause.split("'")[1] for each in check(Project(folder), "test")}
    assert not reported & picked


@settings(max_examples=20)
@given(
    st.fixed_dictionaries(
        {
            "zoom": st.sampled_from([0.7, 1, 2]),
            "rotation": st.sampled_from([0, 30]),
            "look_ahead": st.sampled_from([0, 150]),
            "deadzone": st.sampled_from([0, 200]),
            "anchor": st.sampled_from([(0.5, 0.5), (0.1, 0.9)]),
        }
    ),
    st.sampled_from(["", "Zone((0, 0, 1300, 2000)),", "Vista((0, 0, 3000, 2000), (200, -90)),"]),
)
def test_a_real_camera_stays_within_its_range(tmp_path_factory, camera, extra):
    source = f"""
        hero = Actor("hero", "white_20x60.png", speed=2000)
        room = Scene("room", {extra} camera=Camera(**{camera}), size=(3000, 2000),
                     floor=[(900, 800, 900, 300)], spawn=(1000, 900))
    """
    folder = write_project(tmp_path_factory.mktemp("range"), dedent(source))
    player = Player(folder, "test")
    adventure, stage = player.session.adventure, player.session.stage
    scene = adventure.scenes["room"]
    [found] = camera_ranges(scene, motion_in(scene, adventure, ScriptCalls(adventure, folder)))
    for corner in [(0, 0), (3000, 0), (3000, 2000), (0, 2000)]:
        stage.submit(WalkTo(corner))
        stage.advance(3)
        x, y = stage.camera.framing.centre
        assert found.hull.inflated(0.01, 0.01).nearest((x, y)) == (x, y)
