"""The tunes of Port Winkle. Most open with the waltz's call: fifth, third, fifth, octave."""

from numpy.random import Generator

from tools.sound.instruments import (
    bass,
    bodhran,
    concertina,
    guitar,
    harmonium,
    music_box,
    piano,
    whistle,
)
from tools.sound.score import Metre, Part
from tools.sound.tape import HALL, PARLOUR, VAULT
from tools.sound.waves import Wave

_CALL = """A4:3 F#4 A4:2 | D5:4 E5:2 | D5:3 B4 G4:2 | A4:5 r |
    B4:3 G4 B4:2 | D5:2 C#5:2 B4:2 | G#4:3 E4 B4:2 | A4:3 r F#4 G4"""
_ANSWER = """A4:3 F#4 A4:2 | D5:4 F#5:2 | E5:3 D5 B4:2 | D5:4 Bb4:2 |
    A4:3 D5 F#4:2 | G4:2 F#4:2 E4:2 | D4:6 | r:4 F#4 G4"""
_SWELL = """B4:3 C#5 D5:2 | C#5:4 A4:2 | B4:3 C#5 D5:2 | F#5:4 D5:2 |
    G5:3 F#5 E5:2 | E5:2 C#5:2 A#4:2 | B4:2 D5:2 F#5:2 | E5:4 C#5 B4"""
_UNDER_ANSWER = "D4:6 | C4:6 | B3:6 | Bb3:6 | A3:6 | C#4:4 A3:2 | F#3:2 A3:2 B3:2 | A3:5 r"
_UNDER_SWELL = """D4:4 F#4:2 | A4:4 F#4:2 | D4:4 G4:2 | A4:4 F#4:2 |
    B4:4 G4:2 | F#4:4 E4:2 | D4:6 | C#4:4 E4:2"""
_ANSWER_CHART = "D D7/F# G Gm D/A A7 D D "
_SWELL_CHART = "Bm F#m G D/F# Em F#7 Bm A7 "
_WALTZ_CHART = "D D/F# G D Em Bm E7 A " + _ANSWER_CHART + _SWELL_CHART + _ANSWER_CHART


def theme(rng: Generator) -> Wave:
    """The sea waltz. The concertina lends its tune to the whistle for the middle eight."""
    time = Metre(6, 1.62)
    return time.perform(
        rng,
        32,
        HALL,
        Part(concertina, time.tune(_CALL, _ANSWER) + time.tune(_ANSWER, bar=24), 0, -0.1),
        Part(whistle, time.tune(_SWELL, bar=16), 0, 0.15),
        Part(concertina, time.tune(_UNDER_SWELL, _UNDER_ANSWER, bar=16), -9, -0.4),
        Part(music_box, time.tune(_ANSWER, bar=24, octave=1), -10, 0.4),
        Part(guitar, time.figure(_WALTZ_CHART, "T:2 123:2 23:2", 59), -5, 0.35),
        Part(bass, time.figure(_WALTZ_CHART, "B:5 r"), -5),
    )


def homecoming(rng: Generator) -> Wave:
    """The waltz again, quicker, with everyone playing."""
    time = Metre(6, 1.44)
    under = time.tune(_UNDER_ANSWER, bar=8) + time.tune(_UNDER_SWELL, _UNDER_ANSWER, bar=16)
    over = time.tune(_CALL, octave=1) + time.tune(_ANSWER, bar=24, octave=1)
    descant = "F#5:6 | A5:6 | G5:6 | G5:4 D5:2 | F#5:4 D5:2 | E5:2 D5:2 C#5:2 | D5:2 F#5:2 G5:2"
    descant += "| F#5:5 r"
    return time.perform(
        rng,
        32,
        HALL,
        Part(concertina, time.tune(_CALL, _ANSWER, _SWELL, _ANSWER), 0, -0.15),
        Part(whistle, time.tune(descant, _SWELL, descant, bar=8), -6, 0.3),
        Part(concertina, under, -8, -0.5),
        Part(music_box, over, -7, 0.45),
        Part(piano, time.figure(_WALTZ_CHART, "T 1 2 3 4 3", 64, ring=3), -6, -0.35),
        Part(guitar, time.figure(_WALTZ_CHART, "r:2 123 32 123:2", 59), -6, 0.45),
        Part(harmonium, time.figure(_WALTZ_CHART, "123:6", 57), -13),
        Part(bass, time.figure(_WALTZ_CHART, "B:4 b:2"), -4),
        Part(bodhran, time.tune(*["D2:4 A2 A2"] * 32), -14, 0.1),
    )


def harbour(rng: Generator) -> Wave:
    """The call as a swung stroll. The guitar leaves gaps, and the concertina remarks in them."""
    time = Metre(12, 2.9)
    stroll = """D4:3 B3:2 D4 G4:5 A4 | G4:2 E4 C4:3 r:6 | D4:3 B3:2 D4 G4:3 B4:3 | A4:6 r:6 |
        B4:3 G4:2 B4 D5:5 B4 | C5:2 A4 E4:3 r:3 G4:3 | B4:2 G4 D4:3 F#4:3 A4:3 | G4:6 r:6"""
    remarks = """r:12 | r:6 E5:2 D5 C5:3 | B4:4 r:8 | r:5 F#4 A4:2 B4 C5:3 |
        B4:4 r:8 | r:12 | r:12 | r:5 D4 G4:2 A4 B4:3"""
    middle = """E5:5 D5 C5:3 G4:3 | Eb5:6 r:3 C5:3 | D5:5 B4 G4:3 B4:3 | G#4:6 r:3 B4:3 |
        C5:3 E5:2 C5 A4:6 | C#5:3 B4:2 A4 E4:6 | G4:3 A4:3 D5:6 | C5:3 A4:2 F#4 D4:4 r:2"""
    verse = "G C G/B D Em Am7 G/D,D7 G "
    chart = verse + "C Cm G/B E7 Am A7 Dsus D7 " + verse
    return time.perform(
        rng,
        24,
        HALL,
        Part(guitar, time.tune(stroll) + time.tune(stroll, bar=16), 0, -0.15),
        Part(piano, time.tune(middle, bar=8), 0, 0.1),
        Part(concertina, time.tune(remarks, bar=16), -5, 0.35),
        Part(piano, time.figure(chart, "r:3 123:3 r:3 123:3", 58, ring=0.5), -8, 0.3),
        Part(bass, time.figure(chart, "B:6 b:6", ring=0.75), -4),
    )


