import shutil

import pygame
import pytest

from tests.controls.shop import PLAYERS, commands_of, open_shop, pixel_of
from tests.projects import ROOT, extent, press
from widescene.loaders.project import Project
from widescene.testing import targeting
from widescene.ui.actions import PickItem, PickOption
from widescene.ui.schemes.actions import PickVerb, ScrollItems
from widescene.visibility import Clickability
from widescene.world.commands import Interact, ItemInteract

BAR = pygame.Rect(0, 450, 800, 150)


@pytest.fixture
def shop(tmp_path):
    return lambda *arguments, **keywords: open_shop(tmp_path, '"verb_bar"', *arguments, **keywords)


def shown(player, kind):
    return [each for each in player.app.frame.ui.widgets if isinstance(each.action, kind)]


def test_the_sentence_line_grows_with_each_click(shop):
    player, said = shop(), []
    for step in (None, PickVerb("give"), PickItem("coin")):
        press(player, *filter(None, [step]))
        player.move((400, 100))
        said.append(player.label)
        player.move(pixel_of(player, "guard"))
        said.append(player.label)
    assert said == [
        *("Walk to", "Walk to guard", "Give", "Give guard"),
        *("Give coin to", "Give coin to guard"),
    ]


def test_a_translation_can_change_the_order_of_a_sentence(shop):
    pairs = {"{verb} {item} {joins} {thing}": "{thing} {joins} {item} {verb}", "Give": "ageru"}
    pairs |= {"to": "ni", "coin": "kozeni"}
    po = "".join(f'msgid "{old}"\nmsgstr "{new}"\n\n' for old, new in pairs.items())
    player = shop(files={"assets/test/locale/ja.po": po})
    player.settings.language = "ja"
    press(player, PickVerb("give"), PickItem("coin"))
    player.move(pixel_of(player, "guard"))
    assert player.label == "guard ni kozeni ageru"


def test_a_plain_click_walks_to_a_thing_and_goes_through_an_exit(shop):
    player = shop()
    given = commands_of(player)
    player.click(pixel_of(player, "door"))
    player.settle()
    assert (given, player.position()[0]) == ([], pytest.approx(540, abs=41))
    player.click(pixel_of(player, "gate"))
    player.settle()
    assert player.scene == "yard"


@pytest.mark.parametrize(
    ("name", "verb"), [("guard", "talk"), ("door", "open"), ("apple", "pick_up"), ("gate", "use")]
)
def test_a_right_click_gives_the_verb_that_is_lit(shop, name, verb):
    player = shop()
    given, accent = commands_of(player), player.app.frame.ui.theme.accent
    player.move(pixel_of(player, name))
    [cell] = [each.rect for each in shown(player, PickVerb) if each.action.verb == verb]
    assert cell.contains(extent(player.screenshot().subsurface(0, 0, 400, 600), accent))
    player.click(pixel_of(player, name), 3)
    player.settle()
    assert given == [Interact(verb, name)]


def test_a_verb_has_a_key_unless_a_screen_has_taken_it(shop):
    more = '# After the adventure\nadventure.screen("guide", key="g")(lambda s: None)'
    player = shop(more=more)
    player.move(pixel_of(player, "door"))
    labels = []
    for key in ("o", "e", "]", "[", "backspace"):
        player.key(key)
        labels.append(player.label.removesuffix(" door"))
    assert labels == ["Open", "Give", "Open", "Give", "Walk to"]
    player = shop()
    player.key("e")
    assert player.label == "Smell"


def test_a_gamepads_triggers_step_through_the_verbs(shop):
    player = shop("gamepad")
    for key in "]]][":
        player.key(key)
    assert player.label == "Open"


def test_the_bar_is_blank_during_a_script_and_a_click_on_it_ends_the_line(shop):
    player = shop()
    player.settings.text_speed = 0.5
    player.do("push", "coin", wait=False)
    assert player.busy and not shown(player, PickVerb | PickItem)
    player.wait(0.5)
    player.click(BAR.center)
    player.wait(0.1)
    assert not player.busy and len(shown(player, PickVerb)) == 10


@pytest.mark.parametrize("device", PLAYERS)
def test_a_dialogues_options_are_in_the_bar(shop, device):
    more = """
for n in range(9):
    ask.option(f"Question {n}", ends=True)(nothing)
@shop.on("look", "guard")
async def chat(game):
    game.open("ask")
"""
    player = shop(device, more=more)
    player.look("guard")
    options = shown(player, PickOption)
    assert len(options) > 3 and all(BAR.contains(each.rect) for each in options)
    assert not shown(player, PickVerb)
    player.choose("Question 8")
    assert player.lines == ["Question 8"]


MANY = """
items += [Item(f"nail{n}", "gray_9x9.png") for n in range(20)]
@shop.on("look", "door")
async def nails(game):
    for n in range(20):
        game.give(f"nail{n}")
"""


