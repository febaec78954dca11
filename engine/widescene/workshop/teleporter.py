"""Puts the player at the pointer: at once by a key, or with `Teleporter` on at each click."""

import pygame
from pygame.event import Event

from .debug_draw import DebugDraw
from .tool import Tool, ToolContext


class Teleporter(Tool):
    key, label, tip = None, "Teleport", "T: put the player at the pointer"
    uses_mouse = True

    def help(self, context: ToolContext) -> str:
        return "click: put the player there"

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        if context.pointer:
            debug_draw.cross(context.view.to_scene(context.pointer), debug_draw.ui.theme.accent)

    def handle(self, event: Event, context: ToolContext) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            teleport(context)
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def teleport(context: ToolContext) -> None:
    if pointer := context.pointer:
        view = context.draw_list.view_at(pointer) or context.view
        context.stage.edit(lambda world: world.teleport(view.to_scene(pointer)))
