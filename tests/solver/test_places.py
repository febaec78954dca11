"""Where the player and their followers stand, and what they can click from there."""

import pytest

DOG = 'Actor("dog", "brown_40x30.png", follows=lambda s: None if s.flag else "hero")'
GATE = f"""
whistle, = items = [Item("whistle", "red_9x9.png")]
room = Scene("room", Obstacle("gate", (500, 0, 20, 600), when="shut"), {{things}}, spawn=(150, 500))
adventure = made(cast=[{DOG}])
@room.arrive
async def begin(game): game.give("whistle")
@room.on("talk", "dog")
async def pat(game):
    if game.story.shut: game.win()
"""


def test_an_item_that_shuts_a_gate_can_part_the_player_from_a_follower(proved, played):
    shut = '@whistle.on("use")\nasync def shut(game): game.story.shut = True'
    proof = proved(GATE.format(things='Hotspot("sky", (0, 0, 9, 9))') + shut)
    assert proof.verdict == "dead-ends"
    assert not played([*proof.dead_end, 'talk("dog")']).won


def test_a_timer_that_shuts_a_gate_can_part_the_player_from_a_follower(proved, played):
    source = GATE.format(things='Hotspot("sky", (0, 0, 9, 9))').replace(
        'game.give("whistle")', 'game.start_timer("gate", 20)'
    )
    proof = proved(
        source + '@adventure.on("timer", "gate")\nasync def t(game): game.story.shut = True'
    )
    assert proof.verdict == "dead-ends"
    assert not played([*proof.dead_end, 'talk("dog")']).won


@pytest.mark.parametrize(("x", "verdict"), [(300, "winnable"), (495, "dead-ends")])
def test_a_lever_beside_a_gate_can_be_reached_with_the_follower_on_either_side(proved, x, verdict):
    lever = f'Hotspot("lever", (200, 200, 40, 40), stand=({x}, 500))'
    pull = '@room.on("use", "lever")\nasync def pull(game): game.story.shut = True'
    assert proved(GATE.format(things=lever) + pull).verdict == verdict


@pytest.mark.parametrize(("spawn", "verdict"), [(100, "winnable"), (700, "unwinnable")])
def test_a_walk_stops_at_the_near_edge_of_a_trigger(proved, spawn, verdict):
    proof = proved(f"""
area = (400, 0, 10, 600)
things = Trigger("loose", area, when="not shut"), Obstacle("rocks", area, when="shut")
room = Scene("room", *things, Hotspot("way", (20, 200, 60, 60), when="shut"), spawn=({spawn}, 500))
@room.on("enter", "loose")
async def fall(game): game.story.shut = True
@room.on("use", "way")
async def leave(game): game.win()
""")
    assert proof.verdict == verdict


def test_a_trigger_beside_the_ground_fires_at_its_edge(proved):
    proof = proved("""
cliff = Trigger("cliff", (400, 400, 50, 200))
room = Scene("room", cliff, floor=[(0, 400, 400, 200)], spawn=(99, 500))
@room.on("enter", "cliff")
async def jump(game): game.win()
""")
    assert proof.verdict == "winnable"


RUG = """
room = Scene(
    "room",
    Hotspot("hatch", (380, 470, 40, 20)),
    Prop("rug", "red_200x80.png", at=(400, 520), {rug}),
    Hotspot("cord", (20, 200, 60, 60)),
)
room.remark("rug", look="A rug.")
@room.on("use", "hatch")
async def leave(game): game.win()
@room.on("use", "cord")
async def pull(game): {cord}
"""


@pytest.mark.parametrize(
    ("rug", "cord"),
    [
        ('when="not flag"', "game.story.flag = True"),
        ("", 'game.prop("rug").place("room", (650, 520))'),
        ("", 'await game.prop("rug").walk_to((650, 520))'),
    ],
)
def test_a_covered_thing_can_be_used_once_its_cover_has_gone(proved, rug, cord):
    assert proved(RUG.format(rug=rug, cord=cord)).walkthrough == ['use("cord")', 'use("hatch")']


def test_covering_a_needed_thing_for_good_is_a_dead_end(proved):
    proof = proved(RUG.format(rug='when="flag"', cord="game.story.flag = True"))
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ['use("cord")'])
    assert "cannot be clicked: it is wholly covered by 'rug'" in proof.explanation[1]


def test_a_thing_that_is_always_covered_is_named(proved):
    proof = proved(RUG.format(rug="", cord="pass"))
    assert proof.verdict == "unwinnable"
    assert proof.impossible[0].endswith(
        "'hatch' can never be clicked: it is wholly covered by 'rug'"
    )


