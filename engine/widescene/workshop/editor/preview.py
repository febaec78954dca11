"""`Preview`: the scene as it is declared, with the edits, under the running game's story.

The game itself is paused meanwhile, and may have moved or taken things. Here each is in its place.
"""

from dataclasses import replace
from functools import cached_property

from ...app.session import Session
from ...camera import Framing
from ...model.loaded import Body, LoadedPlane
from ...render.bodies import sprite_of, static_pose
from ...render.build import build_draw_list
from ...render.draw_list import DrawList, SpriteItem
from ...render.pen import PenRasterizer
from ...space import Point, Size
from ...stage import Stage
from ...world import World
from ..layer_space import LayerSpace
from .document import EditedAdventure
from .edits import ValuePath
from .items import SceneItem, scene_items


class Preview:
    space: LayerSpace  # of the frame that `look` last built

    def __init__(self, edited: EditedAdventure, session: Session) -> None:
        self.edited, self.layout = edited, edited.layout
        self.stage, self._translate = _stage_for(edited, session), session.localization.translate
        self.scene = self.stage.queries.scene
        self._pen = PenRasterizer(edited.adventure.font, lambda: session.language)

    def look(self, framing: Framing, window: Size) -> DrawList:
        self.stage.override_camera(Framing(framing.centre, framing.zoom))
        draw_list = build_draw_list(self.stage, window, self._pen, self._translate)
        self.space = LayerSpace(draw_list, 0)
        return draw_list

    @cached_property
    def items(self) -> dict[ValuePath, SceneItem]:
        return {each.id: each for each in scene_items(self.layout, self.stage, self.space.view)}

    def sprites_of(self, picture: Body | LoadedPlane) -> list[SpriteItem]:
        """How it is drawn, or would be if it existed. `hit` works on these."""
        if isinstance(picture, LoadedPlane):
            return list(self.space.layer(picture).plane_items(picture, 0, hides=True))[:64]
        return [self.sprite_at(picture, self.stage.queries.declared_body(picture).at)]

    def sprite_at(self, body: Body, at: Point, scale: float | None = None) -> SpriteItem:
        if sprite := sprite_of(body, self.stage):
            image, flip = sprite.frame()
        else:
            _, animation, flip = static_pose(body, self.stage)
            image = animation.frames[0]
        scale = scale or self.scene.scale_of(body, at[1])
        rect = self.space.layer(body.plane).static_rect(
            at, image.size, scale, image.ground_offset(flip)
        )
        return SpriteItem(image.surface, rect, flip, hides=True, opaque_rect=image.opaque_rect)


def _stage_for(edited: EditedAdventure, session: Session) -> Stage:
    adventure, codec = edited.adventure, session.queries.codec
    running = codec.decode(codec.encode(session.queries.state))
    scene = replace(adventure.scenes[running.scene], insets=())
    world = World(replace(adventure, scenes={**adventure.scenes, scene.name: scene}))
    queries, state = world.queries, world.queries.state
    state.story, state.scene, state.player = running.story, running.scene, running.player
    player = state.bodies[state.player] = running.bodies[running.player]
    for key, actor in adventure.actors.items():
        if key != state.player:
            state.bodies[key] = queries.declared_body(actor)
    if adventure.actors[state.player].home == scene.name and _has_own_place(edited, state.player):
        player.at = queries.declared_body(adventure.actors[state.player]).at
    stage = Stage(world)
    stage.restore(state)  # with no `NewGame`, so no script runs
    return stage


def _has_own_place(edited: EditedAdventure, key: str) -> bool:
    """Whether an actor is declared with an `at=`, and so is among the editor's items."""
    cast = edited.layout.declarations.global_actors
    return all(each.at is not None for each in cast if each.name == key)
