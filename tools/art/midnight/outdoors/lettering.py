"""Letters for signs: art-deco strokes at any size, and small print five pixels high."""

import math

import numpy as np

from tools.art.midnight.canvas import Canvas, Mask

# A letter's width, and its strokes on a grid eight high. Six numbers are an arc: its centre,
# its radii, and its first and last angles, clockwise from the right.
_STROKES = {
    " ": (2, ""),
    "A": (6, "0,8 3,0 6,8|0.8,6 5.2,6"),
    "B": (4.6, "0,3 2,1.5,1.7,1.5,90,-90 0,0 0,8 2.1,5.5,2.5,2.5,90,-90 0,3"),
    "C": (5.6, "3.5,4,3.5,4,-55,-305"),
    "D": (5.6, "0,0 0,8 1.8,4,3.8,4,90,-90 0,0"),
    "E": (4, "4,0 0,0 0,8 4,8|0,5 3.3,5"),
    "G": (6.4, "3.5,4,3.5,4,-52,-320 6.2,4.6 3.8,4.6"),
    "H": (5, "0,0 0,8|5,0 5,8|0,5 5,5"),
    "I": (0, "0,0 0,8"),
    "K": (4.6, "0,0 0,8|4.2,0 0,5|1.4,3.6 4.6,8"),
    "L": (4, "0,0 0,8 4,8"),
    "M": (7, "0,8 0,0 3.5,6 7,0 7,8"),
    "N": (5, "0,8 0,0 5,8 5,0"),
    "O": (7, "3.5,4,3.5,4,0,360"),
    "P": (4.6, "0,8 0,0 2.1,2.5,2.5,2.5,-90,90 0,5"),
    "R": (4.8, "0,8 0,0 2.1,2.5,2.5,2.5,-90,90 0,5|2.2,5 4.8,8"),
    "S": (4.4, "2.2,1.8,1.9,1.8,-30,-250 2.1,5.8,2.3,2.2,-70,155"),
    "T": (5, "0,0 5,0|2.5,0 2.5,8"),
    "U": (5, "0,0 2.5,5.5,2.5,2.5,180,0 5,0"),
    "V": (6, "0,0 3,8 6,0"),
    "Z": (4.6, "0,0 4.6,0 0,8 4.6,8"),
    "J": (3.6, "3.6,0 1.8,6,1.8,2,0,170"),
    "&": (6, "6,8 2.4,1.6,1.5,1.6,150,400 2.3,6,2.3,2,225,60 5.6,4.4"),
    "\N{HEBREW LETTER ALEF}": (6, "0.2,0 5.8,8|5.6,0 5.5,2.6 3.7,4.8|2.2,3 0.5,5 0.3,8"),
    "\N{HEBREW LETTER DALET}": (6, "0,0 6,0|4.6,0 4.6,8"),
    "\N{HEBREW LETTER VAV}": (1.3, "0,0 1.3,0 1.3,8"),
    "\N{HEBREW LETTER HET}": (5.4, "0,8 0,0 3.6,1.8,1.8,1.8,-90,0 5.4,8"),
    "\N{HEBREW LETTER YOD}": (1.5, "0,0 1.5,0 1.5,3.6"),
    "\N{HEBREW LETTER AYIN}": (5.6, "0.8,0 2.4,7.5|5.6,0 2,4,3.6,3.6,0,85 0,8"),
    "\N{HEBREW LETTER TSADI}": (5.4, "0.3,0 5.2,8 0,8|5.4,0 5.2,2.4 3.2,4.4"),
    "\N{HEBREW LETTER QOF}": (5.6, "0,0 5.6,0 2.8,4,2.8,4,0,85|0.3,3.2 0.3,10.5"),
    "\N{HEBREW LETTER RESH}": (5, "0,0 2.6,2.4,2.4,2.4,-90,0 5,8"),
    "\N{HEBREW LETTER SHIN}": (7.4, "0,0 0.9,8 3,3,4.4,5,90,0 7.4,0|3.8,0 1,2,2.8,3,0,95"),
    "\N{HEBREW LETTER TAV}": (6.2, "0.2,0 4.2,2,2,2,-90,0 6.2,8|1.6,0 1.6,7.2 1,8 0,8"),
}

# Five rows of three pixels, one octal digit to a row.
_SMALL = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-' ",
        (  # noqa: SIM905
            "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 "
            "25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 "
            "61247 61216 55711 74616 34757 71222 75757 75716 00002 00700 22000 00000"
        ).split(),
        strict=True,
    )
)
_WIDE = {
    "M": "10001 11011 10101 10001 10001",
    "N": "1001 1101 1011 1001 1001",
    "W": "10001 10001 10101 10101 01010",
}


def _points(stroke: str) -> list[tuple[float, float]]:
    points = []
    for word in stroke.split():
        x, y, *arc = map(float, word.split(","))
        if not arc:
            points.append((x, y))
            continue
        rx, ry, first, last = arc
        steps = round(abs(last - first) / 22.5)
        for step in range(steps + 1):
            angle = math.radians(first + (last - first) * step / steps)
            points.append((x + rx * math.cos(angle), y + ry * math.sin(angle)))
    return points


def deco(
    c: Canvas, text: str, centre: int, top: int, height: int, gap: int = 3, wide: float = 1
) -> Mask:
    """A line of lettering in strokes one pixel thick."""
    scale = (height - 1) / 8
    widths = [round(_STROKES[letter][0] * scale * wide) + gap for letter in text]
    x, mask = centre - (sum(widths) - gap) // 2, c.box(0, 0, 0, 0)
    for letter, width in zip(text, widths, strict=True):
        for stroke in filter(None, _STROKES[letter][1].split("|")):
            placed = [(x + round(a * scale * wide), top + b * scale) for a, b in _points(stroke)]
            mask |= c.path([each for point in placed for each in point])
        x += width
    return mask


def small(c: Canvas, text: str, centre: int, top: int) -> Mask:
    columns = []
    for letter in text:
        rows = _WIDE.get(letter) or " ".join(f"{int(row):03b}" for row in _SMALL[letter])
        glyph = np.array([[bit == "1" for bit in row] for row in rows.split()])
        columns.append(np.pad(glyph[:, :1] if letter == " " else glyph, ((0, 0), (0, 1))))
    line, mask = np.hstack(columns), c.box(0, 0, 0, 0)
    left = centre - line.shape[1] // 2 + 1
    mask[top : top + 5, left : left + line.shape[1]] = line
    return mask
