"""The editor's undo, its drafts, and what happens when a file changes under it."""

import os
import sys

import pytest

from tests.projects import extent
from tests.workshop.editing import (
    button,
    click,
    drag,
    name_it,
    press,
    select,
    shown_texts,
    workspace,
)
from widescene import files
from widescene.testing import Player
from widescene.workshop.editor import document, edit_store
from widescene.workshop.source import writing

ROOM = """\
room = Scene(
    "room",
    Prop("box", "box.png", at=(500, 400)),
    floor=[(0, 450, 800, 150)],
)
"""


def box_at(player):
    """By the middle of its top half, which no grip covers."""
    rect = extent(player.screenshot(), "red")
    return rect and (round(rect.centerx, -1), round(rect.centery + 20, -1))


@pytest.fixture
def moved(editing):
    """The box is at (600, 400), unsaved."""
    drag(editing.open(ROOM), (500, 380), (600, 380))
    return editing


def go_on(editing, live):
    editing.reload() if live else editing.open()
    assert editing.player.workshop.load_fault is None
    return editing.player


def test_undo_goes_through_strokes_and_edits_in_the_order_that_they_were_made(moved):
    player = moved.player

    def state():
        mask = player.workshop.mask_editor.document(player.session)
        return box_at(player)[0], mask.grid.walkable((200, 300))

    press(player, "Paint")
    click(player, (200, 300))
    press(player, "Edit")
    drag(player, (600, 380), (700, 380))
    history = [(700, True), (600, True), (600, False), (500, False)]
    assert [state(), *(player.key("ctrl+z") or state() for _ in range(3))] == history
    assert [press(player, "Redo") or state() for _ in range(3)] == history[2::-1]
    press(player, "Paint", "Undo", "Undo", "Edit")
    assert state() == (600, False)
    drag(player, (600, 380), (400, 380))
    assert not button(player, "Redo").action.is_enabled


def test_one_save_writes_the_code_and_the_mask_but_no_mask_that_was_not_painted(moved):
    mask = moved.folder / "walkmasks/test/room.walk"
    press(moved.player, "Paint", "Save")
    assert "(600, 400)" in moved.text and not mask.exists()
    click(moved.player, (200, 300))
    press(moved.player, "Edit")
    drag(moved.player, (600, 380), (700, 380))
    assert "(700, 400)" in moved.save() and mask.exists()
    assert not button(moved.player, "Save").action.is_enabled


def test_the_painter_starts_from_a_floor_that_has_just_been_moved(editing):
    player = editing.open(ROOM)
    select(player, "floor 1")
    for _ in range(5):
        player.key("shift+up")
    press(player, "Paint")
    grid = player.workshop.mask_editor.document(player.session).grid
    assert grid.walkable((50, 405)) and not grid.walkable((50, 580))


def test_edits_are_back_after_a_kill_and_can_still_be_undone(moved):
    press(moved.player, "Add…", "Hotspot")
    drag(moved.player, (200, 200), (300, 300))
    name_it(moved.player, "new")
    player = moved.open()
    assert "unsaved edits are back" in player.notice and box_at(player) == (600, 400)
    assert "new" in player.session.queries.scene.by_name
    player.key("ctrl+z")
    assert moved.save() == ROOM.replace("500", "600")
    assert not moved.open().workshop.drafts.is_unsaved(moved.player.session)


def test_edits_are_merged_with_a_file_that_has_changed_elsewhere(moved, live):
    moved.change_on_disk('    Prop("box", "box.png", ', '    # mine\n    Prop("box",\n "box.png", ')
    theirs = moved.text
    assert box_at(go_on(moved, live)) == (600, 400)
    assert moved.save() == theirs.replace("500", "600")


def test_a_file_that_has_changed_since_it_was_loaded_is_not_written(moved):
    moved.change_on_disk("room = ", "# mine\nroom = ")
    moved.player.key("ctrl+s")
    assert "changed on disk" in moved.player.notice and moved.text == f"# mine\n{ROOM}"
    moved.reload()
    assert moved.save() == f"# mine\n{ROOM}".replace("500", "600")


def test_a_file_with_a_fault_is_not_written_and_the_edits_wait(moved):
    moved.change_on_disk("room = ", "room = = ")
    moved.reload()
    drag(moved.player, (600, 380), (700, 380))
    assert "= = " in moved.save() and "(500, 400)" in moved.text
    moved.change_on_disk("room = = ", "room = ")
    moved.reload()
    assert "(700, 400)" in moved.save()


