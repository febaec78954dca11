"""How files are put together into downloads. `page/downloads.js` takes them apart again.

A bundle is compressed, and is unpacked into Python's file system. A pack is pictures or sounds end
to end, which are cut out as they are needed.
"""

import hashlib
import json
import zlib
from collections.abc import Hashable, Iterable, Mapping
from itertools import groupby
from pathlib import Path

from msgspec import Struct

_PACK_BYTES = 256_000  # small files share a pack of up to this size


class Download(Struct, array_like=True):
    url: str
    size: int  # bytes


def write_download(site: Path, data: bytes) -> Download:
    """It is named by its contents, so that no cache can mix two releases."""
    url = f"data/{hashlib.sha256(data).hexdigest()[:20]}.bin"
    (site / url).parent.mkdir(exist_ok=True)
    (site / url).write_bytes(data)
    return Download(url, len(data))


def compressed(data: bytes) -> bytes:
    """Not as gzip, which some hosts recognise and have the browser unpack on the way."""
    return zlib.compress(data, 9)


def bundle(files: Mapping[str, bytes]) -> bytes:
    """The length of an index, the index of paths and sizes as JSON, and then the files."""
    index = json.dumps([(path, len(data)) for path, data in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *files.values()])


def plan_packs(
    sizes: Mapping[str, int], groups: Mapping[str, Hashable], most: int
) -> list[list[str]]:
    """Divide files among at most so many packs.

    Only files of one group share a pack, so that a scene brings no other scene's. If that makes
    too many, neighbouring groups share too, and packs grow.
    """
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups.values()))}
    ordered = sorted(sizes, key=lambda path: numbers[groups[path]])
    grouped = (paths for _, paths in groupby(ordered, groups.__getitem__))
    packs = [pack for paths in grouped for pack in _split(paths, sizes, _PACK_BYTES)]
    largest = _PACK_BYTES
    while len(packs) > most:
        packs, largest = _split(ordered, sizes, largest), largest * 3 // 2
    return packs


def _split(paths: Iterable[str], sizes: Mapping[str, int], largest: int) -> list[list[str]]:
    packs: list[list[str]] = []
    filled = largest + 1
    for path in paths:
        if filled + sizes[path] > largest:
            packs.append([])
            filled = 0
        packs[-1].append(path)
        filled += sizes[path]
    return packs
