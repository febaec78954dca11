"""Draw midnight's outdoor pictures: `python -m tools.art.midnight.outdoors`."""

from tools.art.midnight.outdoors import alley, endings, rain, roof, street, title


def main() -> None:
    for part in (rain, street, alley, roof, title, endings):
        part.main()


if __name__ == "__main__":
    main()
