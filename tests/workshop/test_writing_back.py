"""What Ctrl+S writes: only what was edited, laid out like its neighbours."""

import ast
import io
import re
import tokenize
from dataclasses import fields, is_dataclass
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.editing import copy_of_demos
from widescene import Fault
from widescene.camera import Framing, View
from widescene.loaders.project import Project
from widescene.space import Box
from widescene.stage import Stage
from widescene.walk import WalkGrid
from widescene.workshop.editor.document import LayoutDocument
from widescene.workshop.editor.edits import ThingEdit, ThingRef, ValueEdit, ValuePath
from widescene.workshop.editor.items import scene_items
from widescene.workshop.editor.layout import KINDS, placement_for
from widescene.world import World

AREA = (10, 20, 30, 40)
DOOR = ThingRef("room", "Hotspot", "door")


def move(field="area", to=(11, 20, 30, 40), thing=DOOR, key=None):
    path = ValuePath(thing, field, key)
    return lambda layout: ValueEdit(path, layout.value_at(path), to)


def put(field, key, value):
    return lambda layout: ValueEdit(ValuePath(ThingRef("room"), field, key), None, value)


def add(kind="Hotspot", scene="room", **values):
    values = values or {"name": "new", "area": AREA}
    ref = ThingRef(scene, kind, values.get("name") or values.get("image", ""))
    return lambda layout: ThingEdit(ref, True, values, placement_for(layout, scene, KINDS[kind]))


def remove(name="door"):
    return lambda layout: layout.removal_of(ThingRef("room", "Hotspot", name))


@pytest.fixture
def written(editing):
    """The file after some edits, which must load as the scene that the editor had."""

    def after(source, *edits):
        is_text = isinstance(source, str)
        if is_text and "import" not in source:
            source = f"from widescene import *\n{dedent(source).lstrip()}"
        editing.path.write_bytes(dedent(source).encode() if is_text else source)
        project = Project(editing.folder)
        document = LayoutDocument(project.load("test"), editing.folder, editing.data)
        for edit in edits:
            document.make(edit(document.current.layout), "room")
        document.save()
        assert geometry(project.load("test")) == geometry(document.current.adventure)
        data = editing.path.read_bytes()
        return data.decode().removeprefix("from widescene import *\n") if is_text else data

    return after


