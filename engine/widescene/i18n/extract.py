"""Finds all the text that a player can be shown, in an adventure and its source."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..model.controls import Controls
from ..model.loaded import LoadedAdventure
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..model.strings import UiString
from ..model.verbs import BASIC_VERBS
from ..settings import setting_labels
from ..source_reader import Assigned, source_files
from .source_text import ExtractedText, SourceText
from .text_reader import TextReader

_STOCK = (
    UiString.NOTHING_TO_SEE,
    UiString.NOTHING_TO_DO,
    UiString.NO_ANSWER,
    UiString.NO_USE,
    UiString.OUT_OF_REACH,
)


def extract_text(adventure: LoadedAdventure, project: Path) -> ExtractedText:
    found, player = ExtractedText(), adventure.player.name
    constants: dict[Path, dict[str, Assigned]] = {}
    bodies = {each.name for each in adventure.bodies.values()}
    for path in source_files(project, adventure.name):
        TextReader(path, player, bodies, found, constants).read()
    found.missed = list({str(each): each for each in found.missed}.values())
    # A declaration has lost the note that `line` was given, but the source still has it.
    notes = {each.text: each.note for each in found.marked if each.note}
    found.lines[:0] = (
        replace(it, note=notes.get(it.text, "")) for it in _declared_texts(adventure)
    )
    # A marked text that is not seen to be used may be said by way of a variable.
    used = {each.text for each in found.lines}
    unused = (each for each in found.marked if each.text not in used)
    found.lines += [replace(each, spoken=found.says_marked_text) for each in unused]
    for phrase in (*UiString, *setting_labels().values()):
        if phrase in _STOCK:
            found.lines.append(SourceText(phrase, "stock reply", **_by_player(adventure)))
        else:
            found.lines.append(SourceText(phrase, "the engine's own words"))
    return found


def _by_player(adventure: LoadedAdventure, spoken: bool = True) -> dict[str, Any]:
    return {"spoken": spoken, "speaker": adventure.player.name, "is_players": True}


def _declared_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    yield SourceText(adventure.title, "title", adventure.where)
    yield SourceText(adventure.blurb, "blurb", adventure.where)
    for item in adventure.items.values():
        if isinstance(item.label, str):  # a function's texts are read from the source
            yield SourceText(item.label, "item", item.where)
    for scene in adventure.scenes.values():
        yield SourceText(scene.label, "scene", scene.where)
        if isinstance(scene.description, str):
            yield SourceText(scene.description, "description of a scene", scene.where)
    for file, caption in adventure.captions.items():
        yield SourceText(caption, f"caption of the sound {file.name}", adventure.where)
    scripted = {
        *adventure.verbs,
        *(name for each in adventure.scenes.values() for name in each.verbs),
    }
    props = [
        each
        for each in adventure.props.values()
        if each.name in scripted or each.item or each.draggable
    ]
    hotspots = [each for scene in adventure.scenes.values() for each in scene.hotspots]
    for thing in (*adventure.actors.values(), *props, *hotspots):
        if isinstance(thing.label, str):
            yield SourceText(thing.label, "label", thing.where)
    yield from _dialogue_texts(adventure)
    yield from _verb_texts(adventure)
    yield from _hint_texts(adventure)
    for screen in adventure.screens.values():
        if screen.key:
            yield SourceText(screen.label, "button that opens a screen", screen.where)
    for each in adventure.achievements.values():
        yield SourceText(each.title, "achievement", each.where)
        yield SourceText(each.text, f"about the achievement {each.name}", each.where)
    for credit in adventure.credits.splitlines():
        yield SourceText(credit.strip().lstrip("# "), "credits", adventure.where)


def _dialogue_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    player = adventure.player.name
    for name, options in adventure.dialogues.items():
        if prompt := adventure.prompts.get(name):
            yield SourceText(prompt.question, f"question of the prompt {name}", prompt.where)
        for option in options:
            text, said, where = option.text, option.said, option.where
            if not prompt:
                role, spoken = f"option in the dialogue {name}", _by_player(adventure, said == text)
                yield SourceText(text, role, where, dialogue=name, **spoken)
            elif text not in (ANY, CANCEL):
                yield SourceText(text, f"answer to type into the prompt {name}", where)
            if said is not None and said != text:
                yield SourceText(
                    said, f"said by {player}", where, dialogue=name, **_by_player(adventure)
                )


def _hint_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    options = (it for each in adventure.dialogues.values() for it in each)
    steps = [(each.texts, each.where) for each in adventure.hints]
    for texts, where in steps + [(each.hints, each.where) for each in options]:
        for number, text in enumerate(texts, start=1):
            yield SourceText(text, f"hint {number} of {len(texts)}", where)


def _verb_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    """Two buttons show no verb's name, and give only the three that every adventure has."""
    scheme = adventure.controls
    own = scheme.verbs if isinstance(scheme, Controls) else None
    given = [each.name for each in BASIC_VERBS] if scheme == "two_buttons" else own
    for verb in (it for it in adventure.declared_verbs.values() if not given or it.name in given):
        if scheme != "two_buttons":
            yield SourceText(verb.label, "verb", verb.where)
            note = f"joins an item to a thing, after the verb {verb.label}"
            yield SourceText(verb.joins or "", note, verb.where)
        if verb.reply not in _STOCK:
            note = f"reply to the verb {verb.label}"
            yield SourceText(verb.reply, note, verb.where, **_by_player(adventure))
    for text in scheme.help if isinstance(scheme, Controls) else ():
        yield SourceText(text, "help for the controls", adventure.where)
