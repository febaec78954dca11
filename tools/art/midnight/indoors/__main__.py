"""Draw midnight's rooms: `python -m tools.art.midnight.indoors`."""

from tools.art.midnight.indoors import club, shop, workroom


def main() -> None:
    for room in (shop, workroom, club):
        room.main()


if __name__ == "__main__":
    main()
