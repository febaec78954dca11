"""`MaskFile`: a scene's `.walk` file with the unsaved strokes on it, kept in step with the disk.

Works out where a mask lies in its scene, since a `.walk` file does not say.
"""

import zlib
from contextlib import suppress
from math import ceil

import numpy as np
from msgspec.structs import replace

from ..faults import Fault, SourceLocation
from ..files import read_limited, write_atomic
from ..loaders.walk_masks import find_mask, mask_name
from ..model.loaded import LoadedScene
from ..space import Size
from ..walk.mask import MAX_MASK_BYTES, Cells, mask_bytes, read_mask
from ..walk.resample import Geometry
from .draft_store import DraftStore, MaskResize, MaskVersion, Record
from .mask_layers import MaskLayer, compose, net_strokes

_DEFAULT_CELL = 10
_MOST_RESIZES = 8  # that a record keeps


def place(content: bytes, cells: Cells, record: Record, scene: LoadedScene) -> MaskVersion:
    """A file that was seen before lies where it did then. Any other is placed by its size."""
    now, last = Geometry.of(scene.mask), record.mask
    layer = MaskLayer.whole(now.grid(cells))
    size = layer.geometry.size
    earlier = [
        each for resize in reversed(record.resizes) for each in (resize.after, resize.before)
    ]
    for each in [last, *earlier]:
        if each and each.known and each.layer.pattern == layer.pattern:
            return MaskVersion(content, each.layer)

    was = last.layer.geometry if last and last.known and last.layer.geometry.size == size else now
    if size == now.size and last and was != now:
        # The scene and the file have both changed. Was the file made for the old scene or the new?
        as_old, as_new = ((compose([last.layer], each) != cells).sum() for each in (was, now))
        was = was if as_old < as_new else now
    if size == now.size and was == now:
        return MaskVersion(content, layer)
    guess = was if was != now else guesses(size, scene)[0]
    return MaskVersion(
        content, replace(layer, geometry=guess), known=False, wrong_size=size != now.size
    )


def guesses(size: Size, scene: LoadedScene) -> list[Geometry]:
    """Geometries that a mask of this size may have been painted for, the likeliest first."""
    now, sides = Geometry.of(scene.mask), scene.box.size
    stretched = max(side / count for side, count in zip(sides, size, strict=True))
    from_shapes = [
        cell
        for cell in (_DEFAULT_CELL, ceil(stretched), stretched)
        if (ceil(sides[0] / cell), ceil(sides[1] / cell)) == size
    ]
    cells, origins = [*from_shapes[:1], now.cell, _DEFAULT_CELL], [(0, 0), now.origin]
    candidates = dict.fromkeys(Geometry(at, cell, size) for cell in cells for at in origins)

    def likelihood(each: Geometry) -> float:
        shared_edges = sum(abs(a - b) < each.cell for a, b in zip(each.box, scene.box, strict=True))
        # A scene starts out as large as its view, with the default cell.
        was_default = each.cell == _DEFAULT_CELL and each.box.size == scene.view
        return shared_edges + 2.5 * was_default + 0.25 * (each.cell == now.cell)

    return sorted(candidates, key=likelihood, reverse=True)


