"""`EditStore`: keeps an adventure's unsaved edits in the data folder, beside its masks' drafts."""

import ast
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ...app.user_folder import UserFolder
from ...faults import Fault, SourceLocation
from ...files import MAX_TEXT_BYTES, read_limited, write_atomic
from ...model.loaded import LoadedAdventure
from .edits import Edit, ThingEdit
from .layout import KINDS, SCENE_FIELDS, THING_FIELDS

_NAME = "edits.json"


class _Saving(Struct):
    """Written just before the source is, so that after a kill no edit is applied twice."""

    digests: dict[str, str]  # of the files' new contents, by their paths in the project
    edits: list[str]  # the ids of those that are being saved


class _Draft(Struct):
    format: Literal[1]
    edits: list[Edit]
    saving: _Saving | None = None


class EditStore:
    def __init__(self, root: Path, project: Path, adventure: LoadedAdventure) -> None:
        self._folder, self._project = UserFolder(root, adventure, per_copy=True), project.absolute()

    def read(self) -> list[Edit]:
        """A damaged draft is set aside, and raises `Fault`."""
        folder = self._folder.find()
        if folder is None or not os.path.isfile(path := folder / _NAME):
            return []
        try:
            draft = msgspec.json.decode(read_limited(path, "draft", MAX_TEXT_BYTES), type=_Draft)
            for edit in draft.edits:
                _validate(edit)
        except (ValueError, SyntaxError, RecursionError, msgspec.DecodeError) as error:
            with suppress(OSError):
                path = path.replace(path.with_suffix(".damaged"))
            cause = "the draft of unsaved edits is damaged, and is set aside"
            raise Fault(cause, SourceLocation(path)) from error
        if (saving := draft.saving) and all(map(self._has, saving.digests.items())):
            draft.edits = [each for each in draft.edits if each.id not in saving.edits]
            with suppress(OSError):
                self.write(draft.edits)
        return draft.edits

    def write(self, edits: Sequence[Edit]) -> None:
        """Raises `OSError`."""
        self._write(_Draft(1, list(edits)))

    def write_before_saving(
        self, edits: Sequence[Edit], saved: Sequence[Edit], contents: Mapping[Path, bytes]
    ) -> None:
        digests = {
            path.relative_to(self._project).as_posix(): sha256(data).hexdigest()
            for path, data in contents.items()
        }
        self._write(_Draft(1, list(edits), _Saving(digests, [each.id for each in saved])))

    def _write(self, draft: _Draft) -> None:
        write_atomic(self._folder.claim() / _NAME, msgspec.json.encode(draft))

    def _has(self, file: tuple[str, str]) -> bool:
        with suppress(Fault):
            data = read_limited(self._project / file[0], "file", MAX_TEXT_BYTES)
            return sha256(data).hexdigest() == file[1]
        return False


def _validate(edit: Edit) -> None:
    """Raises `ValueError` or `SyntaxError`. The values are checked when the scene is loaded."""
    path = edit.path
    if isinstance(edit, ThingEdit):
        is_call = isinstance(ast.parse(edit.code or "f()", mode="eval").body, ast.Call)
        is_valid = is_call and path.thing.kind in KINDS and bool(path.thing.scene)
    elif path.thing.kind:
        is_valid = path.field in THING_FIELDS and path.key is None
    else:
        keys: dict[str, type] = {"spawn": type(None), "points": str}
        key = keys.get(path.field, int)
        is_valid = (
            path.field in SCENE_FIELDS and isinstance(path.key, key) and bool(path.thing.scene)
        )
    if not is_valid:
        raise ValueError(edit)
