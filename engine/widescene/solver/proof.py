"""`Proof`: the solver's report, and its text."""

from dataclasses import dataclass, field

from .verdict import Verdict

_MEANINGS = {
    "winnable": "a win can be reached from every state",
    "dead-ends": "it can be won, but play can also get stuck",
    "unwinnable": "no play leads to a win",
    "error": "a script or a condition has a fault",
    "inconclusive": "nothing is proved",
}
_ENDINGS = {
    True: "can be reached",
    False: "cannot be reached",
    None: "is not known to be reachable",
}


@dataclass(frozen=True)
class Proof:
    """Steps are calls on a `Player`, such as `use("well", using="rod")`."""

    verdict: Verdict
    states: int
    walkthrough: list[str] = field(default_factory=list)
    dead_end: list[str] = field(default_factory=list)  # the way to a dead end, or to the error
    error: str | None = None
    cause: str | None = None  # if inconclusive: why
    explanation: list[str] = field(default_factory=list)  # of the dead end, in sentences
    # Which of "walkthrough" and "dead_end" may not be the shortest.
    not_shortest: list[str] = field(default_factory=list)
    # Whether each named ending can be reached, or None if that is not known.
    endings: dict[str, bool | None] = field(default_factory=dict)
    farthest: list[str] = field(default_factory=list)  # if unwinnable: how far play gets
    # By kind; empty unless the search was complete.
    never_reached: dict[str, list[str]] = field(default_factory=dict)
    # Sentences on the things that can never be clicked, and the steps that are never in time.
    impossible: list[str] = field(default_factory=list)
    # If a limit came first: the variables with the most values.
    multipliers: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        count = f" ({self.states:,} state{'s' * (self.states > 1)})" if self.states else ""
        parts = [f"{self.verdict}: {_MEANINGS[self.verdict]}{count}"]
        parts += filter(None, [self.cause])
        if self.multipliers:
            parts.append(f"What multiplies the states: {', '.join(self.multipliers)}")
        parts += self._steps("walkthrough", "walkthrough")
        parts += self._steps("dead_end", f"way to the {'error' if self.error else 'dead end'}")
        if self.error:
            parts.append(self.error)
        elif self.dead_end:
            last = f"No win is left after step {len(self.dead_end)}, {self.dead_end[-1]}."
            parts.append("\n".join([last, *self.explanation]))
        elif self.explanation:
            parts.append("\n".join(self.explanation))
        parts += _numbered_list("Play gets as far as this, at the farthest:", self.farthest)
        if self.endings:
            rows = (f"  {name!r} {_ENDINGS[each]}" for name, each in self.endings.items())
            parts.append("\n".join(["Endings:", *rows]))
        for kind, names in self.never_reached.items():
            parts.append(f"Never reached, {kind}: {', '.join(names)}")
        parts += filter(None, ["\n".join(self.impossible)])
        return "\n\n".join([*parts, *self.assumptions])

    def _steps(self, name: str, what: str) -> list[str]:
        title = f"A short {what}, though perhaps not the shortest:"
        return _numbered_list(
            title if name in self.not_shortest else f"Shortest {what}:", getattr(self, name)
        )


def _numbered_list(title: str, steps: list[str]) -> list[str]:
    rows = (f"{number:4}. {step}" for number, step in enumerate(steps, start=1))
    return ["\n".join([title, *rows])] if steps else []
