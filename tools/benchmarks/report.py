"""What a benchmark reports, and how it is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Row:
    work: str
    ratio: float
    detail: str  # the figures that the ratio was made from, with their units


def median(samples: Sequence[float]) -> float:
    return float(np.median(samples))


def p99(samples: Sequence[float]) -> float:
    return float(np.percentile(samples, 99))


def show(rows: Iterable[Row]) -> None:
    """Print a Markdown table, a row as soon as it is measured."""
    print("| Work | Ratio | From |\n|---|---|---|")
    for row in rows:
        ratio = f"{row.ratio:,.0f}" if row.ratio >= 100 else f"{row.ratio:#.3g}"
        print(f"| {row.work} | {ratio} | {row.detail} |", flush=True)
