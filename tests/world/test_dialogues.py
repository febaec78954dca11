import pytest

TALK = """
room = Scene("room", Actor("owl", "red_20x60.png", at=(300, 400)))
yard = Scene("yard")
chat, aside = dialogues = Dialogue("chat"), Dialogue("aside")
@room.on("talk", "owl")
async def greet(game):
    game.open("chat")
    await game.actor("owl").say("Who?")
async def nothing(game):
    pass
"""


def test_a_dialogue_opens_when_its_script_ends_and_counts_as_idle(game):
    player = game(TALK + 'chat.option("Me.")(nothing)')
    player.talk("owl", wait=False)
    player.wait(1)
    assert (player.lines, player.options) == (["Who?"], [])
    player.settle()
    player.choose("Me.")
    assert (player.lines, player.options, player.busy) == (["Who?", "Me."], ["Me."], False)


def test_using_up_the_last_option_closes_the_dialogue(game):
    player = game(TALK + 'for text in "AB": chat.option(text, once=True)(nothing)')
    player.talk("owl")
    player.choose("B")
    assert player.options == ["A"]
    player.choose("A")
    player.talk("owl")
    assert player.options == []
    player.walk_to((600, 500))
    assert player.position() == (600, 500)


@pytest.mark.parametrize(
    ("ends", "body"), [(True, "pass"), (False, "game.close()"), (False, 'await game.go("yard")')]
)
def test_a_dialogue_closes_by_ends_by_close_and_by_a_change_of_scene(game, ends, body):
    player = game(TALK + f'@chat.option("Bye.", ends={ends})\nasync def bye(game): {body}')
    player.talk("owl")
    player.choose("Bye.")
    assert player.options == []


def test_dialogues_nest_and_options_follow_the_story(game):
    player = game(
        TALK
        + """
@chat.option("A secret?")
async def secret(game):
    game.open("aside")
@aside.option("Tell me.", ends=True)
async def tell(game):
    game.story.flag = True
chat.option("I know.", when="flag")(nothing)
"""
    )
    player.talk("owl")
    player.choose("A secret?")
    assert player.options == ["Tell me."]
    player.choose("Tell me.")
    assert player.options == ["A secret?", "I know."]


def test_a_long_list_scrolls_and_number_keys_choose(game):
    player = game(TALK + 'for n in range(40): chat.option(f"Joke {n}")(nothing)')
    player.talk("owl")
    player.choose("Joke 39")
    player.choose("Joke 17")
    player.key("2")
    assert player.lines[1:] == ["Joke 39", "Joke 17", "Joke 1"]


def test_the_scene_takes_no_click_while_a_dialogue_is_open(game):
    player = game(TALK + 'chat.option("Me.")(nothing)')
    player.talk("owl")
    player.click((600, 200))
    assert not player.busy
