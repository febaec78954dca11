"""Resolves an `Adventure`: its story, scenes, items and dialogues."""

import dataclasses
import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path, PurePath
from typing import get_args

from ..faults import Fault, blame
from ..model import Actor, Adventure, Dialogue, Exit, Item, Scene, values
from ..model.adventure import Transition
from ..model.loaded import LoadedActor, LoadedAdventure, LoadedItem, LoadedOption, LoadedScene
from ..model.values import by_name
from ..walk import Copies
from .assets import Assets
from .bindings import checked_script, load_condition, load_scripts
from .scenes import load_scene
from .things import Context, label_of, load_actor
from .tiled import read_map, scene_from_map


@dataclasses.dataclass
class NoStory:
    """The story of an adventure that declares none."""


def load_adventure(
    name: str, adventure: Adventure, assets: Assets, masks: Path | None
) -> LoadedAdventure:
    with blame(adventure.where):
        declared_scenes = by_name(values.listed(adventure.scenes, "scenes", Scene, "Scenes"))
        declared_items = by_name(values.listed(adventure.items, "items", Item, "Items"))
        dialogues = by_name(values.listed(adventure.dialogues, "dialogues", Dialogue, "Dialogues"))
        if not declared_scenes:
            raise Fault("an adventure needs at least one scene")
        if not isinstance(adventure.player, Actor):
            raise Fault(f"player must be an Actor, not {adventure.player!r}")
        story = _checked_story(adventure.story or NoStory)
        view = values.size(adventure.view, "view")
        title, blurb = values.text(adventure.title, "title"), values.text(adventure.blurb, "blurb")
        cast = [
            each
            for each in values.listed(adventure.cast, "cast", Actor, "Actors")
            if each is not adventure.player
        ]
        font = assets.font(adventure.font) if adventure.font else None
        transition = values.one_of(adventure.transition, "transition", get_args(Transition))
        renamed = {
            values.text(old, "an old name"): values.text(new, "a new name")
            for old, new in adventure.renamed.items()
        }
    scenes_of_maps = {
        PurePath(each.map).stem: each.name for each in declared_scenes.values() if each.map
    }
    walls: dict[str, list[Copies]] = {}
    for scene in [each for each in declared_scenes.values() if each.map is not None]:
        with blame(scene.where):
            tiled, its_view = (
                read_map(assets.find(scene.map)),
                values.size(scene.view or view, "view"),
            )
            declared_scenes[scene.name], walls[scene.name] = scene_from_map(
                scene, tiled, its_view, scenes_of_maps, preview=masks is None
            )
    everywhere = [adventure.player, *cast]
    local = [
        each
        for scene in declared_scenes.values()
        for each in scene.things
        if isinstance(each, Actor)
    ]
    names = {each.name for each in everywhere + local}
    context = Context(assets, story, declared_scenes, declared_items, names, everywhere, {})

    scenes = {}
    for scene in declared_scenes.values():
        with blame(scene.where):
            scenes[scene.name] = load_scene(
                scene, adventure, masks, walls.get(scene.name, ()), context
            )
    for scene in declared_scenes.values():
        for way_out in (each for each in scene.things if isinstance(each, Exit) and each.arrive):
            with blame(way_out.where):
                values.place(way_out.arrive, "arrive", scenes[way_out.to].points)
    player, *others = (_load_traveller(each, adventure, scenes, context) for each in everywhere)
    actors = [player, *others, *(actor for scene in scenes.values() for actor in scene.actors)]
    draggable = [each.name for scene in scenes.values() for each in scene.props if each.draggable]

    things = {*declared_items, *(actor.name for actor in actors)}
    things |= {each.name for scene in scenes.values() for each in scene.props + scene.hotspots}
    anywhere: dict[str, Collection[str] | None] = {
        **dict.fromkeys(("look", "use", "talk"), things),
        "timer": None,
    }
    item_bindings = [each for item in declared_items.values() for each in item.bindings]
    return LoadedAdventure(
        name=name,
        id=adventure.id or name,
        files=assets,
        font=font,
        language=adventure.language,
        transition=transition,
        undo=adventure.undo,
        renamed=renamed,
        migrations=tuple(adventure.migrations),
        title=title,
        blurb=blurb,
        where=adventure.where,
        view=view,
        story=story,
        player=player,
        actors={actor.key: actor for actor in actors},
        scenes=scenes,
        items={name: _load_item(item, assets) for name, item in declared_items.items()},
        dialogues={name: _load_options(each, story) for name, each in dialogues.items()},
        scripts=load_scripts(adventure.bindings, anywhere, [*declared_items, *draggable]),
        item_scripts=load_scripts(item_bindings, {"look": None, "use": None}, declared_items),
    )


def _load_traveller(
    actor: Actor, adventure: Adventure, scenes: dict[str, LoadedScene], context: Context
) -> LoadedActor:
    """The player, or one of the cast. One who is given no place at all is nowhere, until placed."""
    is_player = actor is adventure.player
    listed_in = next((scene.name for scene in adventure.scenes if actor in scene.things), None)
    with blame(actor.where):
        home = (
            values.one_of(actor.scene, "scene", scenes)
            if actor.scene
            else None
            if is_player
            else listed_in
        )
        if home is None and (is_player or actor.at is not None or actor.follows):
            home = next(iter(scenes))
        at = actor.at if actor.at is not None else scenes[home].spawn if home else (0, 0)
        context = dataclasses.replace(context, points=scenes[home].points if home else {})
        return load_actor(actor, actor.name, home, at, sys.maxsize - (not is_player), context)


def _checked_story(story: type) -> type:
    if not (isinstance(story, type) and dataclasses.is_dataclass(story)):
        raise Fault(f"story must be a dataclass, not {story!r}")
    for field in dataclasses.fields(story):
        if field.default is field.default_factory is dataclasses.MISSING:
            raise Fault(f"the story field {field.name!r} needs a default")
    return story


def _load_item(item: Item, assets: Assets) -> LoadedItem:
    with blame(item.where):
        icon = assets.sprite(item.icon).otherwise.frames[0]
        return LoadedItem(item.name, label_of(item.name, item.label), icon)


def _load_options(dialogue: Dialogue, story: type) -> tuple[LoadedOption, ...]:
    options = []
    seen: Counter[str] = Counter()
    for option in dialogue.options:
        with blame(option.where):
            text = values.text(option.text, "an option")
            seen[text] += 1
            key = f"{dialogue.name}/{seen[text]}/{text}"
            when = load_condition(option.when, story, option.where)
            script = checked_script(option.script)
            options.append(
                LoadedOption(key, text, when, option.once, option.ends, script, option.where)
            )
    return tuple(options)
