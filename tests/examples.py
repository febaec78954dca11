"""How many examples a slow property tries."""

from hypothesis import settings


def examples(quick, long):
    """The first number in the default profile, and the second in any other."""
    is_quick = settings().max_examples == settings.get_profile("quick").max_examples
    return quick if is_quick else long