ODD = """\
# -*- a header -*-
from widescene import Hotspot,Scene   # why

\x0c
room = Scene( 'room' ,   # its name
\tHotspot( "door" , ( 1_0 ,0x14,  30.0 , # wide
\t    4e1 ) ,stand = [ -5 , (7) ] ) , \\
\tlabel = f"{len('é')} \\u00e9"
)   \n\n\n# the end, with no line feed"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_only_the_numbers_that_were_edited_change(written, newline, encoding):
    text = ODD.replace("a header", "coding: latin-1") if encoding == "latin-1" else ODD
    source = text.replace("\n", newline).encode(encoding)
    edits = move(to=(10, 20, 35, 40)), move("stand", (6, -8))
    assert written(source, *edits) == source.replace(b"30.0", b"35").replace(
        b"-5 , (7)", b"6 , (-8)"
    )


def test_mixed_line_ends_stay_and_a_new_line_ends_as_its_neighbour_does(written):
    source = b'from widescene import *\nroom = Scene(\r\n  "room",\r\n'
    source += b'  Hotspot("door", (1, 2, 3, 4)),\r\n)\n'
    assert written(source, add()) == source.replace(
        b")),\r\n", b')),\r\n  Hotspot("new", (10, 20, 30, 40)),\r\n'
    )


def test_a_name_that_the_files_encoding_lacks_is_escaped(written):
    source = b'# coding: latin-1\nfrom widescene import *\nroom = Scene("room")\n'
    assert b'"\xe9\\u0436"' in written(source, add(name="\u00e9\u0436", area=AREA))


D, N = 'Hotspot("door", (1, 2, 3, 4))', 'Hotspot("new", (10, 20, 30, 40))'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f'"room", {D}, size=(900, 600)', f'"room", {D}, {N}, size=(900, 600)'),
        (f'"room",{D}', f'"room",{D},{N}'),
        ('\n    "room",\n', f'\n    "room",\n    {N},\n'),
        ('\n\t"room",\n\tcell=5\n', f'\n\t"room",\n\t{N},\n\tcell=5\n'),
        (f'"room",\n             {D}', f'"room",\n             {D},\n             {N}'),
        (f'\n  "room",\n  {D}  # a\n', f'\n  "room",\n  {D},  # a\n  {N}\n'),
        (
            f'\n  "room",\n  # a\n  {D},  # b\n\n  # c\n  Zone((0, 0, 900, 700)),\n',
            f'\n  "room",\n  # a\n  {D},  # b\n  {N},\n\n  # c\n  Zone((0, 0, 900, 700)),\n',
        ),
        (f"'room', {D}".replace('"', "'"), f"'room', {D}, {N}".replace('"', "'")),
        (
            '"room", Hotspot("door", area=(1, 2, 3, 4))',
            '"room", Hotspot("door", area=(1, 2, 3, 4)), Hotspot("new", area=(10, 20, 30, 40))',
        ),
        (f'"room", *[{D}], cell=5', f'"room", *[{D}], {N}, cell=5'),
    ],
)
def test_a_new_thing_is_laid_out_like_its_neighbours(written, before, after):
    assert written(f"room = Scene({before})\n", add()) == f"room = Scene({after})\n"


def test_a_long_call_is_wrapped_and_a_plane_goes_first(written):
    corners = tuple((100 + n, 200 + n * n) for n in range(7))
    text = written(
        'room = Scene(\n    "room",\n    cell=5,\n)\n',
        add(name="a_long_name", area=corners[:6]),
        add("Plane", image="wall.png"),
        put("floor", 0, (*corners, (0, 599))),
    )
    rows = "".join(f"            {each},\n" for each in (*corners, (0, 599)))
    assert text == (
        'room = Scene(\n    "room",\n    Plane("wall.png"),\n    Hotspot(\n        "a_long_name",\n'
        f"        {list(corners[:6])},\n    ),\n"
        f"    floor=[\n        [\n{rows}        ],\n    ],\n    cell=5,\n)\n"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f'"room", {D}', '"room"'),
        (f'"room", {D}, {N}', f'"room", {N}'),
        (f'\n  "room",\n  # a\n  {D},\n  {N},\n', f'\n  "room",\n  # a\n  {N},\n'),
        (f'\n  "room",  # a\n  {D},  # b\n', '\n  "room",  # a\n  # b\n'),
        (f'\n  "room",\n  {D}, {N},  # a\n', f'\n  "room",\n  {N},  # a\n'),
        (f'\n  "room",\n  {N}, {D},  # a\n', f'\n  "room",\n  {N},  # a\n'),
        (f'"room",\n  {D}', '"room"'),
        (f'"room",  # a\n  {D}', '"room"  # a\n  '),
    ],
)
def test_a_deleted_thing_takes_no_comment_with_it(written, before, after):
    assert written(f"room = Scene({before})\n", remove()) == f"room = Scene({after})\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"[{D}, {N}]", f"[{N}]"),
        (f"{N}, {D}", f"{N},"),
        (f"({D},)", "()"),
        (f"[\n  {D},\n]", "[\n]"),
    ],
)
def test_a_thing_is_deleted_from_a_list_that_the_scene_unpacks(written, before, after):
    scene = '\nroom = Scene("room", *THINGS)\n'
    assert written(f"THINGS = {before}{scene}", remove()) == f"THINGS = {after}{scene}"


def test_a_thing_that_has_a_name_in_the_code_is_moved_but_not_deleted(written):
    source = f'door = {D}\nroom = Scene("room", door)\n'
    assert "(11, 20, 30, 40)" in written(source, move())
    with pytest.raises(Fault, match=r"locked.*room\.py:2"):
        written(source, remove())


def test_of_two_calls_on_a_line_the_right_one_changes(written):
    zones = "Zone((0, 0, 800, 600)), Zone((0, 0, 900, 600))"
    edit = move(to=(0, 0, 950, 600), thing=ThingRef("room", "Zone", "", 1))
    assert zones.replace("900", "950") in written(f'room = Scene("room", {zones})\n', edit)


def test_a_scene_that_a_function_makes_once_can_be_edited(written):
    source = (
        f'def make():\n    return Scene(\n        "room",\n        {D},\n    )\nroom = make()\n'
    )
    assert written(source, add()) == source.replace(f"{D},", f"{D},\n        {N},")


def test_corners_points_and_floors_keep_their_comments(written):
    source = """
    room = Scene(
        "room",
        Hotspot("door", [
            (1, 1),  # one
            (50, 1),  # two
            (50, 50),  # three
            (1, 50),  # four
        ]),
        floor=[],
        points={
            "a": (1, 2),  # first
            "b": (3, 4),
        },
    )
    """
    edits = (
        move(to=((1, 1), (25, 0), (50, 1), (50, 50), (2, 50))),
        put("points", "c", (5, 6)),
        move("points", None, ThingRef("room"), "b"),
        put("floor", 0, (0, 400, 800, 200)),
    )
    expected = dedent(source).lstrip().replace("one\n", "one\n        (25, 0),\n")
    for old, new in (
        ("(1, 50)", "(2, 50)"),
        ('"b": (3, 4)', '"c": (5, 6)'),
        ("[]", "[(0, 400, 800, 200)]"),
    ):
        expected = expected.replace(old, new)
    assert written(source, *edits) == expected


@pytest.mark.parametrize(
    ("before", "after", "scene", "call"),
    [
        ("from widescene import ANY, Exit, Scene", "ANY, Exit, Hotspot, Scene", "Scene", "Hotspot"),
        ("from widescene import Scene  # a", "import Hotspot, Scene  # a", "Scene", "Hotspot"),
        ("from widescene import (\n  Scene,\n)", "(\n  Hotspot,\n  Scene,\n)", "Scene", "Hotspot"),
        ("from widescene import Hotspot as H, Scene as S", "H, Scene as S\n", "S", "H"),
        ("import widescene as ws", "as ws\n", "ws.Scene", "ws.Hotspot"),
        ("from widescene import Scene\nclass Hotspot: ...", "as Hotspot_", "Scene", "Hotspot_"),
        (
            "from widescene import Actor, Camera, Dialogue, Exit, Game, Item, Plane, Prop, Scene",
            "    Game,\n    Hotspot,\n    Item,\n    Plane,\n    Prop,\n    Scene,\n)\n",
            "Scene",
            "Hotspot",
        ),
    ],
)
def test_a_class_is_imported_as_the_file_imports_the_others(written, before, after, scene, call):
    text = written(f'{before}\nroom = {scene}("room")\n', add())
    assert after in text and f'"room", {call}("new"' in text


def test_an_import_for_the_type_checker_alone_does_not_count(written):
    source = "from typing import TYPE_CHECKING\nfrom widescene import Scene\nif TYPE_CHECKING:\n"
    source += '    from widescene import Hotspot\nroom = Scene("room")\n'
    assert "import Hotspot, Scene\n" in written(source, add())


@pytest.mark.parametrize("arguments", ['name="room"', '"room", cell=5, *[]'])
def test_nothing_is_added_where_keywords_are_in_the_way(written, arguments):
    with pytest.raises(Fault, match="keywords where its things would go"):
        written(f"room = Scene({arguments})\n", add())


def test_a_thing_is_not_deleted_from_a_list_that_is_sliced(written):
    with pytest.raises(Fault, match="locked"):
        written(f'ALL = [{D}, {N}]\nroom = Scene("room", *ALL[:1])\n', remove())


def test_a_plane_goes_after_the_whole_list_that_has_the_last_one(written):
    lists = 'A = [Plane("wall.png"), Plane("box.png", front=True)]\nB = [Zone((0, 0, 800, 600))]\n'
    text = written(f'{lists}room = Scene("room", *A, *B)\n', add("Plane", image="hills.png"))
    assert '*A, Plane("hills.png"), *B)' in text


@pytest.mark.parametrize(
    ("floors", "edits", "after"),
    [
        (
            "(0, 400, 300, 90),  # jetty\n  (300, 450, 500, 150),  # beach",
            [(1, (310, 455, 500, 150)), (0, None)],
            "# jetty\n  (310, 455, 500, 150),  # beach",
        ),
        (
            "(0, 400,  # corner\n  300, 90),",
            [(0, ((0, 400), (300, 400), (300, 490), (0, 490)))],
            "((0, 400), (300, 400),  # corner\n  (300, 490), (0, 490)),",
        ),
    ],
)
def test_a_comment_stays_with_its_own_floor(written, floors, edits, after):
    edits = [move("floor", to, ThingRef("room"), key) for key, to in edits]
    source = 'room = Scene("room", floor=[\n  {}\n])\n'
    assert written(source.format(floors), *edits) == source.format(after)


@pytest.mark.parametrize("name", ["door", "new"])
def test_no_comment_is_lost_where_commas_start_the_lines(written, name):
    source = f'room = Scene("room"  # a\n  , {D}  # b\n  , {N}  # c\n  )\n'
    assert comments(written(source, remove(name)).encode()) == ["# a", "# b", "# c"]


def test_an_item_in_a_list_of_comments_is_indented_as_they_are(written):
    source = 'room = Scene("room", floor=[\n  # none yet\n{}])\n'
    assert written(source.format(""), put("floor", 0, AREA)) == source.format(f"  {AREA}\n")


# The demos, under random edits


def geometry(value):
    """All the numbers and names of an adventure's scenes and actors, in their order."""
    if hasattr(value, "declarations"):
        return geometry([value.scenes, value.actors])
    if isinstance(value, WalkGrid):
        return value.cells.tobytes()
    if is_dataclass(value) and type(value).__module__.startswith("widescene"):
        unordered = ("where", "order", "planes_before", "scripts", "sheet", "cut_outs", "ambient")
        return {
            it.name: geometry(getattr(value, it.name))
            for it in fields(value)
            if it.name not in unordered
        }
    if isinstance(value, dict):
        return {key: geometry(each) for key, each in value.items() if isinstance(key, str)}
    if isinstance(value, list | tuple):
        return list(map(geometry, value))
    return value if isinstance(value, int | float | str | None) else type(value).__name__


