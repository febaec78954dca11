import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import extent, rgb, sheet_files, state_of, write_project
from widescene.loaders.particles import PRESETS
from widescene.loaders.project import Project
from widescene.render.particle_motion import particles_in
from widescene.space import Box

VIEW = Box(0, 0, 800, 600)


def scene(*things, more=""):
    return f'room = Scene("room", {", ".join(things)}, {more})\n'


def lit(player):
    """The brightness of each pixel below the corner buttons and left of the hero."""
    return pygame.surfarray.array3d(player.screenshot())[:380, 70:].max(axis=2)


@pytest.mark.parametrize("pixel_art", [False, True])
@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_shows_from_the_first_frame_and_moves(game, preset, pixel_art):
    area = None if PRESETS[preset].motion.fills_area else (150, 400, 20, 10)
    player = game(scene(f'Particles("p", "{preset}", {area})', more=f"pixel_art={pixel_art}"))
    first = lit(player)
    player.wait(0.5)
    assert np.count_nonzero(first) > 20 and (first != lit(player)).any()


def test_with_reduced_motion_they_stand_still(game):
    player = game(scene('Particles("p", "rain")'))
    player.settings.reduced_motion = True
    player.wait(0.1)
    first = lit(player)
    player.wait(0.5)
    assert first.any() and (first == lit(player)).all()


def test_they_fade_in_and_out_with_their_condition_and_change_no_fact(game):
    player, plain = game(scene('Particles("p", "snow", when="flag")')), game(scene("*()"))
    player.wait(0.1)
    assert state_of(player) == state_of(plain)
    brightness = []
    for flag, seconds in ((False, 1), (True, 0.25), (True, 1), (False, 1)):
        player.story.flag = flag
        player.wait(seconds)
        brightness.append(pygame.surfarray.array3d(player.screenshot())[:380, 70:].max())
    assert brightness[0] == brightness[3] == 0 and 0 < brightness[1] < 200 < brightness[2]


CURTAIN = 'Particles("p", "red_40x40.png", (330, 380, 140, 140), count=300, velocity=(0, 0), {})'


@pytest.mark.parametrize(
    ("keywords", "covers_hero", "covers_plane"),
    [
        ("", True, True),
        ("baseline=500", True, True),
        ("baseline=450", False, True),
        ("front=False", False, False),
    ],
)
def test_they_lie_among_the_planes_or_among_the_actors(game, keywords, covers_hero, covers_plane):
    picture = game(
        scene(CURTAIN.format(keywords), 'Plane("blue_9x9.png", (370, 446))')
    ).screenshot()
    assert (rgb(picture, (400, 450))[1] < 30) == covers_hero
    assert (rgb(picture, (374, 450))[0] > 200) == covers_plane


def test_they_take_no_clicks(game):
    player = game(scene(CURTAIN.format(""), 'Hotspot("well", (340, 400, 40, 40))'))
    player.move((360, 420))
    assert player.label == "well"


def test_they_scroll_by_their_parallax(game):
    still = "velocity=(0, 0), spread=0, sway=0, life=100"
    things = f'Particles("p", "red_9x9.png", (600, 200, 1, 1), count=20, parallax=0.5, {still})'
    player = game(scene(things, more="size=(3000, 600), spawn=(400, 480), camera=Camera()"))
    before = extent(player.screenshot(), "red")
    player.walk_to((800, 480))
    player.wait(3)
    scroll = player.view.to_scene((0, 0))[0]
    assert scroll > 200
    assert before.centerx - extent(player.screenshot(), "red").centerx == pytest.approx(
        scroll / 2, abs=2
    )


def test_a_sheet_plays_through_each_ones_life(game):
    things = 'Particles("p", "leaf.json", (100, 100, 200, 200), count=40, life=0.4)'
    picture = game(scene(things), sheet_files("leaf", {"idle": ["red", "green"]})).screenshot()
    colours = pygame.surfarray.array3d(picture)[:380, 70:]
    assert colours[..., 0].max() > 200 and colours[..., 1].max() > 200


def loaded(folder, things):
    return Project(write_project(folder, scene(things))).load("test").scenes["room"].particles[0]


@pytest.mark.parametrize("area", [None, (0, 0, 800, 600), [(0, 0), (800, 0), (0, 600)]])
def test_there_are_as_many_as_were_asked_for(tmp_path, area):
    rain = loaded(tmp_path, f'Particles("p", "rain", {area}, count=500)')
    counts = []
    for seconds in np.linspace(0, 10, 20):
        near = particles_in(rain, VIEW, seconds)
        inside = (near.xs >= 0) & (near.xs < 800) & (near.ys >= 0) & (near.ys < 600)
        counts.append((inside & (near.alphas > 0)).sum())
    assert np.mean(counts) == pytest.approx(500, rel=0.08)


def test_only_those_near_the_view_are_worked_out(tmp_path):
    small, huge = (
        loaded(tmp_path, f'Particles("p", "snow", (0, 0, {side}, {side}))') for side in (3e3, 1e7)
    )
    view = Box(1000, 1000, 1800, 1600)
    assert len(particles_in(huge, view, 1).xs) < 1.5 * len(particles_in(small, view, 1).xs) < 1500


@pytest.fixture(scope="module")
def presets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("presets")
    return [
        loaded(folder, f'Particles("p", "{it}", (-900, -900, 1800, 1800), count=900)')
        for it in PRESETS
    ]


@settings(max_examples=60)
@given(st.integers(0, 5), st.floats(-1200, 900), st.floats(-1200, 900), st.floats(0, 1e4))
def test_a_small_view_has_every_particle_that_a_large_one_shows_there(presets, n, x, y, seconds):
    def within(box):
        near = particles_in(presets[n], box, seconds)
        inside = (abs(near.xs - x - 150) < 150) & (abs(near.ys - y - 150) < 150)
        return sorted(near.xs[inside & (near.alphas > 0)])

    assert within(Box(x, y, x + 300, y + 300)) == within(Box(-3000, -3000, 3000, 3000))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ('"rian"', "did you mean 'rain'"),
        ('"rain", count=9000', "over the limit of 5,000 particles in view"),
        ('"rain", life=0', "life must be above 0"),
        ('"rain", velocity=(0, 1e9)', "velocity is over the limit"),
        ('"rain", [(0, 0), (5, 0), (9, 0)]', "cannot be a line"),
        ('"flake.png"', "there is no file"),
    ],
)
def test_bad_particles_are_refused(refused, arguments, cause):
    assert cause in refused(scene(f'Particles("p", {arguments})')).cause


@pytest.mark.parametrize("repeat", [False, True])
def test_a_plane_may_be_a_sheet_and_blocks_clicks_by_its_first_frame_alone(game, repeat):
    files = sheet_files("sea", {"waves": ["red", "green", (0, 0, 0, 0)]})
    source = scene(
        'Plane("blue_1x1.png", repeat=(True, True), name="far")',
        'Hotspot("ship", (0, 100, 200, 200), plane="far")',
        f'Plane("sea.json", (0, 100), repeat=({repeat}, False))',
    )
    player, seen = game(source, files), []
    player.wait(0.05)
    for _ in range(4):
        player.move((20, 120))
        seen.append((rgb(player.screenshot(), (10 + 80 * repeat, 150)), player.label))
        player.wait(0.1)
    assert seen == [(it, "") for it in ((255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 0))]
