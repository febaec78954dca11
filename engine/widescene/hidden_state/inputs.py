"""Which library functions and objects bring in something from outside: time, files or chance."""

import datetime
import io
import os
import random
import sys
from collections.abc import Iterator
from types import ModuleType

from .effects import EffectKind

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
_INPUTS = {
    *(f"time.{each}{unit}" for each in _CLOCKS for unit in ("", "_ns")),
    *("os.getenv", "os.urandom", "os.getrandom", "os.getpid", "os.getcwd", "os.getlogin"),
    *("os.times", "os.cpu_count", "os.uname", "os.system", "os.popen", "uuid.uuid1", "uuid.uuid4"),
    *("input", "id", "hash", "random.SystemRandom", "locale.getlocale", "pygame.time.get_ticks"),
}
_INPUT_MODULES = (
    *("secrets.", "getpass.", "platform.", "socket.", "subprocess.", "urllib.request."),
    *("pygame.key.", "pygame.mouse.", "pygame.event.", "pygame.joystick.", "pygame.display."),
)
# With fewer arguments than this, each takes the time or a seed from the system.
_ARGUMENTS_NEEDED = {
    **dict.fromkeys(("time.localtime", "time.gmtime", "time.ctime", "time.asctime"), 1),
    **dict.fromkeys(("random.Random", "numpy.random.default_rng", "numpy.random.RandomState"), 1),
    "time.strftime": 2,
}
_FILE_READERS = {
    *("open", "os.open", "os.stat", "os.listdir", "os.scandir", "os.walk", "os.access"),
    *(f"os.path.{each}" for each in ("exists", "isfile", "isdir", "getsize", "getmtime")),
    *("glob.glob", "glob.iglob", "codecs.open", "gzip.open", "shelve.open", "sqlite3.connect"),
    *("numpy.load", "numpy.loadtxt"),
}
PATH_READERS = {"read_text", "read_bytes", "open", "exists", "is_file", "is_dir", "stat"}
PATH_READERS |= {"iterdir", "glob", "rglob"}

_PUBLIC_MODULES = {
    **dict.fromkeys(("builtins", "io", "_io"), ""),
    **dict.fromkeys(("posix", "nt"), "os."),
    **dict.fromkeys(("genericpath", "posixpath", "ntpath"), "os.path."),
}


def library_name(function: object) -> str:
    """The name by which authors know a library's function or class, such as `time.time`."""
    owner, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
    if owner is random.random.__self__:  # type: ignore[attr-defined]
        return f"random.{name}"
    if isinstance(owner, type):
        return f"{owner.__name__}.{name}"
    module = getattr(function, "__module__", None) or type(owner).__module__
    if module.startswith("numpy.random"):
        return f"numpy.random.{name}"
    return _PUBLIC_MODULES.get(module, f"{module.lstrip('_')}.") + str(name)


def effect_of_call(function: object, name: str, arguments: int) -> EffectKind | None:
    """What calling a library's function brings in from outside, if anything."""
    owner = getattr(function, "__self__", None)
    if name in _ARGUMENTS_NEEDED:
        return EffectKind.INPUT if arguments < _ARGUMENTS_NEEDED[name] else None
    if name in _INPUTS or name.startswith(_INPUT_MODULES):
        return EffectKind.INPUT
    if name.startswith("numpy.random."):
        return None if isinstance(function, type) and arguments else EffectKind.INPUT
    if name.startswith("random."):
        return EffectKind.DRAW
    if isinstance(owner, type) and issubclass(owner, datetime.date):
        return EffectKind.INPUT if name.endswith((".now", ".utcnow", ".today")) else None
    return EffectKind.READ_FILE if name in _FILE_READERS else None


def effect_of_use(obj: object, label: str) -> tuple[EffectKind, str] | None:
    """The effect of any use of an object that outlives the script, and the object's name."""
    kind = type(obj)
    for name, each in (("os.environ", os.environ), ("sys.argv", sys.argv)):
        if obj is each:
            return EffectKind.INPUT, name
    if issubclass(kind, random.SystemRandom):
        return EffectKind.INPUT, "random.SystemRandom"
    if issubclass(kind, random.Random) or str(kind.__module__).startswith("numpy.random"):
        return EffectKind.DRAW_OWN, label
    if issubclass(kind, io.IOBase):
        is_output = any(obj is each for each in (sys.stdout, sys.stderr))
        return None if is_output else (EffectKind.READ_FILE, label)
    return (EffectKind.ADVANCE, label) if issubclass(kind, Iterator) else None


def method_owner(function: object) -> object | None:
    """The object that a library's method is bound to, unless that stands for a whole module."""
    owner = getattr(function, "__self__", None)
    is_shared = owner is random.random.__self__  # type: ignore[attr-defined]
    if numpy_random := sys.modules.get("numpy.random"):
        is_shared |= owner is getattr(numpy_random.random, "__self__", None)
    return None if is_shared or isinstance(owner, ModuleType | type) else owner
