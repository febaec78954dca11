"""Adds a scene to an adventure's `scenes=[...]`, with its import."""

import ast

from ...faults import Fault, SourceLocation
from ...model.adventure import Adventure
from .calls import SourceFile
from .writing import rewriter_of


def with_scene_listed(file: SourceFile, name: str) -> bytes:
    """`name` is that of a module beside the file, and of the scene in it.

    Raises `Fault` unless the file has one such list, written out.
    """
    calls = [each for each in file.calls if file.makes(each, Adventure)]
    values = [it.value for call in calls for it in call.keywords if it.arg == "scenes"]
    listed = values[0] if len(values) == 1 else None
    listed = file.list_named(listed.id) if isinstance(listed, ast.Name) else listed
    if not isinstance(listed, ast.List | ast.Tuple):
        place = SourceLocation(file.path.name, calls[0].lineno if calls else None)
        raise Fault(f"scenes= is worked out in code, at {place}, so add this scene there by hand")
    rewriter = rewriter_of(file)
    rewriter.insert(listed, len(listed.elts), name)
    rewriter.add_import(f".{name}", name)
    return rewriter.result()
