"""What calls of code outside the project do: builtins, the standard library and the engine."""

from collections.abc import Callable, KeysView, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from types import MethodDescriptorType, WrapperDescriptorType

from .access import ValueAccess
from .effects import EffectKind
from .inputs import PATH_READERS, effect_of_call, library_name
from .values import (
    MAPPINGS,
    NOTHING,
    NUMBER,
    PATH,
    SETS,
    TEXT,
    UNKNOWN,
    Abstract,
    Allocated,
    Applied,
    Concrete,
    LibraryMethod,
    Scalar,
    StoryPart,
    Values,
    is_a,
    kind_of,
    one,
    tuple_of,
    union,
)

_ADDS_ONE = {"append", "appendleft", "add", "insert", "setdefault", "put", "__setitem__"}
_ADDS_MANY = {"extend", "extendleft", "update", "symmetric_difference_update", "__iadd__"}
_TAKES_ONE = {"pop", "popleft", "popitem", "get_nowait"}
_CHANGES = {
    *(*_ADDS_ONE, *_ADDS_MANY, *_TAKES_ONE, "remove", "discard", "clear", "sort", "reverse"),
    *("rotate", "subtract", "move_to_end", "difference_update", "intersection_update", "fill"),
    *("put_nowait", "set", "set_at", "__delitem__", "__ior__", "__setattr__"),
}
_SET_OPERATIONS = {"union", "intersection", "difference", "symmetric_difference"}
_GAME_ACTIONS = {"give", "take", "open", "close", "start_timer", "stop_timer", "control", "win"}
_GAME_ACTIONS |= {"lose", "go", "place", "walk_to", "fly_to", "face", "choice"}

_CHANGES_FIRST_ARGUMENT = {
    *("random.shuffle", "numpy.random.shuffle", "operator.setitem", "operator.delitem"),
    *(f"heapq.heap{each}" for each in ("push", "pop", "ify", "replace", "pushpop")),
    *(f"bisect.insort{each}" for each in ("", "_left", "_right")),
    *("operator.iadd", "operator.ior", "numpy.put", "numpy.copyto"),
}
_LISTS = {"list", "tuple", "iter", "reversed", "filter", "collections.deque"}
_DICTS = {"dict", "collections.OrderedDict", "collections.defaultdict", "collections.Counter"}
_NUMBERS = {"len", "int", "float", "bool", "abs", "round", "sum", "ord", "any", "all"}
_INSPECTS = {"isinstance", "issubclass", "callable", "hasattr", "functools.wraps"}


@dataclass(frozen=True)
class CallArguments:
    positional: Sequence[Values] = ()
    keywords: Mapping[str, Values] | None = None
    spread: Values = NOTHING  # those passed by `*` or `**`, which may fill any parameter

    def at(self, position: int) -> Values:
        return self.positional[position] if position < len(self.positional) else self.spread

    def named(self, keyword: str) -> Values:
        return (self.keywords or {}).get(keyword, NOTHING)

    @property
    def all(self) -> Values:
        return union([*self.positional, *(self.keywords or {}).values(), self.spread])


