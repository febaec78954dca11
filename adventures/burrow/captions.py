"""Words for the sounds that matter, for players who cannot hear them."""

CAPTIONS = {
    "sound/bell.ogg": "The Spring Bell rings",
    "sound/cart.ogg": "Wheels rumble",
    "sound/crumble.ogg": "Earth crumbles",
    "sound/dig.ogg": "Digging",
    "sound/door.ogg": "A door creaks",
    "sound/glow.ogg": "A soft shimmer",
    "sound/lever.ogg": "A lever clunks",
    "sound/lift.ogg": "Ropes creak",
    "sound/munch.ogg": "Munching",
    "sound/pour.ogg": "Pouring",
    "sound/snore.ogg": "Hazel snores",
    "sound/solved.ogg": "A happy little tune",
    "sound/splash.ogg": "A splash",
}
