"""What a benchmark reports, and how it is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Row:
    """One ratio. With `more_is_better` the targets are floors, and otherwise ceilings."""

    work: str
    ratio: float
    detail: str  # the figures that the ratio was made from, with their units
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False

    def meets(self, target: float) -> bool:
        return self.ratio >= target if self.more_is_better else self.ratio <= target


def median(samples: Sequence[float]) -> float:
    return float(np.median(samples))


def p99(samples: Sequence[float]) -> float:
    return float(np.percentile(samples, 99))


def show(rows: Iterable[Row]) -> None:
    """Print a Markdown table, a row as soon as it is measured."""
    print("| Work | Ratio | Must | Aim | From |\n|---|---|---|---|---|")
    for row in rows:
        must, aim = (
            "" if target is None else f"{target:g}, {'met' if row.meets(target) else '**missed**'}"
            for target in (row.must, row.aim)
        )
        ratio = f"{row.ratio:,.0f}" if row.ratio >= 100 else f"{row.ratio:#.3g}"
        print(f"| {row.work} | {ratio} | {must} | {aim} | {row.detail} |", flush=True)
