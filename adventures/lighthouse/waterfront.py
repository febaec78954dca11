"""The harbour's planes and scenery: all of it that only shows."""

from widescene import Plane, Prop

ACROSS = (True, False)
CHIMNEYS = [(369, 212), (816, 212), (1082, 232), (1970, 112)]
STREET_LAMPS = [(962, 308), (2056, 388), (2462, 308), (3290, 308)]
LANTERNS = [(112, 484), (1672, 402), (1806, 402), (2215, 264), (2860, 422)]
PIER_LANTERNS = [(4180, 417), (4590, 536), (4928, 540)]

# Every plane has a vertical parallax of 1, so that the horizon holds together in a zoom.
PLANES = [
    Plane("harbour/sky.png", parallax=(0.12, 1)),
    Plane("harbour/low_clouds.png", (0, 226), (0.14, 1), ACROSS, drift=(-2, 0)),
    Plane("harbour/high_clouds.png", (0, 60), (0.17, 1), ACROSS, drift=(-5, 0)),
    Plane("harbour/islands.png", (0, 324), (0.18, 1)),
    Plane("harbour/far_glints.png", (0, 400), (0.2, 1), ACROSS, drift=(4, 0)),
    Plane("harbour/far_downs.png", (0, 140), (0.22, 1)),
    Plane("harbour/downs.png", (60, 196), (0.28, 1)),
    Plane("harbour/town.png", (120, 60), (0.36, 1)),
    Plane("harbour/headland.png", (2330, 84), (0.46, 1)),
    Plane("harbour/far_moorings.png", (70, 340), (0.52, 1)),
    Plane("harbour/near_glints.png", (0, 450), (0.6, 1), ACROSS, drift=(-7, 0)),
    Plane("harbour/back_streets.png", (300, 220), (0.62, 1)),
    Plane("harbour/moorings.png", (2100, 460), (0.76, 1)),
    Plane("harbour/quay.png", (0, 510)),
    Plane("harbour/ripples.png", (0, 672), repeat=ACROSS, drift=(11, 0)),
    Plane("harbour/street.png", (20, 90)),
    Plane("harbour/quayside.png", (2590, 180)),
    Plane("harbour/bunting.png", parallax=(1.25, 1), front=True),
    Plane("harbour/rigging.png", (1484, 0), (1.4, 1), front=True),
    Plane("harbour/piles.png", (0, 560), (1.4, 1), front=True),
]

SCENERY = [
    Prop("crabber", "harbour/crabber.json", at=(2470, 536), plane="moorings"),
    Prop("lugger", "harbour/lugger.json", at=(3110, 536), plane="moorings"),
    Prop("smack", "harbour/smack.json", at=(2720, 534), plane="moorings"),
    Prop("gull", "harbour/gull.json", at=(200, 150), plane="moorings", speed=90),
    Prop("other_gull", "harbour/gull.json", at=(2500, 210), plane="moorings", speed=70),
    Prop("sock", "harbour/sign.json", at=(1512, 368)),
    Prop("herring_barrel", "harbour/herring_barrel.png", at=(2566, 576)),
    Prop("fish_boxes", "harbour/fish_boxes.png", at=(2956, 574)),
    Prop("street_lamp", "harbour/street_lamp.png", at=(2056, 638)),
    *(Prop(f"bollard_{x}", "harbour/bollard.png", at=(x, 634)) for x in (560, 3060, 4560)),
    *(Prop(f"smoke_{x}", "harbour/smoke.json", at=(x, y)) for x, y in CHIMNEYS),
    *(
        Prop(f"halo_{x}", "harbour/halo.json", at=(x, y + 64))
        for x, y in STREET_LAMPS + LANTERNS + PIER_LANTERNS
    ),
]
