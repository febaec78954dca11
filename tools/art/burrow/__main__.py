"""Write every picture, the tilesets, the map and the font: `python -m tools.art.burrow`."""

from pathlib import Path

from tools.art.burrow import bedroom, belfry, heroes, icons, interface, neighbours, shaft, title
from tools.art.burrow.font import write_font
from tools.art.burrow.pixels import Art
from tools.art.burrow.warren import write_map
from tools.art.sheet import Frame, write_sheet

_ASSETS = Path(__file__).resolve().parents[3] / "assets" / "burrow"
_BEATS = {
    "idle": 260,
    "ride": 260,
    "turned": 260,
    "sleep": 420,
    "shine": 300,
    "talk": 130,
    "ring": 110,
    "heave": 130,
    "paw": 320,
    "snail": 420,
}  # ms
_QUICK_BEAT = 65


def main() -> None:
    for folder in ("backdrops", "interface", "items", "portraits"):
        (_ASSETS / folder).mkdir(parents=True, exist_ok=True)
    sheets = {
        "tilda": heroes.tilda(),
        "pip": heroes.pip(),
        "snail": neighbours.snail(),
        "dormouse": bedroom.hazel_in_bed(),
        "glow_worm": neighbours.glow_worm(),
        "crayfish": neighbours.crayfish(),
        "robin": neighbours.robin(),
        "birds": {"idle": neighbours.birds()},
        "winch": shaft.winch(),
        "bell": belfry.bell(),
        "badge": {name: [heroes.badge(name)] for name in ("tilda", "pip")},
        "interface/cursors": interface.cursors(),
    }
    for name, corner in interface.FACES.items():
        talk = [interface.portrait(each, corner) for each in sheets[name]["talk"]]
        sheets[f"portraits/{name}"] = {"talk": talk}
    for name, tags in sheets.items():
        timed = {
            tag: [
                Frame(each.image().convert("RGBA"), _BEATS.get(tag, _QUICK_BEAT)) for each in frames
            ]
            for tag, frames in tags.items()
        }
        write_sheet(_ASSETS / f"{name}.png", timed)
    stills = {f"items/{name}": art for name, art in icons.inventory().items()}
    stills |= {"cover": title.cover(), "bucket": shaft.bucket(), "clear": Art(1, 1)}
    stills |= {"backdrops/title_sky": title.above(), "backdrops/title_earth": title.below()}
    stills |= {f"interface/{name}": art for name, art in interface.stills().items()}
    for name, art in stills.items():
        art.image().save(_ASSETS / f"{name}.png", optimize=True)
    write_map(_ASSETS)
    write_font(_ASSETS / "burrow.ttf")


if __name__ == "__main__":
    main()
