"""Loads an `Adventure`: its story, scenes, actors, items and dialogues."""

import dataclasses
import re
import sys
from collections.abc import Collection, Mapping
from pathlib import Path, PurePath
from typing import Any, get_args

from ..assets.fonts import Typeface
from ..faults import Diagnostics, Fault, author_errors
from ..model import validate
from ..model.adventure import Adventure, Dialogue, Item
from ..model.controls import Controls, SchemeName
from ..model.loaded import (
    Declarations,
    LoadedActor,
    LoadedAdventure,
    LoadedItem,
    LoadedScene,
)
from ..model.loaded_interface import LoadedPrompt
from ..model.objects import Actor, Exit, Hotspot, Prop, Sound, Transition
from ..model.scene import Scene
from ..model.screens import Prompt
from ..space import Size
from ..walk import RepeatedShape
from .asset_folder import AssetFolder
from .dialogues import load_options
from .objects import LoadContext, load_actor, load_label
from .scenes import load_scene
from .screens import load_achievements, load_screens
from .scripts import load_hints, load_scripts
from .sounds import load_captions, load_sounds
from .theme import load_theme
from .verbs import load_verbs
from .walk_masks import MaskFolder

_SIGN = re.compile(r"(?:[^\w\s{}\\]|_){1,3}")


@dataclasses.dataclass
class NoStory:
    """The story of an adventure that declares none."""


def load_adventure(
    source: Path,
    adventure: Adventure,
    assets: AssetFolder,
    masks: MaskFolder | None,
    report: Diagnostics,
    edited: Declarations | None = None,
) -> LoadedAdventure:
    """Validate and load. `source` is the adventure's package folder, or a previewed map's file.

    `edited` takes the place of its scenes and actors.
    """
    name = source.name
    with author_errors(adventure.where):
        declared_scenes = _by_name(adventure.scenes, "scenes", Scene, report)
        declared_items = _by_name(adventure.items, "items", Item, report)
        dialogues = validate.by_name(
            validate.listed(adventure.dialogues, "dialogues", Dialogue | Prompt, "Dialogues"),
            report,
        )
        verbs = load_verbs(adventure.verbs, assets, report)
        credits = validate.text(adventure.credits, "credits")
        if not isinstance(controls := adventure.controls, Controls):
            validate.one_of(controls, "control scheme", get_args(SchemeName))
        if not isinstance(adventure.hints, bool):
            raise Fault("an Adventure's hints is True or False; give texts to `on` or `option`")
        if not declared_scenes:
            raise Fault("an adventure needs at least one scene")
        if adventure.main_menu not in (None, first := next(iter(declared_scenes))):
            raise Fault(f"main_menu must name the first scene, {first!r}")
        if not isinstance(adventure.player, Actor):
            raise Fault(f"player must be an Actor, not {adventure.player!r}")
        story = _checked_story(adventure.story or NoStory)
        view = validate.view(adventure.view)
        title = validate.text(adventure.title, "title")
        blurb = validate.text(adventure.blurb, "blurb")
        adventure_id = validate.text(adventure.id or name, "id")
        language, emphasis = validate.text(adventure.language, "language"), adventure.emphasis
        if emphasis is not None and not _SIGN.fullmatch(validate.text(emphasis, "emphasis")):
            raise Fault(f'emphasis must be a sign such as "*" or "_", not {emphasis!r}')
        cast = validate.listed(adventure.cast, "cast", Actor, "Actors")
        cast = [each for each in cast if each is not adventure.player]
        font, cover, icon = Typeface(), None, None
        with report.collect(adventure.where):
            font = _load_font(adventure, assets)
        with report.collect(adventure.where):
            cover = assets.image(adventure.cover) if adventure.cover else None
        with report.collect(adventure.where):
            icon = assets.image(adventure.icon) if adventure.icon else None
        transition = validate.one_of(adventure.transition, "transition", get_args(Transition))
        renamed = {
            validate.text(old, "an old name"): validate.text(new, "a new name")
            for old, new in adventure.renamed.items()
        }
    expanded, walls = _with_maps(declared_scenes, assets, font, view, report, preview=masks is None)
    declarations = edited or Declarations(adventure, expanded, (adventure.player, *cast), walls)
    declared = {"scene": {*declared_scenes}, "item": {*declared_items}, **_names_in(declarations)}
    context = LoadContext(
        assets,
        report,
        story,
        verbs,
        scenes=declared_scenes,
        items=declared_items,
        actors=declared["actor"],
        global_actors=declarations.global_actors,
        points={},
    )
    scenes, actors = _load_scenes_and_actors(declarations, masks, context, {})
    draggable = [each.name for scene in scenes.values() for each in scene.props if each.draggable]
    names_by_verb: dict[str, Collection[str] | None] = {
        **dict.fromkeys(verbs, declared["thing"] | declared["item"]),
        "timer": None,
        "press": None,
    }
    item_bindings = [each for item in declared_items.values() for each in item.bindings]
    with author_errors(adventure.where):
        screens, menus = load_screens(adventure, dialogues, scenes, context)
        achievements = load_achievements(adventure.achievements, context)
        theme = load_theme(adventure, context)
        theme = dataclasses.replace(theme, fonts=_with_fallbacks(theme.fonts, font))
        sounds = load_sounds(
            validate.listed(adventure.sounds, "sounds", Sound, "Sounds"), declared["thing"], context
        )
        prompts = {
            name: LoadedPrompt(each.where, name, validate.text(each.question, "a question"))
            for name, each in dialogues.items()
            if isinstance(each, Prompt)
        }
    return LoadedAdventure(
        declared_verbs=verbs,
        controls=controls,
        theme=theme,
        screens=screens,
        menus=menus,
        prompts=prompts,
        achievements=achievements,
        achievement_hooks=tuple(adventure.achievement_hooks),
        credits=credits,
        menu_scene=adventure.main_menu,
        gives_hints=adventure.hints,
        hints=load_hints(
            {None: [*adventure.bindings, *item_bindings]}
            | {name: each.bindings for name, each in declared_scenes.items()},
            report,
        ),
        name=name,
        id=adventure_id,
        has_id=bool(adventure.id),
        source=source.absolute(),
        declared=declared,
        files=assets,
        font=font,
        language=language,
        emphasis=emphasis,
        voice_fallback=bool(adventure.voice_fallback),
        sounds=sounds,
        captions=load_captions(adventure, context),
        transition=transition,
        undo=adventure.undo,
        renamed=renamed,
        migrations=tuple(adventure.migrations),
        title=title,
        blurb=blurb,
        cover=cover,
        icon=icon,
        where=adventure.where,
        view=view,
        story=story,
        declarations=declarations,
        player=actors[adventure.player.name],
        actors=actors,
        scenes=scenes,
        items={name: _load_item(item, context) for name, item in declared_items.items()},
        dialogues={name: load_options(each, context) for name, each in dialogues.items()},
        scripts=load_scripts(
            adventure.bindings, names_by_verb, [*declared_items, *draggable], verbs, report
        ),
        item_scripts=load_scripts(
            item_bindings, dict.fromkeys(verbs), declared_items, verbs, report
        ),
    )


