import pytest

from tests.projects import extent, press, write_project
from widescene.testing import KeyboardPlayer, Player, targeting
from widescene.ui.actions import PickItem, ToggleInventory, TurnPage

BAG = """
items = [Item(f"i{n}", "yellow_9x9.png") for n in range(30)]
room = Scene("room", Hotspot("lock", (300, 300, 50, 50)), Hotspot("nest", (100, 20, 30, 30)))
@room.arrive
async def arrive(game):
    for item in items:
        game.give(item.name)
def noting(entry):
    async def script(game):
        game.story.log.append(entry)
    return script
items[0].on("use", using="i29")(noting("combined"))
items[1].on("use")(noting("used"))
items[1].on("look")(noting("looked"))
room.on("use", "lock", using="i15")(noting("unlocked"))
room.on("use", "nest", using="i15")(noting("nested"))
"""


@pytest.mark.parametrize(("first", "second"), [("i0", "i29"), ("i29", "i0")])
def test_items_combine_in_either_order_across_pages(game, first, second):
    player = game(BAG)
    player.use(first, using=second)
    assert player.story.log == ["combined"]


def test_an_item_can_be_looked_at_used_alone_and_used_on_a_thing(game):
    player = game(BAG)
    player.look("i1")
    player.use("i1")
    player.use("lock", using="i15")
    player.use("lock", using="i2")
    assert player.story.log == ["looked", "used", "unlocked"]
    assert player.lines == ["That doesn't work."]


def test_an_item_stays_in_hand_for_a_walk_and_a_right_click_puts_it_away(game):
    player = game(BAG)
    player.click(targeting.on_widget(player.app.frame, PickItem("i2")))
    player.click((600, 500))
    player.settle()
    player.move((320, 320))
    assert (player.position(), player.label) == ((600, 500), "Use i2 on lock")
    player.click((600, 300), button=3)
    player.move((320, 320))
    assert player.label == "lock"


def test_the_bag_folds_away_from_a_thing_that_lies_under_it(game):
    player = game(BAG)
    player.use("nest", using="i15")
    player.look("i1")
    assert player.story.log == ["nested", "looked"]


def test_a_wide_view_shows_more_items_and_the_last_page_is_full(game):
    def shown(player):
        return sum(isinstance(each.action, PickItem) for each in player.app.frame.ui.widgets)

    player = game(BAG)
    assert shown(player) == 9
    player.click(targeting.on_widget(player.app.frame, TurnPage(1)))
    assert shown(player) == 9
    assert shown(game(BAG + "adventure = made(view=(1280, 720))")) == 13


@pytest.mark.parametrize("first", [(), (ToggleInventory(),), (TurnPage(1),)])
def test_a_new_item_is_shown_in_the_strip(game, first):
    gem = """
items.append(Item("gem", "red_9x9.png"))
room.things += (Prop("gem", "red_30x30.png", (200, 450), item="gem"),)
"""
    player = game(BAG.replace("for item in items", "for item in items[:30]") + gem)
    press(player, TurnPage(1), *first)
    player.use("gem")
    assert targeting.on_widget(player.app.frame, PickItem("gem"))


def test_an_items_label_can_follow_the_story(game):
    player = game("""
    items = [Item("jug", "red_9x9.png", label=lambda s: "full jug" if s.flag else "empty jug")]
    room = Scene("room", Hotspot("well", (300, 300, 50, 50)))
    @room.arrive
    async def arrive(game): game.give("jug")
    @room.on("use", "well")
    async def fill(game): game.story.flag = True
    """)
    labels = []
    for _ in range(2):
        player.move(targeting.on_widget(player.app.frame, PickItem("jug")))
        labels.append(player.label)
        player.use("well")
    assert labels == ["empty jug", "full jug"]


def themed(theme, source=BAG):
    return f"{source}\nadventure = made(theme=Theme({theme}))"


def slots(player):
    return [each for each in player.app.frame.ui.widgets if isinstance(each.action, PickItem)]


@pytest.mark.parametrize("kind", [Player, KeyboardPlayer])
@pytest.mark.parametrize(
    "theme",
    [
        'inventory="bottom"',
        'inventory="popup"',
        'inventory="popup", item_labels=True',
        'item_labels=True, hide=["bag"]',
    ],
)
def test_every_kind_of_inventory_can_be_played(tmp_path, theme, kind):
    player = kind(write_project(tmp_path, themed(theme)), "test")
    player.use("i0", using="i29")
    player.look("i1")
    player.use("i1")
    player.use("lock", using="i15")
    player.use("nest", using="i15")
    assert player.story.log == ["combined", "looked", "used", "unlocked", "nested"]


def test_a_popup_opens_from_its_bag_and_closes_when_an_item_is_picked(game):
    player = game(themed('inventory="popup"'))
    assert slots(player) == []
    press(player, ToggleInventory())
    assert len(slots(player)) == 12
    press(player, PickItem("i2"))
    player.move((320, 320))
    assert (slots(player), player.label) == ([], "Use i2 on lock")


@pytest.mark.parametrize(
    ("theme", "y"),
    [
        ('inventory="top"', 20),
        ('inventory="popup"', 20),
        ('inventory="bottom"', 560),
        ('inventory="bottom", hide=["bag"]', 560),
    ],
)
def test_nothing_is_lost_under_the_bag(game, theme, y):
    under = f'room.things += (Hotspot("crumb", (20, {y}, 12, 12)),)\n'
    under += 'room.on("look", "crumb")(noting("found"))'
    player = game(themed(theme, BAG + under))
    player.look("i1")
    player.look("crumb")
    assert player.story.log == ["looked", "found"]


def test_a_hidden_bag_stays_away_while_the_strip_hides_nothing(game):
    player = game(themed('inventory="bottom", hide=["bag"]'))
    assert slots(player)
    assert targeting.on_widget(player.app.frame, ToggleInventory()) is None


@pytest.mark.parametrize("count", ['"count"', "lambda s: s.count"])
def test_a_count_shows_on_the_item_and_in_its_label(game, count):
    player = game(themed(f'text="lime", counts={{"i0": {count}}}'))
    player.story.count = 12
    player.move(slots(player)[0].rect.center)
    picture = player.screenshot()
    assert player.label == "i0 (12)"
    counted, plain = (
        extent(picture.subsurface(each.rect.inflate(-4, -4)), "lime") for each in slots(player)[:2]
    )
    assert counted and not plain


def test_labels_can_show_under_the_items(game):
    player = game(themed('text="lime", item_labels=True'))
    under = slots(player)[3].rect.move(0, 54)
    assert extent(player.screenshot().subsurface(under), "lime")