def test_an_actor_whom_the_story_places_is_where_it_says(proved):
    proof = proved("""
guard = Actor("guard", "red_20x60.png", at=lambda s: (200, 450) if s.flag else (700, 450))
wall = Obstacle("wall", (500, 0, 20, 600))
room = Scene("room", guard, wall, Hotspot("bell", (0, 99, 99, 99)), spawn=(99, 450))
@room.on("use", "bell")
async def ring(game): game.story.flag = True
@room.on("talk", "guard")
async def greet(game): game.win()
""")
    assert proof.walkthrough == ['use("bell")', 'talk("guard")']


def test_an_actor_who_is_sent_to_another_scene_is_met_there(proved):
    proof = proved("""
room = Scene("room", Exit("out", (0, 99, 99, 99), to="yard"))
yard = Scene("yard", Exit("back", (0, 99, 99, 99), to="room"))
adventure = made(cast=[Actor("cook", "red_20x60.png", at=(400, 450))])
@room.on("talk", "cook")
async def send(game): game.actor("cook").place("yard", (600, 450))
@yard.on("talk", "cook")
async def greet(game): game.win()
""")
    assert proof.walkthrough == ['talk("cook")', 'use("out")', 'talk("cook")']


def test_a_follower_who_stays_in_front_of_a_needed_thing_is_a_dead_end(proved):
    source = """
        dog = Actor("dog", "blue_80x80.png", follows=lambda s: None if s.flag else "hero")
        items = [Item("coin", "red_9x9.png"), Item("whistle", "red_9x9.png")]
        coin = Prop("coin", "red_10x10.png", at=(350, 380), item="coin", stand=(350, 500))
        room = Scene("room", coin, Hotspot("door", (680, 300, 40, 40)), spawn=(100, 500))
        adventure = made(cast=[dog])
        @room.arrive
        async def begin(game): game.give("whistle")
        @items[1].on("use")
        async def stay(game): game.story.flag = True
        @room.on("talk", "dog")
        async def pat(game): await game.say("Good dog.")
        @room.on("use", "door", using="coin")
        async def pay(game): game.win()
    """
    assert proved(source).verdict == "dead-ends"


def test_the_walkthrough_goes_round_a_trigger_that_loses(proved):
    source = """
        door = Hotspot("door", (680, 300, 40, 40), stand=(700, 400))
        room = Scene("room", door, Trigger("pit", (400, 60, 40, 540)), spawn=(100, 500))
        @room.on("enter", "pit")
        async def fall(game): game.lose("Down.")
        @room.on("use", "door")
        async def leave(game): game.win()
    """
    assert proved(source).verdict == "winnable"


def test_a_prop_can_be_brought_to_a_target_that_is_never_in_view_with_it(proved):
    source = """
        gem = Prop("gem", "red_20x20.png", at=(200, 300), draggable=True)
        door = Hotspot("door", (2280, 300, 40, 40), stand=(2300, 400))
        room = Scene("room", gem, door, size=(2400, 600), camera=Camera(), spawn=(100, 500))
        @room.on("use", "door", using="gem")
        async def leave(game): game.win()
    """
    assert proved(source).verdict == "winnable"


def test_a_follower_can_be_left_in_a_scene_where_they_can_hide_nothing(proved):
    source = f"""
        items = [Item("whistle", "red_9x9.png")]
        way = Exit("way", (100, 100, 16, 16), to="yard")
        room = Scene("room", way, floor=[(0, 500, 800, 100)], spawn=(150, 550))
        yard = Scene("yard", Hotspot("door", (680, 300, 40, 40)))
        adventure = made(cast=[{DOG}])
        @room.arrive
        async def begin(game): game.give("whistle")
        @items[0].on("use")
        async def stay(game): game.story.flag = True
        @yard.arrive
        async def arrive(game): game.story.shut = game.story.flag
        @yard.on("use", "door")
        async def leave(game): None if game.story.shut else game.win()
    """
    assert proved(source).dead_end == ['use("whistle")']


@pytest.mark.parametrize(("scene", "is_won"), [("yard", True), ("hall", False)])
def test_a_condition_on_the_scene_is_proved_as_it_is_played(proved, scene, is_won):
    proof = proved(f"""
        at = lambda s: (600, 500) if s.scene == "yard" else (200, 500)
        imp = Actor("imp", "red_20x60.png", at, scene="yard", when=lambda s: s.scene == {scene!r})
        hall = Scene("hall", Exit("out", (700, 300, 90, 200), to="yard"))
        yard = Scene("yard", Exit("in", (0, 300, 90, 200), to="hall"))
        @yard.on("talk", "imp")
        async def greet(game):
            game.win()
        adventure = made(cast=[imp])
    """)
    assert bool(proof.walkthrough) == is_won
