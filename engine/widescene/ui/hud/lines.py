"""`SpeechLayer`: lays out the lines that are being said, in the theme's style."""

from math import dist

from pygame import Rect

from ...model.loaded import LoadedActor
from ...render.build import speech_anchor
from ...render.draw_list import DrawList
from ...stage import Stage
from ..widgets import Ui
from . import speech


class SpeechLayer:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._queries = stage, stage.queries

    def lay_out(self, ui: Ui, shown: DrawList) -> None:
        if not self._stage.active_lines:
            return
        titles, captions, bubbles, faces = [], [], [], self.faces(shown)
        for line in (each.line for each in self._stage.active_lines):
            words = line.display_text(ui.translate)
            if line.body is not None:
                speaker = self._queries.adventure.bodies[line.body]
                head = speech_anchor(speaker, self._stage, shown)
                listeners = [rect for key, rect in faces.items() if key != speaker.key]
                name = ui.translate(speaker.label_in(self._queries.story))
                bubbles.append(speech.Bubble(words, name, head, listeners))
            elif line.title:
                titles.append(words)
            else:
                captions.append(words)
        speech.lay_out_lines(ui, titles, captions, bubbles)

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
