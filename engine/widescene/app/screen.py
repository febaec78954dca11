"""Puts a frame of a session together: the scene, then the interface over it."""

from math import dist

from pygame import Rect

from ..assets.images import Image
from ..camera import View
from ..input.state import InputState
from ..model.loaded import Body, Interactable, LoadedActor
from ..model.strings import UiString, fill_in
from ..render.build import build_draw_list, head_of
from ..render.draw_list import DrawList
from ..space import Size
from ..ui import Ui, Widget, cards
from ..ui.context import NOTHING
from ..ui.focus import Focus
from ..ui.frame import Frame
from ..ui.hud import cursor, speech
from ..ui.hud.dialogue import dialogue
from ..ui.hud.inventory import Carried, corner_buttons, inventory, page_showing
from .menus import lay_out_menu
from .session import Session
from .settings import Settings
from .table import Table


def table_frame(
    table: Table,
    settings: Settings,
    window: Size,
    input_state: InputState,
    focus: Focus,
    last: Frame,
) -> Frame:
    session = table.session
    stage, scene, translate = session.stage, session.queries.scene, session.localization.translate
    screen = View.of_screen(scene.view, window, pixel_art=scene.pixel_art)
    draw_list = build_draw_list(
        stage,
        screen,
        table.ink,
        translate,
        shake=not settings.reduced_motion,
        dragged=session.lifted,
    )
    free = session.free
    focused = focus.pixel(Frame(last.ui, draw_list, free))
    at = focused or input_state.pointer
    ui = Ui(table.skin, screen.viewport, at, translate, settings.text_size, table.home)
    frame = Frame(ui, draw_list, free)

    if session.paused:
        lay_out_menu(ui, table, settings)
    elif session.ended:
        cards.ending(ui, translate(session.adventure.title))
    else:
        _over_the_scene(session, frame, revealing=input_state.revealing)
        _interface(session, draw_list, ui)

    # Picked afresh each frame, so hover follows the scene as it scrolls under a still pointer.
    under = frame.at(ui.pointer)
    if focused and isinstance(focus.on, Interactable):
        under = focus.on
        cursor.marker(ui, focused)
    label = _label(session, under)
    in_hand = _in_hand(session) if free and not session.lifted else None
    cursor.at_pointer(ui, "" if input_state.revealing else label, in_hand and in_hand[1])
    inviting = under.intent != NOTHING if isinstance(under, Widget) else bool(label)
    return Frame(ui, draw_list, free, label, inviting)


def _over_the_scene(session: Session, frame: Frame, *, revealing: bool) -> None:
    stage, ui, draw_list = session.stage, frame.ui, frame.draw_list
    assert draw_list
    if session.sent and stage.commanded_walk:
        goal, when = session.sent
        if stage.commanded_walk.route[-1] == goal:
            cursor.ripple(ui, draw_list.view.to_window(goal), session.clock - when)
    for view_pass in draw_list.insets:
        if view_pass.is_map and stage.queries.scene.has_player:
            cursor.marker(ui, view_pass.view.to_window(stage.player.at), 11)
    if revealing and session.free:
        things = frame.things_in_view()
        cursor.hints(ui, [(_name(session, each), at) for each, at in things.items()])
    ui.tint(stage.fade.colour, stage.fade.opacity)


def _interface(session: Session, draw_list: DrawList, ui: Ui) -> None:
    stage, queries, translate = session.stage, session.queries, session.localization.translate
    if not (stage.fade.by_script or any(each.line.title for each in stage.active_lines)):
        _inventory(session, ui)
    corner_buttons(ui)
    if session.choosing:
        feet = draw_list.view.to_window(queries.player.at)[1] if queries.scene.has_player else 0
        faces = _faces(session, draw_list).values()
        dialogue(ui, queries.options(), session.first_option, feet, list(faces))
    if not stage.active_lines:
        return
    titles, captions, bubbles = [], [], []
    for line in (each.line for each in stage.active_lines):
        words = line.worded(translate)
        if line.body is not None:
            speaker = queries.adventure.bodies[line.body]
            name, head = _name(session, speaker), head_of(speaker, stage, draw_list)
            others = [
                rect for key, rect in _faces(session, draw_list).items() if key != speaker.key
            ]
            bubbles.append(speech.Bubble(words, name, head, others))
        elif line.title:
            titles.append(words)
        else:
            captions.append(words)
    speech.lines(ui, titles, captions, bubbles)


def _inventory(session: Session, ui: Ui) -> None:
    story, declared = session.queries.story, session.adventure.items
    carried = (declared[name] for name in session.queries.player.inventory)
    items = [Carried(each.name, each.label_in(story), each.icon) for each in carried]
    if new := session.new_item:
        session.inventory_page = page_showing(ui, items, new, session.inventory_page)
        session.new_item = None
    inventory(ui, items, session.held, session.inventory_page, session.folded)


def _faces(session: Session, draw_list: DrawList) -> dict[str, Rect]:
    """Of the actors who stand still, by key: a square below the top of each one's head.

    Those whom ambient life moves about are left out, or the interface would jump as they did.
    """
    faces, sprites = {}, session.stage.sprites
    for key, sprite in sprites.items():
        stays = not sprite.route and not session.stage.is_roaming(key)
        has_face = isinstance(sprite.body, LoadedActor)
        if has_face and stays and (head := head_of(sprite.body, session.stage, draw_list)):
            side = dist(head, draw_list.view.to_window(sprite.at)) * 0.45
            faces[key] = Rect(head[0] - side / 2, head[1], side, side)
    return faces


def _name(session: Session, thing: Interactable) -> str:
    return session.localization.translate(thing.label_in(session.queries.story))


def _in_hand(session: Session) -> tuple[str, Image] | None:
    """The name and the picture of the item or prop that is held or dragged."""
    lifted, held = session.lifted, session.held
    if lifted:
        prop: Body = lifted[0]
    elif held is None:
        return None
    elif held in session.queries.player.inventory:
        item = session.adventure.items[held]
        return session.localization.translate(item.label_in(session.queries.story)), item.icon
    else:
        prop = session.queries.find_body("prop", held)
    return _name(session, prop), prop.sheet.default.frames[0]


def _label(session: Session, under: Widget | Interactable | None) -> str:
    if under is None:
        return ""
    if isinstance(under, Widget):
        if under.intent is None or under.intent.kind != "item":
            return under.label
        name, is_held = under.label, under.intent.name == session.held
    else:
        name = _name(session, under)
        is_held = under.name == session.held and under.name not in session.queries.player.inventory
    if not session.free:
        return ""
    if is_held or not (in_hand := _in_hand(session)):
        return name
    return fill_in(
        session.localization.translate(UiString.USE_ON), {"item": in_hand[0], "thing": name}
    )
