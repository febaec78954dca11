"""When the engine itself fails: an emergency save, a crash log, and a message for the player."""

import platform
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from .. import media
from ..faults import Fault
from .application import App
from .info import AppInfo


def crash_log(info: AppInfo) -> Path:
    return info.data / "crash.log"


@contextmanager
def save_on_crash(app: App) -> Iterator[None]:
    """Try to save the running game before an error ends the program."""
    try:
        yield
    except (Exception, KeyboardInterrupt) as error:
        try:
            if app.session and not app.is_at_main_menu:
                app.session.saving.save_after_crash()
        except Exception as second:
            error.add_note(f"The game in play could not be saved: {second!r}")
        raise


@contextmanager
def logging_crashes(info: AppInfo) -> Iterator[None]:
    """Turn an unexpected error into a `Fault` of one line, which says where its traceback is."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        log, details = crash_log(info), "".join(traceback.format_exception(error))
        heading = (
            f"{datetime.now():%Y-%m-%d %H:%M:%S}  {info.title}\n{platform.platform()}, "
            f"Python {platform.python_version()}, {media.LIBRARY}"
        )
        news = f"{info.title} has crashed. Your saved games are kept."
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{heading}\n{details}\n")
        except OSError as refusal:
            raise Fault(f"{news} Cannot write {log}: {refusal.strerror}\n{details}") from error
        raise Fault(f"{news} The log is {log}") from error
