"""Turns the effects of an adventure's code into faults that say what to mend."""

from collections.abc import Iterable, Iterator
from functools import cache
from types import FunctionType
from weakref import WeakKeyDictionary

from ..faults import Fault, place_order, source_of
from ..model.loaded import LoadedAdventure
from .access import ValueAccess, class_attribute_label
from .effects import Effect, EffectKind, Slot
from .entry_points import Role, entry_points
from .story_class import StorySource, varying_default
from .tracer import Tracer
from .values import STORY, UNKNOWN

_MISSED = "which saves, undo and the solver miss"
_UNREPEATABLE = "which saves, undo and the solver cannot repeat"
_CAUSES = {
    EffectKind.CHANGE: f"this changes {{}}, {_MISSED}; keep the fact in a story field",
    EffectKind.ADVANCE: (
        f"{{}} is an iterator, with a position {_MISSED}; "
        "count in a story field, or use `game.vary` for lines"
    ),
    EffectKind.ASSIGN_NON_FIELD: (
        f"this sets the story attribute '{{}}', {_MISSED} since it is not a field; "
        "declare it with a type and a default"
    ),
    EffectKind.INPUT: (
        f"the rules depend on `{{}}`, {_UNREPEATABLE}; "
        "use a story field, `game.start_timer` for time, or `game.choice` for chance"
    ),
    EffectKind.READ_FILE: (
        f"the rules read a file through {{}}, {_UNREPEATABLE}; "
        "read fixed data at the top of the module, and keep facts in the story"
    ),
    EffectKind.DRAW_OWN: f"{{}} is a random generator, with a state {_MISSED}; use `game.choice`",
    EffectKind.DRAW: (
        "`{}` gives a new result each time this is evaluated; "
        "draw with `game.choice` in a script, and keep the result in the story"
    ),
    EffectKind.TAKE_ORDER: (
        "this depends on the order of a set, which differs on each launch; "
        "use `sorted(...)` or a list"
    ),
    EffectKind.VARY_BY_LAUNCH: varying_default("{}"),
    EffectKind.READ: (
        f"the rules read {{}}, and code that is only for show changes it, {_MISSED}; "
        "keep the fact in a story field that only scripts change"
    ),
}
_DRAW_IN_SCRIPT = "the solver cannot follow `{}`; use `game.choice`, whose every outcome it tries"

_Findings = tuple[list[Fault], list[Fault]]
_FOUND: WeakKeyDictionary[LoadedAdventure, _Findings] = WeakKeyDictionary()


def find_hidden_state(adventure: LoadedAdventure) -> list[Fault]:
    """A fault for each place where the rules depend on something outside the `State`.

    A script's calls of the `random` module are not among them: see `find_random_draws`.
    """
    return list(_findings(adventure)[0])


def find_random_draws(adventure: LoadedAdventure) -> list[Fault]:
    """A fault for each place where a script uses the `random` module for more than speech."""
    return list(_findings(adventure)[1])


def _findings(adventure: LoadedAdventure) -> _Findings:
    if adventure not in _FOUND:
        tracer = Tracer(adventure.story)
        story = StorySource(adventure, tracer)
        effects, unannotated = _effects_by_role(adventure, story, tracer), story.unannotated()
        draws = {each for each in effects[Role.SCRIPT] if each.kind is EffectKind.DRAW}
        for role in (Role.SCRIPT, Role.CONDITION):  # there, an unknown field is a fault of its own
            effects[role] = {
                each
                for each in effects[role]
                if each.kind is not EffectKind.ASSIGN_NON_FIELD or each.subject in unannotated
            }
        rules = (effects[Role.SCRIPT] - draws) | effects[Role.CONDITION] | effects[Role.NEW_STORY]
        show = effects[Role.SHOW] | effects[Role.SHOWN_VALUE]
        hidden = [each for each in rules if each.kind is not EffectKind.READ]
        hidden += _reads_of_show(rules, show, tracer.access)
        _FOUND[adventure] = (
            _in_order([*story.faults(), *_faults(hidden, story)]),
            _in_order(
                Fault(_DRAW_IN_SCRIPT.format(each.subject), each.where) for each in draws - rules
            ),
        )
    return _FOUND[adventure]


def _effects_by_role(
    adventure: LoadedAdventure, story: StorySource, tracer: Tracer
) -> dict[Role, set[Effect]]:
    effects: dict[Role, set[Effect]] = {each: set() for each in Role}
    arguments = {Role.CONDITION: STORY, Role.SHOWN_VALUE: STORY, Role.NEW_STORY: None}
    for function, role, where in (*entry_points(adventure), *story.default_factories()):
        effects[role] |= tracer.effects_of(function, arguments.get(role, UNKNOWN), where)
    # A story method that no traced code calls may yet be reached in a way that tracing misses.
    for name, member in [each for kind in story.classes for each in vars(kind).items()]:
        method = member.fget if isinstance(member, property) else member
        if isinstance(method, FunctionType) and method not in tracer.reached:
            role = Role.NEW_STORY if name in ("__init__", "__post_init__") else Role.SCRIPT
            effects[role] |= tracer.effects_of(method, STORY, source_of(method))
    return effects


def _reads_of_show(rules: set[Effect], show: set[Effect], access: ValueAccess) -> Iterator[Effect]:
    """The rules' reads of what only ambient, draw and label functions change."""
    reported = {each.subject for each in rules if each.kind is EffectKind.CHANGE}
    changed: dict[int, set[object]] = {}
    for each in show:
        if each.kind is EffectKind.CHANGE and each.slot and each.subject not in reported:
            changed.setdefault(each.slot.identity, set()).add(each.slot.key)

    @cache
    def is_changed(read: Slot) -> bool:
        return any(
            identity in changed and (key is None or changed[identity] & {None, key})
            for identity, key in access.slots_within(read)
        )

    for each in rules if changed else ():
        if each.kind is EffectKind.READ and each.slot and is_changed(each.slot):
            yield each


def _faults(effects: Iterable[Effect], story: StorySource) -> Iterator[Fault]:
    unannotated = story.unannotated()
    attributes = {
        class_attribute_label(kind, name): name for kind in story.classes for name in unannotated
    }
    for each in effects:
        if each.kind is EffectKind.ASSIGN_NON_FIELD and each.subject in unannotated:
            yield story.not_a_field(each.subject)
        elif each.kind is EffectKind.CHANGE and each.subject in attributes:
            yield story.not_a_field(attributes[each.subject])
        elif each.kind in _CAUSES:
            yield Fault(_CAUSES[each.kind].format(each.subject), each.where)


def _in_order(faults: Iterable[Fault]) -> list[Fault]:
    """One fault for each line, sorted by file and line."""
    by_place: dict[tuple[str, int], Fault] = {}
    for each in sorted(faults, key=lambda each: each.cause):
        by_place.setdefault(place_order(each), each)
    return [by_place[each] for each in sorted(by_place)]
