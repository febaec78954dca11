"""Late-night jazz for `midnight`. The search keeps returning to the title's first four notes."""

from numpy.random import Generator

from tools.sound.instruments import bass, harmonium, piano
from tools.sound.jazz import (
    brush_sweep,
    brush_tap,
    comping,
    muted_trumpet,
    ride,
    saxophone,
    swung,
    vibraphone,
)
from tools.sound.score import Metre, Part
from tools.sound.tape import HALL, PARLOUR, VAULT
from tools.sound.waves import Wave


def _brushes(time: Metre, bars: int, level: float) -> list[Part]:
    sweeps = ["C4:2 D4:2 E4:2 F4:2", "G4:2 E4:2 C4:2 A4:2"] * (bars // 2)
    taps = ["r:2 C4:2 r:2 D4:2"] * 3 + ["r:2 E4 C3 r:2 D4 D3"]
    return [
        Part(brush_sweep, time.tune(*sweeps), level - 2, -0.3),
        Part(brush_tap, swung(time.tune(*taps * (bars // 4))), level, 0.2),
    ]


def title(rng: Generator) -> Wave:
    """A ballad in D minor, for a muted trumpet."""
    time = Metre(8, 3.75)
    chart = """Dm9 Bbmaj7 Em7b5 A7b13 Dm9 Gm9 Em7b5 A7b13
        Gm9 C13 Fmaj9 Bbmaj7 Em7b5 A7b13 Dm6 A7b13"""
    tune = """r A4 D5 F5 E5:4 | r:2 D5 C5 A4:4 | r G4 Bb4 D5 E5:2 D5 Bb4 | C#5:3 Bb4 A4:2 r:2 |
        r A4 D5 F5 A5:3 G5 | F5:3 D5 A4:2 Bb4 D5 | G5:3 F5 E5 D5 Bb4 G4 | A4:5 r:3 |
        r Bb4 D5 F5 A5:4 | r G5 E5 D5 Bb4:2 A4 G4 | A4 C5 E5:4 r:2 | r D5 F5 A5 E5:3 D5 |
        Bb4:3 D5 G5:2 E5:2 | F5:3 E5 C#5:2 Bb4 G4 | F4 A4 D5:6"""
    low = """D2:6 A2:2 | Bb2:4 F2:4 | E2:4 Bb2:4 | A2:4 E2:2 Eb2:2 |
        D2:4 A2:2 Ab2:2 | G2:6 F2:2 | E2:4 Bb2:4 | A2:4 C#3:2 A2:2 |
        G2:4 D3:4 | C3:4 E2:4 | F2:4 C3:4 | Bb2:6 F2:2 |
        E2:4 Bb2:4 | A2:4 E2:4 | D2:6 F2:2 | A2:8"""
    fills = time.tune("r:4 Bb5 G5 F5 C#5", bar=7) + time.tune("r:5 G5 A5 C6", bar=10)
    fills += time.tune("r:2 C#6 Bb5 G5 F5 E5:2", bar=15)
    return time.perform(
        rng,
        16,
        HALL,
        Part(muted_trumpet, swung(time.tune(tune)), -2, 0.1),
        Part(vibraphone, swung(fills), -8, 0.5),
        Part(piano, comping(time, chart, "x:8", "x:3 x:5"), -4, -0.35),
        Part(bass, time.tune(low), -3),
        *_brushes(time, 16, -21),
    )


def night(rng: Generator) -> Wave:
    """A walking blues in C minor: one chorus for the saxophone, and one for the vibraphone."""
    time = Metre(8, 3.2)
    chart = "Cm9 Fm9 Cm9 C7b9 Fm9 Fm9 Cm9 Cm6 Ab13 G7b13 Cm6 G7b13 " * 2
    walk = """C3 G2 Eb2 E2 | F2 Ab2 C3 B2 | C3 Bb2 G2 Eb2 | E2 G2 C3 Gb2 |
        F2 G2 Ab2 C3 | F2 Eb2 F2 B2 | C3 G2 Eb2 G2 | C3 Eb3 C3 A2 |
        Ab2 C3 Eb3 Ab2 | G2 F2 G2 B2 | C3 G2 A2 Ab2 | G2 D2 G2 B2"""
    walk = " ".join(each if each == "|" else f"{each}:2" for each in walk.split())
    first = """r:3 G3 Bb3 C4 Eb4 D4 | C4:5 r:3 | r:3 G3 Bb3 C4 Gb4 F4 | E4:3 Db4 Bb3:2 r:2 |
        r:3 C4 Eb4 F4 Ab4 G4 | F4:4 Eb4 C4 r:2 | r Eb4 D4 Bb3 G3:4 | r:8 |
        r Eb4 Gb4 Bb4 Ab4:2 Gb4 F4 | Eb4:3 B3 Ab3:2 G3 B3 | C4:6 r:2"""
    second = """r:2 G4 D5:5 | r:3 C5 Ab4 G4:3 | r:2 Eb5 G5:3 F5 Eb5 | E5:3 Db5:5 |
        r:2 C5 G5:5 | r:3 Ab5 G5 F5 Eb5 C5 | D5:3 Bb4 G4:4 | r:5 A4 C5 D5 |
        F5:3 Eb5 C5:2 Bb4:2 | B4:3 Eb5 Ab4:4 | G4 A4 D5:6"""
    return time.perform(
        rng,
        24,
        HALL,
        Part(saxophone, swung(time.tune(first)), -2, -0.15),
        Part(vibraphone, swung(time.tune(second, bar=12)), -3, 0.3),
        Part(piano, comping(time, chart, "x:3 x:3 r:2", "r x:5 r:2", "x:6 r:2"), -6, -0.4),
        Part(bass, time.tune(walk, walk), -1),
        Part(ride, swung(time.tune(*["C4:2 D4 C3 E4:2 D4 D3"] * 12, bar=12)), -23, 0.5),
        *_brushes(time, 24, -20),
    )


def search(rng: Generator) -> Wave:
    """A bass that tiptoes under a tritone, and a tune that never finds its last note."""
    time = Metre(8, 4)
    steps = "D2:3 D2 r:4 | r:5 F2 Ab2 A2 | D2:3 D2 r:4 | r:4 Eb2:3 r"
    lower = "G2:3 G2 r:4 | r:5 Bb2 Db3 D3 | Bb2:3 Bb2 r:4 | A2:3 r Eb2:3 r"
    tune = """r:8 | r A4 D5 F5 E5:4 | r:8 | r:2 Ab4:6 | r:8 | r A4 D5 F5 Ab5:4 | r:4 E5:4 | C#5:8 |
        r:8 | r D5 G5 Bb5 A5:4 | r:4 E5:4 | r:2 Eb5:3 C#5:3 | r:8 | r A4 D5 F5:5"""
    drips = time.tune("r:4 C#6 D6:3", bar=2) + time.tune("r:3 A5 Bb5:4", bar=8)
    drips += time.tune("r:2 E6 F6:3 B5:2", bar=14)
    over = "F3:8 | F3:8 | E3:8 | G3:8"
    under = "A3:8 | B3:8 | Bb3:8 | C#4:8"
    return time.perform(
        rng,
        16,
        VAULT,
        Part(bass, swung(time.tune(steps, steps, lower, steps)), -2),
        Part(vibraphone, swung(time.tune(tune)), -3, 0.35),
        Part(piano, swung(drips), -11, -0.55),
        Part(harmonium, time.tune(*[over] * 4) + time.tune(*[under] * 4), -10, -0.2),
        Part(brush_sweep, time.tune(*["r:8 | r:4 C4:4"] * 8), -25, 0.4),
    )


def club(rng: Generator) -> Wave:
    """A piano trio in F, after hours. It plays the tune, and then plays with it."""
    time = Metre(8, 2.9)
    chart = "Fmaj9 D7b9 Gm9 C13 Am7 D7b9 G13 C7b9 Cm9 F13 Bbmaj7 Eb13 Am7 D7b9 Gm9 C7b9 " * 2
    tune = """r:2 C5 E5 G5:3 F5 | Eb5:3 C5 A4:4 | r:2 Bb4 D5 F5:3 E5 | D5:3 Bb4 A4:4 |
        r G4 A4 C5 E5:2 G5:2 | F#5:3 Eb5 D5:2 C5:2 | B4 D5 E5:4 D5:2 | Db5:4 C5:2 r:2 |
        r:2 Eb5 G5 Bb5:3 G5 | A5:3 G5 D5:4 | r:2 D5 F5 A5:3 F5 | G5:3 F5 C5:2 Db5:2 |
        C5:3 E5 G5:2 E5:2 | Eb5:3 D5 C5:2 A4:2 | Bb4:2 D5 A4:5 | G4:4 r:4"""
    solo = """r G#4 A4 C5 E5 G5 E5 C5 | Eb5 D5 C5 A4 F#4:2 r:2 | r A4 Bb4 D5 F5 A5 G5 F5 |
        E5:2 D5 A4:3 r:2 | r:2 B5 C6 G5 E5 C5 E5 | F#5 A5 C6 Eb6 D6:3 C6 | B5 A5 F5 D5 E5:3 r |
        r G5 E5 Db5 Bb4 G4 Bb4 B4 | C5 Eb5 G5 D6:3 C6 Bb5 | A5:2 G5 Eb5 D5:3 r |
        r C#5 D5 F5 A5 C6 A5 F5 | G5:2 Bb5 G5 F5 Db5 C5 Bb4 | C5:2 r E5 G5 B5 A5:2 |
        r F#5 Eb5 C5 A4 C5 Eb5 D5 | Bb4:2 A4 F4:3 A4:2 | G4:2 E4:3 r:3"""
    walk = """F2 A2 C3 Eb3 | D3 C3 A2 F#2 | G2 A2 Bb2 B2 | C3 G2 E2 Bb2 |
        A2 E2 A2 C3 | D3 A2 F#2 Ab2 | G2 B2 D3 Db3 | C3 G2 E2 G2 |
        C3 Bb2 G2 Gb2 | F2 C3 Eb3 A2 | Bb2 A2 F2 E2 | Eb2 G2 Db3 Bb2 |
        A2 C3 E3 Eb3 | D3 C3 A2 F#2 | G2 Bb2 D3 B2 | C3 Bb2 G2 E2"""
    bars = [each.split() for each in walk.split("|")]
    in_two = [f"{one}:4 {three}:4" for one, _, three, _ in bars]
    in_four = [" ".join(f"{name}:2" for name in bar) for bar in bars]
    return time.perform(
        rng,
        32,
        PARLOUR,
        Part(piano, swung(time.tune(tune, solo)), 0, 0.2),
        Part(piano, comping(time, chart, "x:3 x:4 r", "x:6 r:2", "r x:2 x:5", "x:8"), -5, -0.25),
        Part(bass, time.tune(*in_two, *in_four), -2),
        Part(ride, swung(time.tune(*["C4:2 D4 C3 E4:2 D4 D3"] * 16, bar=16)), -22, 0.5),
        *_brushes(time, 32, -17),
    )


MUSIC = (title, night, search, club)
