"""Runs `check` on source in which each line that should be reported ends with a comment."""

from textwrap import dedent

from tests.projects import line_of, write_project
from widescene.check.run import check
from widescene.faults import CheckWarning
from widescene.loaders.project import Project


def assert_reported_as_marked(folder, source, files=None):
    """A mark is `# warning: words` or `# fault: words`, with words of the message."""
    found = check(Project(write_project(folder, source, files)), "test")
    marked = [each.strip() for each in dedent(source).splitlines() if "  # " in each]
    assert [line_of(each) for each in found] == marked, "\n".join(map(str, found))
    for each, line in zip(found, marked, strict=True):
        kind, words = line.split("  # ")[1].split(": ", 1)
        assert kind == ("warning" if isinstance(each, CheckWarning) else "fault"), str(each)
        assert words in each.cause
