"""Port Winkle's waterfront, four views wide."""

from widescene import Actor, Ambience, Camera, Exit, Hotspot, Obstacle, Plane, Prop, Scene

from .story import Story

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

harbour = Scene(
    "harbour",
    *PLANES,
    *SCENERY,
    # The street
    Exit(
        "cove_steps",
        [(20, 510), (150, 390), (300, 370), (290, 540), (230, 560), (250, 660), (20, 660)],
        to="cove",
        arrive="steps",
        stand=(250, 595),
        label="to the cove",
    ),
    Hotspot("pink_cottage", (336, 240, 196, 300), stand=(470, 575)),
    Hotspot("post_office", (556, 250, 296, 290), stand=(720, 575)),
    Prop("postbox", "harbour/postbox.png", at=(880, 568), stand=(805, 585)),
    Hotspot("washing", (862, 345, 160, 66), stand=(960, 580)),
    Hotspot("thatched_cottage", (1030, 276, 230, 250), stand=(1010, 575)),
    Hotspot("cat", (1160, 404, 64, 60), stand=(1270, 570)),
    Prop(
        "lobster_pot",
        "harbour/lobster_pot.json",
        at=(1150, 604),
        stand=(1045, 608),
        pose=lambda s: "open" if s.biscuit_free else "idle",
    ),
    Hotspot("net_loft", (1280, 200, 156, 330), stand=(1400, 580)),
    Hotspot("inn_sign", (1466, 256, 92, 112), stand=(1440, 590)),
    Exit("inn_door", (1684, 366, 106, 180), to="inn", stand=(1738, 560), label="the Dry Sock"),
    Hotspot("inn_window", (1836, 392, 170, 94), stand=(1810, 575)),
    Exit(
        "lane",
        [(2066, 545), (2110, 380), (2170, 225), (2260, 225), (2365, 400), (2335, 545)],
        to="headland",
        arrive="lane",
        stand=(2150, 560),
        label="to the headland",
    ),
    # The fish quay
    Hotspot("fish_stall", (2620, 320, 280, 230), stand=(2680, 595)),
    Hotspot("notice", (2672, 398, 164, 76), stand=(2630, 595)),
    Prop("fishbone", "harbour/fishbone.png", at=(2566, 577), stand=(2470, 590), item="fishbone"),
    Prop("vinegar", "harbour/vinegar.png", at=(2956, 575), stand=(2880, 592), item="vinegar"),
    Hotspot("anchor", (3000, 425, 92, 125), stand=(2960, 600)),
    Prop(
        "bell",
        "harbour/bell.json",
        at=(3160, 570),
        stand=(3250, 585),
        pose=lambda s: "mended" if s.bell_mended else "idle",
        label="fish bell",
    ),
    Hotspot("nets", (3326, 395, 118, 130), stand=(3290, 585)),
    Prop(
        "lever",
        "harbour/lever.json",
        at=(3520, 578),
        stand=(3425, 592),
        pose=lambda s: "pulled" if s.bridge_shut else "fitted" if s.lever_fitted else "idle",
        label=lambda s: "lever" if s.lever_fitted else "bridge gears",
    ),
    Prop(
        "bridge",
        "harbour/bridge.json",
        at=(3736, 664),
        stand=(3605, 612),
        layer=-1,
        pose=lambda s: "shut" if s.bridge_shut else "idle",
        label="drawbridge",
    ),
    Obstacle(
        "channel", [(3600, 540), (3870, 540), (3920, 634), (3650, 634)], when="not bridge_shut"
    ),
    # The pier
    Prop("cask", "harbour/cask.png", at=(4050, 582), stand=(3940, 598), label="oil cask"),
    Actor(
        "len",
        "cast/len.json",
        at=lambda s: "stall_roof" if s.len_away else "cask_top",
        pose=lambda s: "peck" if s.len_away else None,
        speed=900,
        scaled=False,
        layer=1,
        facing="left",
        label="Big Len",
    ),
    Hotspot("stores", (4140, 400, 170, 156), stand=(4350, 595)),
    Hotspot(
        "crane",
        [(4145, 330), (4175, 185), (4376, 285), (4412, 550), (4312, 550), (4240, 360)],
        stand=(4470, 595),
    ),
    Hotspot("bench", (4636, 470, 128, 84), stand=(4590, 585)),
    Hotspot("telescope", (4832, 455, 84, 114), stand=(4800, 590)),
    # Across the water
    Hotspot("chapel", (860, 92, 108, 118), plane="town"),
    Hotspot("boats", (3010, 280, 190, 225), plane="moorings", label="fishing boat"),
    Hotspot("far_light", (2636, 92, 88, 240), plane="headland", label="lighthouse"),
    size=(5120, 720),
    spawn="start",
    points={
        "start": (700, 595),
        "cove_steps": (310, 595),
        "inn_door": (1738, 575),
        "lane": (2150, 575),
        "beside_pot": (1255, 612),
        "cask_top": (4050, 463),
        "stall_roof": (2760, 326),
        "lighthouse_view": (4760, 255),
    },
    depth=[(550, 0.6), (630, 0.72)],
    camera=Camera(look_ahead=140),
    label="The harbour",
    music="sound/harbour.ogg",
)


async def patrol(game: Ambience[Story], name: str, *turns: tuple[float, float]) -> None:
    gull = game.prop(name)
    while True:
        for way, turn in zip(("right", "left"), turns, strict=True):
            gull.face(way)
            await gull.walk_to(turn)


@harbour.ambient
async def gull_over_the_town(game: Ambience[Story]) -> None:
    await patrol(game, "gull", (2300, 110), (-60, 170))


@harbour.ambient
async def gull_over_the_bay(game: Ambience[Story]) -> None:
    await patrol(game, "other_gull", (4300, 150), (2200, 230))