steps = st.integers(-300, 300)
points = st.tuples(st.integers(0, 1500), st.integers(0, 700))
areas = st.one_of(
    st.tuples(*[st.integers(20, 900)] * 4), st.lists(points, min_size=3, max_size=12).map(tuple)
)


def random_edit(data, layout, adventure, scene, number):
    """Any that the editor can make: through its own items and grips. Raises `Fault` if locked."""
    stage = Stage(World(adventure.starting_in(scene)))
    items = scene_items(layout, stage, View(Framing((400, 300)), (800, 600), 1))
    free = [it for it in items if it.handles and not layout.lock_on(it.handles[0].path)]
    action = data.draw(st.sampled_from(["drag"] * 4 + ["corner", "delete", "add", "value"]))
    if action == "add" or not free:
        name, area, at = f"new '{number}\"", data.draw(areas), data.draw(points)
        picture = layout.declarations.adventure.player.sprite
        options = {
            "Hotspot": {"name": name, "area": area},
            "Exit": {"name": name, "area": area, "to": scene},
            "Obstacle": {"name": name, "area": area},
            "Zone": {"area": area},
            "Prop": {"name": name, "image": picture, "at": at},
            "Plane": {"image": picture, "at": at},
            "Light": {"name": name, "at": at, "radius": 50},
        }
        kind = data.draw(st.sampled_from(list(options)))
        return add(kind, scene, **options[kind])(layout)
    if action == "value":
        values = (
            ("points", f"new {number}", points),
            ("floor", 0, areas),
            ("depth", 0, st.just((9, 1))),
        )
        field, key, value = data.draw(st.sampled_from(values))
        return ValueEdit(ValuePath(ThingRef(scene), field, key), None, data.draw(value))
    item = free[data.draw(st.integers(0, len(free) - 1))]
    if action == "delete" and item.declared:
        if any(it.name == item.name for it in layout.declarations.scenes[scene].bindings):
            raise Fault("its scripts would stop the adventure from loading")
        return layout.removal_of(item.id.thing)
    handle, seen = (
        item.handles[data.draw(st.integers(0, len(item.handles) - 1))],
        Box(0, 0, 800, 600),
    )
    grips = [handle.body(seen), *handle.grips(seen)]
    grip = grips[data.draw(st.integers(0, len(grips) - 1))]
    if action == "corner" and hasattr(handle, "as_polygon"):
        return ValueEdit(handle.path, handle.value, grip.without or handle.as_polygon())
    return ValueEdit(handle.path, handle.value, grip.moved(data.draw(st.tuples(steps, steps))))


