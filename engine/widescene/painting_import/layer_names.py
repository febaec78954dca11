"""The rules for layer names: what a layer is for, and what to call it in code."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

Purpose = Literal["plane", "prop", "hotspot", "walk-behind", "mask", "spawn", "ignore"]
MARKERS = ("hotspot", "walk-behind", "mask", "spawn")
"""The purposes of layers that mark a place, and count even when they are hidden."""

_MAX_NAME = 40  # characters
_GAP = r"[\W_]"
_END = r"(?![^\W_])"  # of a word, where an underscore counts as a space
_KEYWORDS: dict[Purpose, str] = {
    "prop": "prop",
    "hotspot": f"hot{_GAP}?spot",
    "walk-behind": f"walk{_GAP}?behind",
}
_WHOLE_NAMES: dict[Purpose, str] = {
    "mask": f"(walk{_GAP}?)?mask|walkable({_GAP}areas?)?",
    "spawn": f"spawn({_GAP}point)?",
}
_COPY = re.compile(
    r"([\s_-]+\(?(copy|kopie|copie|copia|cópia|kopia|копия|副本|拷贝|복사)\)?|\s*のコピー)"
    r"(\s*\d+)?$|\s*#\d+$|^copy of\s+",
    re.IGNORECASE,
)
"""What Photoshop in several languages, GIMP and Krita add to the name of a duplicate."""
_PARALLAX = re.compile(
    rf"[(\[]?(?<![^\W_])parallax[\s_:=]*(\d{{0,4}}[.,]\d+|\d{{1,4}})(\s*%)?{_END}[)\]]?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class LayerName:
    purpose: Purpose
    words: str  # the name, less its keywords
    parallax: float | None = None
    is_plural: bool = False  # as "props" is, for a group in which each layer is one

    @property
    def is_foreground(self) -> bool:
        return "foreground" in identifier(self.words).split("_")


def read_name(text: str) -> LayerName:
    text = unicodedata.normalize("NFKC", text)
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())[:255]
    while (shorter := _COPY.sub("", text)) not in (text, ""):
        text = shorter
    if not (found := _PARALLAX.search(text)):
        return _without_parallax(text)
    parallax = round(float(found[1].replace(",", ".")) / (100 if found[2] else 1), 4)
    rest = f"{text[: found.start()]} {text[found.end() :]}".strip(" ,:_-")
    return replace(_without_parallax(rest), parallax=parallax)


def _without_parallax(text: str) -> LayerName:
    if re.match(f"{_GAP}*ignore{_END}", text, re.IGNORECASE):
        return LayerName("ignore", text)
    for purpose, pattern in _WHOLE_NAMES.items():
        if re.fullmatch(rf"{_GAP}*({pattern})[\W_\d]*", text, re.IGNORECASE):
            return LayerName(purpose, text)
    for purpose, pattern in _KEYWORDS.items():
        if found := re.match(rf"{_GAP}*{pattern}(s?){_END}[\s_:.,/)\]-]*", text, re.IGNORECASE):
            return LayerName(purpose, text[found.end() :], is_plural=bool(found[1]))
    return LayerName("plane", text)


def identifier(text: str) -> str:
    """Lower-case words of any script, joined by underscores. It may be empty."""
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", text).lower())
    kept = "".join(each if f"a{each}".isidentifier() else "_" for each in text)
    return unicodedata.normalize("NFKC", re.sub("_+", "_", kept).strip("_")[:_MAX_NAME].rstrip("_"))


def label_for(words: str, name: str) -> str | None:
    """The text to show by the pointer, if the name in code would not give it."""
    is_same = words.lower().replace("_", " ") == name.replace("_", " ")
    return None if is_same or not identifier(words) else words.replace("_", " ")


def numbered(names: Sequence[str], taken: Collection[str]) -> list[str]:
    """Makes names unique. The second `rock` is `rock_2`, unless another is called that."""
    unique: list[str] = []
    used, wanted = {each.casefold() for each in taken}, {each.casefold() for each in names}
    for name in names:
        free, number = name, 1
        while free.casefold() in used or (number > 1 and free.casefold() in wanted):
            number += 1
            free = f"{name}_{number}"
        used.add(free.casefold())
        unique.append(free)
    return unique
