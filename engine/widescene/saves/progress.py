"""`Progress`: how far a game has come, so that an autosave never replaces one that is ahead."""

from hashlib import sha256
from typing import Annotated
from uuid import uuid4

import msgspec
from msgspec import Meta, Raw, Struct, field

from ..assets.images import Facing
from ..model.loaded import LoadedAdventure
from ..world.state import CameraState, State

MAX_TRAIL_LENGTH = 1000  # fingerprints

_ADDED_LATER = ("ending", "lost", "screens")  # fields that format 2 lacked
_DECODER = msgspec.json.Decoder(State[Raw])


class Progress(Struct):
    """Stored in every save. It is not part of the `State`, and no script can read it."""

    game: str = field(default_factory=lambda: uuid4().hex)  # shared by all saves of one new game
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0  # of play
    steps: Annotated[int, Meta(ge=0)] = 0  # how often the fingerprint has changed
    # The most recent fingerprints, the latest last.
    trail: Annotated[list[str], Meta(max_length=MAX_TRAIL_LENGTH)] = []
    asked: frozenset[str] = frozenset()  # the keys of the dialogue options that have been chosen

    @property
    def fingerprint(self) -> str | None:
        """None for a save in format 1, which recorded none."""
        return self.trail[-1] if self.trail else None

    def record(self, fingerprint: str) -> None:
        """Add a fingerprint to the trail, if it differs from the latest."""
        if fingerprint != self.fingerprint:
            self.steps += bool(self.trail)
            self.trail = [*self.trail, fingerprint][-MAX_TRAIL_LENGTH:]

    def rewind(self, steps: int) -> None:
        """Forget what came after an earlier value of `steps`, as undo does."""
        self.trail = self.trail[: max(0, len(self.trail) - (self.steps - steps))]
        self.steps = steps

    def has_passed(self, other: "Progress") -> bool:
        """Whether this game has been in the state that the other is in."""
        return other.fingerprint in self.trail


def read_snapshot(snapshot: bytes) -> State[Raw]:
    """Decode a snapshot but leave its story as raw JSON, which is enough for comparing."""
    return _DECODER.decode(snapshot)


def fingerprint_of(snapshot: bytes, adventure: LoadedAdventure) -> str:
    """A hash of a state that ignores the seed, and what walking and waiting change.

    Saves store it, so a field that older formats lack counts only when it is set.
    """
    state = read_snapshot(snapshot)
    for key, body in state.bodies.items():
        body.facing = Facing()
        if key == state.player or (key in adventure.actors and adventure.actors[key].follows):
            body.at = 0, 0
    state.timers, state.camera = dict.fromkeys(state.timers, 0), CameraState()
    fields = [
        b'"%s":%s' % (name.encode(), msgspec.json.encode(value, order="deterministic"))
        for name, value in msgspec.structs.asdict(state).items()
        if name != "seed" and not (name in _ADDED_LATER and not value)
    ]
    return sha256(b"{%s}" % b",".join(fields)).hexdigest()[:12]