def comments(data):
    tokens = tokenize.tokenize(io.BytesIO(data).readline)
    return [each.string for each in tokens if each.type == tokenize.COMMENT]


def lines_of(edit, layout):
    """By file, those that an edit may change: its thing's call, or its keyword of the scene's."""
    declared = layout.find(edit.path.thing) or layout.find(ThingRef(edit.path.thing.scene))
    where = declared.where
    tree = ast.parse(layout.sources.file(where.file).data)
    nodes = [it for it in ast.walk(tree) if isinstance(it, ast.Call) and it.lineno == where.line]
    if not edit.path.thing.kind or (isinstance(edit, ThingEdit) and edit.adds):
        one_line = [
            it
            for it in nodes
            if it.lineno == it.end_lineno or it.args[0].lineno == it.args[-1].end_lineno
        ]
        nodes = one_line + [
            it for call in nodes for it in call.keywords if it.arg == edit.path.field
        ]
    if isinstance(edit, ThingEdit):
        nodes += [it for it in tree.body if getattr(it, "module", "") == "widescene"]
    return {(where.file, line) for it in nodes for line in range(it.lineno, it.end_lineno + 1)}


SCENES = [
    *(
        ("lighthouse", each)
        for each in ("harbour", "cove", "inn", "tower", "headland", "lamp_room")
    ),
    *(("cameras", each) for each in ("green", "promenade", "tower")),
    *(("field", "field"), ("burrow", "warren"), ("interfaces", "yard")),
]


