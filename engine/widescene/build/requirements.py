"""Which installed packages a package needs, by their metadata."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError


def with_requirements(
    names: Iterable[str], without: Container[str] = ()
) -> dict[str, Distribution]:
    """These and all that they require, but for extras, each by its `normalized_name`."""
    found: dict[str, Distribution] = {}
    pending = list(names)
    while pending:
        name = normalized_name(pending.pop())
        with suppress(PackageNotFoundError):  # one that only another system needs
            if name not in found and name not in without:
                found[name] = Distribution.from_name(name)
                wanted = (each for each in found[name].requires or () if "extra ==" not in each)
                pending += (re.split(r"[^\w.-]", each)[0] for each in wanted)
    return found


def normalized_name(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()
