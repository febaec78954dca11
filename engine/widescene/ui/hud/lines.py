"""`SpeechLayer`: lays out the lines that are being said, in the theme's style."""

from math import dist

from ...assets.images import Facing
from ...assets.memory import BUDGET, Cached
from ...assets.mouths import speaking_frame
from ...media import Rect, Surface
from ...model.loaded import Body, LoadedActor
from ...render.build import speech_anchor
from ...render.draw_list import DrawList
from ...settings import Settings
from ...stage import LineView, Stage
from ..theme import Colour
from ..widgets import Ui
from . import speech


class SpeechLayer:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage, self._queries, self._settings = stage, stage.queries, settings
        self._portraits: set[Cached[Surface]] = set()  # pinned, until no one is speaking

    def lay_out(self, ui: Ui, shown: DrawList) -> None:
        if not self._stage.active_lines:
            if self._portraits:
                self._portraits.clear()
                BUDGET.pin(self, ())
            return
        titles, captions, bubbles, faces = [], [], [], self.faces(shown)
        for active in filter(self._is_shown, self._stage.active_lines):
            line = active.line
            words = line.display_text(ui.translate)
            if line.body is not None:
                speaker = self._queries.adventure.bodies[line.body]
                head = speech_anchor(speaker, self._stage, shown)
                listeners = [rect for key, rect in faces.items() if key != speaker.key]
                name = ui.translate(speaker.label_in(self._queries.story))
                has_box = ui.theme.declared.speech == "box"
                portrait = self._portrait(speaker, active) if has_box else None
                bubbles.append(
                    speech.Bubble(words, name, head, listeners, _colour_of(speaker), portrait)
                )
            elif line.title:
                titles.append(words)
            else:
                captions.append(words)
        speech.lay_out_lines(ui, titles, captions, bubbles)
        if self._waits_for_click:
            speech.lay_out_wait_mark(ui)

    @property
    def _waits_for_click(self) -> bool:
        return self._settings.wait_for_click and self._stage.is_line_waiting

    def _is_shown(self, active: LineView) -> bool:
        """With subtitles off, a line still shows unless all of it can be heard."""
        is_heard = active.delivery.says_all and self._settings.voices
        return (
            self._waits_for_click or self._settings.subtitles or not is_heard or active.line.title
        )

    def _portrait(self, speaker: Body, active: LineView) -> Surface | None:
        if not isinstance(speaker, LoadedActor) or speaker.portrait is None:
            return None
        seconds = self._stage.seconds_shown
        image, _ = speaking_frame(speaker.portrait, "idle", Facing(), active.mouth_shape, seconds)
        self._portraits.add(image.root)
        BUDGET.pin(self, frozenset(self._portraits))
        return image.surface

    def faces(self, shown: DrawList) -> dict[str, Rect]:
        """Of the actors who stand still, by key: a square below the top of each one's head.

        Those whom ambient life moves about are left out, or the interface would jump as they did.
        """
        faces, stage = {}, self._stage
        for key, sprite in stage.sprites.items():
            is_still = not (sprite.route or stage.is_roaming(key))
            has_face = isinstance(sprite.body, LoadedActor)
            if has_face and is_still and (head := speech_anchor(sprite.body, stage, shown)):
                side = dist(head, shown.view.to_window(sprite.at)) * 0.45
                faces[key] = Rect(head[0] - side / 2, head[1], side, side)
        return faces


def _colour_of(speaker: Body) -> Colour | None:
    colour = speaker.colour if isinstance(speaker, LoadedActor) else None
    return None if colour is None else (colour.r, colour.g, colour.b, 255)
