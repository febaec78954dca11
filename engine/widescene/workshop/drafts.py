"""`Drafts`: the unsaved strokes and the unsaved edits, under one undo and one Ctrl+S."""

from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from ..app.session import Session
from ..input.keys import has_control
from ..ui.notice import Notice
from .editor.document import OpenLayouts
from .open_masks import OpenMasks
from .toolbar import ToolButton
from .undo_stack import UndoStack, next_in_turn


def is_drafts_key(event: Event) -> bool:
    """Whether it is a press of Ctrl+S, Ctrl+Z or Ctrl+Y."""
    keys = pygame.K_s, pygame.K_z, pygame.K_y
    return event.type == pygame.KEYDOWN and has_control(event) and event.key in keys


class Drafts:
    """Undo takes back what was done in the scene on show, by whichever tool."""

    def __init__(self, data: Path, project: Path, notice: Notice) -> None:
        self.masks = OpenMasks(data, project / "walkmasks")
        self.layouts, self._notice = OpenLayouts(data, project), notice

    @property
    def all_stored(self) -> bool:
        """Whether all that is unsaved is in the data folder."""
        return self.masks.all_strokes_stored and self.layouts.all_edits_stored

    def is_unsaved(self, session: Session) -> bool:
        adventure = session.adventure
        return self.layouts.of(adventure).is_unsaved or bool(self.masks.with_strokes(adventure))

    def has_mask(self, session: Session) -> bool:
        """Whether the scene on show has a mask file, which takes the place of its floors."""
        mask = self.masks.of_scene(session)
        return bool(mask and mask.file.version)

    def show_notices(self, session: Session) -> None:
        self._notice.show(self.layouts.of(session.adventure).take_notice())
        if mask := self.masks.of_scene(session):
            self._notice.show(mask.take_notice())

    def undo(self, session: Session, *, redo: bool = False) -> None:
        stack, mask = self._next(session, redo), self.masks.of_scene(session)
        verb = "Redid" if redo else "Undid"
        if mask and stack is mask.steps:
            self._notice.show(f"{verb} a change to the mask")
            mask.undo(redo=redo)
        elif stack and (edit := stack.top(redo=redo)):
            self._notice.show(f"{verb} a change to {edit.path}")
            self.layouts.of(session.adventure).undo(session.queries.scene.name, redo=redo)

    def save(self, session: Session, *, is_painting: bool = False) -> None:
        """Every scene's edits and strokes. The painter also saves its own mask if that has none."""
        layout, shown = self.layouts.of(session.adventure), self.masks.of_scene(session)
        masks = self.masks.with_strokes(session.adventure)
        if is_painting and shown and (shown.file.mismatch or not (masks or layout.is_unsaved)):
            masks.append(shown)
        for mask in masks:
            mask.save()
            if mask is not shown:
                self._notice.show(mask.take_notice())
        if layout.is_unsaved and (written := layout.save()):
            self._notice.show(f"Saved {', '.join(each.name for each in written)}")

    def on_key(self, event: Event, session: Session, *, is_painting: bool = False) -> bool:
        if not is_drafts_key(event):
            return False
        if event.key == pygame.K_s:
            self.save(session, is_painting=is_painting)
        else:
            self.undo(session, redo=event.key == pygame.K_y or bool(event.mod & pygame.KMOD_SHIFT))
        return True

    def undo_buttons(self, session: Session) -> list[ToolButton]:
        return [
            ToolButton(label, partial(self.undo, session, redo=redo), tip, is_enabled=bool(stack))
            for label, tip, redo in (("Undo", "Ctrl+Z", False), ("Redo", "Ctrl+Y", True))
            for stack in [self._next(session, redo)]
        ]

    def save_button(self, session: Session, *, is_painting: bool) -> ToolButton:
        save = partial(self.save, session, is_painting=is_painting)
        mask = self.masks.of_scene(session)
        is_due = self.is_unsaved(session) or bool(is_painting and mask and mask.unsaved)
        return ToolButton("Save", save, "Ctrl+S", is_on=is_due, is_enabled=is_due)

    def _next(self, session: Session, redo: bool) -> UndoStack[Any] | None:
        stacks: list[UndoStack[Any]] = [
            self.layouts.of(session.adventure).stack(session.queries.scene.name)
        ]
        if mask := self.masks.of_scene(session):
            stacks.append(mask.steps)
        return next_in_turn(stacks, redo=redo)