@pytest.mark.parametrize(("answer", "x"), [("Use my edit", 600), ("Drop it", 300)])
def test_where_both_have_changed_a_value_the_file_wins_until_the_author_says(
    moved, live, answer, x
):
    moved.change_on_disk("500", "300")
    player = go_on(moved, live)
    assert box_at(player) == (300, 400) and "(300, 400)" in moved.save()
    press(player, "List", answer)
    assert f"({x}, 400)" in moved.save() and not button(player, answer)


@pytest.mark.parametrize(
    ("old", "new", "cause"), [('"box",', '"crate",', "has gone"), ("500", "5 * 100", "is locked")]
)
def test_an_edit_that_no_longer_fits_applies_again_when_the_file_comes_back(
    moved, monkeypatch, old, new, cause
):
    moved.change_on_disk(old, new)
    moved.reload()
    press(moved.player, "List")
    assert cause in shown_texts(moved.player, monkeypatch)
    moved.save()
    moved.change_on_disk(moved.text, ROOM)
    assert box_at(moved.open()) == (600, 400)


def test_a_thing_that_has_been_changed_in_the_code_since_is_not_deleted(editing):
    player = editing.open(ROOM)
    select(player, "box")
    player.key("delete")
    editing.change_on_disk("400))", '400), label="crate")')
    editing.reload()
    assert "no longer fits" in shown_notice(player) and 'label="crate"' in editing.save()


def shown_notice(player):
    player.wait(0.1)
    return player.notice


def test_an_edit_follows_a_floor_or_zone_that_the_code_has_moved_down_its_list(editing):
    player = editing.open(
        'room = Scene("room", Zone((0, 0, 800, 600)), floor=[(0, 450, 80, 50)])\n'
    )
    for name in ("floor 1", "zone 1"):
        select(player, name)
        player.key("right")
    editing.change_on_disk("Zone(", "Zone((5, 5, 5, 5)), Zone(")
    editing.change_on_disk("floor=[", "floor=[(9, 9, 99, 99), ")
    editing.reload()
    assert "5)), Zone((1, 0, 800, 600)), floor=[(9, 9, 99, 99), (1, 450, 80, 50)]" in editing.save()


def test_edits_follow_a_renamed_scene(moved, live):
    moved.change_on_disk('"room"', '"hall"')
    package = moved.code / "__init__.py"
    package.write_text(package.read_text().replace("[room]", '[room], renamed={"room": "hall"}'))
    player = go_on(moved, live)
    assert box_at(player) == (600, 400)
    drag(player, (600, 380), (700, 380))
    player.key("ctrl+z")
    assert box_at(player) == (600, 400) and "(600, 400)" in moved.save()


def test_an_added_prop_whose_picture_has_gone_is_held_back_alone(moved):
    press(moved.player, "Add…", "Prop", "hills.png", "Add")
    click(moved.player, (400, 200))
    (moved.assets / "hills.png").unlink()
    player = moved.open()
    assert "no longer fits" in player.notice and box_at(player) == (600, 400)
    assert moved.save() == ROOM.replace("500", "600")


def test_two_windows_on_one_project_lose_none_of_each_others_edits(moved):
    first, second = moved.player, moved.open()
    select(second, "spawn")
    second.key("left")
    drag(first, (600, 380), (700, 380))
    moved.player = first
    assert "(700, 400)" in moved.save() and "spawn=(399, 480)" in moved.text


def test_a_kill_just_after_the_file_is_written_applies_nothing_twice(editing, monkeypatch):
    player = editing.open(ROOM)
    press(player, "Add…", "Zone")
    drag(player, (200, 200), (300, 300))

    def killed(contents):
        writing.write_sources(contents)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(document, "write_sources", killed)
        player.key("ctrl+s")
    editing.open()
    assert editing.save().count("Zone") == 1