@pytest.mark.parametrize("device", PLAYERS)
def test_the_inventory_scrolls_to_a_new_item_and_back_to_an_old_one(shop, device):
    player = shop(device, more=MANY)
    player.look("door")
    assert shown(player, PickItem)[-1].action == PickItem("nail19")
    assert [each.action for each in shown(player, ScrollItems)] == [ScrollItems(-1)]
    given = commands_of(player)
    player.do("give", "nail18", using="coin")
    assert given == [ItemInteract("give", "nail18", "coin")]


def test_a_finger_scrolls_the_inventory_and_takes_no_item(shop):
    player = shop("touch", more=MANY)
    player.look("door")
    first = shown(player, PickItem)[0]
    player.drag(first.rect.center, (first.rect.centerx, first.rect.centery + 50))
    slots = shown(player, PickItem)
    assert slots[len(slots) // 2].action == first.action
    assert player.app.game.screen.scheme.held is None


CORNERS = """
room = Scene("room", *[
    Hotspot(f"at_{{x}}_{{y}}", (x, y, 30, 30)) for x in (0, 380, 770) for y in {ys}
], background="navy", {keywords})
for each in room.things:
    room.remark(each.name, look=each.name)
adventure = made(controls="verb_bar")
"""


@pytest.mark.parametrize("device", ["mouse", "keyboard", "touch"])
@pytest.mark.parametrize(
    ("ys", "keywords", "scale"),
    [
        ((60, 300, 570), "", 1),
        ((60, 300, 570), "player=False", 0.75),
        ((60, 570), "floor=[(0, 500, 800, 100)]", 0.75),
        ((250, 570), "floor=[(0, 500, 800, 100)]", 1),
        ((60, 420), "size=(800, 450), player=False", 1),
    ],
)
def test_all_of_a_scene_with_no_camera_can_still_be_clicked(game, ys, keywords, scale, device):
    folder = game(CORNERS.format(ys=ys, keywords=keywords)).app.project.folder
    player = PLAYERS[device](folder, "test")
    queries = player.session.queries
    assert player.view.scale == scale and player.view.viewport.bottom == BAR.top
    for thing in queries.scene.hotspots:
        ground = queries.grid() if queries.scene.has_player else None
        assert not Clickability(queries.adventure).answer(queries, thing, ground, []).why_not
        player.look(thing.name)
        assert player.lines[-1] == thing.name


def test_one_of_the_cast_who_is_high_above_the_floor_stays_in_view(game):
    player = game("""
room = Scene("room", floor=[(0, 500, 800, 100)])
adventure = made(controls="verb_bar", cast=[Actor("owl", "red_20x20.png", at=(300, 60))])
""")
    assert extent(player.screenshot(), "red")


def test_the_player_shows_above_the_bar_at_the_bottom_of_the_scene(shop):
    player = shop()
    player.walk_to((400, 599))
    player.wait(2)
    assert extent(player.screenshot().subsurface(0, 100, 800, 350), "white").bottom + 100 > 440


def test_a_scenes_own_view_is_kept_and_what_that_hides_is_reported(game):
    keywords = "floor=[(0, 500, 800, 100)], size=(800, 600), view=(800, 450), camera=Camera()"
    player = game(CORNERS.format(ys=(60,), keywords=keywords))
    queries = player.session.queries
    thing = queries.find_existing("at_0_60")
    assert player.view.viewport == (0, 0, 800, 450)
    assert Clickability(queries.adventure).answer(queries, thing, queries.grid(), []).why_not
    assert targeting.on_thing(player.app.frame, thing) is None


def test_a_foreground_stays_on_the_ground_while_the_camera_makes_room(game):
    player = game("""
grass = Plane("red_800x40.png", at=(0, 560), parallax=1.5, front=True)
room = Scene("room", grass, spawn=(400, 590))
adventure = made(controls="verb_bar")
""")
    assert extent(player.screenshot(), "red") == (0, 410, 800, 40)


def test_a_scene_that_is_the_main_menu_has_no_bar_and_takes_a_plain_click(game):
    player = game("""
title = Scene("title", Hotspot("start", (300, 500, 200, 90)), player=False)
room = Scene("room")
@title.on("use", "start")
async def start(game):
    await game.go("room")
adventure = made(controls="verb_bar", main_menu="title")
""")
    assert player.view.viewport == (0, 0, 800, 600) and not shown(player, PickVerb)
    player.click((400, 550))
    player.settle()
    assert player.scene == "room" and shown(player, PickVerb)


@pytest.mark.parametrize(
    "part",
    [
        'Prop("cat", "red_20x20.png", at=lambda s: (300, 190 - s.count))',
        'Plane("blue_9x9.png", name="far", parallax=0.5), '
        'Hotspot("cat", (150, 60, 30, 30), plane="far")',
        'Hotspot("cat", (200, 150, 30, 30)), Zone((0, 0, 400, 200))',
        'Hotspot("cat", (200, 150, 30, 30)), Vista((500, 0, 100, 200), (40, 0))',
        'Hotspot("cat", (200, 150, 30, 30)), Hotspot("unseen", (200, -90, 30, 30))',
        'Hotspot("cat", (200, 150, 30, 30)), Actor("bird", "red_20x20.png", at=(-40, 20))',
        'Hotspot("cat", (200, 0, 30, 70))',
        'Plane("blue_9x9.png", name="hud", screen=True, front=True), '
        'Prop("cat", "red_20x20.png", at=(20, 198), plane="hud")',
    ],
)
def test_a_scene_keeps_its_full_size_unless_a_thing_would_be_out_of_reach(game, part):
    player = game(f"""
room = Scene("room", {part}, size=(640, 200), floor=[(0, 170, 640, 30)], camera=Camera())
room.remark("cat", look="A cat.")
adventure = made(controls="verb_bar", view=(320, 200))
""")
    assert player.session.queries.scene.view == (320, 150)
    player.look("cat")
    assert player.lines == ["A cat."]


def test_a_cameras_anchor_moves_to_keep_a_thing_below_the_floor_in_reach(game):
    player = game("""
room = Scene("room", Hotspot("well", (380, 1240, 40, 40)), size=(800, 2000), spawn=(400, 990),
             floor=[(0, 900, 800, 100)], camera=Camera())
adventure = made(controls="verb_bar")
""")
    assert player.view.scale == 1
    player.look("well")
    assert player.lines


@pytest.mark.parametrize("at", [(-50, 300), (400, -10), (400, 500)])
def test_an_actor_who_waits_outside_a_scene_does_not_shrink_it(game, at):
    player = game(f"""
        room = Scene("room", Actor("voice", "blue_30x30.png", {at}), size=(800, 450))
        adventure = made(controls="verb_bar")
    """)
    assert (player.view.viewport, player.view.scale) == ((0, 0, 800, 450), 1)


def test_insets_make_room_for_the_bar(game):
    player = game("""
insets = Inset((700, 520, 80, 60)), Inset((10, 10, 80, 60)), Inset((400, 0, 400, 600), Camera())
room = Scene("room", *insets, size=(1600, 900), camera=Camera(rect=(0, 0, 400, 600)))
adventure = made(controls="verb_bar")
""")
    scene = player.session.queries.scene
    rects = [each.camera.rect for each in scene.insets]
    assert rects == [(700, 370, 780, 430), (10, 10, 90, 70), (400, 0, 800, 450)]
    assert scene.cameras["main"].rect == (0, 0, 400, 450)


def test_a_tall_scenes_foreground_still_ends_at_the_bottom_of_the_view(game):
    player = game("""
grass = Plane("red_800x40.png", at=(0, 1160), parallax=1.5, front=True)
room = Scene("room", grass, size=(800, 1000), spawn=(400, 990), camera=Camera())
adventure = made(controls="verb_bar")
""")
    assert extent(player.screenshot(), "red") == (0, 410, 800, 40)


def test_burrow_keeps_its_full_size_under_a_bar(tmp_path):
    for part in ("adventures", "assets"):
        shutil.copytree(ROOT / part / "burrow", tmp_path / part / "burrow")
    source = tmp_path / "adventures/burrow/__init__.py"
    text = source.read_text("utf-8").replace("story=Story,", 'story=Story, controls="verb_bar",')
    source.write_text(text, "utf-8")
    assert Project(tmp_path).load("burrow").scenes["warren"].view == (320, 135)


def test_a_scripts_speech_box_fills_the_blank_bar_and_chatter_keeps_off_the_verbs(game):
    player = game("""
        room = Scene("room", Hotspot("sign", (100, 100, 90, 90), stand=(400, 400)), size=(800, 450))
        room.remark("sign", look="Keep off.")
        @room.ambient
        async def mutter(game):
            await game.say("Hm, hm, hm.")
        adventure = made(controls="verb_bar", theme=Theme(speech="box", bubble="red", radius=0))
    """)
    player.wait(0.3)
    assert extent(player.screenshot(), "red").bottom <= BAR.top
    player.wait(4)
    player.do("look", "sign", wait=False)
    player.wait(1)
    assert BAR.inflate(2, 2).contains(box := extent(player.screenshot(), "red")) and box.w > 780


def test_the_scene_behind_a_main_menu_has_no_bar(game):
    player = game("""
        from widescene.widgets import Button
        card = Hotspot("begin", (0, 0, 800, 600))
        title, room = Scene("title", Plane("red_800x600.png"), card, player=False), Scene("room")
        @title.on("use", "begin")
        async def begin(game):
            await game.go("room")
        adventure = made(controls="verb_bar")
        menu = lambda s: Button("Go", action="new_game")
        adventure.screen("main_menu", scene="title", start="begin")(menu)
    """)
    assert extent(player.screenshot(), "red").size == (800, 600)
    player.use("begin")
    assert player.scene == "room" and shown(player, PickVerb)


def test_the_bar_is_mirrored_in_a_right_to_left_language(shop):
    player = shop(files={"assets/test/locale/he.po": ""})

    def places():
        player.wait(1 / 60)
        return [each.rect for each in shown(player, PickVerb | PickItem)]

    usual = places()
    player.settings.language = "he"
    assert places() == [pygame.Rect(800 - each.right, each.y, *each.size) for each in usual]
    given = commands_of(player)
    player.do("give", "guard", using="coin")
    assert given == [Interact("give", "guard", "coin")]
