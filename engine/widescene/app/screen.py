"""Puts a frame of a session together: the scene, then the interface over it."""

from math import dist

from pygame import Rect

from ..camera import View
from ..model.art import Picture
from ..model.loaded import Body, LoadedActor, Target
from ..model.phrases import Phrase, filled
from ..render.compose import compose, head_of
from ..render.tableau import Tableau
from ..space import Size
from ..ui import Layout, Widget, cards, pointer, speech
from ..ui.dialogue import dialogue
from ..ui.inventory import Carried, corner_buttons, inventory, page_showing
from ..ui.layout import NOTHING
from .focus import Focus
from .frame import Frame
from .hands import Hands
from .menus import lay_out_menu
from .session import Session
from .settings import Settings
from .table import Table


def table_frame(
    table: Table, settings: Settings, window: Size, hands: Hands, focus: Focus, last: Frame
) -> Frame:
    session = table.session
    stage, scene, translate = session.stage, session.facts.scene, session.tongue.translate
    screen = View.of_screen(scene.view, window, pixel_art=scene.pixel_art)
    tableau = compose(stage, screen, table.ink, translate, shake=not settings.reduced_motion)
    free = session.free
    focused = focus.pixel(Frame(last.layout, tableau, free))
    at = focused or hands.pointer
    layout = Layout(table.skin, screen.viewport, at, translate, settings.text_size, table.home)
    frame = Frame(layout, tableau, free)

    if session.paused:
        lay_out_menu(layout, table, settings)
    elif session.ended:
        cards.ending(layout, translate(session.adventure.title))
    else:
        _over_the_scene(session, frame, revealing=hands.revealing)
        _interface(session, tableau, layout)

    # Picked afresh each frame, so hover follows the scene as it scrolls under a still pointer.
    under = frame.at(layout.pointer)
    if focused and isinstance(focus.on, Target):
        under = focus.on
        pointer.marker(layout, focused)
    label = _label(session, under)
    in_hand = _in_hand(session) if free and not stage.scenery.lifted else None
    pointer.at_pointer(layout, "" if hands.revealing else label, in_hand and in_hand[1])
    inviting = under.intent != NOTHING if isinstance(under, Widget) else bool(label)
    return Frame(layout, tableau, free, label, inviting)


def _over_the_scene(session: Session, frame: Frame, *, revealing: bool) -> None:
    stage, layout, tableau = session.stage, frame.layout, frame.tableau
    assert tableau
    if session.sent and stage.commanded_walk:
        goal, when = session.sent
        if stage.commanded_walk.route[-1] == goal:
            pointer.ripple(layout, tableau.view.to_window(goal), session.clock - when)
    for pane in tableau.insets:
        if pane.is_map and stage.facts.scene.has_player:
            pointer.marker(layout, pane.view.to_window(stage.player.at), 11)
    if revealing and session.free:
        things = frame.things_in_view()
        pointer.hints(layout, [(_name(session, each), at) for each, at in things.items()])
    layout.tint(stage.house.curtain.colour, stage.house.curtain.cover)


def _interface(session: Session, tableau: Tableau, layout: Layout) -> None:
    stage, facts, translate = session.stage, session.facts, session.tongue.translate
    if not (stage.house.curtain.held or any(each.line.title for each in stage.house.speeches)):
        _inventory(session, layout)
    corner_buttons(layout)
    if session.choosing:
        feet = tableau.view.to_window(facts.player.at)[1] if facts.scene.has_player else 0
        faces = _faces(session, tableau).values()
        dialogue(layout, facts.options(), session.first_option, feet, list(faces))
    if not stage.house.speeches:
        return
    titles, captions, bubbles = [], [], []
    for line in (each.line for each in stage.house.speeches):
        words = line.worded(translate)
        if line.body is not None:
            speaker = facts.adventure.bodies[line.body]
            name, head = _name(session, speaker), head_of(speaker, stage, tableau)
            others = [rect for key, rect in _faces(session, tableau).items() if key != speaker.key]
            bubbles.append(speech.Bubble(words, name, head, others))
        elif line.title:
            titles.append(words)
        else:
            captions.append(words)
    speech.lines(layout, titles, captions, bubbles)


def _inventory(session: Session, layout: Layout) -> None:
    story, declared = session.facts.story, session.adventure.items
    carried = (declared[name] for name in session.facts.player.inventory)
    items = [Carried(each.name, each.label_in(story), each.icon) for each in carried]
    if new := session.new_item:
        session.inventory_page = page_showing(layout, items, new, session.inventory_page)
        session.new_item = None
    inventory(layout, items, session.held, session.inventory_page, session.folded)


def _faces(session: Session, tableau: Tableau) -> dict[str, Rect]:
    """Of the actors who stand still, by key: a square below the top of each one's head.

    Those whom ambient life moves about are left out, or the interface would jump as they did.
    """
    faces, troupe = {}, session.stage.scenery.troupe
    for key, figure in troupe.figures.items():
        stays = not figure.route and (key in troupe.engaged or key not in troupe.roaming)
        has_face = isinstance(figure.body, LoadedActor)
        if has_face and stays and (head := head_of(figure.body, session.stage, tableau)):
            side = dist(head, tableau.view.to_window(figure.at)) * 0.45
            faces[key] = Rect(head[0] - side / 2, head[1], side, side)
    return faces


def _name(session: Session, thing: Target) -> str:
    return session.tongue.translate(thing.label_in(session.facts.story))


def _in_hand(session: Session) -> tuple[str, Picture] | None:
    """The name and the picture of the item or prop that is held or dragged."""
    lifted, held = session.stage.scenery.lifted, session.held
    if lifted:
        prop: Body = lifted[0]
    elif held is None:
        return None
    elif held in session.facts.player.inventory:
        item = session.adventure.items[held]
        return session.tongue.translate(item.label_in(session.facts.story)), item.icon
    else:
        prop = session.facts.named("prop", held)
    return _name(session, prop), prop.sprite.otherwise.frames[0]


def _label(session: Session, under: Widget | Target | None) -> str:
    if under is None:
        return ""
    if isinstance(under, Widget):
        if under.intent is None or under.intent.kind != "item":
            return under.label
        name, is_held = under.label, under.intent.name == session.held
    else:
        name = _name(session, under)
        is_held = under.name == session.held and under.name not in session.facts.player.inventory
    if not session.free:
        return ""
    if is_held or not (in_hand := _in_hand(session)):
        return name
    return filled(session.tongue.translate(Phrase.USE_ON), {"item": in_hand[0], "thing": name})