class LibraryCalls:
    def __init__(
        self, access: ValueAccess, call: Callable[[Values, CallArguments], Values]
    ) -> None:
        """`call` traces a call of the project's code."""
        self._access, self._log, self._call = access, access.log, call

    def function(self, function: object, arguments: CallArguments) -> Values:
        """Call a library's function or class."""
        access, name, first = self._access, library_name(function), arguments.at(0)
        if isinstance(function, MethodDescriptorType | WrapperDescriptorType):  # `list.append`
            rest = CallArguments(arguments.positional[1:], arguments.keywords)
            return union(self.method(each, function.__name__, rest) for each in first)
        given = sum(map(bool, [*arguments.positional, *(arguments.keywords or {}).values()]))
        kind = effect_of_call(function, name, given)
        if kind and not (name == "hash" and access.hashes_alike(first)):
            self._log.add(kind, name)
        if name in _CHANGES_FIRST_ARGUMENT:
            for each in first:
                access.change(each)
        if name in _INSPECTS:
            return UNKNOWN
        if name == "functools.partial":
            keywords = tuple((arguments.keywords or {}).items())
            return frozenset(
                Applied(each, tuple(arguments.positional[1:]), keywords) for each in first
            )
        if isinstance(function, type) and issubclass(function, PurePath):
            return PATH
        return self._result(name, arguments, self._call_back(arguments))

    def method(self, receiver: Abstract, name: str, arguments: CallArguments) -> Values:
        """Call a method that the project does not define."""
        access, kind, this = self._access, kind_of(receiver), one(receiver)
        if name not in _ADDS_ONE and name not in ("get", "pop"):  # these only store or return one
            self._call_back(arguments, access.members(this))
        if isinstance(receiver, LibraryMethod) and isinstance(receiver.receiver, Concrete):
            receiver = receiver.receiver  # a part of a library's object counts as the object
        if name in PATH_READERS and (kind is PurePath or name.startswith("read_")):
            self._log.add(EffectKind.READ_FILE, f"Path.{name}")
            return UNKNOWN
        if kind is PurePath:
            return PATH
        if name == "join":
            access.take_order(arguments.at(0))
        if not isinstance(receiver, Concrete | Allocated | StoryPart):
            if name in _GAME_ACTIONS:
                self._log.add(EffectKind.ACT)
            return access.members(arguments.at(0)) if name == "choice" else UNKNOWN
        access.use(receiver)
        is_queue = name == "get" and kind.__module__ in ("queue", "_queue")
        if name in _CHANGES or name.endswith("_ip") or is_queue:
            self._change(receiver, name, arguments)
        if name in _TAKES_ONE and not issubclass(kind, MAPPINGS):
            access.take_order(this)
        if name in (*_TAKES_ONE, "get", "setdefault", "__getitem__"):
            return access.items(this) | arguments.at(1)
        if name in _SET_OPERATIONS:
            if isinstance(receiver, StoryPart):
                return this
            added = arguments.all if name in ("union", "symmetric_difference") else NOTHING
            return one(Allocated(set, access.members(this | added)))
        if name == "copy":
            return self.copy(this)
        if name == "index":
            access.take_order(this)
        views = {
            "keys": access.members(this),
            "values": access.items(this),
            "items": tuple_of(access.members(this), access.items(this)),
        }
        if name in views:
            view = KeysView if name == "keys" else list  # its `-` and `&` give sets
            return one(Allocated(view, views[name], set_order=access.has_set_order(this)))
        return UNKNOWN

    def copy(self, values: Values) -> Values:
        """A shallow copy."""
        return union(self._copy(each, deep=0) for each in values)

    def _copy(self, value: Abstract, deep: int) -> Values:
        access, kind, this = self._access, kind_of(value), one(value)
        if not isinstance(value, Concrete | Allocated | StoryPart):
            return this
        if isinstance(value, StoryPart) and kind in SETS:
            return this
        items = access.items(this)
        if deep:
            items = union(self._copy(each, deep - 1) if deep > 1 else UNKNOWN for each in items)
        is_set = issubclass(kind, SETS)
        set_order = access.has_set_order(this) and not is_set
        kind = dict if issubclass(kind, MAPPINGS) else kind
        return one(Allocated(kind, items, access.members(this), set_order=set_order))

    def _change(self, receiver: Abstract, name: str, arguments: CallArguments) -> None:
        access = self._access
        access.change(receiver)
        if name in _ADDS_ONE:
            added = arguments.positional[-1] if arguments.positional else NOTHING
            access.put(receiver, added, set_order=self._log.in_set_loop)
        elif name in _ADDS_MANY:
            set_order = self._log.in_set_loop or access.has_set_order(arguments.all)
            access.put(receiver, access.items(arguments.all), set_order=set_order)
        elif name == "sort" and isinstance(receiver, Allocated) and not self._may_tie(arguments):
            receiver.set_order = False

    def _call_back(self, arguments: CallArguments, members: Values = NOTHING) -> Values:
        """Call any functions among the arguments, as `map` and `sorted` would."""
        functions = frozenset(each for each in arguments.all if _is_function(each))
        if not functions:
            return NOTHING
        members |= self._access.members(arguments.all - functions)
        members = frozenset(each for each in members if not _is_function(each))
        return self._call(functions, CallArguments(spread=members or UNKNOWN))

    def _may_tie(self, arguments: CallArguments) -> bool:
        """Whether a `key=` may rank two members alike, which leaves them in the set's order."""
        key = arguments.named("key")
        if all(isinstance(each, Concrete) and _is_text_method(each.obj) for each in key):
            return False
        for each in key:
            if isinstance(each, LibraryMethod) and isinstance(each.receiver, Concrete):
                table = each.receiver.obj
                ranks = table.values() if isinstance(table, dict) else table
                if isinstance(table, dict | list | tuple):
                    return len({repr(rank) for rank in ranks}) < len(table)
        members = self._access.members(arguments.at(0))
        return not is_a(self._call(key, CallArguments([members or UNKNOWN])), tuple)

    def _result(self, name: str, arguments: CallArguments, called_back: Values) -> Values:
        access, first = self._access, arguments.at(0)
        sources = frozenset(each for each in arguments.all if not _is_function(each))
        members, set_order = access.members(sources), access.has_set_order(sources)
        match name:
            case "set" | "frozenset":
                return one(Allocated(set if name == "set" else frozenset, members))
            case "sorted":
                set_order = set_order and self._may_tie(arguments)
                return one(Allocated(list, access.members(first), set_order=set_order))
            case "min" | "max":
                if set_order and self._may_tie(arguments):
                    access.take_order(first)
                return access.members(first) if len(arguments.positional) == 1 else sources
            case "next" | "anext":
                access.take_order(first)
                return access.members(first) | arguments.at(1)
            case "str" | "repr" | "format":
                access.take_order(first)
                return TEXT
            case "map":
                return one(Allocated(list, called_back or UNKNOWN, set_order=set_order))
            case "enumerate" | "zip":
                parts = [access.members(each) for each in arguments.positional]
                row = tuple_of(NUMBER, *parts[:1]) if name == "enumerate" else tuple_of(*parts)
                access.take_order(sources)
                return one(Allocated(list, row))
            case "range":
                return one(Allocated(list, NUMBER))
            case "random.choice":
                return members
            case "copy.copy":
                return self.copy(first)
            case "copy.deepcopy":
                return union(self._copy(each, deep=3) for each in first)
            case "typing.cast":
                return arguments.at(1)
            case "type" | "vars":
                wanted = "__class__" if name == "type" else "__dict__"
                return union(access.attribute(each, wanted) for each in first)
            case "dict.fromkeys":
                return one(
                    Allocated(dict, arguments.at(1), access.members(first), set_order=set_order)
                )
            case "itertools.islice":
                access.take_order(first)
        if name in _DICTS:
            values = union([access.items(first & sources), *(arguments.keywords or {}).values()])
            return one(Allocated(dict, values, access.members(first), set_order=set_order))
        if name in _LISTS or name.startswith("itertools."):
            return one(Allocated(list, members, set_order=set_order))
        return NUMBER if name in _NUMBERS else UNKNOWN


def _is_function(value: Abstract) -> bool:
    if isinstance(value, Concrete):
        return callable(value.obj) and not isinstance(value.obj, type)
    if isinstance(value, LibraryMethod):
        return isinstance(value.receiver, Concrete) and callable(
            getattr(type(value.receiver.obj), value.name, None)
        )
    return not isinstance(value, Allocated | StoryPart | Scalar)


def _is_text_method(function: object) -> bool:
    return getattr(function, "__objclass__", None) is str
