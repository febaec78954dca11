"""Selecting, dragging, adding and deleting, by the mouse and the keys."""

import json

import pygame
import pytest

from tests.projects import extent, filled, rgb
from tests.workshop.editing import (
    button,
    click,
    copy_of_demos,
    drag,
    name_it,
    press,
    select,
    selected,
    shown_texts,
    workspace,
)
from widescene.testing import Player

BOX = 'room = Scene("room", Prop("box", "box.png", at=(500, 400)))\n'


def scene_with(things):
    return f'room = Scene("room", {things})\n'


@pytest.mark.parametrize(
    ("before", "start", "after"),
    [
        ('Prop("box", "box.png", at=(500, 400))', (500, 380), "at=(530, 410)"),
        ('Prop("box", "box.png", (500.5, 400.25))', (500, 380), "(530.5, 410.25)"),
        ('Actor("imp", "box.png", at=(500, 400))', (500, 380), "at=(530, 410)"),
        ('Hotspot("a", (450, 350, 100, 60))', (500, 380), "(480, 360, 100, 60)"),
        ('Exit("a", (450, 350, 100, 60), to="room")', (500, 380), "(480, 360, 100, 60)"),
        ('Trigger("a", (450, 350, 100, 60))', (500, 380), "(480, 360, 100, 60)"),
        ('Obstacle("a", [(450, 350), (550, 350), (500, 420)])', (500, 380), "[(480, 360), (580"),
        ('WalkBehind("a", (450, 350, 100, 60), 430)', (500, 380), "(480, 360, 100, 60), 430"),
        ('WalkBehind("a", (450, 350, 100, 60), 430)', (500, 430), "(450, 350, 100, 60), 440"),
        ('Light("a", (500, 380), 90)', (500, 380), "(530, 390), 90"),
        ('Light("a", "hero", 90), spawn=(400, 500)', (400, 500), "spawn=(430, 510)"),
        ('Light("a", "hero", 90, offset=(0, -90)), spawn=(400, 500)', (400, 410), "=(30, -80)"),
        ('Hotspot("a", (0, 0, 9, 9), stand=(500, 380))', (500, 380), "stand=(530, 390)"),
        ('Prop("box", "box.png", at=(500, 300), baseline=380)', (500, 380), "baseline=390"),
        ('points={"a": (1, 2), "b": (500, 380)}', (500, 380), '{"a": (1, 2), "b": (530, 390)}'),
        ("depth=[(380, 0.5), (590, 1)]", (500, 380), "[(390, 0.5), (590, 1)]"),
        ("size=(801, 602)", (400, 480), "size=(801, 602), spawn=(430, 492))"),
        ('Exit("a", (0, 0, 9, 9), to="room", arrive=(500, 380))', (500, 380), "=(530, 390)"),
        ('Prop("box", "box.png", at="a"), points={"a": (500, 400)}', (510, 370), "(530, 410)}"),
    ],
)
def test_a_drag_moves_what_is_under_the_pointer(editing, before, start, after):
    player = editing.open(scene_with(before))
    drag(player, start, (start[0] + 30, start[1] + 10))
    assert after in editing.save()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("floor=[(300, 300, 400, 250)]", "floor=[(330, 310, 400, 250)]"),
        ("Zone((300, 300, 400, 250))", "Zone((330, 310, 400, 250))"),
        ('Region("a", (300, 300, 400, 250))', "(330, 310, 400, 250)"),
        ('Plane("wall.png")', 'Plane("wall.png", at=(30, 10))'),
    ],
)
def test_a_drag_on_something_large_pans_until_it_has_been_selected(editing, before, after):
    player = editing.open(source := scene_with(before))
    player.drag((600, 350), (570, 350))
    assert player.view.framing.centre == (430, 300) and editing.save() == source
    click(player, (600, 350))
    if "Plane" in before:
        click(player, (600, 350))
    drag(player, (600, 350), (630, 360))
    assert after in editing.save()


