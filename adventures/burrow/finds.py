"""What lies buried between the rooms."""

from widescene import line

from .warren import describe

_COUNTS = {
    "ammonite": 9,
    "bone": 12,
    "bottle": 2,
    "broken_bowl": 4,
    "fossil_fish": 2,
}  # as on the map


def _all(kind: str) -> list[str]:
    return [f"{kind}_{number}" for number in range(_COUNTS[kind])]


describe(
    *_all("ammonite"),
    tilda=line("An ammonite. I've chipped a claw on better."),
    pip=line("The postmaster's grandfather! Still on his round."),
)
describe(
    *_all("bone"),
    tilda=line("Some dog's savings."),
    pip=line("A dragon's! A small dragon's. A chicken's."),
)
describe(
    *_all("bottle"),
    tilda=line("People plant them. They never come up."),
    pip=line("No message. I've written back anyway."),
)
describe(
    *_all("broken_bowl"),
    tilda=line("Roman. They never washed up."),
    pip=line("It was like that when I got here."),
)
describe(
    *_all("fossil_fish"),
    tilda=line("This was all sea once. Glad I missed it."),
    pip=line("He's waiting for the tide. Nobody tell him."),
)
