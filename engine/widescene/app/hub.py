"""`Hub`: the list of a project's adventures."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from ..faults import Fault
from ..loaders import Project
from ..ui import Layout
from ..ui.shelf import PER_PAGE, Cover, shelf
from .pictures import opening_picture


class Hub:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._names = project.names()
        self._covers: dict[str, Cover] = {}
        self._page = 0

    @property
    def shown(self) -> list[str]:
        return self._names[self._page * PER_PAGE :][:PER_PAGE]

    def turn(self, pages: int) -> None:
        self._page = min(max(self._page + pages, 0), self._pages - 1)

    def forget(self, name: str) -> None:
        """Draw an adventure's cover again, since its files may have changed."""
        self._covers.pop(name, None)

    def lay_out(self, layout: Layout, started: Collection[str]) -> None:
        covers = [replace(self._cover(name), started=name in started) for name in self.shown]
        shelf(layout, covers, self._page, self._pages)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._names) / PER_PAGE))

    def _cover(self, name: str) -> Cover:
        if name not in self._covers:
            try:
                adventure = self._project.load(name)
                picture, focus = opening_picture(adventure)
                self._covers[name] = Cover(name, adventure.title, adventure.blurb, picture, focus)
            except Fault:  # choosing it shows the fault; the others must still be playable
                self._covers[name] = Cover(name, name, "")
        return self._covers[name]