def with_declarations(
    loaded: LoadedAdventure, declarations: Declarations, masks: MaskFolder | None
) -> LoadedAdventure:
    """An adventure with other things in its scenes. Only those that differ are loaded again."""
    assert isinstance(loaded.files, AssetFolder)
    earlier, names = loaded.declarations, _names_in(declarations)
    context = LoadContext(
        loaded.files,
        Diagnostics(),
        loaded.story,
        loaded.declared_verbs,
        scenes=loaded.scenes,
        items=loaded.items,
        actors=names["actor"],
        global_actors=declarations.global_actors,
        points={},
    )
    known = {scene: loaded.scenes[name] for name, scene in earlier.scenes.items()}
    scenes, actors = _load_scenes_and_actors(declarations, masks, context, known)
    return dataclasses.replace(
        loaded,
        declarations=declarations,
        declared={**loaded.declared, **names},
        scenes=scenes,
        player=actors[loaded.player.key],
        actors=actors,
    )


def _names_in(declarations: Declarations) -> dict[str, set[str]]:
    things = [each for scene in declarations.scenes.values() for each in scene.things]
    things += declarations.global_actors
    kinds: dict[str, Any] = {"actor": Actor, "prop": Prop, "thing": Actor | Prop | Hotspot | Exit}
    return {
        word: {each.name for each in things if isinstance(each, kind)}
        for word, kind in kinds.items()
    }


def _load_scenes_and_actors(
    declarations: Declarations,
    masks: MaskFolder | None,
    context: LoadContext,
    known: Mapping[Scene, LoadedScene],
) -> tuple[dict[str, LoadedScene], dict[str, LoadedActor]]:
    """The scenes by name, and every actor by key. Scenes that are `known` are not loaded again."""
    report, scenes = context.report, {}
    for name, scene in declarations.scenes.items():
        with report.collect(scene.where):
            walls = declarations.walls.get(name, ())
            scenes[name] = known.get(scene) or load_scene(
                scene, declarations.adventure, masks, walls, context
            )
    if not scenes:
        raise report.faults[-1]
    _check_arrivals(scenes, report)
    player, *cast = declarations.global_actors
    actors = [_load_global_actor(player, declarations, scenes, context)]
    for each in cast:
        with report.collect(each.where):
            actors.append(_load_global_actor(each, declarations, scenes, context))
    actors += [actor for scene in scenes.values() for actor in scene.actors]
    return scenes, {actor.key: actor for actor in actors}


