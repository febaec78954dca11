"""Notices when an adventure's files are saved, and carries the game over to the new version."""

from pathlib import Path

from ..app.session import Session
from ..camera import View
from ..files import file_stamps
from ..loaders.images import read_image
from ..loaders.project import Project, is_map
from ..model.loaded import LoadedAdventure
from ..render.build import build_still
from ..saves.format import make_save
from ..saves.migrate import BODY_KEY, MigratedSave, Renames, migrate_save
from ..stage import Stage
from ..world import World

_POLL_SECONDS = 0.2
_IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")


def folders_of(project: Project, adventure: LoadedAdventure) -> list[Path]:
    """All that it is loaded from."""
    root, name, assets = project.folder, adventure.name, adventure.files.folder
    if is_map(name):
        return [assets]
    shared = root.glob("adventures/_*/")
    return [assets, root / "adventures" / name, root / "walkmasks" / name, *shared]


class Watcher:
    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self._loaded = self._seen = file_stamps(folders)
        self._waited = 0.0

    def changes(self, seconds: float) -> set[Path]:
        """The files that have changed, once they have stopped changing."""
        self._waited += seconds
        if self._waited < _POLL_SECONDS:
            return set()
        was, self._seen, self._waited = self._seen, file_stamps(self._folders), 0
        if was != self._seen:
            return set()
        changed = {path for path, _ in self._loaded.items() ^ self._seen.items()}
        self._loaded = self._seen
        return changed


def carried_over(session: Session, new: LoadedAdventure, changed: set[Path]) -> MigratedSave:
    """The game as it stands, in the new version. Raises `Fault` if that could not be shown."""
    for path in changed:
        if path.suffix.lower() in _IMAGES and path.is_file():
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
    # Unlike a player's save, an author's game may lose a field whose type has changed.
    trial.restore(migrate_save(save, new, lenient=True).state)
    _dry_run(trial)
    return migrate_save(save, new, lenient=True)


def _dry_run(trial: World) -> None:
    """Ask every condition and lay out a frame, so that a fault shows before the game moves over."""
    for scene in trial.queries.adventure.scenes.values():
        shown = scene.planes, scene.props, scene.actors
        areas = scene.hotspots, scene.obstacles, scene.triggers
        for kind in (*shown, *areas):
            for each in kind:
                each.when(trial.queries.story)
    stage = Stage(trial)
    view = View(stage.camera.framing, trial.queries.scene.view, 1)
    build_still(stage, view, with_player=True)
