import numpy as np
import pygame
from babel.messages.pofile import read_po

from tests.projects import ROOT
from widescene.model.strings import UiString
from widescene.testing import take_steps

WALKTHROUGH = [
    'use("start")',
    'use("kettle")',
    'use("rug")',
    'use("soft_earth")',
    'use("cave_in")',
    'use("spout", using="kettle")',
    'use("swap")',
    'use("root")',
    'use("jar")',
    'use("tilda", using="root")',
    'use("swap")',
    'use("mill", using="root")',
    'use("water", using="grounds")',
    'use("stove", using="brew")',
    'use("hazel", using="coffee")',
    'use("bolt")',
    'use("truffle_bed")',
    'use("glow_worm", using="truffle")',
    'use("swap")',
    'use("glow_worm", using="jar")',
    'use("hook", using="lamp")',
    'use("lake")',
    'use("lever")',
    'use("swap")',
    'use("clay")',
    'use("pip", using="crystal")',
    'use("swap")',
    'use("crayfish", using="crystal")',
    'use("swap")',
    'use("winch", using="crank")',
    'use("swap")',
    'use("bucket")',
    'use("winch")',
    'use("rope_ladder")',
    'talk("robin")',
    'talk("snail")',
    'choose("Is there a letter for Robin?")',
    'use("robin", using="letter")',
    'use("bell", using="clapper")',
    'use("swap")',
    'use("bell_rope")',
]
ASSETS = ROOT / "assets" / "burrow"


def test_spring_comes(play):
    friends = play("burrow")
    take_steps(friends, WALKTHROUGH)
    assert friends.won
    assert friends.music == "spring.ogg"


def test_spring_comes_in_italian_and_by_keyboard_alone(play):
    with (ASSETS / "locale" / "it.po").open("rb") as file:
        texts = {each.id: each.string for each in read_po(file) if each.id}
    untranslated = {text for text, italian in texts.items() if italian in ("", text)}
    sentences = {UiString.SENTENCE, UiString.JOINED_SENTENCE}  # which have no words of their own
    assert untranslated == {"Tilda", "Pip", "Tilda & Pip", *sentences}
    friends = play("burrow", keyboard=True)
    friends.settings.language = "it"
    take_steps(friends, WALKTHROUGH)
    assert friends.won
    assert set(friends.lines) <= set(texts.values())


def test_one_press_of_enter_leaves_the_title(play):
    friends = play("burrow")
    friends.key("return")
    friends.key("escape")
    assert friends.scene == "warren"


def test_every_named_thing_has_a_look_line(play):
    warren = play("burrow").session.adventure.scenes["warren"]
    things = [*warren.props, *warren.hotspots, *warren.actors]
    named = {each.name for each in things if not each.name.startswith("#")}
    assert len(named) > 90
    assert named <= {cause.name for cause in warren.scripts if cause.verb == "look"}


def test_the_two_see_things_differently(play):
    friends = play("burrow", scene="warren")
    friends.look("armchair")
    friends.use("swap")
    friends.look("armchair")
    assert friends.lines == ["Mine.", "Hers."]


def test_what_they_say_keeps_up_with_the_story(play):
    friends = play("burrow")
    take_steps(friends, WALKTHROUGH[: WALKTHROUGH.index('use("glow_worm", using="truffle")')])
    friends.look("truffle_bed")
    friends.look("hazel")
    assert friends.lines[-2:] == ["Empty. I left it tidy.", "Awake. It won't last."]


def test_the_signposts_lead_all_the_way_round(play):
    friends = play("burrow")
    take_steps(friends, WALKTHROUGH[: WALKTHROUGH.index('use("clay")')])
    said = len(friends.lines)
    tour = """
        lake_to_grotto grotto_to_lake lake_to_well to_garden garden_to_bedroom stairs_up
        stairs_down open_door garden_to_well well_to_lane lane_to_kitchen to_lane lane_to_well
    """
    for name in tour.split():
        friends.use(name)
    assert friends.lines[said:] == []


def test_everyone_has_a_portrait_and_a_colour(play):
    cast = play("burrow").session.adventure.actors.values()
    assert [bool(each.portrait and each.colour) for each in cast] == [True] * 7


def test_the_interface_is_drawn_in_the_games_own_pixels(play):
    friends = play("burrow", scene="warren")
    friends.resize((1280, 720))
    friends.use("kettle")
    friends.look("kettle", wait=False)
    friends.wait(0.2)
    ui = friends.app.frame.ui
    shown = [each for each in ui.widgets if each.surface]
    assert ui.cursor in shown
    for widget in shown:
        pixels = pygame.surfarray.array2d(widget.surface)
        assert [each % 4 for each in widget.rect] == [0] * 4
        assert (pixels == pixels[::4, ::4].repeat(4, 0).repeat(4, 1)).all()


def test_every_picture_keeps_to_one_palette_of_24_colours():
    colours = set()
    for path in ASSETS.rglob("*.png"):
        pixels = pygame.image.tobytes(pygame.image.load(path), "RGBA")
        colours |= {each for each in np.unique(np.frombuffer(pixels, ">u4")) if each & 0xFF}
    assert len(colours) == 24
