"""Tilda the mole and Pip the newt. Each faces right, and is put together from parts."""

from math import cos, pi, sin

from tools.art.burrow.pixels import Art

Tags = dict[str, list[Art]]
_STRIDE = [step * pi / 4 for step in range(8)]

_TILDA_HEAD = """
    .....oyyyyo.........
    ...oyyccyyyyo.......
    ..oyyccyyyyyyoIc....
    ..oyyyyyyyyyyoAI....
    .ttoooooooooooott...
    ..pssssspkkkp.......
    ..sllssskccckss.....
    .sllsppkkckckls..ii.
    .slssssskIcckllliici
    .slsssssskkkllllriii
    .ssssssssllllllllrr.
    .psssssiislkllll....
    ..pssssssslllll.....
"""
_TILDA_BODY = """
    ...wrrrOOOrrrrw...
    ..swwrrrrrrrrww...
    .sllsswwwwwrrws...
    .slssssssllrOlls..
    sllsssssllllrllls.
    slssssssllllwllls.
    sssssssslllllllls.
    psssssssslllllssp.
    .pssssssssllsssp..
    ..ppppssssssppp...
"""
_PAW = "sss... slsii. .siiic ..iiic ..ric."
_PIP_HEAD = """
    ....LLL..LLL..
    ...LcccLLcccL.
    .O.LcckLLcckL.
    OrLLcckLLcckL.
    .rLMLLLLLLLMMM
    OrLMLLLLLLLLLL
    .rGLiiLkLLLLLL
    ..GLLLLLkkkkk.
    ...GGLyyyyyy..
"""
_PIP_NAPE = """
    ....MMM....  ..LMMLLLL..  .ckLLLLLkc.  LccLLLLLccL  LLLLLOLLLLG  .GLLLOLLGG.  ..GLLOLGG..
    ...GLOGG...
"""
_PIP_BODY = """
    .TAAAAAT. OBTTAITB. rGLLTAyy. OGLLyTyyO rGLLyyyOO OGPLyyuOO
    rGLLyyOOO .GLPyuOOr .GGLLOOr. ..GGGrr..
"""