def inn(rng: Generator) -> Wave:
    """A slow jig, with the flat seventh of a fireside tune."""
    time = Metre(6, 1.75)
    opening = "D4 G4 A4 B4:2 G4 | C5:2 A4 B4:2 G4 | E4 G4 E4 C4:2 E4 | D4:2 F#4 A4:3"
    close = "D4 G4 A4 B4:2 D5 | C5:2 A4 F4:2 A4 | G4 E4 G4 A4:2 F#4 | G4:5 r"
    turn = "B4 E5 D5 E5:2 B4 | D5:2 B4 G4:2 B4 | C5 E5 C5 B4 D5 B4 | A4:2 G4 F#4:2 A4"
    back = "B4 E5 F#5 G5:2 E5 | F5:2 C5 A4:2 C5 | B4 D5 B4 C5 A4 F#4 | G4:5 r"
    first, second = "G Am,G C D G F C,D G ", "Em G C,G D Em F G,D7 G "
    chart = first * 2 + second * 2
    reeds = time.tune(opening, close, turn, back, turn, back, bar=8)
    return time.perform(
        rng,
        32,
        PARLOUR,
        Part(guitar, time.tune(opening, close), -0.5, -0.1),
        Part(concertina, reeds, 0, -0.2),
        Part(guitar, time.tune(turn, back, bar=24, octave=-1), -6, 0.1),
        Part(guitar, time.figure(chart, "T:2 23 123:2 2", 57, ring=1.5), -5.5, 0.4),
        Part(bass, time.figure(chart, "B:3 b:3", ring=0.8), -5),
        Part(bodhran, time.tune(*["D2:2 A2 G2:2 A2"] * 16, bar=16), -14, 0.2),
    )


def shore(rng: Generator) -> Wave:
    """The call drawn out over open chords, with more air than notes."""
    time = Metre(8, 3.9)
    near = """r:2 A4 F#4 A4:2 D5:2 | E5:6 r:2 | r:2 D5 B4 F#5:2 E5:2 | B4:6 r:2 |
        r:2 G4 B4 D5:2 F#5:2 | E5:3 C#5 A4:4 | r:2 B4:2 A4 F#4 D4:2 | E4:6 r:2"""
    far = """r:2 F#4 A4 B4:4 | C#5:3 A4:4 r | r:2 B4 D5 F#5:3 E5 | D5:2 A4:4 r:2 |
        r:2 G4 B4 E5:3 D5 | Bb4:3 G4 E4:3 r | F#4:6 r:2"""
    glints = "r:5 A5 E6:2 | r:8 | r:6 F#6 D6 | r:8 | r:8 | r:8 | r:4 D6 A5 E5:2"
    chart = "D E/D Bm7 Gmaj7 Em7 F#m7 G Asus Bm F#m G D/F# Em7 Gm6 D Asus"
    return time.perform(
        rng,
        16,
        VAULT,
        Part(piano, time.tune(near), 0, 0.1),
        Part(whistle, time.tune(far, bar=8), -1.5, 0.2),
        Part(piano, time.figure(chart, "T 1 3:3 2:3", 59, ring=8), -3, -0.3),
        Part(piano, time.figure(chart, "B:8"), -11),
        Part(harmonium, time.figure(chart, "13:8", 62), -12, 0.3),
        Part(music_box, time.tune(glints, bar=9), -14, -0.5),
    )


def tower(rng: Generator) -> Wave:
    """The call in the minor, on a music box that climbs the stairs and looks about."""
    time = Metre(6, 2.25)
    asks = """B4:3 G4 B4:2 | E5:4 F#5:2 | G5:3 E5 B4:2 | C#5:6 |
        C5:3 E5 G5:2 | F#5:2 D5:2 B4:2 | A4 C5 E5:2 G5:2 | F#5:6"""
    climbs = """G5:3 E5 G5:2 | A5:4 F#5:2 | B5:3 G5 D5:2 | E5:4 G5:2 |
        A5:3 F5 D5:2 | G5:3 Eb5 Bb4:2 | E5:2 C5:2 A4:2 | B4:2 D#5:2 F#5:2"""
    rests = """B4:3 G4 B4:2 | E5:4 B5:2 | A5:3 G5 E5:2 | C#5:4 E5:2 |
        G5:3 E5 C5:2 | B4:2 F#5:2 D#5:2 | E5:6 | r:6"""
    chart = "Em Em/D Cmaj7 A/C# C G/B Am7 B C D G C Bb Eb Am B7 "
    chart += "Em Em/D Cmaj7 A/C# Am7 B7 Em Em"
    return time.perform(
        rng,
        24,
        VAULT,
        Part(music_box, time.tune(asks, climbs, rests), 0, 0.15),
        Part(music_box, time.figure(chart, "r 1 2 3 2:2", 62), -6, -0.35),
        Part(piano, time.figure(chart, "T:6"), -7),
        Part(harmonium, time.figure(" ".join(chart.split()[8:20]), "B13:6", 57, 8), -13, 0.2),
    )


MUSIC = (theme, harbour, inn, shore, tower, homecoming)