class MaskFile:
    """All its state is the `record`, which two windows share through the store."""

    def __init__(self, scene: LoadedScene, store: DraftStore) -> None:
        self.record = Record()
        self.is_stored = True  # whether the store has the record as it now is
        self.has_moved = False  # whether the same file has been given another geometry
        self.pending_notice = ""  # for the author, who has yet to be told
        self.attach(scene, store)

    def attach(self, scene: LoadedScene, store: DraftStore) -> None:
        """Take up the scene as it has been loaded."""
        self.scene, self._store = scene, store
        self.geometry, self.path = Geometry.of(scene.mask), store.masks / mask_name(scene.name)
        self._exists = False
        with suppress(Fault):  # the file is being rewritten, and another reload will follow
            self.refresh(place_again=True)

    @property
    def version(self) -> MaskVersion | None:
        """The file on disk."""
        return self.record.mask if self._exists else None

    @property
    def mismatch(self) -> MaskVersion | None:
        """The file, if it was painted for another geometry than the scene's."""
        version = self.version
        return version if version and version.layer.geometry != self.geometry else None

    def saved_layers(self) -> list[MaskLayer]:
        """The file, or the floor. A file that was only resampled gives way to its original."""
        if not (version := self.version):
            return [MaskLayer.whole(self.scene.floor)]
        strokes: tuple[MaskLayer, ...] = ()
        for resize in reversed(self.record.resizes if self.mismatch else ()):
            if resize.resampled and resize.after.layer == version.layer:
                version, strokes = resize.before, resize.strokes + strokes
        return [version.layer, *strokes]

    def layers(self) -> list[MaskLayer]:
        """What the mask editor shows."""
        record = self.record
        inherited = [record.mask.layer] if record.mask and not self._exists else None
        return [*(inherited or self.saved_layers()), *record.strokes]

    def refresh(self, *, place_again: bool = False) -> None:
        """Merge the strokes onto what is now on disk. Raises `Fault` for a broken file."""
        try:
            stored = self._store.read(self.scene.name) if self.is_stored else None
        except Fault as fault:
            stored, self.pending_notice = None, f"{fault.cause.capitalize()}."
        was, record = self.record, stored or self.record
        self.record, self._exists = record, record.mask is not None and not record.old_name
        version = self._read(place_again=place_again)
        self._exists = version is not None
        if record.old_name and record.mask and not version and (record.strokes or not place_again):
            old = mask_name(record.old_name)
            self.update(note=f"The scene was renamed, so its draft starts from {old}.")
        elif record.strokes and not _same_cells(version, record.mask):
            base = record.mask.layer if record.mask else MaskLayer.whole(self.scene.floor)
            note = (
                f"{self.path.name} has changed on disk. Your strokes were merged into the new mask."
                if version
                else f"{self.path.name} has been deleted. Your strokes are now on the floor."
            )
            strokes = net_strokes(base, record.strokes)
            self.update(mask=version, strokes=strokes, note=note, old_name="")
            self.pending_notice = self.record.note
        else:
            self.update(mask=version, old_name="")
        if self.record.note != was.note:
            self.pending_notice = self.record.note or self.pending_notice

    def update(self, **changes: object) -> None:
        """Change some fields of the record, and store it if that is possible."""
        record = replace(self.record, **changes)
        if not record.strokes:
            record = replace(record, note="")
        old, new = self.record.mask, record.mask
        if old and new and old.content == new.content and old.layer != new.layer:
            self.has_moved = True
        if record != self.record or not self.is_stored:
            self.record, self.is_stored = record, False
            with suppress(OSError):
                self._store.write(self.scene.name, record)
                self.is_stored = True

    def save(self, cells: Cells) -> MaskResize | None:
        """Write these cells for the scene's geometry. Gives the resize, if the file needed one."""
        if not cells.any():
            raise Fault("a mask needs at least one walkable cell")
        record, before = self.record, self.mismatch
        layer = MaskLayer.whole(self.geometry.grid(cells))
        # If an earlier version has the same cells, reuse its bytes, so that the file shows no diff.
        versions = [self.version, *(each.before for each in record.resizes)]
        same = (each.content for each in versions if each and each.layer.pattern == layer.pattern)
        after = MaskVersion(next(same, None) or zlib.compress(mask_bytes(cells), 1), layer)
        resize = MaskResize(before, record.strokes, after) if before else None
        if resize:  # first, so that the old file is safe if the process is killed
            self.update(resizes=(*record.resizes, resize)[-_MOST_RESIZES:])
        try:
            self._write(after)
        except Fault:
            self.update(resizes=record.resizes)
            raise
        self.update(mask=after, strokes=(), old_name="")
        return resize

    def keep_cells(self, before: MaskVersion) -> MaskResize:
        """Give a mismatched file of the right size the scene's geometry. It writes nothing."""
        after = MaskVersion(before.content, replace(before.layer, geometry=self.geometry))
        resize = MaskResize(before, (), after, resampled=False)
        self.update(mask=after, resizes=(*self.record.resizes, resize)[-_MOST_RESIZES:])
        return resize

    def revert(self, resize: MaskResize) -> bool:
        """Put back the file and strokes from before a resize, unless the file has changed since."""
        strokes, geometry = self.record.strokes, resize.after.layer.geometry
        if not _same_cells(self.version, resize.after):
            # Later strokes that were saved and then undone are no obstacle.
            if not np.array_equal(compose(self.layers(), geometry), resize.after.layer.values()):
                return False
            strokes = ()
        self._write(resize.before)
        resizes = tuple(each for each in self.record.resizes if each != resize)
        self.update(mask=resize.before, strokes=resize.strokes + strokes, resizes=resizes)
        return True

    def _read(self, *, place_again: bool) -> MaskVersion | None:
        if not (path := find_mask(self.scene.name, self._store.masks)):
            return None
        last, data = self.record.mask, read_limited(path, "walk mask", MAX_MASK_BYTES)
        content = zlib.compress(data, 1)
        if last and last.content == content:
            has_come_to_fit = place_again and last.layer.geometry.size == self.geometry.size
            if not (last.wrong_size and has_come_to_fit):
                return last
        return place(content, read_mask(path), self.record, self.scene)

    def _write(self, version: MaskVersion) -> None:
        try:
            if not (self.version and self.version.content == version.content):
                write_atomic(self.path, zlib.decompress(version.content))
        except OSError as error:
            cause = f"cannot save, but the strokes are kept: {error.strerror}"
            raise Fault(cause, SourceLocation(self.path)) from error
        self._exists = True


def _same_cells(one: MaskVersion | None, other: MaskVersion | None) -> bool:
    return one.layer.pattern == other.layer.pattern if one and other else one is other
