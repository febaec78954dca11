"""`Hub`: the list of a project's adventures."""

from collections.abc import Collection
from pathlib import Path

from ..faults import Fault
from ..loaders.project import Project
from ..render.previews import render_cover
from ..ui import Ui
from ..ui.shelf import Cover, on_page, pages_for, shelf
from .save_slots import SaveSlots


class Hub:
    def __init__(self, project: Project, data: Path, title: str) -> None:
        self._project, self._data, self._title = project, data, title
        self._slots: dict[str, SaveSlots] = {}
        self._names = project.names()
        self._covers: dict[str, Cover] = {}
        self._page = 0

    def turn(self, pages: int) -> None:
        self._page = min(max(self._page + pages, 0), pages_for(len(self._names)) - 1)

    def forget(self, name: str) -> None:
        """Draw an adventure's cover again, since its files may have changed."""
        self._covers.pop(name, None)

    def lay_out(self, ui: Ui, started: Collection[str]) -> None:
        """Each frame loads one more adventure, so that a click never waits for them all."""
        shown = on_page(self._names, self._page)
        if missing := [name for name in shown if name not in self._covers]:
            self._covers[missing[0]] = self._load_cover(missing[0])
        covers = {name: self._covers.get(name) or Cover.blank(name) for name in self._names}
        for name in shown:
            covers[name] = covers[name]._replace(started=name in started or self._is_saved(name))
        shelf(ui, self._title, list(covers.values()), self._page)

    def _is_saved(self, name: str) -> bool:
        return name in self._slots and bool(self._slots[name].filled())

    def _load_cover(self, name: str) -> Cover:
        try:
            adventure = self._project.load(name)
            self._slots[name] = SaveSlots(self._data, adventure)
            return Cover(name, adventure.title, adventure.blurb, *render_cover(adventure))
        except Fault:  # choosing it shows the fault; the others must still be playable
            return Cover(name, name, "")
