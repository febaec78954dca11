"""Warns of hints that no player would ever be given."""

from collections.abc import Iterator

from ..faults import CheckWarning
from ..loaders.project import Project
from .context import CheckContext, if_fully_loaded


@if_fully_loaded
def check_hints_are_on(context: CheckContext) -> Iterator[CheckWarning]:
    adventure = context.adventure
    options = (it for each in adventure.dialogues.values() for it in each if it.hints)
    places = [each.where for each in adventure.hints] + [each.where for each in options]
    if places and not adventure.gives_hints:
        yield CheckWarning(
            "these hints are never shown; add hints=True to the Adventure", places[0]
        )


@if_fully_loaded
def check_hints_have_a_proof(context: CheckContext) -> Iterator[CheckWarning]:
    """A proof may take minutes, so this knows only of one that has been tried on these files."""
    if context.adventure.gives_hints:
        from ..solver.guides import cache_path, read_cached  # slow to import

        guide = read_cached(cache_path(Project(context.project), context.adventure))
        if guide and guide.trouble:
            yield CheckWarning(
                f"players get no hints, since {guide.trouble}", context.adventure.where
            )
