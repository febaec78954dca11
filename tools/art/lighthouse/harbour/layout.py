"""The measures that the pictures and the walk mask share, in scene pixels."""

WIDTH, HEIGHT = 5120, 720

HORIZON = 396
BACK = 540  # where the houses stand, and the quay's far edge
FRONT = 634  # the quay's near edge
WATERLINE = 672

QUAY_START = 250
CHANNEL = (3680, 3910)  # at the near edge
PIER_END = 5010
RECEDE = -50  # how far x shifts between the near edge and the far one

STREET_LAMPS = (962, 2462, 3290)
LAMP_HEIGHT = 236


def receded(x: float, y: float) -> float:
    """Where a line that crosses the quay from `x` on its near edge has got to at `y`."""
    return x + RECEDE * (FRONT - y) / (FRONT - BACK)
