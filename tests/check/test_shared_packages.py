from tests.projects import line_of, write_project
from widescene.check.run import check
from widescene.loaders.project import Project


def test_only_the_shared_packages_that_an_adventure_uses_are_checked_with_it(tmp_path):
    files = {
        "adventures/_kit/__init__.py": "from .. import _base",
        "adventures/_base/__init__.py": 'async def helper(game):\n    game.give("used")',
        "adventures/_other/__init__.py": 'async def helper(game):\n    game.give("unused")',
    }
    project = Project(write_project(tmp_path, 'from .. import _kit\nroom = Scene("room")', files))
    assert [line_of(each) for each in check(project, "test")] == ['game.give("used")']