def test_the_picture_follows_the_pointer_before_the_button_is_released(editing):
    player = editing.open(BOX)
    player._send(pygame.MOUSEBUTTONDOWN, pos=(500, 380), button=1)
    player.move((600, 330))
    assert (
        rgb(player.screenshot(), (600, 330)) == (255, 0, 0) != rgb(player.screenshot(), (500, 380))
    )
    player.key("escape")
    assert rgb(player.screenshot(), (500, 380)) == (255, 0, 0)
    assert not button(player, "Undo").action.is_enabled


def test_the_game_waits_and_then_plays_the_unsaved_edits(editing):
    source = scene_with('Hotspot("a", (450, 350, 100, 60), stand=(100, 500))')
    player = editing.open(source + 'room.remark("a", use="Here.")\n')
    drag(player, (500, 380), (700, 280))
    drag(player, (100, 500), (650, 520))
    player.wait(1, fps=5)
    assert player.session.clock == 0 and not player.lines
    player.key("f7")
    player.click((700, 280))
    player.settle()
    assert player.lines == ["Here."] and player.session.queries.player.at == (650, 520)
    assert "(450, 350" in editing.text
    assert "(650, 250, 100, 60), stand=(650, 520)" in editing.save()  # with no tool on


def test_it_shows_things_where_they_are_declared_and_leaves_the_game_as_it_was(editing):
    script = '@room.arrive\nasync def push(game):\n    game.prop("box").place("room", (100, 300))\n'
    player = editing.open(BOX + script)
    assert rgb(player.screenshot(), (500, 380)) == (255, 0, 0)
    player.key("f7")
    assert extent(player.screenshot(), "red").midbottom == (100, 300)


@pytest.mark.parametrize(
    ("grip", "to", "area"),
    [
        ((450, 350), (440, 330), "(440, 330, 110, 80)"),
        ((550, 410), (560, 440), "(450, 350, 110, 90)"),
        ((550, 380), (600, 300), "(450, 350, 150, 60)"),
        ((500, 350), (400, 360), "(450, 360, 100, 50)"),
        ((450, 380), (700, 380), "(550, 350, 150, 60)"),
    ],
)
def test_a_rectangle_is_resized_by_its_corners_and_sides(editing, grip, to, area):
    player = editing.open(scene_with('Hotspot("a", (450, 350, 100, 60))'))
    click(player, (500, 380))
    drag(player, grip, to)
    assert area in editing.save()


def test_a_polygon_has_corners_moved_added_and_removed(editing):
    player = editing.open(scene_with('Hotspot("a", (400, 300, 200, 100))'))
    click(player, (500, 350))
    player.key("l")
    press(player, "Polygon")
    drag(player, (400, 300), (380, 290))
    drag(player, (600, 350), (650, 350))
    click(player, (500, 400))
    click(player, (600, 300), button=3)
    assert "[(380, 290), (650, 350), (600, 400), (500, 400), (400, 400)]" in editing.save()
    for corner in ((500, 400), (600, 400), (650, 350)):
        click(player, corner)
        player.key("delete")
    assert "three corners" in player.notice
    assert "[(380, 290), (650, 350), (400, 400)]" in editing.save()


def test_a_lamps_radius_and_a_depth_lines_scale_are_dragged(editing):
    player = editing.open(scene_with('Light("a", (300, 300), 90), depth=[(500, 1.0)]'))
    click(player, (300, 300))
    drag(player, (210, 300), (180, 300))
    click(player, (100, 500))
    drag(player, (640, 440), (640, 455))
    assert 'Light("a", (300, 300), 120), depth=[(500, 0.75)]' in editing.save()


def test_the_arrows_nudge_and_a_key_that_is_held_is_one_step_to_undo(editing):
    player = editing.open(BOX)
    click(player, (500, 380))
    for key in ("left", "left", "shift+down"):
        player.key(key)
    assert "(498, 410)" in editing.save()
    with player.holding("right"):
        player.wait(0.96, fps=10)
    assert "(520, 410)" in editing.save()
    player.key("ctrl+z")
    assert "(498, 410)" in editing.save()


