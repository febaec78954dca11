"""Everyone else. Each has a rest, a blink and a talking mouth."""

from collections.abc import Callable

from tools.art.burrow import finds
from tools.art.burrow.heroes import Tags
from tools.art.burrow.pixels import Art

Pose = Callable[[int, bool, bool], Art]  # by how far it sways, whether it blinks, and speaks


def _acting(pose: Pose) -> Tags:
    sways = (0, 0, 1, 1, 0, 0, 1, 1, 0, 0)
    return {
        "idle": [pose(sway, step == 9, False) for step, sway in enumerate(sways)],
        "talk": [pose(step // 2, False, step % 2 == 0) for step in range(4)],
    }


def snail() -> Tags:
    def pose(sway: int, blink: bool, speak: bool) -> Art:
        art = Art(36, 30)
        art.limb((27, 14, 28, 23, 22, 27, 2, 28), 8, 2, "slII", "k")
        art.put(finds.ammonite(12, "utoy", ribs=0).flipped(), 0, 3)
        for x, lean in ((25, -1), (30, 1)):
            art.limb((x, 11, x + lean * sway, 5), 1, 1, "l", "k")
            art.put(
                Art.of("lll lll kkk" if blink else "ccc cck cck").outlined(), x - 2 + lean * sway, 1
            )
        art.put(Art.of(".BTTTB.. BTTyTTB. NNNNNNNN").outlined(), 23, 8)
        art.put("kkk kwk .k." if speak else "k.. .kk", 28, 16)
        return art.line((25, 18, 20, 23), "u").put(
            Art.of(".ccc.. rrrrrw rryrrw wwwwww").outlined(), 15, 22
        )

    return _acting(pose)


def dormouse() -> Tags:
    def pose(sway: int, blink: bool, speak: bool, sunk: int = 0) -> Art:
        art, y = Art(34, 34), 17 + sunk + sway
        art.ball(17, 29, 8, 8, "lIc", "u").ball(9, y - 5, 3.5, 4, "toy", "u").ball(
            9, y - 5, 1.4, 2, "i"
        )
        art.form(
            art.blob((9, y, 14, y - 7, 22, y - 6, 28, y + 2, 22, y + 6, 13, y + 6)), "tooy", "u"
        )
        art.fill(art.oval(22, y + 4, 4, 1.5), "c").put("ii ir", 27, y).put("ii", 15, y + 2)
        art.put("u..u .uu." if blink else ".kk. kck. kkk. .k..", 19, y - 2 + blink)
        art.put("kk wr" if speak else "uu", 23, y + 4)
        art.limb((18, y - 8, 12, y - 12, 5, y - 11, 3, y - 6), 7, 2, "BTA", "N")
        return art.limb((12, y - 6, 17, y - 7, 23, y - 6), 2, 2, "Ic").ball(
            3, y - 4, 1.6, 1.6, "Ic", "N"
        )

    sleep = [pose(sway, True, bool(sway), 3) for sway in (0, 0, 0, 1, 1, 1)]
    return _acting(pose) | {"sleep": sleep, "sleep_talk": sleep[2:4]}


def glow_worm() -> Tags:
    def pose(sway: int, blink: bool, speak: bool, tail: str = "PGG") -> Art:
        art = Art(30, 24).ball(7, 17, 5, 4.5, tail, "k")
        for x, y in ((12, 19), (16, 19), (19, 16), (20, 13)):
            art.ball(x, y, 3, 3, "uwri", "k")
        art.ball(21 + sway, 8, 4.5, 4, "rii", "k").put("c.c.c.c .y.y.y.", 17, 12)
        art.put("...... kk.kk." if blink else "ck.ck. kk.kk.", 20 + sway, 6)
        art.put("ww kk" if speak else "ww", 22 + sway, 10)
        return art.put("y.....y .l...l. ..l.l..", 18 + sway, 0)

    lit_talk = [pose(0, False, speak, "LMcc") for speak in (True, False)]

    def shining(sway: int) -> Art:
        rays = ("M......M ........ ........", "...c.... M......c ........")[sway]
        return pose(sway, False, False, "LMcc").put(rays, 2, 7).put("M . . . c", sway, 12)

    return _acting(pose) | {"shine": [shining(0), shining(1)], "shine_talk": lit_talk}


def crayfish() -> Tags:
    def pose(sway: int, blink: bool, speak: bool) -> Art:
        art = Art(42, 28)
        for x in (15, 19, 23):
            art.limb((x, 21, x - 2, 24, x - 1 + sway, 27), 1, 1, "r", "k")
        for x, y, size in ((4, 24, 3), (7, 21, 3), (11, 19, 4)):
            art.ball(x, y, size, size, "wrO", "k")
        art.line((26, 12, 20, 3 + sway, 9, 2), "O").line((27, 12, 32, 3, 39, 1 + sway), "O")
        art.ball(21, 17, 8, 5.5, "wrOy", "k")
        for x in (22, 26):
            art.put(Art.of("rr kk .r" if blink else "cc ck .r").outlined(), x - 1, 8)
        art.put("kkk kwk" if speak else "kkk", 25, 17).limb((24, 21, 31, 21), 2, 2, "wr", "k")
        art.ball(35, 17 - sway, 4.5, 4.5, "wrOy", "k")
        return art.fill(art.polygon((35, 17 - sway, 41, 11 - sway * 2, 41, 15)), ".")

    return _acting(pose)


def robin() -> Tags:
    def pose(sway: int, blink: bool, speak: bool) -> Art:
        art = Art(20, 17).limb((6, 10, 1, 6 + sway), 3, 2, "ub", "k").put("k.k k.k", 9, 15)
        body = art.oval(10, 9, 5, 5) | art.oval(12, 5, 3.5, 3.5)
        art.form(body, "ubt", "k").fill(body & art.oval(11, 13, 4, 2), "c")
        art.form(body & art.oval(14, 8, 3.4, 3.6), "rOO").put("ubbb. .uubb ...uu", 5, 8)
        return art.put("u" if blink else "k k", 13, 4 + blink).put(
            "yy .. yy" if speak else "... yyo", 16, 4
        )

    wings = (("tt.... btt... .bbtt. ..ubbb", 1), ("..ubbb .bbtt. btt... tt....", 9))
    flight = [pose(0, False, False).put(Art.of(wing).outlined(), 2, y) for wing, y in wings]
    return _acting(pose) | {"fly": flight}


def birds() -> list[Art]:
    """A seamless flock for the sky, by wing beat."""
    beats = ("n.....n .n...n. ..nnn..", "....... nnn.nnn ...n...", "....... ..nnn.. nn...nn")
    frames = [Art(64, 28) for _ in range(4)]
    for frame, art in enumerate(frames):
        for index, (x, y) in enumerate(((52, 12), (38, 4), (34, 20), (18, 9), (4, 16))):
            art.put(beats[(0, 1, 2, 1)[(frame + index) % 4]], x, y)
    return frames
