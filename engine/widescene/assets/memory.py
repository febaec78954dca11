"""`BUDGET`: one limit in bytes for decoded images, sounds, textures and pre-scaled surfaces.

Images and sounds are `Cached`: each is loaded on first use, and may be evicted to make room for
another. The caches of textures and of pre-scaled surfaces are `Pool`s. Their bytes count, but they
do their own evicting, since only the main thread may free a texture.

What is pinned or in use is never evicted, so a scene that needs more than the limit still shows.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import count
from operator import attrgetter
from threading import Lock, RLock, local
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakKeyDictionary, finalize, ref

from .allocator import release_free_memory

T = TypeVar("T")

LIMIT = 200 * 2**20
CHECK_FRAMES = 15  # how often a pool looks at the budget
_HEADROOM = 1 / 4  # the share of the limit that preloading leaves for textures and sounds to come
_POOL_SCREENS = 12  # screenfuls that pools may keep however large the scene, so animations can loop
_RELEASE_AFTER = 4 * 2**20  # freed bytes that are worth handing back to the operating system

_clock = count()  # orders uses, for LRU eviction


class NoRoom(Exception):
    """Raised only while preloading, when the next asset does not fit in the budget."""


class Pool(Protocol):
    @property
    def size_bytes(self) -> int: ...


class Cached(Generic[T]):
    """A value that is loaded on first use, and again after it has been evicted. Thread-safe.

    One with a `parent`, such as a frame of a sheet, is pinned and evicted along with that parent.
    """

    def __init__(
        self,
        read: Callable[[], T],
        size_of: Callable[[T], int],
        parent: "Cached[T] | None" = None,
    ) -> None:
        self.read, self._size_of = read, size_of
        self.root: Cached[T] = parent or self
        self.last_used = 0
        self._value: T | None = None
        # An evicted value may live on in a draw list or a mixer channel. It is then taken back.
        self._weak_value: Callable[[], T | None] = lambda: None
        self.children: list[Cached[T]] = []
        self._loading = Lock()
        if parent:
            parent.children.append(self)

    @property
    def is_loaded(self) -> bool:
        return self._value is not None

    def get(self) -> T:
        self.root.last_used = next(_clock)
        value = self._value
        return self._load() if value is None else value

    def touch(self) -> None:
        """Count as just used, without being loaded."""
        self.root.last_used = next(_clock)

    def unload(self) -> None:
        """Free the value and its children's, as far as nothing else refers to them."""
        for child in self.children:
            child.unload()
        if not any(child.is_alive for child in self.children):
            self._value = None
            self._value = self._weak_value() if self.root is self else None

    def forget(self) -> None:
        """Read the value and its children's again when next asked, even if they are in use."""
        with self._loading:
            self._value, self._weak_value = None, lambda: None
        for child in self.children:
            child.forget()

    @property
    def is_alive(self) -> bool:
        """Whether its value is in memory, if only because something else refers to it."""
        return self._weak_value() is not None

    def _load(self) -> T:
        with self._loading:
            value = self._weak_value()
            size = 0
            if value is None:
                value = self.read()
                self._weak_value, size = ref(value), self._size_of(value)
            self._value = value
        BUDGET.add(self.root, value, size)
        return value


class MemoryBudget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.screen_bytes = 0  # of the window that was last drawn
        self._lock = RLock()
        self._loaded: WeakKeyDictionary[Cached[Any], None] = WeakKeyDictionary()  # roots only
        self._pools: WeakKeyDictionary[Pool, None] = WeakKeyDictionary()
        self._pins: WeakKeyDictionary[object, Collection[Cached[Any]]] = WeakKeyDictionary()
        self._cached_bytes = 0
        self._peak = 0  # of `used`, since free memory was last released
        # A value's bytes count until it is collected. That may happen on any thread and at any
        # moment, so its finalizer only queues its size.
        self._collected: deque[int] = deque()
        self._thread = local()  # has `nearer` while that thread is preloading

    @property
    def used(self) -> int:
        """In bytes."""
        with self._lock:
            while self._collected:
                self._cached_bytes -= self._collected.pop()
            used = self._cached_bytes + self._pool_bytes
            self._peak = max(self._peak, used)
            return used

    @property
    def pool_excess(self) -> float:
        """The bytes that pools should give up, even of what they have drawn lately."""
        with self._lock:
            return min(self.used - self.limit, self._pool_bytes - self.screen_bytes * _POOL_SCREENS)

    @property
    def _pool_bytes(self) -> int:
        return sum(each.size_bytes for each in self._pools)

    @property
    def is_tight(self) -> bool:
        """Whether there is no room left for preloading."""
        return self.used > self.limit * (1 - _HEADROOM)

    def add_pool(self, pool: Pool) -> None:
        with self._lock:
            self._pools[pool] = None

    def add(self, root: Cached[Any], value: object, size: int) -> None:
        """Count a value that has just been loaded, and evict others if that passes the limit."""
        with self._lock:
            self._loaded[root] = None
            self._cached_bytes += size
        if size:
            finalize(value, self._collected.append, size).atexit = False
            self.make_room(0, sparing=root)

    def pin(self, holder: object, roots: Collection[Cached[Any]]) -> None:
        """Evict none of these until the holder pins others, or is collected. It loads nothing."""
        with self._lock:
            self._pins[holder] = roots

    @contextmanager
    def pinned(self, roots: Collection[Cached[Any]]) -> Iterator[None]:
        self.pin(holder := Lock(), roots)
        try:
            yield
        finally:
            with self._lock:
                del self._pins[holder]

    @contextmanager
    def preloading(self, nearer: Collection[Cached[Any]]) -> Iterator[None]:
        """On this thread, a load raises `NoRoom` rather than pass the limit or evict `nearer`."""
        self._thread.nearer = nearer
        try:
            yield
        finally:
            del self._thread.nearer

    def make_room(self, size: int, sparing: Cached[Any] | None = None) -> None:
        """Evict the least recently used, until so many more bytes fit or nothing else may go."""
        nearer = getattr(self._thread, "nearer", None)
        target = self.limit * (1 if nearer is None else 1 - _HEADROOM) - size
        with self._lock:
            if self.used > target:
                self._evict(target, [*self._pins.values(), nearer or (), (sparing,)])
            fits = self.used <= target
        self.release_freed()
        if nearer is not None and not fits:
            raise NoRoom
        with self._lock:  # what a decoder uses of this room and then frees is worth releasing too
            self._peak = max(self._peak, self.used + size)

    def evict_unpinned(self) -> None:
        """For a browser, whose tab has little room, once a scene has been left."""
        with self._lock:
            self._evict(0, [*self._pins.values()])

    def release_freed(self) -> None:
        """Hand memory back to the operating system, if enough has been freed since last time."""
        with self._lock:
            used = self.used
            if self._peak - used < _RELEASE_AFTER:
                return
            self._peak = used
        release_free_memory()

    def _evict(self, target: float, kept: list[Collection[Cached[Any] | None]]) -> None:
        candidates = [each for each in self._loaded if not any(each in some for some in kept)]
        for each in sorted(candidates, key=attrgetter("last_used")):
            each.unload()
            if not each.is_loaded:
                del self._loaded[each]
            if self.used <= target:
                return


BUDGET = MemoryBudget(LIMIT)
"""One for the whole process, since that is what the operating system limits."""
