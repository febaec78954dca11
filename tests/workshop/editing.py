"""Uses the scene editor by its buttons and by the mouse, as an author would."""

import shutil
from textwrap import dedent

import pygame

from tests.projects import ROOT, filled
from widescene.testing import Player
from widescene.workshop.toolbar import ToolButton

_PACKAGE = """\
from widescene import Actor, Adventure

from .room import room

adventure = Adventure("Test", player=Actor("hero", "hero.png"), scenes=[room])
"""
_PICTURES = {"hero": (20, 60), "box": (40, 40), "wall": (1600, 600), "hills": (800, 100)}
_COLOURS = {"hero": "white", "box": "red", "wall": "darkgreen", "hills": "blue"}


class Editing:
    """A project whose scene is in `room.py`, to edit and launch again and again."""

    def __init__(self, folder):
        self.folder, self.data = folder / "project", folder / "data"
        self.code, self.assets = self.folder / "adventures/test", self.folder / "assets/test"
        self.path = self.code / "room.py"
        self.code.mkdir(parents=True)
        self.assets.mkdir(parents=True)
        (self.code / "__init__.py").write_text(_PACKAGE)
        for name, size in _PICTURES.items():
            pygame.image.save(filled(_COLOURS[name], size), self.assets / f"{name}.png")

    def open(self, source=None, *, imports="*", window=None):
        """With the editor on, and its list out of the way."""
        if isinstance(source, str):
            source = f"from widescene import {imports}\n\n{dedent(source).lstrip()}".encode()
        if source:
            self.path.write_bytes(source)
        self.player = Player(self.folder, "test", window, debug=True, data=self.data)
        self.player.key("f7")
        self.player.key("l")
        return self.player

    @property
    def text(self):
        """Of `room.py`, after its import."""
        return self.path.read_bytes().decode().split("\n", 2)[2]

    def save(self):
        """Returns the text, once it has been reloaded."""
        self.player.key("ctrl+s")
        self.reload()
        return self.text

    def reload(self):
        self.player.wait(0.7, fps=5)

    def change_on_disk(self, old, new):
        assert old.encode() in self.path.read_bytes()
        self.path.write_bytes(self.path.read_bytes().replace(old.encode(), new.encode()))


def button(player, label):
    widgets = player.app.frame.ui.widgets
    found = [it for it in widgets if isinstance(it.action, ToolButton) and it.action.label == label]
    return found[-1] if found else None


def press(player, *labels):
    for label in labels:
        widget = button(player, label)
        assert widget, f"there is no button {label!r}"
        player.move(widget.rect.center)
        player.click(widget.rect.center)


def choose(player, choice):
    """On a card, by the arrows, since it may have scrolled out of sight."""
    card = workspace(player).card
    for _ in range(
        (card.choices.index(choice) - card.choices.index(card.choice)) % len(card.choices)
    ):
        player.key("down")


def workspace(player):
    return player.workshop.scene_editor.workspace


def selected(player):
    item = workspace(player).selected
    return item and item.name


def select(player, name):
    """By Tab, which goes down the list."""
    for _ in workspace(player).preview.items:
        player.key("tab")
        if selected(player) == name:
            return
    raise AssertionError(f"{name!r} is not listed")


def click(player, point, button=1):
    player.move(player.view.to_window(point))
    player.click(player.view.to_window(point), button)


def drag(player, start, end, button=1):
    player.move(player.view.to_window(start))
    player.drag(player.view.to_window(start), player.view.to_window(end), button)


def name_it(player, name):
    player.app.tick([pygame.Event(pygame.TEXTINPUT, text=name)], 0)
    player.key("return")


def shown_texts(player, monkeypatch):
    """All the text that the next frame lays out."""
    texts, ui = [], type(player.app.frame.ui)
    with monkeypatch.context() as patch:
        own = ui._text
        patch.setattr(
            ui, "_text", lambda it, text, *rest: texts.append(text) or own(it, text, *rest)
        )
        player.app.tick((), 0)
    return "\n".join(texts)


def copy_of_demos(folder):
    """Their code, with links to the rest."""
    shutil.copytree(ROOT / "adventures", folder / "adventures", ignore=lambda *_: ["__pycache__"])
    for each in ("assets", "walkmasks"):
        (folder / each).symlink_to(ROOT / each)
    return folder
