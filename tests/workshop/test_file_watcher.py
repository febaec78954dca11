import os
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.desktop import eventually
from tests.projects import disk_calls, voice_files, write_project
from widescene.platform.headless import InlineExecutor
from widescene.testing import Player
from widescene.workshop import file_watcher
from widescene.workshop.file_events import LiveFileEvents, SyncedFileEvents
from widescene.workshop.file_watcher import FileWatcher

ROOM = 'room = Scene("room")'
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it relies on inotify")


def write(path, text="new"):
    """Append, so that the size changes even if the clock has not ticked."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(text)
    return path


def settled(watcher):
    return watcher.changes(0.2) | watcher.changes(0.2)


@pytest.fixture
def root(tmp_path):
    return write(tmp_path / "assets/game/art/a.txt").parents[1]


@contextmanager
def watching(folder):
    with closing(FileWatcher(lambda: [folder], SyncedFileEvents, InlineExecutor())) as watcher:
        assert watcher.changes(0) == set()  # which starts the events
        yield watcher


@pytest.fixture
def watch():
    with ExitStack() as cleanup:
        yield lambda folder: cleanup.enter_context(watching(folder))


@pytest.mark.parametrize("temporary", ["a.txt.tmp", ".a.txt.swp", "../../../elsewhere"])
def test_a_save_by_rename_changes_that_file_alone_each_time(root, watch, temporary):
    watcher, file = watch(root), root / "art/a.txt"
    for size in (5, 6):
        write(file.parent / temporary, "x" * size).replace(file)
        assert settled(watcher) == {file}


def test_a_file_is_reported_only_once_it_has_stopped_growing(root, watch):
    watcher = watch(root)
    for _ in range(5):
        write(root / "big.png")
        assert watcher.changes(0.2) == set()
    assert (watcher.changes(0.2), settled(watcher)) == ({root / "big.png"}, set())


def test_a_folder_is_watched_when_it_is_created_deleted_and_created_again(tmp_path, watch):
    folder = tmp_path / "walkmasks/game"
    watcher, file = watch(folder), folder / "deep/room.walk"
    for _ in range(2):
        for _ in range(2):
            write(file)
            assert settled(watcher) == {file}
        shutil.rmtree(tmp_path / "walkmasks")
        assert settled(watcher) == {file}


@pytest.mark.parametrize("replaced", ["assets", "assets/game", "assets/game/art"])
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda old: old.rename(old.with_name(".old"))])
def test_a_folder_that_is_replaced_is_watched_in_its_new_form(
    tmp_path, root, watch, replaced, remove
):
    watcher, new = watch(root), root / "art/b.txt"
    remove(tmp_path / replaced)
    write(new)
    assert settled(watcher) == {root / "art/a.txt", new}
    write(new)
    assert settled(watcher) == {new}


def test_hidden_files_and_bytecode_and_reading_are_no_change(root, watch):
    watcher = watch(root)
    for _ in range(2):
        for name in ("art/._a.txt", "__pycache__/a.pyc", ".git/objects/ab", "../other/a.txt"):
            write(root / name)
        (root / "art/a.txt").read_text()
        assert settled(watcher) == set()


def test_a_project_inside_a_hidden_folder_is_watched(tmp_path, watch):
    file = write(tmp_path / ".local/game/a.txt")
    watcher = watch(file.parent)
    write(file)
    assert settled(watcher) == {file}


def test_a_project_that_is_named_by_a_relative_path_needs_no_scan(root, watch, monkeypatch):
    monkeypatch.chdir(root.parent)
    watcher = watch(Path("game"))
    monkeypatch.setattr(file_watcher, "scan_folders", None)
    write(root / "art/a.txt")
    assert settled(watcher) == {Path("game/art/a.txt")}


@needs_links
@pytest.mark.parametrize("place", ["library", "assets/game/.store"])
@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize(("link", "seen"), [("", "b.txt"), ("b.txt", "")], ids=["folder", "file"])
def test_a_link_is_followed_also_when_its_target_goes_and_returns(
    tmp_path, root, watch, place, is_late, link, seen
):
    target, changed = write(tmp_path / place / "b.txt"), {root / "link" / seen}
    watcher = watch(root) if is_late else None
    (root / "link").symlink_to(target.parent / link)
    assert not is_late or settled(watcher) == changed
    watcher = watcher or watch(root)
    for change in (
        lambda: write(target),
        lambda: write(tmp_path / "saved", "x").replace(target),
        lambda: write(target),
        lambda: shutil.rmtree(target.parent),
        lambda: write(target),
        lambda: write(target),
    ):
        change()
        assert settled(watcher) == changed


@needs_links
def test_a_watched_folder_may_be_a_link_that_is_pointed_elsewhere(tmp_path, root, watch):
    (link := tmp_path / "link").symlink_to(root)
    watcher, other = watch(link), write(tmp_path / "other/b.txt")
    write(root / "art/a.txt")
    assert settled(watcher) == {link / "art/a.txt"}
    link.unlink()
    link.symlink_to(other.parent)
    assert settled(watcher) == {link / "art/a.txt", link / "b.txt"}


@needs_links
def test_links_that_form_a_loop_do_no_harm(root, watch):
    (root / "art/up").symlink_to(root)
    (root / "itself").symlink_to("itself")
    watcher = watch(root)
    write(root / "art/a.txt")
    assert settled(watcher) == {root / "art/a.txt"}


@needs_links
def test_links_that_form_loops_among_the_code_do_not_hold_up_the_workshop(tmp_path):
    code = write_project(tmp_path, ROOM) / "adventures/test"
    for name in ("one", "two"):
        (code / name).symlink_to(code)
    player = Player(tmp_path, "test", debug=True)
    write(code / "__init__.py", "\n")
    player.wait(0.7, fps=5)
    assert player.notice == "Reloaded __init__.py"


@linux_only
def test_a_file_whose_name_is_not_unicode_does_not_end_the_watching(root, watch):
    watcher = watch(root)
    for file in (root / os.fsdecode(b"\xff.txt"), root / "art/a.txt"):
        write(file)
        assert settled(watcher) == {file}


def test_a_burst_of_thousands_of_files_is_one_change(root, watch):
    watcher = watch(root)
    files = {write(root / "art" / f"{n}.ogg") for n in range(6000)}
    assert (watcher.changes(0.2), watcher.changes(0.2), settled(watcher)) == (set(), files, set())


names = st.lists(st.sampled_from("ab"), min_size=1, max_size=3).map("/".join)
steps = st.tuples(st.sampled_from(["write", "delete", "move"]), names, names)


@given(st.lists(st.lists(steps, max_size=4), max_size=5))
def test_it_reports_what_comparing_every_file_would(rounds):
    with TemporaryDirectory() as temporary:
        top = Path(temporary).resolve()

        def stamps():
            files = (each for each in (top / "a", *top.glob("a/**/*")) if each.is_file())
            return {(each, each.stat().st_mtime_ns, each.stat().st_size) for each in files}

        with watching(top / "a") as watcher:
            for each_round in rounds:
                before = stamps()
                for verb, one, other in each_round:
                    with suppress(OSError):
                        if verb == "write":
                            write(top / one)
                        elif verb == "move":
                            (top / one).replace(top / other)
                        else:
                            (shutil.rmtree if (top / one).is_dir() else os.unlink)(top / one)
                assert settled(watcher) == {path for path, *_ in before ^ stamps()}


def test_in_real_time_the_disk_is_read_on_another_thread(root, monkeypatch):
    threads, stat = set(), os.stat

    def noting_stat(*arguments, **keywords):
        threads.add(threading.get_ident())
        return stat(*arguments, **keywords)

    with (
        ThreadPoolExecutor(1) as executor,
        closing(FileWatcher(lambda: [root], LiveFileEvents, executor)) as watcher,
    ):
        for file in (root / "art/a.txt", root / "new/b.txt", root / "new/b.txt"):
            write(file)
            with monkeypatch.context() as patch:
                patch.setattr(os, "stat", noting_stat)
                assert eventually("the change", lambda: watcher.changes(0.2)) == {file}
    assert len(threads) == 1
    assert threading.get_ident() not in threads


@linux_only
def test_idling_and_a_reload_look_at_no_voice_file(tmp_path):
    player = Player(write_project(tmp_path, ROOM, voice_files(20)), "test", debug=True)
    with disk_calls() as paths:
        player.wait(1)
        write(tmp_path / "adventures/test/__init__.py", "\n")
        player.wait(0.5)
    assert player.notice == "Reloaded __init__.py"
    assert [each for each in paths if each.endswith(".ogg")] == []


def test_each_write_is_reloaded_within_half_a_second_of_virtual_time(tmp_path):
    player = Player(write_project(tmp_path, ROOM), "test", debug=True)
    for n, folder in enumerate(["adventures/_kit", "walkmasks/test", "assets/test"] * 10):
        write(tmp_path / folder / f"{n}.txt")
        player.wait(0.5)
        assert player.notice == f"Reloaded {n}.txt"


@pytest.mark.parametrize(
    "error",
    [
        OSError("OS file watch limit reached. (Error { kind: MaxFilesWatch, paths: [] })"),
        RuntimeError("Error creating recommended watcher: Too many open files (os error 24)"),
    ],
)
def test_the_systems_limit_is_explained_once_and_play_goes_on(game, monkeypatch, capsys, error):
    def refuse(*arguments, **keywords):
        raise error

    monkeypatch.setattr("watchfiles._rust_notify.RustNotify", refuse)
    player = game(ROOM, debug=True)
    player.wait(1)
    player.walk_to((600, 500))
    assert "nothing will be reloaded: the system's limit is reached" in player.notice
    assert capsys.readouterr().err.count("fs.inotify.max_user_watches") == 1


@linux_only
@pytest.mark.parametrize("is_closed", [True, False], ids=["closed", "dropped"])
def test_the_watching_thread_ends_with_its_player(game, is_closed):
    def threads():
        return set(os.listdir("/proc/self/task"))

    game(ROOM).close()  # so that SDL's own threads have started
    before = threads()
    player = game(ROOM, debug=True)
    player.wait(0.5)
    started = threads() - before
    assert started
    if is_closed:
        player.close()
    else:
        del player
    eventually("the thread to end", lambda: not started & threads())
