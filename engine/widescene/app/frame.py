"""`Frame`: all that one moment shows. Clicks are read against it until the next is shown."""

from dataclasses import dataclass

from ..model.loaded import Target
from ..render import Canvas, Tableau
from ..space import Size
from ..ui import Layout, Widget


@dataclass(frozen=True)
class Frame:
    layout: Layout
    tableau: Tableau | None = None
    label: str = ""  # of whatever is under the pointer
    inviting: bool = False  # whether a click there would do more than walk

    def at(self, point: Size | None) -> Widget | Target | None:
        """What is at a window pixel. The interface comes before the scene."""
        if point is None:
            return None
        return self.layout.widget_at(point) or (self.tableau.pick(point) if self.tableau else None)

    def paint(self, canvas: Canvas) -> None:
        if self.tableau:
            canvas.draw_tableau(self.tableau)
        for widget in self.layout.widgets:
            if widget.face:
                canvas.draw(widget.face, widget.rect, opacity=widget.opacity)
