"""`Inspector`: see and change the story, the inventory and the scene."""

import ast
from dataclasses import dataclass
from enum import Enum

import msgspec
import pygame
from pygame import Rect
from pygame.event import Event

from ..faults import Fault
from ..stage import Stage
from ..ui.actions import UiAction
from ..world.commands import NewGame
from .debug_draw import DebugDraw
from .tool import Tool, ToolContext

_ROWS = 15


@dataclass(frozen=True)
class Inspect(UiAction):
    """A click on the inspector: on a tab, on a row of a tab, or with neither on its panel."""

    tab: str = ""
    row: str = ""


class Inspector(Tool):
    key, label, tip = pygame.K_F4, "Story", "F4: see and change the story, the items and the scene"

    def __init__(self) -> None:
        self._tab, self._first = "story", 0
        self._typing: tuple[str, str] | None = None  # a field, and the text so far

    def is_typing(self) -> bool:
        return self._typing is not None

    def handle(self, event: Event, context: ToolContext) -> bool:
        stage, hovered = context.stage, context.hovered
        if self._typing and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._type(event, *self._typing, stage)
        elif isinstance(hovered, Inspect) and event.type == pygame.MOUSEWHEEL:
            self._first -= 3 * event.y
        elif isinstance(hovered, Inspect) and event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT:
                self._press(hovered, stage)
        else:
            return False
        return True

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        ui, px, rows = debug_draw.ui, debug_draw.ui.px, self._rows(context.stage)
        self._first = max(0, min(self._first, len(rows) - _ROWS))
        shown = rows[self._first :][:_ROWS]
        height = 52 + 27 * len(shown) + (18 if len(rows) > _ROWS else 0)
        panel = Rect(ui.area.right - px(290), ui.area.y + px(60), px(280), px(height))
        ui.panel(panel, ui.theme.panel)
        ui.clickable(panel, Inspect(), takes_focus=False)
        for index, tab in enumerate(("story", "items", "scenes")):
            rect = Rect(panel.x + px(8 + 89 * index), panel.y + px(8), px(86), px(30))
            ui.button(rect, tab, Inspect(tab=tab), main=tab == self._tab)
        for index, (name, value) in enumerate(shown):
            row = Rect(panel.x + px(8), panel.y + px(44 + 27 * index), panel.w - px(16), px(25))
            ui.panel(row, ui.theme.highlight if ui.hovered(row) else ui.theme.control)
            room = row.w // 2 - px(10), row.h
            left = ui.text_within(name, 14, ui.theme.text, room)
            right = ui.text_within(value[-40:], 14, ui.theme.accent, room)
            ui.put(left, midleft=(row.x + px(8), row.centery))
            ui.put(right, midright=(row.right - px(8), row.centery))
            ui.clickable(row, Inspect(self._tab, name), takes_focus=False)
        if len(rows) > _ROWS:
            more = f"{self._first + 1} to {self._first + _ROWS} of {len(rows)}; the wheel scrolls"
            ui.put(
                ui.text(more, 12, ui.theme.text_muted),
                midbottom=(panel.centerx, panel.bottom - px(4)),
            )

    def _rows(self, stage: Stage) -> list[tuple[str, str]]:
        queries = stage.queries
        if self._tab == "items":
            return [(name, "held" if queries.has(name) else "") for name in queries.adventure.items]
        if self._tab == "scenes":
            here = queries.state.scene
            return [(name, "here" if name == here else "") for name in queries.adventure.scenes]
        typed = {self._typing[0]: f"{self._typing[1]}_"} if self._typing else {}
        return [
            (name, typed.get(name) or _as_python(stage, name)) for name in queries.codec.field_types
        ]

    def _press(self, action: Inspect, stage: Stage) -> None:
        self._typing, name = None, action.row
        if not name:
            if action.tab:
                self._tab, self._first = action.tab, 0
        elif action.tab == "scenes":
            stage.edit(lambda world: world.jump_to_scene(name), then=NewGame())
        elif action.tab == "items":
            stage.edit(lambda world: world.toggle_item(name))
        elif isinstance(value := getattr(stage.queries.state.story, name), bool):
            _set(stage, name, not value)
        elif isinstance(value, Enum):
            members = list(type(value))
            _set(stage, name, members[(members.index(value) + 1) % len(members)])
        else:
            self._typing = name, _as_python(stage, name)

    def _type(self, event: Event, name: str, text: str, stage: Stage) -> None:
        if event.type == pygame.TEXTINPUT:
            self._typing = name, text + event.text
        elif event.key == pygame.K_BACKSPACE:
            self._typing = name, "" if event.mod & pygame.KMOD_CTRL else text[:-1]
        elif event.key == pygame.K_ESCAPE:
            self._typing = None
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            try:
                value = msgspec.convert(
                    ast.literal_eval(text), stage.queries.codec.field_types[name]
                )
            except (ValueError, SyntaxError, TypeError) as error:
                raise Fault(
                    f"{name} cannot be {text}: write it as Python, with text in quotes"
                ) from error
            stage.queries.codec.check_field(name, value)
            self._typing = None
            _set(stage, name, value)


def _as_python(stage: Stage, name: str) -> str:
    return repr(msgspec.to_builtins(getattr(stage.queries.state.story, name)))


def _set(stage: Stage, name: str, value: object) -> None:
    stage.edit(lambda world: world.set_story_field(name, value))