@settings(max_examples=settings.default.max_examples // 8)
@given(st.sampled_from(SCENES), st.sampled_from([b"\n", b"\r\n"]), st.data())
def test_after_random_edits_a_demo_loads_as_it_was_shown_and_the_rest_is_unchanged(
    tmp_path_factory, demo, newline, data
):
    (name, scene), folder = demo, copy_of_demos(tmp_path_factory.mktemp("demos"))
    before = {
        it: it.read_bytes().replace(b"\n", newline) for it in folder.glob("adventures/**/*.py")
    }
    for path, content in before.items():
        path.write_bytes(content)
    document = LayoutDocument(Project(folder).load(name), folder, folder / "data")
    allowed, only_numbers = set(), True
    for number in range(data.draw(st.integers(2, 12))):
        layout, adventure = document.current.layout, document.current.adventure
        try:
            if data.draw(st.integers(0, 9)) == 9:
                document.undo(scene, redo=data.draw(st.booleans()))
                continue
            document.make(edit := random_edit(data, layout, adventure, scene, number), scene)
        except Fault:
            continue
        allowed |= lines_of(edit, layout)
        masked = [
            re.sub(r"-?[\d.]+", "", repr(getattr(edit, it, None))) for it in ("before", "after")
        ]
        only_numbers &= masked[0] == masked[1] != "None" and edit.before != (0, 0)
    shown = geometry(document.current.adventure)
    if data.draw(st.booleans()):  # a restart, which finds the edits in their draft
        document = LayoutDocument(Project(folder).load(name), folder, folder / "data")
    document.save()

    assert geometry(Project(folder).load(name)) == shown
    for path, old in before.items():
        if (new := path.read_bytes()) == old:
            continue
        assert comments(new) == comments(old) and new.count(b"\n") == new.count(newline)
        kept = [line for n, line in enumerate(old.splitlines(), 1) if (str(path), n) not in allowed]
        rest = iter(new.splitlines())
        assert all(line in rest for line in kept)
        if only_numbers:
            assert re.sub(rb"-?[\d.]+", b"", new) == re.sub(rb"-?[\d.]+", b"", old)