def _tilda(
    stride: float | None = None,
    *,
    bob: int = 0,
    blink: bool = False,
    mouth: int = 0,
    paw: tuple[int, int] = (0, 0),
    lean: int = 0,
) -> Art:
    art = Art(28, 28)
    swing = 0 if stride is None else cos(stride)
    for side, colour in ((-1, "wrr. wrrr"), (1, "iii. riic")):
        lift = 0 if stride is None else round(max(0, -side * sin(stride)) * 2)
        x = 11 + (round(4 * side * swing) if stride is not None else -3 * side)
        art.rect(x, 23, 3, 3 - lift, "p").put(colour, x, 26 - lift)
    art.put("i.. .ii", 2, 20 + bob).put(_TILDA_BODY, 4, 15 + bob)
    head = Art.of(_TILDA_HEAD)
    if blink:
        head.put("lll kkk lll", 9, 6)
    if mouth:
        head.put(("kkk .r.", "kkkk kwrk .ll.")[mouth - 1], 11, 11)
    art.put(head, 6 + lean, 2 + bob + lean // 2)
    art.put(Art.of(_PAW).outlined("p"), 7 + paw[0] - round(3 * swing), 16 + bob + paw[1])
    return art.outlined().cut(0, 0, 30, 29)


def _tilda_behind(step: int) -> Art:
    art = Art(28, 28)
    for side, x in ((1, 5), (-1, 19)):
        reach = (2, 0, -2, 0)[step] * side
        art.put("c.c. iiic iiir ssss ssss", x, 8 + reach).put(
            "ppp iii iir", x + 3 * side, 24 - max(0, reach)
        )
    art.ball(13.5, 18, 8, 7, "pssl").ball(13.5, 9, 6, 5, "pssl").put(
        "wrrrOOrrrrrw .wwrrrrrrww. ....rw...... ....rr......", 8, 12
    )
    art.put("...oyyyyo... .oyyccyyyyo. oyyccyyyyyyo oyyyyyyyyyoo tooooooooott", 8, 2)
    return art.put("i i r", 13 + step // 2, 23).outlined().cut(0, 0, 30, 29)


def _digging(step: int) -> Art:
    art = _tilda(bob=1, lean=2, blink=True, paw=((12, -4), (13, 1), (6, 3), (3, -1))[step % 4])
    for clod in range(4):
        age = (step + clod * 2) % 6
        art.put(("to bt", "ob", "t")[clod % 3], 25 - age * 5, 22 - age * (6 - age) * 2 - clod)
    return art


def tilda() -> Tags:
    still = _tilda()
    return {
        "idle": [still, still, _tilda(bob=1), _tilda(bob=1)] * 2 + [still, _tilda(blink=True)],
        "walk": [_tilda(each, bob=int(abs(cos(each)) > 0.9)) for each in _STRIDE],
        "talk": [
            _tilda(mouth=1),
            _tilda(mouth=2, paw=(2, -1)),
            still,
            _tilda(mouth=2),
            _tilda(mouth=1, paw=(3, -2)),
            _tilda(blink=True),
        ],
        "walk_up": [_tilda_behind(step) for step in range(4)],
        "walk_down": [_tilda_behind(step) for step in (3, 2, 1, 0)],
        "dig": [_digging(step) for step in range(12)],
        "heave": [_tilda(paw=(10, y), bob=int(y > 0), blink=y > 0) for y in (-6, -3, 1, 2, -3)] * 2,
    }


def _pip_head(*, blink: bool = False, mouth: int = 0) -> Art:
    head = Art(14, 11).put(_PIP_HEAD, 0, 0)
    if blink:
        head.put("LLLLLLLL MMMLLMMM kkkLLkkk", 4, 1)
    if mouth:
        head.put(("kkkkk yrrry .yyy.", "kkkkk kwwwk yriry .yyy.")[mouth - 1], 8, 7)
    return head


def pip_standing(
    stride: float | None = None,
    *,
    wag: float = 0,
    bob: int = 0,
    blink: bool = False,
    mouth: int = 0,
    hand: tuple[int, int] = (0, 0),
) -> Art:
    art = Art(28, 28)
    swing = 0 if stride is None else cos(stride)
    tail = (12, 21 + bob, 7, 23, 3, 21 + sin(wag), 2 + cos(wag), 16 + sin(wag))
    art.fill(art.stroke([each - index % 2 for index, each in enumerate(tail)], 4, 1), "O").limb(
        tail, 4, 1, "GLL"
    )
    for side, colour in ((-1, "G"), (1, "L")):
        lift = 0 if stride is None else round(max(0, -side * sin(stride)) * 2.4)
        x = 14 + (round(4 * side * swing) if stride is not None else -2 * side)
        art.fill(art.stroke((14 - side, 22, x, 26 - lift), 2), colour).rect(
            x - 1, 27 - lift, 4, 1, colour
        )
    art.put(_PIP_BODY, 10, 13 + bob).put(_pip_head(blink=blink, mouth=mouth), 9, 4 + bob)
    x, y = 13 + hand[0] - round(3 * swing), 20 + bob + hand[1]
    art.fill(art.stroke((13, 16 + bob, x, y), 2), "G").put("MM ML", x - 1, y)
    return art.outlined().cut(0, 0, 30, 29)


def _pip_behind(step: int) -> Art:
    art, sway = Art(28, 28), (1, 0, -1, 0)[step]
    for side in (-1, 1):
        for y, reach in ((13, -3 + 2 * sway * side), (19, 3 + 2 * sway * side)):
            arm = (14, y, 14 + 6 * side, y + 1, 14 + 8 * side, y + reach)
            art.fill(art.stroke(arm, 2), "G").put("M.M .L.", 13 + 8 * side, y + reach - 1)
    spine = (14, 10, 14 + sway, 15, 14, 21, 14 - 2 * sway, 25, 14 + sway, 27)
    art.limb(spine, 7, 2, "GLLM").put(_PIP_NAPE, 9, 2).line(spine, "O")
    return art.put("TAAAAAT .BTTTB.", 11, 10).outlined().cut(0, 0, 30, 29)


def _swimming(phase: float) -> Art:
    art = Art(38, 18)
    spine = [each for x in range(26, 0, -5) for each in (x, 10 + (26 - x) / 9 * sin(x / 4 + phase))]
    art.fill(art.stroke([each - index % 2 * 2 for index, each in enumerate(spine)], 5, 1), "O")
    for x in (15, 23):
        art.limb((x, 11, x - 3 + 2 * cos(phase + x), 15), 2, 2, "GL")
    return art.limb(spine, 7, 1, "yGLM").put(_pip_head(), 23, 3).outlined()


def pip() -> Tags:
    upright = {
        "idle": [
            pip_standing(wag=step * pi / 2.5, bob=int(step % 5 > 2), blink=step == 9)
            for step in range(10)
        ],
        "walk": [pip_standing(each, wag=each, bob=int(abs(cos(each)) > 0.9)) for each in _STRIDE],
        "talk": [
            pip_standing(
                wag=step,
                mouth=(1, 2, 0, 2, 1, 0)[step],
                hand=((7, -3), (8, -5), (6, -2))[step // 2],
            )
            for step in range(6)
        ],
        "walk_up": [_pip_behind(step) for step in range(4)],
        "walk_down": [_pip_behind(step) for step in (3, 2, 1, 0)],
        "cheer": [
            pip_standing(wag=step, mouth=2, blink=True, hand=(8, -8)).cut(0, hop, 30, 29)
            for step, hop in enumerate((0, 2, 4, 4, 2, 0) * 2)
        ],
        "climb": [_pip_behind(0)],
        "climb_walk": [_pip_behind(step) for step in range(4)],
        "ride": [pip_standing(wag=step) for step in range(6)],
        "ride_walk": [
            pip_standing(wag=step, mouth=2, hand=(8, -8 + step % 2)) for step in range(6)
        ],
    }
    stroke = [_swimming(each) for each in _STRIDE]
    tags = upright | {"swim": stroke, "swim_walk": stroke}
    tags["turned"] = [each.flipped() for each in tags["idle"]]  # a prop has no facing to declare
    return {
        tag: [Art(40, 29).stand(each, 20, 29) for each in frames] for tag, frames in tags.items()
    }


def badge(head: str) -> Art:
    """The button that changes character: the other one's face, and two arrows."""
    art = Art(40, 30).ball(14, 15, 13, 13, "btoy", "k").ball(14, 15, 10.5, 10.5, "BTA", "u")
    face = Art.of(
        {"tilda": _TILDA_HEAD, "pip": _PIP_HEAD + " ...TAAAAAT ...BTTAITB"}[head]
    ).outlined()
    art.stand(face, 15, 23)
    arrows = (
        ".....c.. .....cc. cccccccc .....cc. .....c.. ..y..... .yy..... yyyyyyyy .yy..... ..y....."
    )
    return art.put(Art.of(arrows).outlined(), 29, 10)
