import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from widescene import Fault, WalkGrid

CLEAN = "walk 3 2\n#.#\n##.\n"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("masks") / "scene.walk"


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=30)))
def test_a_saved_mask_loads_the_same_and_saves_to_the_same_bytes(path, cells):
    WalkGrid(cells).save(path)
    first = path.read_bytes()
    grid = WalkGrid.load(path)
    assert np.array_equal(grid.cells, cells)
    assert grid.size == cells.shape[::-1]
    grid.save(path)
    assert path.read_bytes() == first


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.strip(),
        CLEAN.upper(),
        "\n\n  Walk \t3  2 \n\n #.# \n \t\n##.\u00a0\n\n",
        "walk 3 2\n# . #\n# # .\n",
    ],
)
def test_a_mask_as_an_editor_saves_it_reads_like_a_clean_one(path, text):
    path.write_bytes(text.encode())
    WalkGrid.load(path).save(path)
    assert path.read_bytes() == CLEAN.encode()


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "an empty file"),
        (b"#.#\n##.\n", 1, "expected the header"),
        (b"walk 3\n#.#\n", 1, "expected the header"),
        (b"walk -3 2\n", 1, "expected the header"),
        (b"walk 0 2\n", 1, "no cells"),
        (b"walk 3 2\n#.#\n\n##\n", 4, "has 2 cells; the header says 3"),
        (b"walk 3 2\n#.#\n# #\n", 3, "has 2 cells; the header says 3"),
        (b"walk 3 2\n#.#\n#o#\n", 3, "'o' in column 2"),
        (b"\n \nwalk 3 2\n#.#\n\n  #o#", 6, "'o' in column 4"),
        (b"walk 3 2\n#.#\n", 2, "ends after 1 rows; the header says 2"),
        (b"walk 3 2\n#.#\n###\n...\n", 4, "more rows than the 2"),
        (b"walk 20001 2000\n", 1, "limit of 40,000,000"),
        (b"walk 99999999999999 99999999999999\n", 1, "limit of 40,000,000"),
        (CLEAN.encode("utf-16"), 1, "not UTF-8"),
    ],
)
def test_a_broken_mask_is_refused_with_its_file_line_and_cause(path, data, line, cause):
    path.write_bytes(data)
    with pytest.raises(Fault, match=cause) as caught:
        WalkGrid.load(path)
    assert str(caught.value).startswith(f"{path}:{line}: ")


@given(st.binary(max_size=30), st.integers(0, len(CLEAN)))
def test_any_damage_gives_a_grid_or_a_fault_that_names_the_file(path, junk, place):
    path.write_bytes(CLEAN[:place].encode() + junk + CLEAN[place:].encode())
    try:
        assert WalkGrid.load(path).size == (3, 2)
    except Fault as fault:
        assert fault.where.file == path


def test_a_mask_at_the_limit_loads(path):
    WalkGrid(np.ones((2000, 20000), bool)).save(path)
    assert WalkGrid.load(path, cell=1).route((1, 1), (19999, 1999)) == [(1, 1), (19999, 1999)]


def test_a_save_that_fails_leaves_the_old_mask_whole(tmp_path, monkeypatch):
    path = tmp_path / "scene.walk"
    path.write_text(CLEAN)

    def fill_the_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        WalkGrid(np.ones((2, 2), bool)).save(path)
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, CLEAN)]
