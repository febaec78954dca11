"""The loaded form of an adventure's verbs, screens, prompts and achievements."""

from collections.abc import Callable
from dataclasses import dataclass

from ..assets.images import Image, SpriteSheet
from ..faults import SourceLocation
from .screens import Layout
from .widgets import Anchor


@dataclass(frozen=True, eq=False)
class LoadedVerb:
    where: SourceLocation | None
    name: str
    label: str
    icon: SpriteSheet | None
    reply: str
    joins: str | None


@dataclass(frozen=True, eq=False)
class LoadedScreen:
    """`Adventure.screen` documents the fields."""

    where: SourceLocation | None
    name: str
    label: str
    layout: Layout  # its result has been validated
    function: Layout  # as the author wrote it, for the tools that read source
    key: str | None
    modal: bool
    shown: bool
    when: Callable[[object], bool]
    closable: bool
    anchor: Anchor
    panel: bool
    backdrop: Image | None
    scene: str | None
    start: str | None


@dataclass(frozen=True, eq=False)
class LoadedPrompt:
    """Its answers are its options in `LoadedAdventure.dialogues`, whose `text` is what to type.

    Among them is always one whose text is `ANY`, and if it is closable, one that is `CANCEL`.
    """

    where: SourceLocation | None
    name: str
    question: str


CANCEL = "<cancel>"


@dataclass(frozen=True, eq=False)
class LoadedAchievement:
    where: SourceLocation | None
    name: str
    title: str
    text: str
    icon: str | None  # a file that exists
    secret: bool
