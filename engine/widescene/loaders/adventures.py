"""Resolves an `Adventure`: its story, scenes, items and dialogues."""

import dataclasses
import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from ..faults import Fault, blame
from ..model import Actor, Adventure, Dialogue, Item, Scene, values
from ..model.loaded import LoadedAdventure, LoadedItem, LoadedOption
from ..model.values import by_name
from .assets import Assets
from .bindings import checked_script, load_condition, load_scripts
from .scenes import load_scene
from .things import Context, label_of, load_actor


@dataclasses.dataclass
class NoStory:
    """The story of an adventure that declares none."""


def load_adventure(name: str, adventure: Adventure, assets: Assets, masks: Path) -> LoadedAdventure:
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
    context = Context(assets, story, declared_scenes, declared_items)

    scenes = {}
    for scene in declared_scenes.values():
        with blame(scene.where):
            scenes[scene.name] = load_scene(scene, adventure, masks, context)
    first = next(iter(scenes.values()))
    with blame(adventure.player.where):
        start = values.optional_point(adventure.player.at, "at") or first.spawn
        key, last = adventure.player.name, sys.maxsize
        player = load_actor(adventure.player, key, first.name, start, last, context)
    actors = [player, *(actor for scene in scenes.values() for actor in scene.actors)]

    things = {*declared_items, *(actor.name for actor in actors)}
    things |= {each.name for scene in scenes.values() for each in scene.props + scene.hotspots}
    anywhere: dict[str, Collection[str] | None] = {
        **dict.fromkeys(("look", "use", "talk"), things),
        "timer": None,
    }
    item_bindings = [each for item in declared_items.values() for each in item.bindings]
    return LoadedAdventure(
        name=name,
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
        scripts=load_scripts(adventure.bindings, anywhere, declared_items),
        item_scripts=load_scripts(item_bindings, {"look": None, "use": None}, declared_items),
    )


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
            options.append(LoadedOption(key, text, when, option.once, option.ends, script))
    return tuple(options)
