"""Write every sound, or only the sounds and games named: `python -m tools.sound bell burrow`."""

import sys
import zlib
from pathlib import Path

from numpy.random import default_rng

from tools.sound import (
    ambience,
    burrow_effects,
    burrow_music,
    footsteps,
    interfaces_effects,
    lighthouse_effects,
    lighthouse_machinery,
    lighthouse_music,
    master,
    midnight_effects,
    midnight_music,
)

_ASSETS = Path(__file__).resolve().parents[2] / "assets"
# Each row has a game, its sounds, and their RMS level in dBFS if they are loops.
_SOUNDS = (
    ("lighthouse", lighthouse_music.MUSIC, -23),
    ("lighthouse", ambience.LIGHTHOUSE, -32),
    ("lighthouse", lighthouse_effects.EFFECTS, None),
    ("lighthouse", lighthouse_machinery.EFFECTS, None),
    ("lighthouse", footsteps.LIGHTHOUSE, None),
    ("burrow", burrow_music.MUSIC, -23),
    ("burrow", ambience.BURROW, -32),
    ("burrow", burrow_effects.EFFECTS, None),
    ("interfaces", interfaces_effects.PIXEL, None),
    ("interfaces_coin", interfaces_effects.COMIC, None),
    ("interfaces_cycle", interfaces_effects.STORYBOOK, None),
    ("interfaces_buttons", interfaces_effects.NOIR, None),
    ("midnight", midnight_music.MUSIC, -26),  # lower than the others, to lie under speech
    ("midnight", ambience.MIDNIGHT, -36),
    ("midnight", midnight_effects.LOOPS, -29),
    ("midnight", midnight_effects.EFFECTS, None),
    ("midnight", footsteps.MIDNIGHT, None),
)
_FOOTSTEP_PEAK = -19  # dBFS; they are heard all the time, so they stay under the other effects


def main(names: list[str]) -> None:
    known = {name for game, sounds, _ in _SOUNDS for it in sounds for name in (game, it.__name__)}
    if unknown := set(names) - known:
        sys.exit(f"No such sound: {', '.join(sorted(unknown))}")
    for game, sounds, level in _SOUNDS:
        for sound in sounds:
            name = sound.__name__
            if names and name not in names and game not in names:
                continue
            rng = default_rng(zlib.crc32(name.encode()))
            path = _ASSETS / game / "sound" / f"{name}.ogg"
            path.parent.mkdir(parents=True, exist_ok=True)
            if sound in footsteps.LIGHTHOUSE + footsteps.MIDNIGHT:
                for take in range(1, footsteps.TAKES + 1):
                    ogg = master.effect(rng, sound(rng), _FOOTSTEP_PEAK)
                    path.with_stem(f"{name}_{take}").write_bytes(ogg)
                continue
            wave = sound(rng)
            path.write_bytes(master.loop(wave, level) if level else master.effect(rng, wave))


if __name__ == "__main__":
    main(sys.argv[1:])