def test_if_one_of_two_files_cannot_be_written_neither_is(editing, monkeypatch):
    (other := editing.code / "props.py").write_text(
        text := 'from widescene import Prop\nPROPS = [Prop("box", "box.png", at=(500, 400))]\n'
    )
    player = editing.open(source := 'from .props import PROPS\nroom = Scene("room", *PROPS)\n')
    for name in ("box", "spawn"):
        select(player, name)
        player.key("left")
    calls, own = [], files.write_atomic

    def fills_up(path, data):
        calls.append(path)
        if len(calls) == 2:
            raise OSError(28, "No space left on device")
        own(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomic", fills_up)
        player.key("ctrl+s")
    assert "No space left" in player.notice and (other.read_text(), editing.text) == (text, source)
    editing.open()
    assert "spawn=" in editing.save() and "(499, 400)" in other.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_file_keeps_its_mode(editing, tmp_path):
    editing.path.symlink_to(real := tmp_path / "real.py")
    drag(editing.open(ROOM), (500, 380), (600, 380))
    real.chmod(0o750)
    assert "(600, 400)" in editing.save()
    assert editing.path.is_symlink() and os.stat(real).st_mode & 0o777 == 0o750


def test_without_libcst_it_says_what_to_install_and_keeps_the_edits(moved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(writing, "find_spec", lambda name: None)
        assert moved.save() == ROOM and "widescene[editor]" in moved.player.notice
    assert "(600, 400)" in moved.save()


def test_quitting_asks_twice_if_the_edits_could_not_be_kept(editing, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(edit_store, "write_atomic", full)
    drag(player := editing.open(ROOM), (500, 380), (600, 380))
    player.quit()
    assert player.running and "Quit again" in player.notice
    player.quit()
    assert not player.running


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"{", b"["), (b'"at"', b'"where"'), (b'"format":1', b'"format":2'), (b"null", b'"x"')],
)
def test_a_damaged_draft_is_set_aside(moved, old, new):
    [path] = moved.data.rglob("edits.json")
    path.write_bytes(damaged := path.read_bytes().replace(old, new, 1))
    assert "damaged" in moved.open().notice and box_at(moved.player) == (500, 400)
    assert path.with_suffix(".damaged").read_bytes() == damaged


DRAFT = """{"format": 1, "edits": [
{"type": "value", "path": {"thing": {"scene": "room", "kind": "Prop", "name": "box", "nth": 0},
 "field": "at", "key": null}, "before": [500, 400], "after": [610, 400], "id": "a"},
{"type": "thing", "thing": {"scene": "room", "kind": "Zone", "name": "", "nth": 0}, "adds": true,
 "values": {"area": [0, 0, 800, 600]}, "code": "", "id": "b",
 "placement": {"after": null, "index": -1, "file": "", "variable": ""}}], "saving": null}"""


def test_a_draft_in_the_first_format_opens_whole(moved):
    [path] = moved.data.rglob("edits.json")
    path.write_text(DRAFT)
    moved.open()
    assert "at=(610, 400)),\n    Zone((0, 0, 800, 600)),\n" in moved.save()


def test_a_file_that_fails_to_reload_is_not_read_by_its_old_lines(editing):
    two = ROOM.replace("    floor", '    Prop("crate", "box.png", at=(200, 400)),\n    floor')
    player = editing.open(two)
    player.key("f7")
    editing.change_on_disk('"room",\n', '"room",\n    Prop("new", "typo.png", at=(1, 1)),\n')
    broken = editing.text
    editing.reload()
    player.key("f7")
    select(player, "crate")
    player.key("delete")
    assert editing.save() == broken
    editing.change_on_disk("typo", "box")
    editing.reload()
    assert '"box",' in editing.save() and "crate" not in editing.text


def test_a_new_thing_that_the_code_has_too_is_held_back_with_its_moves(editing):
    player = editing.open(ROOM)
    press(player, "Add…", "Hotspot")
    drag(player, (200, 200), (300, 300))
    name_it(player, "door")
    player.key("right")
    editing.change_on_disk("    floor", '    Hotspot("door", (200, 200, 100, 100)),\n    floor')
    theirs = editing.text
    editing.reload()
    assert editing.save() == theirs
    press(player, "List", "Drop it")
    assert not button(player, "Drop it")
    for _ in range(2):
        player.key("ctrl+z")
    assert editing.save() == theirs


FLOORS = 'room = Scene("room", floor=[(0, 450, 400, 150), (400, 450, 400, 150)])\n'


def test_a_floor_that_is_deleted_here_and_in_the_code_goes_only_once(editing):
    select(player := editing.open(FLOORS), "floor 1")
    player.key("delete")
    editing.change_on_disk("(0, 450, 400, 150), ", "")
    editing.reload()
    assert not workspace(player).document.current.conflicts
    assert "floor=[(400, 450, 400, 150)]" in editing.save()


@pytest.mark.parametrize(("source", "name"), [(FLOORS, "floor 1"), (ROOM, "box")])
def test_undo_does_not_double_what_a_checkout_has_put_back(editing, source, name):
    select(player := editing.open(source), name)
    player.key("delete")
    editing.change_on_disk(editing.save(), source)
    editing.reload()
    player.key("ctrl+z")
    assert editing.save() == source


