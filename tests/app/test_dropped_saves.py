"""A save that is dropped on the window, such as one that a browser has exported."""

from widescene.media import Event, codes

ROOM = 'room = Scene("room")'


def drop(player, path):
    player.app.tick([Event(codes.DROPFILE, file=str(path))], 0)


def test_it_is_loaded_and_continue_goes_on_from_it(game, launch, tmp_path):
    elsewhere = game(ROOM)
    elsewhere.story.count = 7
    elsewhere.walk_to((100, 300))
    elsewhere.save(tmp_path / "exported.json")
    player = launch(ROOM)
    for x in (700, 500, 600):
        player.walk_to((x, 300))
    drop(player, tmp_path / "exported.json")
    assert player.story.count == launch(ROOM, resume=True).story.count == 7
    assert len(player.session.saving.slots.filled()) == 2  # the game that it ended is kept


def test_any_other_file_is_refused_and_changes_nothing(game, tmp_path):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG")
    player = game(ROOM)
    player.story.count = 7
    drop(player, tmp_path / "cat.png")
    assert player.notice.startswith("cat.png: ") and player.story.count == 7
