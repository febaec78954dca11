"""Builds a `DrawList` from the stage: a pass for each camera, and two for the screen planes."""

from dataclasses import replace

from ..camera import Framing, View, snap_pixel
from ..model.lines import Translate, untranslated
from ..model.loaded import Body
from ..space import Point, Size
from ..stage import CameraView, Stage
from .bodies import DraggedProp as DraggedProp
from .bodies import sprite_of, static_pose
from .draw_list import DrawList, ViewportPass
from .passes import PassBuilder
from .pen import PenRasterizer


def build_draw_list(
    stage: Stage,
    window: Size,
    rasterizer: PenRasterizer,
    translate: Translate,
    *,
    reduced_motion: bool = False,
    dragged: DraggedProp | None = None,
) -> DrawList:
    """The draw list for a frame of play."""
    scene = stage.queries.scene
    screen = scene.screen_view(window)
    builder = PassBuilder(stage, rasterizer, translate, dragged, reduced_motion=reduced_motion)

    def camera_pass(controller: CameraView, *, flat: bool = False) -> ViewportPass:
        framing = controller.framing_at(stage.interpolation)
        framing = replace(framing, shake=(0, 0)) if reduced_motion else framing
        return builder.view_pass(
            screen.sub_view(controller.config.rect, framing, ignore_parallax=flat), controller
        )

    insets = tuple(
        replace(
            camera_pass(controller, flat=inset.flat),
            border=(snap_pixel(inset.border * screen.scale), inset.colour),
        )
        for inset, controller in stage.insets().items()
    )
    main, area = camera_pass(stage.camera), scene.interface_area(window)
    behind, before = (builder.screen_pass(screen, front=each) for each in (False, True))
    return DrawList(scene, behind, main, before, insets, area)


def build_still(stage: Stage, view: View, *, with_player: bool) -> DrawList:
    """The draw list for a still image of the scene through a given view, with no insets."""
    adventure = stage.queries.adventure
    rasterizer = PenRasterizer(adventure.font, lambda: adventure.language)
    builder = PassBuilder(stage, rasterizer, untranslated, with_player=with_player)
    screen = View(Framing((view.size[0] / 2, view.size[1] / 2)), view.size, view.scale)
    behind, before = (builder.screen_pass(screen, front=each) for each in (False, True))
    main = builder.view_pass(view)
    return DrawList(stage.queries.scene, behind, main, before, (), screen.viewport)


def check_drawable(stage: Stage) -> None:
    """Lay out a frame and discard it, so that any `Fault` in drawing the scene is raised now."""
    build_still(stage, View(stage.camera.framing, stage.queries.scene.view, 1), with_player=True)


def speech_anchor(actor: Body, stage: Stage, draw_list: DrawList) -> Point | None:
    """The window position of the top of an actor, to anchor their speech.

    It is in the main view, unless the actor shows only in an inset that is not a map. None if the
    actor is absent, or on a moving plane.
    """
    if actor.on_moving_plane or not (stage.queries.exists(actor) or stage.is_leaving(actor.key)):
        return None
    if sprite := sprite_of(actor, stage):
        (x, y), animation = sprite.position_at(stage.interpolation), sprite.animation()[0]
    else:
        (x, y), animation, _ = static_pose(actor, stage)
    top = y - animation.height * draw_list.scene.scale_of(actor, y)
    heads = []
    for view_pass in (draw_list.main, *draw_list.insets):
        # With a rotated camera, the feet may be higher on screen than the head.
        heads.append(min(map(view_pass.view.to_window, [(x, y), (x, top)]), key=lambda end: end[1]))
        if draw_list.view_at(heads[-1]) is view_pass.view and not view_pass.is_map:
            return heads[-1]
    return heads[0]
