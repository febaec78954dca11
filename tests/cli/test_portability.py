import os
import subprocess
import sys

from click.testing import CliRunner

from tests.projects import write_project
from widescene.cli import main

# An ASCII locale, in which a file that is opened with no encoding is an error.
_PYTHON = [sys.executable, "-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
_ASCII = {
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONIOENCODING": "cp1252",
}


def test_no_command_depends_on_the_locales_encoding(tmp_path):
    source = """
    room = Scene("room", Prop("дверь", "red_20x20.png", at=(400, 500)))
    @room.on("use", "дверь")
    async def leave(game):
        await game.say("Ушёл.")
        game.win()
    """
    write_project(tmp_path, source)
    for command in ("new fresh", "check", "lines test --language ru", "solve test --test won.py"):
        done = subprocess.run(
            [*_PYTHON, "-m", "widescene", *command.split()],
            cwd=tmp_path,
            env=os.environ | _ASCII,
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr
    assert "дверь" in (tmp_path / "won.py").read_text("utf-8")
    assert "Ушёл." in (tmp_path / "assets/test/locale/ru.po").read_text("utf-8")


def test_mypy_reports_a_typo_in_the_story_and_nothing_else(tmp_path):
    CliRunner().invoke(main, ["new", str(tmp_path / "seaside")], catch_exceptions=False)
    scene = tmp_path / "seaside/adventures/seaside/meadow.py"
    typo = scene.read_text("utf-8").replace("story.gate_open = True", "story.gate_opne = True")
    scene.write_text(typo, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "adventures/seaside"]
    done = subprocess.run(command, cwd=tmp_path / "seaside", capture_output=True, encoding="utf-8")
    assert '"Story" has no attribute "gate_opne"' in done.stdout
    assert "Found 1 error in 1 file" in done.stdout