def _by_name(declarations: object, what: str, kind: type, report: Diagnostics) -> dict[str, Any]:
    return validate.by_name(validate.listed(declarations, what, kind, f"{kind.__name__}s"), report)


def _check_arrivals(scenes: Mapping[str, LoadedScene], report: Diagnostics) -> None:
    """Check each exit's `arrive`. It may name a point in another scene, so all must be loaded."""
    for hotspot in (each for scene in scenes.values() for each in scene.hotspots):
        if hotspot.arrive and hotspot.to is not None and hotspot.to in scenes:
            with report.collect(hotspot.where):
                validate.place(hotspot.arrive, "arrive", scenes[hotspot.to].points)


def _with_maps(
    scenes: Mapping[str, Scene],
    assets: AssetFolder,
    font: Typeface,
    view: Size,
    report: Diagnostics,
    *,
    preview: bool,
) -> tuple[dict[str, Scene], dict[str, list[RepeatedShape]]]:
    """The scenes with their Tiled maps read into them, and the walls that their tiles make."""
    scenes_of_maps = {PurePath(each.map).stem: each.name for each in scenes.values() if each.map}
    expanded, walls = {}, {}
    for name, scene in scenes.items():
        with report.collect(scene.where):
            if scene.map is not None:
                from .tiled import read_map, scene_from_map  # slow, and many games have no map

                tiled = read_map(assets.find(scene.map))
                size = validate.view(scene.view or view)
                scene, walls[name] = scene_from_map(
                    scene,
                    tiled,
                    size,
                    scenes_of_maps,
                    assets.versions,
                    font,
                    report,
                    preview=preview,
                )
            expanded[name] = scene
    return expanded, walls


def _load_global_actor(
    actor: Actor, declarations: Declarations, scenes: dict[str, LoadedScene], context: LoadContext
) -> LoadedActor:
    """Load the player or one of the cast. One with no position starts outside every scene."""
    is_player = actor is declarations.global_actors[0]
    listed_in = next((it.name for it in declarations.scenes.values() if actor in it.things), None)
    with author_errors(actor.where):
        if actor.scene:
            home = validate.one_of(actor.scene, "scene", scenes)
        elif listed_in in scenes and not is_player:
            home = listed_in
        elif is_player or actor.at is not None or actor.follows:
            home = next(iter(scenes))
        else:
            home = None
        spawn = scenes[home].spawn if home else (0, 0)
        at = spawn if actor.at is None else actor.at
        # At equal ground y, the cast draws over a scene's own objects, and the player over all.
        order = sys.maxsize if is_player else sys.maxsize - 1
        context = dataclasses.replace(context, points=scenes[home].points if home else {})
        return load_actor(actor, actor.name, home, at, order, context)


def _load_font(adventure: Adventure, assets: AssetFolder) -> Typeface:
    pixels = adventure.font_pixels
    if pixels is not None and not (adventure.font and isinstance(pixels, int) and pixels > 0):
        raise Fault(f"font_pixels must be a whole number above 0, beside a font=; not {pixels!r}")
    return assets.typeface(adventure.font, pixels) if adventure.font else Typeface()


def _with_fallbacks(fonts: Mapping[str, Typeface], own: Typeface) -> dict[str, Typeface]:
    """A theme's fonts. What one lacks is set in the theme's main font, or else the adventure's."""
    main = fonts["font"].before(own) if "font" in fonts else own
    return {role: main if role == "font" else each.before(main) for role, each in fonts.items()}


def _checked_story(story: type) -> type:
    if not (isinstance(story, type) and dataclasses.is_dataclass(story)):
        raise Fault(f"story must be a dataclass, not {story!r}")
    for field in dataclasses.fields(story):
        if field.default is field.default_factory is dataclasses.MISSING:
            raise Fault(f"the story field {field.name!r} needs a default")
    return story


def _load_item(item: Item, context: LoadContext) -> LoadedItem:
    with author_errors(item.where):
        icon = context.sheet(item.icon, item.where).default.frames[0]
        return LoadedItem(item.where, item.name, load_label(item), icon)
