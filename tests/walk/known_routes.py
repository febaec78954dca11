"""Reads a mask together with the routes on it whose shortest lengths are known."""

import csv

from widescene.walk import WalkGrid


def known_routes(mask):
    """The grid, and each route's start, goal and length, in pixels at 10 to a cell."""
    with mask.with_suffix(".routes.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert rows

    def centre(row, end):
        return int(row[f"{end}_x"]) * 10 + 5, int(row[f"{end}_y"]) * 10 + 5

    return WalkGrid.load(mask), [
        (centre(row, "start"), centre(row, "goal"), float(row["euclidean"]) * 10) for row in rows
    ]
