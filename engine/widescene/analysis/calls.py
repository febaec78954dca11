"""`ScriptCalls`: all that an adventure's scripts may do, as far as their source tells.

Each answer errs toward "it may", so that a warning that rests on "it never does" is true.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path

from ..faults import Where, source_of
from ..model.loaded import Body, LoadedActor, LoadedAdventure
from ..model.scripts import Script
from .call_reader import METHODS, MOVES, PLAYER, Call, CallReader, Values
from .source import source_files


class ScriptCalls:
    def __init__(self, adventure: LoadedAdventure, project: Path) -> None:
        self._adventure = adventure
        readers = _read(source_files(project.absolute(), adventure.name))
        self.dialogues = {name: at for each in readers for name, at in each.dialogues.items()}
        self._mentioned = {name for each in readers for name in each.mentioned}
        self._by_method: dict[str, list[Call]] = defaultdict(list)
        for call in (call for each in readers for call in each.calls):
            self._by_method[call.method].append(call)

        self._scenes: dict[Where | None, set[str | None]] = defaultdict(set)
        files = {str(each.path) for each in readers}
        is_opaque = any(each.is_opaque for each in readers)
        for scene, script in _scripts(adventure):
            self._scenes[source_of(script)].add(scene)
            is_built_in = getattr(script, "__module__", "").startswith("widescene.")
            code = getattr(script, "__code__", None)
            is_opaque |= bool(code and not is_built_in and code.co_filename not in files)
        for method in METHODS if is_opaque else ():
            self._by_method[method].append(Call(method))

        self._by_name: dict[str, list[Body]] = defaultdict(list)
        for body in adventure.bodies.values():
            self._by_name[body.name].append(body)

    def of(self, *methods: str, scene: str | None = None) -> list[Call]:
        """The calls of some methods; with `scene`, those that may be made while it is on show."""
        calls = (call for each in methods for call in self._by_method[each])
        return [
            each for each in calls if scene is None or scene in (self.scenes_of(each) or [scene])
        ]

    def script_of(self, call: Call) -> Where | None:
        """Where the function that makes a call is defined, if no other code can call it."""
        caller = call.caller
        return caller.where if caller and caller.name not in self._mentioned else None

    def scenes_of(self, call: Call) -> Collection[str | None]:
        """The scenes in which a call is made. Empty if it may be any."""
        where = self.script_of(call)
        scenes = self._scenes.get(where, set()) if where else set()
        return () if None in scenes or (call.caller and call.caller.may_change_scene) else scenes

    def named(self, name: str) -> list[Body]:
        return self._by_name.get(name, [])

    def receivers_of(self, call: Call) -> Collection[Body]:
        """The actors and props that a call may direct."""
        if call.receivers is None or not all(isinstance(each, str) for each in call.receivers):
            return self.directed
        found: list[Body] = []
        for name in call.receivers:
            named = self.named(name)
            here = [each for each in named if each.home in self.scenes_of(call)]
            found += self.playable if name == PLAYER else here or named
        return found

    @cached_property
    def playable(self) -> list[LoadedActor]:
        """The player, and whoever a script may put under control."""
        adventure = self._adventure
        names = self._first_arguments("control", adventure.declared["actor"])
        actors = adventure.actors.values()
        return [each for each in actors if each.name in names or each is adventure.player]

    @cached_property
    def directed(self) -> set[Body]:
        """The actors and props that a script may hold a handle of."""
        found: set[Body] = {*self.playable}
        for kind, bodies in (("actor", self._adventure.actors), ("prop", self._adventure.props)):
            names = self._first_arguments(kind, self._adventure.declared[kind])
            found.update(each for each in bodies.values() if each.name in names)
        return found

    @cached_property
    def moved(self) -> set[Body]:
        """The actors and props that may be anywhere but at their declared place."""
        found: set[Body] = {*self.playable}
        found.update(each for each in self._adventure.bodies.values() if each.post)
        found.update(each for each in self._adventure.actors.values() if each.follows)
        for call in self.of(*MOVES):
            found.update(self.receivers_of(call))
        return found

    def may_be_in(self, body: Body, scene: str) -> bool:
        travels = isinstance(body, LoadedActor) and (body.follows or body in self.playable)
        if body.home == scene or (travels and self._adventure.scenes[scene].has_player):
            return True
        return scene in self._placed.get(body, ())

    @cached_property
    def _placed(self) -> dict[Body, set[str]]:
        placed: dict[Body, set[str]] = defaultdict(set)
        for call in self.of("place"):
            scenes = names_among(call.first, self._adventure.scenes)
            for body in self.receivers_of(call):
                placed[body].update(scenes)
        return placed

    def _first_arguments(self, method: str, known: Collection[str]) -> set[str]:
        return {name for call in self.of(method) for name in names_among(call.first, known)}


def names_among(given: Values, known: Collection[str]) -> Collection[str]:
    """The names that an argument may be: all, if it is worked out in play or is misspelt."""
    names = [each for each in given or () if each is not None]
    is_known = given is not None and all(isinstance(each, str) and each in known for each in names)
    return names if is_known else known


def _read(paths: Iterable[Path]) -> list[CallReader]:
    """These files, and whatever else of the project they import."""
    readers: dict[Path, CallReader] = {}
    waiting = list(paths)
    while waiting:
        if (path := waiting.pop()) not in readers:
            reader = readers[path] = CallReader(path)
            reader.read()
            waiting += reader.imports
    return list(readers.values())


def _scripts(adventure: LoadedAdventure) -> Iterator[tuple[str | None, Script]]:
    """Every script with its scene, or with None if it may run in any."""
    for scene in adventure.scenes.values():
        yield from ((scene.name, each) for each in (*scene.scripts.values(), *scene.ambient))
    options = (each.script for options in adventure.dialogues.values() for each in options)
    for script in (*adventure.scripts.values(), *adventure.item_scripts.values(), *options):
        yield None, script
