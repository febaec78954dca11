"""Warns of actors who walk with a sheet that has no walk animation."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, get_args

from ..assets.images import Facing
from ..faults import CheckWarning
from ..model.loaded import LoadedActor, LoadedAdventure
from ..model.objects import Direction
from .script_calls import PLAYER, ScriptCalls

_SIDES: tuple[Literal["left", "right"], ...] = "left", "right"
_FACINGS = [Facing(side, direction) for side, direction in product(_SIDES, get_args(Direction))]


def check_walk_tags(adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[CheckWarning]:
    for actor, reason in _walkers(adventure, calls).items():
        if actor.sheet.animations and not _has_walk(actor):
            tags = ", ".join(map(repr, list(actor.sheet.animations)[:8]))
            yield CheckWarning(
                f"{actor.name!r} {reason}, but its sheet has no walk tag, so it will slide; "
                f"name a tag 'walk' (the sheet has {tags})",
                actor.where,
            )


def _walkers(adventure: LoadedAdventure, calls: ScriptCalls) -> dict[LoadedActor, str]:
    """Those who surely walk, each with the reason."""
    walkers = {each: "follows another actor" for each in adventure.actors.values() if each.follows}
    has_player = any(each.has_player for each in adventure.scenes.values())
    for call in calls.of("walk_to", "wander", *(["control"] if has_player else [])):
        is_control = call.method == "control"
        for name in (call.first if is_control else call.receivers) or ():
            named = calls.named(name) if isinstance(name, str) and name != PLAYER else []
            if len(named) > 1:  # several scenes have one of this name
                named = [each for each in named if each.home in calls.scenes_of(call)]
            for actor in (each for each in named if isinstance(each, LoadedActor)):
                walkers[actor] = "can be controlled" if is_control else "is sent walking"
    if has_player:
        walkers[adventure.player] = "is the player"
    return walkers


def _has_walk(actor: LoadedActor) -> bool:
    sheet = actor.sheet
    if actor.pose and any("_walk" in each for each in sheet.animations):  # as in `swim_walk`
        return True
    return any(
        sheet.animation(("walk",), each)[0] is not sheet.animation(("idle",), each)[0]
        for each in _FACINGS
    )
