"""Which of a project's files a game needs, and which modules its code imports."""

import ast
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from glob import escape
from pathlib import Path

import msgspec

from ..faults import Fault, SourceLocation, author_errors
from ..files import as_spelled_on_disk, nfc
from .aseprite import is_aseprite
from .picture_versions import PictureVersions
from .sheets import image_names
from .tiled import named_files

_IGNORED_FILES = (
    *(".*", "*~", "*.bak", "__pycache__", "thumbs.db", "desktop.ini", "*.pot", "*.tiled-session"),
    *("*.blend", "*.blend1", "*.kra", "*.psb", "*.psd", "*.xcf"),
)
_TILED = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json")
_ASEPRITE_NAME = re.compile(r"(.*\.)?ase(prite)?", re.IGNORECASE)  # or the end of one
_UP_TO_PLACEHOLDER = re.compile(r".*(\}|%[-\d]*[sd])")


def game_files(project: Path, names: Sequence[str], loaded: Iterable[Path] = ()) -> list[Path]:
    """These adventures' code, assets and masks, and every project file that those refer to.

    An Aseprite file may be only the artist's draft. So it is left out unless the code or a map
    names it, or it is among the files that the adventures have `loaded`.
    """
    code = [each for files in code_parts(project, names).values() for each in files]
    pending = [
        each
        for name in names
        for kind in ("assets", "walkmasks")
        for each in _files_under(project / kind / name)
    ]
    sprites = [*filter(is_aseprite, pending)]
    pending = [each for each in pending if not is_aseprite(each)]
    pending += _aseprite_files_in_use(sprites, [*code, *pending], loaded)
    for source in (each for each in code if each.suffix == ".py"):
        for name in names:
            pending += _referenced_by_code(source, project / "assets" / name, project)
    found = set(code)
    while pending:
        if (path := pending.pop()) not in found:
            found.add(path)
            pending += _referenced_by_asset(path, project)
    for name in names if sprites else ():
        versions = PictureVersions(project / "assets" / name)
        found |= {it for each in filter(is_aseprite, found) for it in versions.of(each).values()}
    return sorted(found)


def outside_imports(files: Iterable[Path]) -> list[ast.Import | ast.ImportFrom]:
    """Every absolute import statement in these files, including those inside functions."""
    return [
        node
        for path in files
        if path.suffix == ".py"
        for node in _nodes(path)
        if isinstance(node, ast.Import)
        or (isinstance(node, ast.ImportFrom) and not node.level and node.module != "__future__")
    ]


def packages_of(imports: Iterable[ast.Import | ast.ImportFrom]) -> set[str]:
    modules = []
    for node in imports:
        if isinstance(node, ast.Import):
            modules += [each.name for each in node.names]
        elif node.module:
            modules.append(node.module)
    return {each.partition(".")[0] for each in modules}


def code_parts(project: Path, names: Sequence[str]) -> dict[Path, list[Path]]:
    """These adventures' packages, the shared ones and any siblings that they import, with files.

    A sibling is listed both as a package and as a module, so some of the paths do not exist.
    """
    root = project / "adventures"
    pending = [*(root / name for name in names), *root.glob("_*")]
    found: dict[Path, list[Path]] = {}
    while pending:
        if (part := pending.pop()) not in found:
            found[part] = list(_files_under(part))
            for source in (each for each in found[part] if each.suffix == ".py"):
                for name in imported_siblings(source, root):
                    pending += [root / name, root / f"{name}.py"]
    return found


def imported_siblings(source: Path, root: Path) -> Iterator[str]:
    """The packages and modules in `root`, which is `adventures/`, that a file imports."""
    depth = len(source.relative_to(root).parts)
    with suppress(Fault):  # whoever runs or ships a file reports that it does not parse
        for node in _nodes(source):
            if isinstance(node, ast.ImportFrom) and node.level == depth:
                modules = [node.module] if node.module else [each.name for each in node.names]
                yield from (each.partition(".")[0] for each in modules)


