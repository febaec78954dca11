"""`MaskDocument`: a walk mask that is being painted, with undo."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ..faults import Fault
from ..model.loaded import LoadedScene
from ..space import Shape
from ..walk import WalkGrid
from ..walk.mask import Cells, read_mask
from ..walk.resample import Geometry
from .draft_store import DraftStore, MaskResize
from .mask_file import MaskFile, guesses
from .mask_layers import MaskLayer, compose
from .undo_stack import UndoStack


class _Stroke(NamedTuple):
    forward: MaskLayer
    inverse: MaskLayer  # undoes it once it has been saved


class MaskDocument:
    """Each whole stroke is stored at once, and the next launch goes on from there."""

    grid: WalkGrid  # as of the last whole stroke
    cells: Cells  # with the stroke that is under way
    saved: WalkGrid  # with no unsaved strokes
    _touched: Cells  # by the stroke that is under way

    def __init__(self, file: MaskFile, legacy: Path | None = None) -> None:
        self.file = file
        self.steps: UndoStack[_Stroke | MaskResize] = UndoStack()
        self._postponed: object = None  # the mismatch to which the author said "Not now"
        self._guesses: list[Geometry] = []  # in the order in which they are offered
        self._notice_after_reload = ""  # to repeat after the reload that a write causes
        for resize in file.record.resizes[-1:]:
            if resize.after == file.version:
                self.steps.push(resize)
        self._compose()
        if legacy:
            with suppress(Fault, OSError):
                self._import(legacy)

    @property
    def unsaved(self) -> bool:
        return self.file.mismatch is not None or not np.array_equal(self.cells, self.saved.cells)

    @property
    def awaits_answer(self) -> bool:
        """Whether the file does not fit the scene, and the author has yet to say what to do."""
        mismatch = self.file.mismatch
        return mismatch is not None and (mismatch, self.file.geometry) != self._postponed

    def take_notice(self) -> str:
        pending_notice, self.file.pending_notice = self.file.pending_notice, ""
        return pending_notice

    def rebase(self, scene: LoadedScene, store: DraftStore) -> None:
        """Take up a reloaded scene. Unsaved strokes stay, even those that now lie outside it."""
        stroke = self._finish_stroke()
        self.file.attach(scene, store)
        self.file.pending_notice = self.file.pending_notice or self._notice_after_reload
        self._notice_after_reload = ""
        if stroke:
            self._add(stroke)
        self._compose()

    def paint(self, covered: Cells, walkable: bool) -> None:
        """Add to the stroke that is under way.

        Where nothing has said where the ground is, it is everywhere. The first walkable stroke
        would then change nothing, so it becomes the only ground.
        """
        is_first = not (self.file.version or self.file.record.strokes or self._touched.any())
        if walkable and is_first and covered.any() and self.cells.all():
            self.cells[:], self._touched[:] = False, True
        self.cells[covered] = walkable
        self._touched |= covered

    def fill(self, area: Shape, walkable: bool) -> None:
        grid = self.grid
        self.paint(grid.from_shapes([area], grid.size, grid.cell, grid.origin).cells, walkable)

    def commit(self) -> None:
        """End a stroke."""
        if stroke := self._finish_stroke():
            with suppress(Fault):  # a broken file is no reason to lose the stroke
                self.file.refresh()
            self._add(stroke)
            self._compose()

    def undo(self, *, redo: bool = False) -> None:
        if (step := self.steps.top(redo=redo)) is None:
            return
        try:
            if isinstance(step, _Stroke):
                with suppress(Fault):
                    self.file.refresh()
                self._swap(*(reversed(step) if redo else step))
            else:
                step = self._redo_resize(step) if redo else self._undo_resize(step)
            self.steps.move(step, redo=redo)
        finally:
            self._compose()

    def save(self) -> None:
        """Merges in changes on disk first, but stops if the file has gone or no longer fits."""
        file, seen = self.file, self.file.version
        try:
            file.refresh()
        except Fault as fault:
            cause = f"not saved over, but the strokes are kept: {fault.cause}"
            raise Fault(cause, fault.where) from fault
        self._compose()
        if file.version != seen and (file.mismatch or not file.version):
            file.pending_notice = (
                f"Not saved yet. {file.pending_notice or f'{file.path.name} has changed on disk.'}"
            )
            return
        note = file.record.note
        if resize := file.save(self.cells):
            self.steps.push(resize)
            self._announce(
                f"Saved {file.path.name} to fit the scene. Ctrl+Z puts the old one back."
            )
        elif note:
            self._announce(f"Saved. {note}")
        self._compose()

    def postpone(self) -> None:
        self._postponed = self.file.mismatch, self.file.geometry

    def keep_file(self) -> None:
        """Let a mismatched file of the right size move and scale with the scene."""
        if (mismatch := self.file.mismatch) and mismatch.layer.geometry.size == self.grid.size:
            self.steps.push(self.file.keep_cells(mismatch))
            self._compose()

    def guess_again(self) -> None:
        """Try the next geometry, for a mismatched file whose own is not known."""
        if (mismatch := self.file.mismatch) and not mismatch.known:
            shown = mismatch.layer.geometry
            for each in [shown, *guesses(shown.size, self.file.scene)]:
                if each not in self._guesses:
                    self._guesses.append(each)
            fitting = (each for each in self._guesses if each.size == shown.size)
            options = [each for each in fitting if each != self.file.geometry]
            guess = options[(options.index(shown) + 1) % len(options)]
            self.file.update(
                mask=structs.replace(
                    mismatch, layer=structs.replace(mismatch.layer, geometry=guess)
                )
            )
            self._compose()

    def _undo_resize(self, resize: MaskResize) -> MaskResize | None:
        self.file.refresh()
        name = self.file.path.name
        if not self.file.revert(resize):
            self.file.pending_notice = (
                f"{name} has changed on disk since the resize, so that is not undone."
            )
            return None
        self._postponed = None
        self._announce(f"{name} is back as it was before the resize.")
        return resize

    def _redo_resize(self, resize: MaskResize) -> MaskResize | None:
        self.file.refresh()
        if self.file.mismatch != resize.before:
            return None
        if resize.resampled:
            return self.file.save(compose(self.file.layers(), self.file.geometry))
        return self.file.keep_cells(resize.before)

    def _import(self, path: Path) -> None:
        """A legacy draft is a whole mask, with no record of the version that it was painted on."""
        file, cells = self.file, read_mask(path)
        size = cells.shape[1], cells.shape[0]
        known = [each.geometry for each in file.saved_layers() if each.geometry.size == size]
        geometry = known[0] if known else guesses(size, file.scene)[0]
        under = compose(file.layers(), geometry)
        # If the mask is the newer, ground that only it has may be someone's later work.
        is_stale = file.path.exists() and file.path.stat().st_mtime > path.stat().st_mtime
        applied = cells | under if is_stale else cells
        if (applied != under).any():
            self._add(self._stroke(geometry, under, applied, applied != under))
        if (cells != applied).any():
            self.steps.offer_redo(self._stroke(geometry, applied, cells, cells != applied))
        if is_stale and (cells != under).any():
            file.pending_notice = (
                f"{file.path.name} has changed on disk since this draft. Only the draft's walkable "
                "ground was added: Ctrl+Z takes it off, and Ctrl+Y adds its blocked ground."
            )
            file.update(note=f"An older draft was merged into the newer {file.path.name}.")
        self._compose()
        if file.is_stored:
            path.replace(path.with_suffix(".imported"))

    def _finish_stroke(self) -> _Stroke | None:
        before, touched = self.grid.cells, self._touched
        self._touched = np.zeros_like(touched)
        if not (changed := self.cells != before).any():
            return None
        return self._stroke(self.file.geometry, before, self.cells, touched | changed)

    def _add(self, stroke: _Stroke) -> None:
        self._swap(stroke.inverse, stroke.forward)
        self.steps.push(stroke)

    @staticmethod
    def _stroke(geometry: Geometry, before: Cells, after: Cells, touched: Cells) -> _Stroke:
        forward = MaskLayer.stroke(geometry, after, touched)
        return _Stroke(forward, MaskLayer.stroke(geometry, before, before != after))

    def _swap(self, old: MaskLayer, new: MaskLayer) -> None:
        """Take a stroke off if it is still unsaved, else paint its opposite."""
        strokes = self.file.record.strokes
        others = tuple(each for each in strokes if each.id != old.id)
        self.file.update(strokes=others if others != strokes else (*strokes, new))

    def _announce(self, text: str) -> None:
        self.file.pending_notice = self._notice_after_reload = text

    def _compose(self) -> None:
        geometry = self.file.geometry
        self.cells = compose(self.file.layers(), geometry)
        self.grid = geometry.grid(self.cells)
        self.saved = geometry.grid(compose(self.file.saved_layers(), geometry))
        self._touched = np.zeros_like(self.cells)