def test_the_arrows_move_only_the_grip_that_was_last_pressed(editing):
    player = editing.open(scene_with('Hotspot("a", (450, 350, 100, 60), stand=(300, 500))'))
    for point in ((500, 380), (550, 410)):
        click(player, point)
    player.key("right")
    click(player, (300, 500))
    player.key("up")
    assert "(450, 350, 101, 60), stand=(300, 499)" in editing.save()


def test_clicks_go_through_a_pile_from_the_smallest_and_hidden_things_come_last(editing):
    player = editing.open(
        scene_with(
            'Plane("wall.png"), Hotspot("big", (400, 300, 200, 200)), '
            'Hotspot("ghost", (490, 370, 20, 20), when=lambda s: False), '
            'Prop("box", "box.png", at=(500, 400))'
        )
    )
    order = [click(player, (500, 380)) or selected(player) for _ in range(4)]
    assert order == ["box", "big", "ghost", None]
    click(player, (700, 200))
    player.wait(0.5, fps=5)
    click(player, (700, 200))
    assert selected(player) is None
    click(player, (700, 200))
    assert selected(player) == "wall"


def test_a_hidden_prop_is_listed_shown_as_a_ghost_and_brought_into_view(editing):
    hidden = 'Prop("box", "box.png", at=(1400, 400), when=lambda s: False), size=(1600, 600)'
    player = editing.open(scene_with(hidden))
    press(player, "List", "box")
    red, green, _ = rgb(player.screenshot(), player.view.to_window((1400, 380)))
    assert 100 < red < 220 and green == 0
    drag(player, (1400, 380), (1390, 380))
    assert "(1390, 400)" in editing.save()


@pytest.mark.parametrize("window", [(800, 600), (1500, 750)])
def test_a_thing_on_a_parallax_plane_stays_under_the_pointer_at_any_zoom(editing, window):
    things = 'Plane("hills.png", parallax=0.5), Prop("box", "box.png", (600, 400), plane="hills")'
    player = editing.open(scene_with(things), window=window)
    player.drag((600, 500), (400, 500), button=2)
    player._send(pygame.MOUSEWHEEL, x=0, y=2)
    start = extent(player.screenshot(), "red").center
    player.drag(start, (start[0] - 90, start[1] + 36))
    x, y = extent(player.screenshot(), "red").center
    assert (x, y) == pytest.approx((start[0] - 90, start[1] + 36), abs=2)
    scale = 1.44 * window[1] / 600
    assert f"({600 - round(90 / scale)}, {400 + round(36 / scale)})" in editing.save()


def test_a_drag_to_the_edge_of_the_view_scrolls_after_a_moment_as_far_as_the_scene_goes(editing):
    player = editing.open(BOX.replace("400))", "400)), size=(1100, 600)"))
    player._send(pygame.MOUSEBUTTONDOWN, pos=(500, 380), button=1)
    player.move((795, 380))
    player.wait(0.3, fps=10)
    assert player.view.framing.centre == (400, 300)
    player.wait(2, fps=20)
    player._send(pygame.MOUSEBUTTONUP, pos=(795, 380), button=1)
    assert "at=(1110, 400)" in editing.save()


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        ("Hotspot", 'Hotspot("it", (400, 300, 120, 80))'),
        ("Exit", 'Exit("it", (400, 300, 120, 80), to="room")'),
        ("Trigger", 'Trigger("it", (400, 300, 120, 80))'),
        ("Obstacle", 'Obstacle("it", (400, 300, 120, 80))'),
        ("Walk-behind", 'WalkBehind("it", (400, 300, 120, 80), baseline=380)'),
        ("Region", 'Region("it", (400, 300, 120, 80))'),
        ("Mirror", 'Mirror("it", (400, 300, 120, 80))'),
        ("Zone", "Zone((400, 300, 120, 80))"),
        ("Vista", "Vista((400, 300, 120, 80), shift=(0, 150))"),
        ("Floor", "floor=[(400, 300, 120, 80)]"),
        ("Lamp", 'Light("it", at=(400, 300), radius=150)'),
        ("Point", 'points={"it": (400, 300)}'),
        ("Depth line", "depth=[(300, 1)]"),
    ],
)
def test_a_thing_is_drawn_and_named(editing, kind, written):
    player = editing.open('room = Scene("room")\n')
    press(player, "Add…", kind)
    drag(player, (520, 380), (400, 300))
    if "it" in written.replace("Exit", ""):
        name_it(player, "it")
    assert selected(player) and editing.save() == scene_with(written)


