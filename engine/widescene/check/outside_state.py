"""Warns where the rules depend on something that is not in the `State`."""

from collections.abc import Iterator

from ..faults import CheckWarning
from ..hidden_state import find_hidden_state, find_random_draws
from .context import CheckContext, if_fully_loaded


@if_fully_loaded
def check_outside_state(context: CheckContext) -> Iterator[CheckWarning]:
    """Globals, closures, the clock, a set's order, and draws from the `random` module."""
    for each in (*find_hidden_state(context.adventure), *find_random_draws(context.adventure)):
        yield CheckWarning(each.cause, each.where)
