"""Loads a few lines of source, in which `@script` makes a function the script of a hotspot."""

from textwrap import dedent

from tests.projects import line_of, write_project
from widescene.loaders.project import Project

_HEAD = """
room = Scene("room", *(Hotspot(f"spot{n}", (60 * n, 100, 50, 50)) for n in range(9)))
def script(function):
    return room.on("use", f"spot{len(room.bindings)}")(function)
"""


def load(folder, source, files=None):
    files = {f"adventures/test/{name}": dedent(text) for name, text in (files or {}).items()}
    return Project(write_project(folder, _HEAD + dedent(source), files)).load("test")


def assert_found_as_marked(find, folder, source, files=None):
    """Each line that should be reported ends with a comment that has words of the message."""
    found = find(load(folder, source, files))
    lines = "\n".join([source, *(files or {}).values()]).splitlines()
    marked = [each.strip() for each in lines if "  # " in each]
    assert [line_of(each) for each in found] == marked, "\n".join(map(str, found))
    for each, line in zip(found, marked, strict=True):
        assert line.split("  # ")[1] in each.cause


def cases(text):
    """Sources by name, from a text in which each follows a line `--- its name`."""
    parts = (each.partition("\n") for each in text.split("--- ")[1:])
    return {name: source for name, _, source in parts}