def test_a_polygon_is_clicked_out_and_closed_on_its_first_corner(editing):
    player = editing.open('room = Scene("room")\n')
    press(player, "Add…", "Hotspot")
    for corner in ((400, 300), (500, 300), (550, 350), (700, 500)):
        click(player, corner)
    click(player, (700, 500), button=3)
    click(player, (402, 301))
    press(player, "Add")
    assert editing.save() == scene_with('Hotspot("hotspot", [(400, 300), (500, 300), (550, 350)])')


def test_a_name_that_is_taken_or_empty_is_refused_and_the_drawing_is_kept(editing, monkeypatch):
    player = editing.open(BOX)
    press(player, "Add…", "Hotspot")
    drag(player, (300, 300), (350, 350))
    name_it(player, "box")
    assert "already taken" in shown_texts(player, monkeypatch)
    player.key("ctrl+backspace")
    player.key("return")
    assert "needs a name" in shown_texts(player, monkeypatch)
    name_it(player, 'Mum\'s "best" \\ caf\u00e9')
    editing.save()
    assert 'Mum\'s "best" \\ caf\u00e9' in player.session.queries.scene.by_name


def test_a_prop_is_chosen_and_placed_and_goes_onto_the_selected_plane(editing):
    player = editing.open(scene_with('Plane("hills.png", parallax=0.5)'))
    player.drag((600, 500), (400, 500), button=2)
    select(player, "hills")
    press(player, "Add…", "Prop", "box.png", "Add")
    player.click((500, 400))
    assert extent(player.screenshot(), "red").midbottom == pytest.approx((500, 400), abs=3)
    assert 'Prop("box", "box.png", at=(600, 400), plane="hills")' in editing.save()


def test_a_stand_point_and_a_baseline_are_added_and_removed(editing):
    player = editing.open(BOX)
    press(player, "List", "box", "+ Stand", "+ Baseline")
    player.key("shift+down")
    assert "at=(500, 400), stand=(480, 400), baseline=410)" in editing.save()
    click(player, (520, 410), button=3)
    click(player, (480, 400), button=3)
    assert editing.save() == BOX


def drop(player, path, at=(600, 450)):
    player.move(at)
    player._send(pygame.DROPFILE, file=str(path))


def test_a_dropped_picture_is_copied_over_no_other_and_becomes_a_prop(editing, tmp_path):
    pygame.image.save(filled("yellow", (30, 30)), picture := tmp_path / "box.png")
    own = (editing.assets / "box.png").read_bytes()
    player = editing.open(BOX)
    player.key("f7")  # a drop opens the editor
    drop(player, picture)
    player.key("return")
    assert 'Prop("box_2", "box_2.png", at=(600, 450))' in editing.save()
    assert (editing.assets / "box.png").read_bytes() == own
    drop(player, picture, (300, 450))
    name_it(player, "twin")
    assert 'Prop("twin", "box_2.png", at=(300, 450))' in editing.save()


def test_a_dropped_sheet_brings_its_picture(editing, tmp_path):
    pygame.image.save(filled("yellow", (60, 30)), tmp_path / "box.png")
    frames = [{"frame": {"x": x, "y": 0, "w": 30, "h": 30}} for x in (0, 30)]
    (tmp_path / "bee.json").write_text(json.dumps({"frames": frames, "meta": {"image": "box.png"}}))
    player = editing.open(BOX)
    drop(player, tmp_path / "bee.json")
    player.key("return")
    assert 'Prop("bee", "bee_2/bee.json", at=(600, 450))' in editing.save()
    assert rgb(player.screenshot(), (600, 435)) == (255, 255, 0)


