"""The solver, the mouse and the keyboard agree on what can be clicked."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import filled, sheet_files
from tests.visibility.asking import room, verdicts, why_not

IT = 'Hotspot("it", (380, 380, 40, 40))'
TINY = 'Hotspot("it", (395, 395, 10, 10))'
DESK = 'Hotspot("desk", (300, 300, 200, 200){})'
CRATE = 'Prop("crate", "red_100x100.png", (400, 450){})'
OX = 'Actor("ox", "red_100x100.png", (400, 450){})'
LID = 'Prop("crate", "lid.json", (400, 430), pose=lambda s: "open" if s.flag else None)'
SKY = 'Plane("green_9x9.png", name="sky", {})'
WIDE = "size=(2000, 600), spawn=(100, 500)"
WEST = f"{WIDE}, floor=[(0, 400, 1000, 200)]"
FOLLOWED = f"{WEST}, camera=Camera()"
FOG = 'Plane("red_90x90.png", repeat=(True, True), drift=(9, 0))'
INSET = "Inset((300, 300, 200, 200), Camera(zoom=4, follow=(0, 0)){})"
FLAG, UNSEEN = "game.story.flag = True", "no camera shows it"


def at(x, y=300, more=""):
    return f'Hotspot("it", ({x}, {y}, 40, 40){more})'


def on_sky(x, sky):
    return f"""{SKY.format(sky)}, {at(x, 100, ', plane="sky"')}"""


def wall(width):
    return f'Plane("red_{width}x600.png")'


def files():
    clear = pygame.Color(0, 0, 0, 0)
    ring = filled("red", (100, 100))
    ring.set_at((37, 41), clear)
    return {
        "assets/test/ring.png": ring,
        "assets/test/clear.png": filled(clear, (40, 40)),
        **sheet_files("lid", {"idle": ["red"], "open": [clear], "blink": ["red", clear]}),
    }


def assert_agreed(folder, cause):
    """`cause` is part of the reason why it cannot be clicked, or empty if it can."""
    assert verdicts(folder) == (not cause,) * 3
    assert cause in why_not(folder)


@pytest.mark.parametrize(
    ("things", "script", "cause"),
    [
        (f"{IT}, {DESK.format('')}", "pass", "it is wholly covered by 'desk'"),
        (f"{DESK.format('')}, {IT}", "pass", ""),
        (f'{IT}, Hotspot("a", (380, 380, 39, 40))', "pass", ""),
        (f'{IT}, Prop("crate", "ring.png", (400, 450))', "pass", ""),
        (f'{IT}, Prop("scenery", "red_100x100.png", (400, 450))', "pass", ""),
        (f'{TINY}, Hotspot("a", (390, 390, 20, 20))', "pass", ""),
        ('Hotspot("it", (390, 390, 20, 20)), Hotspot("dot", (398, 398, 4, 4))', "pass", "'dot'"),
        (f"""{IT}, {DESK.format(', when="flag"')}""", "pass", ""),
        (f"""{IT}, {DESK.format(', when="flag"')}""", FLAG, "'desk'"),
        (f"""{IT}, {CRATE.format(', item="key"')}""", "pass", "'crate'"),
        (f"{IT}, {CRATE.format('')}", 'game.prop("crate").place(None)', ""),
        (f"{IT}, {CRATE.format('')}", 'await game.prop("crate").walk_to((600, 450))', ""),
        (
            f"{at(580, 380)}, {CRATE.format('')}",
            'await game.prop("crate").walk_to((600, 450))',
            "'crate'",
        ),
        (
            f'{IT}, Prop("crate", "red_100x100.png", lambda s: (400 + 99 * s.flag, 450))',
            "pass",
            "'crate'",
        ),
        (f'{IT}, Prop("crate", "red_100x100.png", lambda s: (400 + 99 * s.flag, 450))', FLAG, ""),
        (f"{IT}, {OX.format('')}", "pass", "'ox'"),
        (f"{IT}, {OX.format('')}", 'await game.actor("ox").walk_to((600, 450))', ""),
        (f'Hotspot("it", (385, 385, 30, 30)), {LID}', "pass", "'crate'"),
        (f'Hotspot("it", (385, 385, 30, 30)), {LID}', FLAG, ""),
        (f'Hotspot("it", (385, 385, 30, 30)), {LID.replace("open", "blink")}', FLAG, ""),
        (LID.replace("crate", "it"), "pass", ""),
        (f"{IT}, {INSET.format('')}", "pass", "an inset"),
        (f"""{IT}, {INSET.format(', when="flag"')}""", "pass", ""),
        (f"""{IT}, {INSET.format(', when="flag"')}""", FLAG, "an inset"),
        (f'{on_sky(100, "parallax=0.5")}, Plane("red_800x600.png", when="flag")', "pass", ""),
        (f'{on_sky(100, "parallax=0.5")}, Plane("red_800x600.png", when="flag")', FLAG, "plane"),
        (f'{IT}, Plane("red_800x600.png", front=True)', "pass", ""),
        ('Prop("it", "clear.png", (400, 420))', "pass", "its picture is transparent"),
        ('Hotspot("it", (755, 15, 30, 30))', "pass", "the buttons in the top right corner"),
        ('Hotspot("it", (755, 15, 30, 36))', "pass", ""),
        ('Hotspot("it", (15, 15, 30, 30))', 'game.give("key")', ""),
        ('Hotspot("it", (60, 15, 30, 30))', 'game.give("key")', ""),
    ],
)
def test_a_thing_can_be_clicked_unless_it_is_wholly_covered_now(tmp_path, things, script, cause):
    assert_agreed(room(tmp_path, things, script, files=files()), cause)


@pytest.mark.parametrize(
    ("camera", "more", "script", "edge"),
    [
        ("None", "", "pass", 800),
        ("Camera()", "", "pass", 1400),
        ("Camera(zoom=2)", "", "pass", 1200),
        ("Camera(look_ahead=150)", "", "pass", 1550),
        ("Camera(deadzone=200)", "", "pass", 1300),
        ("Camera(deadzone=200, look_ahead=50)", "", "pass", 1350),
        ("Camera(mouse_look=100)", "", "pass", 1500),
        ("Camera(anchor=(0.25, 0.5))", "", "pass", 1600),
        ("Camera(bounds=(0, 0, 1111, 600))", "", "pass", 1111),
        ("Camera(follow=(500, 300))", "", "pass", 900),
        ("Camera(scroll=True, bounds=(0, 0, 1800, 600))", "", "pass", 1800),
        ("Camera(scroll=True, bounds=(0, 0, 1800, 600)), player=False", "", "pass", 1800),
        ("Camera(scroll=['keys'], bounds=(0, 0, 1800, 600)), player=False", "", "pass", 1800),
        ("Camera(), player=False", "", "pass", 800),
        ("Camera(follow=(500, 300), look_ahead=99, deadzone=99)", "", "pass", 900),
        ("Camera()", "Zone((0, 0, 1100, 600)),", "pass", 1100),
        ("Camera()", "Zone((0, 0, 1000, 600)),", "pass", 1000),
        ("Camera()", "Zone((0, 0, 1100, 600), 'flag'),", "pass", 1400),
        ("Camera()", "Zone((0, 0, 1100, 600), 'flag'),", FLAG, 1100),
        ("Camera()", "Vista((500, 400, 200, 200), (600, 0), 'flag'),", "pass", 1400),
        ("Camera()", "Vista((900, 400, 100, 200), (300, 0), 'flag'),", FLAG, 1700),
        ("Camera()", "Obstacle('gate', (700, 0, 50, 600), 'flag'),", FLAG, 1100),
        ("Camera()", "", "await game.camera.zoom_to(2, 0)", 1200),
        ("Camera()", "", "game.camera.follow((600, 0))", 1000),
        ("Camera()", "", "game.camera.set_bounds((0, 0, 900, 600))", 900),
        ("[Camera(), Camera(name='b', follow=(800, 0))]", "", "game.camera.switch('b')", 1200),
        (
            "Camera(follow='ox')",
            'Actor("ox", "red_9x9.png", (200, 500), speed=900),',
            "await game.actor('ox').walk_to((700, 500))",
            1100,
        ),
    ],
)
def test_a_camera_shows_up_to_an_edge_and_no_further(tmp_path, camera, more, script, edge):
    for x, cause in ((edge - 1, ""), (edge + 1, UNSEEN)):
        things = f"{at(x, 380)}, {more} {WEST}, camera={camera}"
        assert_agreed(room(tmp_path / str(x), things, script), cause)


@pytest.mark.parametrize(
    ("things", "cause"),
    [
        (f"{on_sky(1099, 'parallax=0.5')}, {FOLLOWED}", ""),
        (f"{on_sky(1101, 'parallax=0.5')}, {FOLLOWED}", UNSEEN),
        (
            f"{on_sky(400, 'parallax=0.5')}, Hotspot('a', (380, 50, 150, 150)), {FOLLOWED}",
            "",
        ),
        (
            f"{on_sky(400, 'parallax=0.5')}, Hotspot('a', (380, 50, 400, 150)), {FOLLOWED}",
            "'a'",
        ),
        (f"{on_sky(400, 'parallax=0.5')}, {wall(600)}, {FOLLOWED}", ""),
        (
            f"{on_sky(400, 'parallax=0.5')}, {wall(800)}, {FOLLOWED}",
            "plane",
        ),
        (
            f"{on_sky(400, 'parallax=0.5')}, {FOG}",
            "plane",
        ),
        (on_sky(1000, "drift=(-50, 0)"), ""),
        (on_sky(1000, "drift=(50, 0)"), UNSEEN),
        (f"{on_sky(400, 'drift=(50, 0)')}, Hotspot('a', (300, 50, 200, 150))", ""),
        (f"{on_sky(400, 'drift=(50, 0)')}, Hotspot('a', (300, 50, 500, 150))", "'a'"),
        (on_sky(900, "screen=True, front=True") + f", {FOLLOWED}", UNSEEN),
        (on_sky(400, "screen=True, front=True") + ", Hotspot('a', (0, 0, 800, 300))", ""),
        (on_sky(400, "screen=True") + ", Hotspot('a', (0, 0, 800, 300))", "'a'"),
        (
            on_sky(400, "screen=True") + f", Hotspot('a', (0, 0, 800, 300)), {FOLLOWED}",
            "",
        ),
        (
            f"{IT}, {SKY.format('screen=True, front=True')}, " + DESK.format(", plane='sky'"),
            "'desk'",
        ),
        (
            f"{IT}, {SKY.format('screen=True, front=True')}, "
            + DESK.format(", plane='sky'")
            + f", {FOLLOWED}",
            "",
        ),
        (f"{IT}, {INSET.format('')}, {FOLLOWED}", ""),
        (f"{at(1900)}, Inset((0, 200, 200, 60)), {WIDE}", ""),
        (f"{at(1900)}, Inset((0, 200, 200, 60), when='flag'), {WIDE}", UNSEEN),
        (f"{at(1900)}, Inset((0, 200, 99, 99), Camera(follow=(1900, 300))), {WIDE}", ""),
        (f"{at(5000)}, endless=True, camera=Camera()", ""),
        (f"{at(1300)}, endless=True, floor=[(100, 400, 600, 200)], camera=Camera()", UNSEEN),
        (f"{at(1290, 380)}, {WEST}, camera=Camera(rotation=90, bounds=None)", ""),
        (f"{at(1310, 380)}, {WEST}, camera=Camera(rotation=90, bounds=None)", UNSEEN),
        (f"{at(20, 20)}, camera=Camera(rotation=30, follow=(400, 300), bounds=None)", UNSEEN),
    ],
)
def test_planes_insets_and_turned_or_endless_scenes_show_what_they_show(tmp_path, things, cause):
    assert_agreed(room(tmp_path, things), cause)


def test_an_actor_whom_ambient_life_walks_about_is_no_cover(tmp_path):
    more = """
        async def stroll(who):
            await who.walk_to((600, 450))
        @room.ambient
        async def life(game):
            await game.wait(20)
            await stroll(game.actor("ox"))
    """
    assert_agreed(room(tmp_path, f"{IT}, {OX.format('')}", more=more), "")


def test_an_actor_who_only_speaks_in_ambient_life_is_a_cover(tmp_path):
    more = """
        @room.ambient
        async def life(game):
            await game.actor("ox").say("Moo.")
            await game.actor("fly").wander((0, 0, 99, 99))
    """
    things = f"""{IT}, {OX.format("")}, Actor("fly", "red_9x9.png", (9, 9))"""
    assert_agreed(room(tmp_path, things, more=more), "'ox'")


def test_a_camera_that_trails_a_new_target_shows_what_lies_behind_it(tmp_path):
    things = f"{at(520)}, {WEST}, camera=Camera(deadzone=200)"
    assert_agreed(room(tmp_path, things, "game.camera.follow((1000, 300)); await game.wait(3)"), "")


def test_the_player_steps_aside_when_a_follower_hides_a_thing(tmp_path):
    things = f"""{IT}, {OX.format(', follows="hero"')}, spawn=(460, 450)"""
    assert_agreed(room(tmp_path, things), "")


def test_the_player_steps_aside_from_a_thing_that_they_hide(tmp_path):
    more = 'room.remark("hero", look="Me.")'
    things = 'Hotspot("it", (390, 400, 20, 40)), spawn=(400, 450)'
    assert_agreed(room(tmp_path, things, more=more), "")


SIDES = st.sampled_from([6, 18, 30, 60, 200])
OFFSETS = st.sampled_from([-30, -4, 0, 0, 4, 30])


@st.composite
def scenes(draw):
    x = draw(st.sampled_from([100, 400, 770, 1190, 1290, 1395, 1420, 1560]))
    y = draw(st.sampled_from([30, 200, 330]))
    things, count = [], draw(st.integers(1, 4))
    for index in range(count):
        name = f"crate{index}" if index else "it"
        w, h = (draw(SIDES), draw(SIDES)) if index else [draw(st.sampled_from([6, 24, 40]))] * 2
        left, top = x + draw(OFFSETS) - w // 2, y + draw(OFFSETS) - h // 2
        kind = draw(st.sampled_from(["Hotspot", "Prop", "Actor"]))
        place = f'"red_{w}x{h}.png", ({left + w // 2}, {top + h})'
        options = draw(st.sampled_from(["", "", "", ", plane='sky'"])) if kind != "Actor" else ""
        options += draw(st.sampled_from(["", ", when='flag'", ", when='shut'"])) if index else ""
        things.append(
            f'{kind}("{name}", {(left, top, w, h) if kind == "Hotspot" else place}{options})'
        )
    sky = draw(
        st.sampled_from(["parallax=0.5", "screen=True, front=True", "parallax=1.5, front=True"])
    )
    extra = draw(
        st.sampled_from(
            [
                "",
                "Zone((0, 0, 1200, 600), 'flag'),",
                "Zone((0, 0, 1200, 600), 'shut'),",
                "Vista((0, 0, 2000, 600), (150, 0)),",
                "Inset((350, 150, 100, 100), Camera(zoom=4, follow=(0, 0)), 'flag'),",
            ]
        )
    )
    options = ["", "zoom=2", "look_ahead=(150, 0)", "deadzone=200", "anchor=(0.3, 0.5)"]
    camera = draw(st.sampled_from(["None", *(f"Camera({each})" for each in options)]))
    listed = ", ".join(draw(st.permutations(things)))
    return f"{SKY.format(sky)}, {listed}, {extra} {WEST}, camera={camera}"


@settings(max_examples=60)
@given(scenes())
def test_all_three_agree_in_a_random_scene(tmp_path_factory, things):
    solver, mouse, keyboard = verdicts(room(tmp_path_factory.mktemp("scene"), things, FLAG))
    assert solver == mouse == keyboard
