"""The steps of a web build. They happen in a scratch folder, so a failure harms no earlier one."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from ...baked import FACTS
from ...faults import Fault
from ...loaders.languages import closest_language
from ...loaders.project import BundledProject
from ..licences import copy_own_licences
from ..pipeline import check_destination, in_the_way, install_build
from ..spec import Release
from .baking import BakedGame, bake_game
from .imports import GameImport, distributions_for, game_imports, import_faults
from .notices import write_site_licences
from .packages import PYODIDE, npm_files
from .packs import bundle, compressed, plan_packs, write_download
from .page import write_page
from .runtime import Runtime, make_runtime

# What itch.io takes for a game that plays in a browser
MAX_FILES, MAX_BYTES, MAX_FILE_BYTES = 1000, 500_000_000, 200_000_000

_SPARE_FILES = 80  # for the page, Python, and what an author adds
_ZIP_COMMENT = b"widescene build"  # marks a zip file as one that may be replaced


@dataclass(frozen=True)
class BuiltSite:
    page: Path
    archive: Path
    size: int  # bytes, of the whole folder
    first_download: int  # bytes, before the game can be played
    unlicensed: list[str]
    over_limit: str | None  # why itch.io would refuse it


def build_site(release: Release, target: Path) -> BuiltSite:
    """Make the folder `target`, and a zip file beside it."""
    archive = target.with_name(f"{target.name}.zip")
    check_destination(target)
    _check_archive(archive)
    files = release.files()
    imports = game_imports(files)
    _raise_all(import_faults(imports))
    _check_loads_alone(release, files)
    extra = distributions_for(imports)
    runtime = make_runtime(_statements(imports, release), extra)
    failed = (each for each in imports if each.statement in runtime.failures)
    _raise_all([it.fault(runtime.failures[it.statement]) for it in failed if not it.is_optional])
    game = bake_game(release, files)

    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=target.parent) as scratch:
        site, fresh_archive = Path(scratch, "site"), Path(scratch, "site.zip")
        unlicensed = write_site_licences(extra, site / "licences")
        copy_own_licences(release.project.folder, files, site / "licences" / "game")
        first_download = _write_site(site, release, runtime, game)
        sizes = [each.stat().st_size for each in _files_in(site)]
        _write_archive(site, fresh_archive)
        install_build(site, target, Path(scratch, "last"))
        fresh_archive.replace(archive)
    page = target / "index.html"
    return BuiltSite(page, archive, sum(sizes), first_download, unlicensed, _over_limit(sizes))


def _check_loads_alone(release: Release, files: list[Path]) -> None:
    """Load each adventure from a copy of only the shipped files, to catch any that was left out."""
    names = tuple(each.name for each in release.adventures)
    with TemporaryDirectory(prefix="widescene-") as scratch:
        folder = Path(scratch).resolve()
        for path in files:
            copy = folder / os.path.relpath(path, release.project.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        try:
            for name in names:
                BundledProject(folder, names).load(name)
        except Fault as fault:
            why = str(fault).replace(f"{folder}{os.sep}", "")
            raise Fault(f"the built game does not start: {why}") from fault


def _statements(imports: list[GameImport], release: Release) -> dict[str, bool]:
    """Each with whether it has to work."""
    for_thai = {"import budoux": False} if closest_language("th", release.languages) else {}
    needed = {each.statement for each in imports if not each.is_optional}
    # The module `js` is the page, which is not there to be tried.
    tried = (each.statement for each in imports if each.module.split(".")[0] != "js")
    return for_thai | {each: each in needed for each in tried}


def _raise_all(faults: list[Fault]) -> None:
    if faults:
        raise Fault("\n".join([faults[0].cause, *map(str, faults[1:])]), faults[0].where)


def _write_site(site: Path, release: Release, runtime: Runtime, game: BakedGame) -> int:
    """Returns the bytes that are downloaded before the game can be played."""
    room = max(1, MAX_FILES - _SPARE_FILES - len(_files_in(site)))
    plan = plan_packs({path: len(data) for path, data in game.media.items()}, game.groups, room)
    packs = [write_download(site, b"".join(game.media[path] for path in each)) for each in plan]
    contents = [[(path, len(game.media[path])) for path in each] for each in plan]
    opening = [number for number, each in enumerate(plan) if not game.opening.isdisjoint(each)]

    names = [each.name for each in release.adventures]
    about = {"info": release.info, "adventures": names, "opening": sorted(game.opening)}
    index = {
        FACTS.as_posix(): msgspec.json.encode(game.facts | {FACTS.parent.as_posix(): about}),
        FACTS.with_name("packs.json").as_posix(): msgspec.json.encode(contents),
    }
    pyodide = npm_files(PYODIDE)
    parts = {
        "wasm": compressed(pyodide["pyodide.asm.wasm"]),
        "glue": compressed(pyodide["pyodide.asm.mjs"]),
        "stdlib": runtime.stdlib,
        "engine": runtime.first,
        "game": compressed(bundle(game.files | index)),
    }
    first = {name: write_download(site, data) for name, data in parts.items()}
    settings = {
        "first": first,
        "late": write_download(site, runtime.late),
        "packs": packs,
        "opening": opening,
        "pictures": [
            n for n, each in enumerate(plan) if any("size" in game.facts[it] for it in each)
        ],
        "lock": json.dumps(json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}),
    }
    write_page(site, release, pyodide["pyodide.mjs"], settings)
    page = sum(each.stat().st_size for each in (site / "index.html", *site.glob("page-*/*")))
    return page + sum(each.size for each in (*first.values(), *(packs[n] for n in opening)))


def _over_limit(sizes: list[int]) -> str | None:
    if len(sizes) > MAX_FILES:
        return f"it has over {MAX_FILES:,} files"
    if sum(sizes) > MAX_BYTES:
        return f"it is over {MAX_BYTES // 10**6} MB"
    return f"a file is over {MAX_FILE_BYTES // 10**6} MB" if max(sizes) > MAX_FILE_BYTES else None


def _check_archive(path: Path) -> None:
    try:
        with ZipFile(path) as archive:
            is_ours = archive.comment == _ZIP_COMMENT
    except FileNotFoundError:
        return
    except (OSError, BadZipFile):
        is_ours = False
    if not is_ours:
        raise in_the_way(path)


def _write_archive(site: Path, path: Path) -> None:
    with ZipFile(path, "w", strict_timestamps=False) as archive:
        archive.comment = _ZIP_COMMENT
        for file in _files_in(site):
            method = ZIP_STORED if file.suffix == ".bin" else ZIP_DEFLATED
            archive.write(file, file.relative_to(site).as_posix(), method)


def _files_in(folder: Path) -> list[Path]:
    return sorted(each for each in folder.rglob("*") if each.is_file())