def test_a_drop_that_is_cancelled_or_is_no_picture_copies_nothing(editing, tmp_path):
    pygame.image.save(filled("yellow", (30, 30)), tmp_path / "new.png")
    (tmp_path / "notes.txt").write_text("no picture")
    player, before = editing.open(BOX), sorted(editing.assets.iterdir())
    drop(player, tmp_path / "new.png")
    player.key("escape")
    drop(player, tmp_path / "notes.txt")
    assert "notes.txt" in player.notice
    drop(player, tmp_path)
    assert "drop a picture" in player.notice
    assert sorted(editing.assets.iterdir()) == before and editing.save() == BOX


def test_a_thing_that_nothing_names_is_deleted_at_once(editing):
    player = editing.open(BOX)
    click(player, (500, 380))
    player.key("delete")
    assert extent(player.screenshot(), "red") is None
    assert editing.save() == 'room = Scene("room")\n'


def test_deleting_what_a_script_names_asks_first_and_can_be_undone_after_saving(
    editing, monkeypatch
):
    script = '\n@room.on("use", "box")\nasync def use(game):\n    game.prop("box").place((0, 0))\n'
    player = editing.open(BOX + script)
    click(player, (500, 380))
    player.key("delete")
    assert "room.py:5, room.py:7" in shown_texts(player, monkeypatch)
    press(player, "Cancel")
    assert extent(player.screenshot(), "red")
    player.key("delete")
    press(player, "Delete")
    assert editing.save() == 'room = Scene("room")\n' + script
    assert "no thing 'box'" in str(player.workshop.load_fault)
    player.key("ctrl+z")
    assert editing.save() == BOX + script and player.workshop.load_fault is None


def test_what_a_declaration_needs_is_not_deleted(editing):
    source = scene_with('spawn="door", points={"door": (500, 380)}')
    player = editing.open(source)
    select(player, "door")
    player.key("delete")
    assert "room.py:3 needs it" in player.notice and editing.save() == source


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ('AT = (500, 400)\nroom = Scene("room", Prop("box", "box.png",\n    at=AT))', 5),
        (scene_with('Prop("box", "box.png", at=(250 * 2, 400))'), 3),
        (scene_with('Prop("box", "box.png", at=lambda s: (500, 400))'), 3),
        (scene_with('Prop("box", "box.png", **{"at": (500, 400)})'), 3),
        (scene_with('*(Prop(it, "box.png", at=(500, 400)) for it in ("box", "twin"))'), 3),
        (
            'def box(name):\n    return Prop(name, "box.png", at=(500, 400))\n'
            'room = Scene("room", box("twin"), box("box"))',
            4,
        ),
        (
            "from functools import partial\n"
            'room = Scene("room", partial(Prop, at=(500, 400))("box", "box.png"))',
            4,
        ),
    ],
)
def test_a_value_that_is_worked_out_is_locked_with_its_line(editing, monkeypatch, source, line):
    player = editing.open(source)
    press(player, "List", "box")
    assert f"at room.py:{line}" in shown_texts(player, monkeypatch)
    drag(player, (500, 380), (550, 380))
    assert "is locked" in player.notice and f"room.py:{line}" in player.notice
    player.key("left")
    assert editing.save() == source and rgb(player.screenshot(), (490, 370)) == (255, 0, 0)


def test_one_locked_point_or_floor_leaves_the_others_free(editing):
    source = 'A = (300, 450, 50, 50)\nroom = Scene("room", floor=[A, (400, 450, 99, 99)], '
    player = editing.open(source + 'points={"a": A[:2], "b": (1, 2)})\n')
    for name in ("floor 1", "floor 2", "a", "b"):
        select(player, name)
        player.key("right")
    assert 'floor=[A, (401, 450, 99, 99)], points={"a": A[:2], "b": (2, 2)}' in editing.save()


