"""`ResizeCard`: offers to resample a mask for its scene's new geometry, above a preview."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect
from pygame.event import Event

from ..camera import Framing
from ..input.keys import has_control
from ..space import Box, Point
from ..stage import Stage
from ..ui.actions import BlockClicks, UiAction
from ..walk import WalkGrid
from ..walk.resample import Geometry, Losses, find_losses, resample, source_indices
from . import overlay
from .debug_draw import DebugDraw
from .draft_store import MaskVersion
from .drafts import is_drafts_key
from .mask_document import MaskDocument
from .mask_layers import MaskLayer

_HEIGHT = 150  # units
_MARGIN, _NOTICE = 20, 84  # units, round the preview and below it
_CROPPED = (255, 40, 40, 130)
_LEAST_ZOOM = 0.1  # a larger scene is shown in part, and can be panned
_MARKS = 12  # of each kind of loss


@dataclass(frozen=True)
class ResizeAnswer(UiAction):
    label: str
    keys: tuple[int, ...]
    apply: Callable[[MaskDocument], object]


SAVE = ResizeAnswer(
    "Save as shown (Enter)", (pygame.K_RETURN, pygame.K_KP_ENTER), MaskDocument.save
)
KEEP = ResizeAnswer("Keep the file as it is (K)", (pygame.K_k,), MaskDocument.keep_file)
GUESS = ResizeAnswer("Another guess (Tab)", (pygame.K_TAB,), MaskDocument.guess_again)
POSTPONE = ResizeAnswer("Not now (Esc)", (pygame.K_ESCAPE,), MaskDocument.postpone)


class ResizeCard:
    def __init__(self) -> None:
        self._aimed: tuple[Box, Rect] | None = None
        self._losses = lru_cache(maxsize=1)(_losses)

    def handle(self, event: Event, hovered: UiAction | None, document: MaskDocument) -> bool:
        """Leaves panning, zooming, undo and saving to the mask editor."""
        if event.type == pygame.KEYDOWN:
            if has_control(event):
                return not is_drafts_key(event)
            answers = (each for each in (SAVE, KEEP, GUESS, POSTPONE) if event.key in each.keys)
            answer: UiAction | None = next(answers, None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button != pygame.BUTTON_MIDDLE:
            answer = hovered
        else:
            return False
        if isinstance(answer, ResizeAnswer):
            answer.apply(document)
        return True

    def aim_camera(
        self, document: MaskDocument | None, stage: Stage, debug_draw: DebugDraw
    ) -> None:
        """Frame the scene and the old mask below the card, and let go when the card has gone."""
        camera, area, view = stage.camera, debug_draw.ui.area, debug_draw.view
        if not (document and (mismatch := document.file.mismatch)):
            if self._aimed:
                self._aimed = None
                stage.override_camera(None)
            return
        box = Box.bounding([*mismatch.layer.geometry.box.corners, *document.grid.box.corners])
        if self._aimed != (box, area) or camera.override is None:
            self._aimed = box, area
            side, above, below = map(debug_draw.ui.px, (_MARGIN, _HEIGHT + _MARGIN, _NOTICE))
            room = max(1, area.w - 2 * side), max(1, area.h - above - below)
            scale = min(room[0] / box.size[0], room[1] / box.size[1])  # window to scene pixels
            centre = box.centre[0], box.centre[1] - (above - below) / 2 / scale
            fits = (zoom := scale / view.scale) >= _LEAST_ZOOM
            stage.override_camera(
                Framing(centre, zoom) if fits else Framing(stage.player.at, _LEAST_ZOOM)
            )

    def draw(self, debug_draw: DebugDraw, document: MaskDocument) -> None:
        mismatch, now = document.file.mismatch, document.file.geometry
        assert mismatch
        ui, px = debug_draw.ui, debug_draw.ui.px
        losses, cropped = self._losses(mismatch.layer, now)
        seen = cropped.cells[debug_draw.cells_in_view(cropped)]
        debug_draw.shade(cropped, seen.astype(int), [overlay.CLEAR, _CROPPED])
        corners = mismatch.layer.geometry.box.corners
        debug_draw.line(corners, ui.theme.accent, closed=True)
        debug_draw.tag("old mask", corners[0], ui.theme.accent)
        marks = [(each.at, "closed") for each in losses.passages[:_MARKS]]
        for point, text in marks + [(each.centre, "too narrow") for each in losses.strips[:_MARKS]]:
            debug_draw.cross(point, overlay.OBSTACLE)
            debug_draw.tag(text, point, overlay.OBSTACLE)

        card = Rect(0, ui.area.top + px(8), px(770), px(_HEIGHT - 8))
        card.centerx = ui.area.centerx
        ui.panel(card, ui.theme.panel)
        ui.clickable(card, BlockClicks())
        heading, text = describe(mismatch, now, losses, bool(cropped.cells.any()))
        left, room = card.left + px(20), (card.w - px(40), px(58))
        top = ui.put(ui.text(heading, 19, ui.theme.accent), topleft=(left, card.top + px(8))).bottom
        ui.put(ui.text_within(text, 15, ui.theme.text, room, centred=False), topleft=(left, top))
        buttons = [SAVE, POSTPONE]
        if mismatch.layer.geometry.size == now.size:
            buttons.insert(1, KEEP)
        elif not mismatch.known:
            buttons.insert(1, GUESS)
        for index, answer in enumerate(buttons):
            rect = Rect(left + index * px(246), card.bottom - px(44), px(238), px(34))
            ui.button(rect, answer.label, answer, main=index == 0)


def describe(
    mismatch: MaskVersion, now: Geometry, losses: Losses, cropped: bool
) -> tuple[str, str]:
    """The card's heading and text."""
    old = mismatch.layer.geometry
    if mismatch.known:
        heading = "This scene has changed since its mask was painted"
        pairs = zip(_details(old), _details(now), strict=True)
        changes = [f"{name} from {was} to {new}" for (name, was), (_, new) in pairs if was != new]
        text = f"Changed: {', '.join(changes)}. The ground stays where it was, as shown below."
    else:
        heading = "This mask may have been painted for another size, cell or origin"
        guess = ", ".join(f"{name} {value}" for name, value in _details(old))
        text = f"The file does not say which. Shown below is a guess: {guess}."
    if cropped:
        text += " Red ground is outside the scene, and is cropped."
    if count := len(losses.passages) + len(losses.strips):
        text += f" Narrow ground is lost in {count} marked place{'s' * (count > 1)}."
    return heading, f"{text} Ctrl+Z undoes the save."


def _details(geometry: Geometry) -> list[tuple[str, str]]:
    def pair(point: Point) -> str:
        return f"({point[0]:.8g}, {point[1]:.8g})"

    cell = f"{geometry.cell:.4g}"
    return [("size", pair(geometry.box.size)), ("cell", cell), ("origin", pair(geometry.origin))]


def _losses(mask: MaskLayer, target: Geometry) -> tuple[Losses, WalkGrid]:
    """What resampling loses, and the ground that lies outside the target."""
    old = mask.geometry.grid(mask.values() == 1)
    columns, rows = (source_indices(target.edges(i), mask.geometry.edges(i)) for i in (0, 1))
    cropped = old.with_cells(old.cells & ((rows < 0)[:, None] | (columns < 0)))
    coarser = target.cell > old.cell
    return find_losses(old, resample(old, target)) if coarser else Losses([], []), cropped
