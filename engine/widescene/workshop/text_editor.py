"""Opens a file at a line in the author's own text editor."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

from ..faults import Fault, SourceLocation

_AT_LINE = {  # any other takes `+LINE FILE`, as vi and Emacs do
    ("code", "code-insiders", "codium", "cursor"): ["--goto", "{file}:{line}"],
    ("subl", "sublime_text", "zed", "zeditor", "hx", "helix"): ["{file}:{line}"],
    ("pycharm", "pycharm64", "charm", "idea", "kate", "mate"): ["--line", "{line}", "{file}"],
    ("notepad++",): ["-n{line}", "{file}"],
    ("notepad", "open", "xdg-open", "idle", "thonny"): ["{file}"],
}
_USUAL = ("code", "codium", "pycharm", "subl", "zed")
# Windows and macOS are told to use a text editor, since they would run a Python file to open it.
_SYSTEM = {"win32": ["notepad"], "darwin": ["open", "-t"]}


def open_in_text_editor(where: SourceLocation) -> None:
    """It does not wait. An editor for the terminal opens in the one that started the game."""
    command = editor_command(where)
    try:
        process = subprocess.Popen([shutil.which(command[0]) or command[0], *command[1:]])
    except OSError as error:
        place = SourceLocation(Path(where.file).name, where.line)
        cause = f"It is at {place}, but {command[0]} cannot be started. Set VISUAL to your editor."
        raise Fault(cause) from error
    Thread(target=process.wait, daemon=True).start()  # so that it leaves no zombie


def editor_command(where: SourceLocation) -> list[str]:
    if chosen := (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip():
        try:
            words = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
        except ValueError as error:
            raise Fault(f"cannot read the command in VISUAL or EDITOR: {error}") from error
        words = [each.strip('"') for each in words]
    else:
        installed = next(filter(shutil.which, _USUAL), None)
        words = [installed] if installed else _SYSTEM.get(sys.platform, ["xdg-open"])
    program = Path(words[0]).stem.lower()
    form = next((it for names, it in _AT_LINE.items() if program in names), ["+{line}", "{file}"])
    file = Path(where.file).absolute()
    return [*words, *(each.format(file=file, line=where.line or 1) for each in form)]
