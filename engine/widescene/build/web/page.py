"""Writes `index.html`, its scripts, its cover and its icon."""

import hashlib
import html
from collections.abc import Mapping
from pathlib import Path
from string import Template

import msgspec

from ...loaders.images import as_png
from ...loaders.languages import languages
from ...loaders.translations import Translator
from ...model.lines import plain, without_tags
from ...model.strings import UiString
from ...render.previews import render_cover, render_icon
from ..spec import Release
from .packages import BIDI, npm_files
from .pictures import shrunk, web_picture

_PAGE = Path(__file__).parents[2] / "platform" / "web" / "page"
_COVER_SIDE, _ICON_SIDE = 1280, 128  # pixels
_TEXTS = {
    "downloadFailed": UiString.DOWNLOAD_FAILED,
    "storageRefused": UiString.STORAGE_REFUSED,
    "stopped": UiString.STOPPED,
    "tryAgain": UiString.TRY_AGAIN,
    "play": UiString.PLAY,
    "ok": UiString.OK,
}


def write_page(site: Path, release: Release, loader: bytes, settings: Mapping[str, object]) -> None:
    """`loader` is Pyodide's script, and `settings` what `main.js` must know of the downloads."""
    in_hub = release.project.names_for_hub()
    first = min(release.adventures, key=lambda each: in_hub.index(each.name))
    files = {each.name: each.read_bytes() for each in sorted(_PAGE.glob("*.js"))}
    files |= {
        "pyodide.js": loader,  # not every host knows the type of an `.mjs` file
        "bidi.js": npm_files(BIDI)["dist/bidi.min.mjs"],
        "cover.webp": web_picture(shrunk(render_cover(first)[0], _COVER_SIDE)),
        "icon.png": as_png(render_icon(first, _ICON_SIDE)),
    }
    # The folder is named by its contents, so that no cache can mix two releases.
    folder = f"page-{hashlib.sha256(msgspec.msgpack.encode(files)).hexdigest()[:12]}"
    (site / folder).mkdir()
    for name, data in files.items():
        (site / folder / name).write_bytes(data)

    texts, title = _page_texts(release), plain(without_tags(str(release.info.title)))
    data = msgspec.json.encode({**settings, "storage": release.info.folder, "texts": texts})
    fills = {
        "title": title,
        "language": first.language.replace("_", "-"),
        "folder": folder,
        "download_failed": texts[first.language]["downloadFailed"],
        "try_again": texts[first.language]["tryAgain"],
    }
    page = Template((_PAGE / "index.html").read_text("utf-8")).substitute(
        {name: html.escape(text) for name, text in fills.items()},
        style=(_PAGE / "page.css").read_text("utf-8"),
        settings=data.decode().replace("<", "\\u003c"),  # so that no text can end the element
    )
    (site / "index.html").write_text(page, "utf-8")


def _page_texts(release: Release) -> dict[str, dict[str, str]]:
    """The page's own words, in each language of the game. Its first language comes first."""
    texts: dict[str, dict[str, str]] = {}
    for adventure in release.adventures:
        folder, source = adventure.files.folder, adventure.language
        for code in (each for each in languages(folder, source) if each not in texts):
            translator = Translator.read(folder, code, source)
            texts[code] = {name: plain(translator.text(text)) for name, text in _TEXTS.items()}
    return texts