def _referenced_by_code(source: Path, assets: Path, project: Path) -> Iterator[Path]:
    """Files named by strings such as "../shared/door.png", or matching f"../shared/step{n}.ogg"."""
    for node in _nodes(source):
        match node:
            case ast.Constant(str() as text) if ".." in text or os.path.isabs(text):
                yield from _referenced_file(
                    text, assets, project, SourceLocation(source, node.lineno)
                )
            case ast.JoinedStr([ast.Constant(str() as start), *_]) if start.startswith("../"):
                pattern = "".join(
                    escape(str(part.value)) if isinstance(part, ast.Constant) else "*"
                    for part in node.values
                )
                matches = assets.glob(re.sub(r"\*+", "*", pattern))
                for path in (each for each in matches if not each.name.startswith("._")):
                    text = str(path.relative_to(assets))
                    yield from _referenced_file(
                        text, assets, project, SourceLocation(source, node.lineno)
                    )


def _aseprite_files_in_use(
    sprites: Sequence[Path], sources: Iterable[Path], loaded: Iterable[Path]
) -> set[Path]:
    """Those that a string names. One such as f"{who}_sad.aseprite" names all that end so."""
    used = {os.path.realpath(each) for each in loaded}
    found = {each for each in sprites if os.path.realpath(each) in used}
    texts = {text for each in sources for text in _strings(each)} if sprites else ()
    for text in filter(_ASEPRITE_NAME.fullmatch, texts):
        name = nfc(re.split(r"[/\\]", _UP_TO_PLACEHOLDER.sub("", text))[-1])
        whole = [each for each in sprites if nfc(each.name) == name]
        found.update(whole or (each for each in sprites if nfc(each.name).endswith(name)))
    return found


def _strings(path: Path) -> list[str]:
    """Those of a Python file, with the fixed parts of its f-strings, or a map's properties."""
    if path.suffix == ".py":
        constants = (node.value for node in _nodes(path) if isinstance(node, ast.Constant))
        return [each for each in constants if isinstance(each, str)]
    return [*(named_files(path) or ())] if path.suffix.lower() in _TILED else []


def _referenced_by_asset(path: Path, project: Path) -> Iterator[Path]:
    """What a map or a sheet refers to, and the Tiled project that holds a map's classes."""
    suffix, texts = path.suffix.lower(), []
    if suffix in _TILED and (named := named_files(path)) is not None:
        texts = named
        for folder in (each for each in path.parents if each.is_relative_to(project)):
            yield from folder.glob("[!.]*.tiled-project")
    elif suffix == ".tiled-project":
        texts = _json_strings(path, "value")
    elif suffix == ".json":
        names = image_names(path, next(iter(_json_strings(path, "image")), None))
        texts = [each for each in names if os.path.isfile(path.parent / each)][:1]
    for text in set(texts):
        yield from _referenced_file(text, path.parent, project, SourceLocation(path))


def _json_strings(path: Path, key: str) -> list[str]:
    """Every string value of a key in a JSON file, at any depth."""
    texts = []
    for each in re.findall(rf'"{key}"\s*:\s*("(?:[^"\\]|\\.)*")', _text(path)):
        with suppress(msgspec.DecodeError):
            texts.append(msgspec.json.decode(each))
    return texts


def _referenced_file(
    text: str, folder: Path, project: Path, where: SourceLocation
) -> Iterator[Path]:
    """The file that a text names, if it names one."""
    path = as_spelled_on_disk(Path(os.path.normpath(folder / text.replace("\\", "/"))))
    if not os.path.isfile(path):  # unlike Path.is_file, it does not raise for an overlong name
        return
    if os.path.isabs(text) or not path.is_relative_to(project):
        raise Fault(
            f"players will not have {text}; keep it in the project, and name it by a relative path",
            where,
        )
    yield path


def _files_under(path: Path) -> Iterator[Path]:
    if any(fnmatch(path.name.lower(), pattern) for pattern in _IGNORED_FILES):
        return
    if path.is_dir():
        if path.is_symlink() and path.parent.resolve().is_relative_to(path.resolve()):
            return  # a link to a folder above it would have no end
        for each in path.iterdir():
            yield from _files_under(each)
    elif path.is_file():
        yield path


def _nodes(source: Path) -> Iterator[ast.AST]:
    with author_errors(SourceLocation(source)):
        return ast.walk(ast.parse(source.read_bytes(), source))


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace")