def test_a_maps_things_are_locked_and_the_code_can_add_to_them(tmp_path):
    folder = copy_of_demos(tmp_path)
    player = Player(folder, "burrow", scene="warren", debug=True)
    player.session.stage.skip()
    player.key("f7")
    preview = workspace(player).preview
    lines = (folder / "assets/burrow/warren.tmx").read_text().splitlines()
    for item in preview.items.values():
        if item.kind in ("hotspot", "floor", "point", "spawn", "zone"):
            lock = preview.layout.lock_on(item.handles[0].path)
            assert lock.reason == "comes from Tiled" and "<object " in lines[lock.where.line - 1]
    floors = len(preview.layout.declarations.scenes["warren"].floor)
    press(player, "Add…", "Floor")
    player.drag((200, 100), (260, 140))
    player.key("right")
    player.key("ctrl+s")
    player.wait(0.7, fps=5)
    assert player.workshop.load_fault is None
    assert len(player.session.adventure.declarations.scenes["warren"].floor) == floors + 1
    assert (folder / "adventures/burrow/warren.py").read_text().count("floor=[(") == 1


def test_a_new_scene_is_made_from_a_painting_and_opened(editing):
    player = editing.open(BOX)
    press(player, "Add…", "Scene", "wall.png")
    name_it(player, "pier")
    editing.reload()
    assert player.scene == "pier" and player.session.queries.scene.box.size == (1600, 600)
    assert (editing.code / "pier.py").read_text() == (
        "from widescene import Camera, Plane, Scene\n\npier = Scene(\n"
        '    "pier",\n    Plane("wall.png"),\n    size=(1600, 600),\n    camera=Camera(),\n)\n'
    )
    package = (editing.code / "__init__.py").read_text()
    assert "\n\nfrom .pier import pier\nfrom .room" in package and "[room, pier]" in package
    press(player, "Scenes…", "room", "Go")
    assert player.scene == "room"


@pytest.mark.parametrize("name", ["room", "Room", "adventure", "class", "my pier", "../pier"])
def test_a_new_scene_takes_no_name_that_would_break_the_project(editing, name):
    player = editing.open(BOX)
    before = {each: each.read_bytes() for each in editing.folder.rglob("*.py")}
    press(player, "Add…", "Scene")
    name_it(player, name)
    assert button(player, "Cancel")
    assert {each: each.read_bytes() for each in editing.folder.rglob("*.py")} == before


def test_a_pygame_rect_and_an_authors_subclass_are_listed_with_their_lines(editing, monkeypatch):
    player = editing.open("""
        import dataclasses, pygame
        @dataclasses.dataclass(frozen=True, eq=False)
        class Door(Hotspot):
            key: str = ""
        room = Scene("room", Door("door", pygame.Rect(400, 300, 90, 90)))
    """)
    press(player, "List", "door")
    texts = shown_texts(player, monkeypatch)
    assert "400, 300, 90, 90" in texts and "room.py:7" in texts


def test_a_double_click_presses_no_button_that_slides_under_it(editing):
    player = editing.open(scene_with('Hotspot("a", (450, 350, 100, 60))'))
    press(player, "List", "a")
    player.double_click(button(player, "+ Stand").rect.move(0, -8).center)
    assert "stand=" in editing.save() and "450, 350, 100, 60" in editing.text


def test_the_spawn_is_not_deleted_and_escape_backs_out_of_the_editor(editing):
    player = editing.open(source := scene_with("spawn=(300, 500)"))
    select(player, "spawn")
    for key in ("delete", "escape", "escape"):
        player.key(key)
    assert editing.save() == source and not (player.workshop.active or player.screen)


def test_the_list_of_pictures_has_every_kind_that_loads(game):
    names = ["a.svg", "b.tif", "c.tga"]
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    files = {f"assets/test/{each}": svg for each in (*names, "notes.txt")}
    player = game('room = Scene("room")', files, debug=True)
    player.key("f7")
    press(player, "Add…", "Prop")
    choices = workspace(player).card.choices
    assert {*names} <= {*choices} and "notes.txt" not in choices
