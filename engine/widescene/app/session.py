"""`Session`: one adventure being played. It turns clicks into commands."""

import pygame

from ..camera import whole
from ..model.loaded import Cause, LoadedAdventure, Target
from ..render import Tableau
from ..space import Point, Size
from ..stage import Stage
from ..ui import Intent
from ..ui.dialogue import ROWS
from ..world import World
from ..world.commands import Act, Choose, Handle, WalkTo


class Session:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self.adventure = adventure
        self.stage = Stage(World(adventure))
        self.facts = self.stage.facts
        self.paused = False
        self.folded = False  # whether the inventory is
        self.inventory_page = 0
        self.sent: tuple[Point, float] | None = None  # where the player was last sent, and when
        self._first_option = 0
        self._held: str | None = None

    @property
    def held(self) -> str | None:
        """The item that has been picked from the inventory."""
        return self._held if self._held in self.facts.player.inventory else None

    @property
    def ended(self) -> bool:
        return self.facts.state.won and not self.stage.busy

    @property
    def choosing(self) -> bool:
        return bool(self.facts.state.dialogues) and not self.stage.busy

    @property
    def free(self) -> bool:
        """Whether the player may walk and act."""
        return not (self.paused or self.stage.scripted or self.choosing or self.ended)

    @property
    def draggable(self) -> bool:
        return self.free and "drag" in self.stage.scenery.camera.rig.setup.scroll

    @property
    def first_option(self) -> int:
        return max(0, min(self._first_option, len(self.facts.options()) - ROWS))

    def advance(self, seconds: float) -> None:
        if not self.paused:
            self.stage.advance(seconds)

    def press_widget(self, intent: Intent, button: int) -> None:
        if intent.kind in ("menu", "resume"):
            self.paused = intent.kind == "menu"
        elif self.paused:
            pass
        elif self.stage.scripted:
            self.stage.dismiss()
        elif intent.kind == "item" and self.free:
            self._press_item(intent.name, button)
        elif intent.kind == "fold":
            self.folded = not self.folded
        elif intent.kind == "more items":
            self.inventory_page += 1
        elif intent.kind == "option" and button == pygame.BUTTON_LEFT:
            self._choose(intent.name)
        elif intent.kind in ("earlier options", "later options"):
            self.scroll(ROWS - 1 if intent.kind == "later options" else 1 - ROWS)

    def press_scene(self, shown: Tableau, point: Size, button: int) -> None:
        """A click that the interface did not take, read through the frame that the player saw."""
        if self.stage.scripted and not self.paused:
            self.stage.dismiss()
        elif self.free and shown.scene is self.facts.scene:
            if thing := shown.pick(point):
                self._press_thing(thing, button)
            elif button != pygame.BUTTON_LEFT:
                self._held = None
            elif view := shown.view_at(point):
                x, y = view.to_scene(point)
                if view is shown.view:
                    x, y = self.stage.scenery.camera.past_zone_edge((x, y))
                self.stage.submit(WalkTo((whole(x), whole(y)) if view.pixel_art else (x, y)))
                if walk := self.stage.commanded_walk:
                    self.sent = walk.route[-1], self.stage.scenery.seconds

    def key(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            if self.stage.scripted and not self.paused:
                self.stage.skip()
            elif not self.ended:
                self.paused = not self.paused
        elif self.paused:
            pass
        elif key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_PERIOD):
            self.stage.dismiss()
        elif self.choosing and pygame.K_1 <= key < pygame.K_1 + ROWS:
            for option in self.facts.options()[self.first_option + key - pygame.K_1 :][:1]:
                self._choose(option.key)

    def scroll(self, rows: int) -> None:
        if self.choosing:
            self._first_option = self.first_option + rows
        elif self.free:
            self.inventory_page += rows

    def _choose(self, key: str) -> None:
        self._first_option = 0
        self.stage.submit(Choose(key))

    def _press_thing(self, thing: Target, button: int) -> None:
        held, self._held, self.sent = self.held, None, None
        if button == pygame.BUTTON_RIGHT:
            self.stage.submit(Act("look", thing.name))
        else:
            self.stage.submit(Act("use" if held else self.facts.main_verb(thing), thing.name, held))

    def _press_item(self, item: str, button: int) -> None:
        held, self._held = self.held, None
        if button == pygame.BUTTON_RIGHT:
            self.stage.submit(Handle("look", item))
        elif held is None:
            self._held = item
        elif held != item:
            self.stage.submit(Handle("use", item, held))
        elif self.facts.script(Cause("use", item), of_item=True, defaults=False):
            self.stage.submit(Handle("use", item))  # else the second click just puts it back
