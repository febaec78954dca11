"""The tunes of `burrow`, for the sound chip."""

from dataclasses import replace

from numpy.random import Generator

from tools.sound.chip import bass, brush, chime, flute, lead, pluck
from tools.sound.score import Metre, Note, Part, clipped
from tools.sound.tape import PARLOUR
from tools.sound.waves import Wave


def _echo(notes: list[Note], pulses: float) -> list[Note]:
    """A chip has no delay line, so a spare channel plays the tune again, late."""
    return [replace(note, start=note.start + pulses) for note in notes]


def burrow(rng: Generator) -> Wave:
    """Tiptoes, stops to sniff, and tiptoes on."""
    time = Metre(8, 2.5)
    tiptoe = "F4 r A4 C5 D5 r C5:2 | A4 r F4 A4 E5 D5:2 r | D5 r Bb4 G4 A4 Bb4 D5:2"
    sniff, settle = "C5:2 G4 B4 C5:2 r:2", "C5 Bb4 G4 E4 F4:3 r"
    wonder = """D5:3 F5 A5:2 F5:2 | E5:3 C5 A4:4 | Bb4:3 D5 F5:2 D5:2 | C5:6 r:2 |
        D5:3 F5 Bb5:2 A5 G5 | F5:3 Db5 Bb4:4 | A4:2 C5:2 B4:2 D5:2 | C5:3 Bb4 G4:2 E4:2"""
    verse = "F Dm7 Gm7 C F Dm7 Gm7 C7,F "
    chart = verse + "Bb Am Gm7 F/A Bb Bbm F/C,G7 C7 F Dm7 Gm7 C7,F"
    steps = time.tune(tiptoe, sniff, tiptoe, settle) + time.tune(tiptoe, settle, bar=16)
    steps = clipped(steps, 0.75)
    return time.perform(
        rng,
        20,
        PARLOUR,
        Part(lead, steps, 0, -0.1),
        Part(chime, _echo(steps, 1.5), -15, 0.6),
        Part(flute, time.tune(wonder, bar=8), 0.5, 0.1),
        Part(pluck, time.figure(chart, "r 1 3 2 r 1 3 2"), -6, -0.4),
        Part(bass, time.figure(chart, "B:3 B b:2 r:2", ring=0.8), -4.5),
        Part(brush, time.tune(*["r:2 C5:4 C5 G5"] * 16, bar=4), -23, 0.3),
    )


def spring(rng: Generator) -> Wave:
    """The tiptoeing tune, out in the sun and skipping."""
    time = Metre(12, 35 / 16)
    skip = "F4:2 A4 C5:2 D5 C5:3 A4:3 | Bb4:2 D5 F5:2 G5 F5:3 D5:3"
    onward = "C5:2 F5 A5:3 G5:2 F5 D5:3 | E5:2 D5 C5:2 A4 G4:5 r"
    home = "C5:2 F5 A5:3 G5:2 E5 C5:3 | F5:9 r:3"
    soar = """A5:6 F5:3 D5:3 | E5:6 C5:3 A4:3 | D5:3 F5:3 Bb5:3 A5:2 G5 | G5:6 E5:2 D5 C5:2 G4"""
    chart = "F Bb F/A,Bb C F Bb F/C,C7 F Dm Am Bb C F Bb F/C,C7 F"
    tune = time.tune(skip, onward, skip, home) + time.tune(skip, home, bar=12)
    under = "F4:12 | E4:12 | F4:6 D4:6 | E4:6 G4:6 | A4:6 F4:6 | D4:6 Bb4:6 | A4:6 Bb4:6 | A4:9 r:3"
    return time.perform(
        rng,
        16,
        PARLOUR,
        Part(lead, clipped(tune, 0.9), 0, -0.1),
        Part(chime, _echo(tune, 3), -15, 0.6),
        Part(flute, time.tune(soar, bar=8), 0.5, 0.1),
        Part(flute, time.tune(under, bar=8), -8, 0.4),
        Part(pluck, time.figure(chart, "1 2 3 4 3 2 1 2 3 4 3 2"), -6, -0.4),
        Part(bass, time.figure(chart, "B:3 r:2 B b:3 T:3", ring=0.85), -4.5),
        Part(brush, time.tune(*["r:3 C5:2 G5:4 C5:2 G5"] * 16), -21, 0.3),
    )


MUSIC = (burrow, spring)
