import pytest

from tests.loaders.tiled.maps import files, layer, thing, tmx
from tests.projects import filled


@pytest.mark.parametrize("portrait", [("file", "faces/cook.png"), "faces/cook.png"])
def test_an_actors_portrait_may_be_a_file_property_or_a_name(game, portrait):
    cook = thing('name="cook" type="Actor" gid="2" x="100" y="100"', portrait=portrait)
    face = {"assets/test/faces/cook.png": filled("red", (33, 44))}
    player = game(
        'room = Scene.from_tiled("room", "room.tmx")', files(room=tmx(layer(cook))) | face
    )
    [actor] = player.session.queries.scene.actors
    assert actor.portrait.size == (33, 44)
