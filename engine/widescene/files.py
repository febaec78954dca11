"""Writing a file so that no failure can damage the one that is there."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """After a kill, a power cut or a full disk, the file is the old one or the new one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
