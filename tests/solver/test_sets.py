"""The search over sets, where it is the first to meet a script."""

from tests.projects import write_project
from widescene.loaders.project import Project
from widescene.solver.move_cache import MoveCache, RestartSearch
from widescene.solver.symbolic import symbolic_search


def in_sets(folder, source):
    moves = MoveCache(Project(write_project(folder, source)).load("test"))
    while True:
        try:
            return symbolic_search(moves, moves.leaf(moves.new_game, 0).set_bits, lambda _: True)
        except RestartSearch:
            continue


def test_a_way_does_not_rest_on_a_reply_that_has_since_been_dropped(tmp_path):
    """Looking at the owl also walks off the mat, and there is no way back over it."""
    found = in_sets(
        tmp_path,
        """
owl = Hotspot("owl", (0, 0, 9, 9), stand=(50, 50))
prize = Hotspot("prize", (190, 0, 9, 9), stand=(150, 50))
mat = Trigger("mat", (100, 0, 100, 100))
room = Scene("room", owl, prize, mat, size=(200, 100), spawn=(150, 50))
@room.on("look", "owl")
async def look(game): await game.say("An owl.")
@room.on("enter", "mat")
async def bounce(game): await game.player.walk_to((50, 50))
@room.on("use", "prize")
async def win(game): game.win()
""",
    )
    assert len(found.to_dead_end) == 1


def test_a_script_that_depends_on_a_global_is_an_error_though_it_shows_that_only_once(tmp_path):
    found = in_sets(
        tmp_path,
        """
room = Scene("room", Hotspot("lever", (0, 0, 9, 9)))
runs = []
@room.on("use", "lever")
async def pull(game):
    runs.append(game.story.shut if runs == [False] * 2 else game.story.flag)
    game.story.flag = True
""",
    )
    assert "depends on a global" in str(found.fault)
