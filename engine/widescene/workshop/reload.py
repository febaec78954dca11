"""Says which folders an adventure is loaded from, and carries a game over to its new version."""

from collections.abc import Iterable
from pathlib import Path

from ..app.session import Session
from ..files import is_ignored
from ..loaders.images import is_picture, read_image
from ..loaders.project import Project, is_map
from ..model.loaded import LoadedAdventure
from ..render.build import check_drawable
from ..saves.format import SavedState, make_save
from ..saves.migrate import BODY_KEY, MigratedSave, Renames, migrate_save
from ..stage import Stage
from ..world import World, screens
from ..world.commands import NewGame


def folders_of(project: Project, name: str, assets: Path, code: Iterable[Path]) -> list[Path]:
    """All that an adventure is loaded from. Some may not exist yet, and `code` may have files."""
    root = project.folder
    if is_map(name):
        return [assets]
    shared = root.glob("adventures/_*")
    parts = (
        each for each in {root / "adventures" / name, *code, *shared} if not is_ignored(each.name)
    )
    return [assets, root / "walkmasks" / name, *sorted(parts)]


def carried_over(session: Session, new: LoadedAdventure, changed: set[Path]) -> MigratedSave:
    """The game as it stands, in the new version. Raises `Fault` if that could not be shown."""
    for path in changed:
        if is_picture(path) and path.is_file():
            read_image(path)
    save = make_save(session.adventure, *session.stage.checkpoint(), session.retry.points)
    trial = World(new)
    old, names = save.state, Renames(new.renamed, save)
    scene = names.current_name(old.scene, "scene", new.scenes)
    if not (scene and names.current_name(old.player, BODY_KEY, new.actors)):
        old.scene, old.player, save.commands = (
            trial.queries.state.scene,
            trial.queries.state.player,
            [],
        )
        old.lost = None  # its retry point may be in the same scene
    elif NewGame() in save.commands:
        _move_start(old, session.adventure, new, scene)
    # Unlike a player's save, an author's game may lose a field whose type has changed.
    trial.restore(migrate_save(save, new, lenient=True).state)
    _dry_run(trial)
    return migrate_save(save, new, lenient=True)


def _move_start(state: SavedState, old: LoadedAdventure, new: LoadedAdventure, scene: str) -> None:
    """A game that has yet to begin follows the spawn, or the player's `at=`, to its new place."""
    player = state.bodies[state.player]
    if player.scene != state.scene:
        return
    if player.at == old.scenes[state.scene].spawn:
        player.at = new.scenes[scene].spawn
    elif player.at == old.player.at and new.player.home == scene:
        player.at = new.player.at


def _dry_run(trial: World) -> None:
    """Ask every condition and lay out a frame, so that a fault shows before the game moves over."""
    for scene in trial.queries.adventure.scenes.values():
        shown = scene.planes, scene.props, scene.actors
        areas = scene.hotspots, scene.obstacles, scene.triggers
        for kind in (*shown, *areas):
            for each in kind:
                each.when(trial.queries.story)
    for screen in trial.queries.adventure.screens.values():
        if screens.is_shown(trial.queries, screen):
            screen.layout(trial.queries.story)
    check_drawable(Stage(trial))