@pytest.mark.parametrize(
    "source",
    [
        'SKY, FOG = Plane("box.png"), Plane("hero.png")\n'
        'room = Scene("room", SKY, Plane("wall.png"), Plane("hills.png"), FOG)\n',
        'ALL = [Plane("wall.png"), Plane("box.png"), Plane("hills.png")]\n'
        'room = Scene("room", *ALL)\nhall = Scene("hall", *ALL)\n',
    ],
)
def test_undoing_saved_deletions_puts_each_back_in_its_place(editing, source):
    if "hall" in source:
        package = editing.code / "__init__.py"
        package.write_text(package.read_text().replace("import room", "import hall, room"))
        package.write_text(package.read_text().replace("[room]", "[room, hall]"))
    player = editing.open(source)
    for name in ("hills", "wall"):
        select(player, name)
        player.key("delete")
    editing.save()
    press(player, "Undo", "Undo")
    scenes = workspace(player).preview.layout.declarations.scenes.values()
    shown = [[each.image for each in scene.things] for scene in scenes]
    assert editing.save() == source
    scenes = player.session.adventure.declarations.scenes.values()
    assert shown == [[each.image for each in scene.things] for scene in scenes]


def test_one_of_the_cast_is_moved_and_that_is_undone_after_a_restart(editing):
    package = editing.code / "__init__.py"
    cast = '[room], cast=[Actor("imp", "box.png", at=(500, 400))]'
    package.write_text(package.read_text().replace("[room]", cast))
    player = editing.open('room = Scene("room")\n')
    drag(player, (500, 380), (600, 380))
    drag(player, (600, 380), (700, 380))
    editing.open().key("ctrl+z")
    editing.save()
    assert "at=(600, 400)" in package.read_text()


def test_an_undo_that_leaves_a_script_with_no_thing_says_so(editing, monkeypatch):
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" -c pass')
    player = editing.open(ROOM)
    press(player, "Add…", "Hotspot")
    drag(player, (200, 200), (300, 300))
    name_it(player, "door")
    player.key("e")
    editing.reload()
    player.key("ctrl+z")
    assert "Scripts still name 'door'" in shown_notice(player)


def test_a_script_can_be_written_for_a_thing_that_is_not_saved_yet(editing, live):
    player = editing.open(ROOM)
    press(player, "Add…", "Hotspot")
    drag(player, (200, 200), (300, 300))
    name_it(player, "hut")
    editing.change_on_disk("],\n)\n", '],\n)\nroom.remark("hut", look="A hut.")\n')
    player = go_on(editing, live)
    player.key("f7")
    player.look("hut")
    assert player.lines == ["A hut."] and 'Hotspot("hut"' in editing.save()
    editing.change_on_disk('remark("hut"', 'remark("shed"')
    editing.reload()
    assert "no thing 'shed'" in str(player.workshop.load_fault)


def test_one_save_writes_the_strokes_of_a_scene_that_has_been_left(studio):
    studio.edit(scenes=("room", "hall"))
    player = studio.launch("f2")
    click(player, (750, 300))
    press(player, "Edit", "Scenes…", "hall", "Go", "Save")
    assert studio.get()[30, 75] and not studio.path("hall").exists()


@pytest.mark.parametrize("scene", [None, "room"])
def test_after_a_restart_the_player_starts_at_an_unsaved_spawn(editing, scene):
    player = editing.open('room = Scene("room", spawn=(200, 500))')
    select(player, "spawn")
    player.key("shift+right")
    player.key("f7")
    player.wait(0.1)
    assert player.position() == (200, 500)  # a game that has begun stays as it is
    again = Player(editing.folder, "test", debug=True, data=editing.data, scene=scene)
    assert again.position() == (210, 500)


@pytest.mark.parametrize("path", ["scenery.py", "prequel/scenery.py"])
def test_code_that_is_imported_from_beside_the_adventure_is_reloaded_and_saved(editing, path):
    (shared := editing.code.parent / path).parent.mkdir(exist_ok=True)
    shared.write_text('from widescene import Prop\nBOXES = [Prop("box", "box.png", (300, 400))]\n')
    player = editing.open('room = Scene("room")')
    module = path.removesuffix(".py").replace("/", ".")
    editing.change_on_disk(
        'room = Scene("room"', f'from ..{module} import BOXES\nroom = Scene("room", *BOXES'
    )
    editing.reload()
    editing.reload()  # for the files that are newly watched
    shared.write_text(shared.read_text().replace("300", "500"))
    editing.reload()
    select(player, "box")
    player.key("shift+right")
    editing.save()
    assert "(510, 400)" in shared.read_text()
