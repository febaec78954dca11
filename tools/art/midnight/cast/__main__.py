"""Draw midnight's people: `python -m tools.art.midnight.cast`."""

from tools.art.midnight.canvas import ASSETS, indexed
from tools.art.midnight.cast import delphine, doyle, oda, otto, palette, quill
from tools.art.midnight.cast.figure import Tags
from tools.art.midnight.cast.portraits import delphine as delphine_face
from tools.art.midnight.cast.portraits import doorman
from tools.art.midnight.cast.portraits import doyle as doyle_face
from tools.art.midnight.cast.portraits import oda as oda_face
from tools.art.midnight.cast.portraits import otto as otto_face
from tools.art.midnight.cast.portraits import quill as quill_face
from tools.art.sheet import Frame, write_sheet


def save(name: str, tags: Tags) -> None:
    frames = {
        tag: [Frame(palette.image(pixels), ms) for pixels, ms in each] for tag, each in tags.items()
    }
    (ASSETS / "cast").mkdir(parents=True, exist_ok=True)
    write_sheet(ASSETS / "cast" / f"{name}.png", frames, 16, pack=indexed)


def sprites() -> None:
    for person in (quill, doyle, oda, otto, delphine):
        save(person.__name__.rpartition(".")[2], person.tags())


def portraits() -> None:
    for person in (quill_face, doyle_face, oda_face, otto_face, delphine_face):
        save(person.__name__.rpartition(".")[2] + "_face", person.face().tags())
    save("doorman_face", doorman.tags())


def main() -> None:
    sprites()
    portraits()


if __name__ == "__main__":
    main()
