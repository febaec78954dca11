"""`Workspace`: what the editor's parts share: the scene on show, the selection and any card."""

from collections.abc import Callable

from ...app.session import Session
from ..drafts import Drafts
from .card import Card
from .document import LayoutDocument
from .edits import Edit, ValuePath
from .items import SceneItem
from .preview import Preview


class Workspace:
    session: Session
    document: LayoutDocument
    preview: Preview
    """All three are set by the editor before it uses its other parts."""

    def __init__(self, drafts: Drafts, notify: Callable[[str], None]) -> None:
        self.drafts, self.notify = drafts, notify
        self.selected_id: ValuePath | None = None
        self.grip_id: tuple[ValuePath, str] | None = None  # the one that the arrows move
        self.card: Card | None = None
        self.awaited_scene: str | None = None  # a new one, to go to once it has been loaded

    @property
    def selected(self) -> SceneItem | None:
        return self.preview.items.get(self.selected_id) if self.selected_id else None

    @property
    def scene_name(self) -> str:
        return self.preview.scene.name

    def select(self, id: ValuePath | None) -> None:
        self.selected_id, self.grip_id = id, None

    def make(self, edit: Edit) -> None:
        self.document.make(edit, self.scene_name)

    def go_to(self, scene: str) -> None:
        """No arrival script runs, since it might lead straight out again."""
        self.session.stage.edit(lambda world: world.jump_to_scene(scene))
        self.select(None)
