"""Puts a frame of a session together: the scene, then the interface over it."""

from ..camera import View
from ..model.loaded import Target
from ..render import Tableau, compose, head_of
from ..space import Size
from ..ui import Intent, Layout, Skin, Widget, cards
from ..ui.dialogue import dialogue
from ..ui.inventory import corner_buttons, inventory
from ..ui.layout import NOTHING
from ..ui.pointer import at_pointer, ripple
from ..ui.speech import speech
from .display import Display
from .frame import Frame
from .session import Session
from .settings import Settings


def session_frame(
    session: Session, skin: Skin, display: Display, pointer: Size | None, settings: Settings
) -> Frame:
    stage, adventure, scene = session.stage, session.adventure, session.facts.scene
    screen = View.of_screen(scene.view, display.canvas.size, pixel_art=scene.pixel_art)
    tableau = compose(stage, screen, shake=not settings.reduced_motion)
    layout = Layout(skin, screen.viewport, pointer)

    if session.paused:
        cards.menu(layout, adventure.title, display.fullscreen, settings.reduced_motion)
    elif session.ended:
        cards.ending(layout, adventure.title)
    else:
        _during_play(session, tableau, layout)

    # Picked afresh each frame, so hover follows the scene as it scrolls under a still pointer.
    under = Frame(layout, tableau).at(pointer)
    label = _label(session, under)
    held = adventure.items[session.held] if session.held and session.free else None
    at_pointer(layout, label, held)
    inviting = under.intent != NOTHING if isinstance(under, Widget) else bool(label)
    return Frame(layout, tableau, label, inviting)


def _during_play(session: Session, tableau: Tableau, layout: Layout) -> None:
    stage, facts, view = session.stage, session.facts, tableau.view
    if session.sent and stage.commanded_walk and stage.commanded_walk.route[-1] == session.sent[0]:
        ripple(layout, view.to_window(session.sent[0]), stage.scenery.seconds - session.sent[1])
    items = [facts.adventure.items[name] for name in facts.player.inventory]
    inventory(layout, items, session.held, session.inventory_page, session.folded)
    corner_buttons(layout)
    if line := stage.speech:
        speaker = facts.adventure.actors[line.actor]
        speech(layout, line.text, speaker.label, head_of(speaker, stage, tableau))
    elif session.choosing:
        dialogue(layout, facts.options(), session.first_option, view.to_window(facts.player.at)[1])


def _label(session: Session, under: Widget | Target | None) -> str:
    if under is None:
        return ""
    if isinstance(under, Widget) and (under.intent is None or under.intent.kind != "item"):
        return under.label
    if not session.free:
        return ""
    held = session.held
    if held is None or (isinstance(under, Widget) and under.intent == Intent("item", held)):
        return under.label
    return f"Use {session.adventure.items[held].label} on {under.label}"
