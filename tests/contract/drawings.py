"""Pictures that must look the same on both platforms. Each takes a `Bench`, and gives a painter."""

from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace

import numpy as np

from widescene import media
from widescene.assets.fonts import EMPHASIS_END, EMPHASIS_START, Typeface, render_text
from widescene.camera import Framing, View
from widescene.media import SRCALPHA, Color, Event, Rect, Surface, codes
from widescene.render.draw_list import DrawList, PassLight, SpriteItem, ViewportPass
from widescene.render.falloff import falloff_image, lamp_falloff
from widescene.render.images import Copies
from widescene.stage import STEP
from widescene.walk import WalkGrid

SIZE = 800, 600

SENTENCES = {
    "ar": "قال Marlow إن البوابة (الشمالية) تُغلق عند الساعة 9:30.",
    "he": "Marlow אמר שהשער (הצפוני) נסגר בשעה 9:30.",
    "ja": "Marlowによると、「北の門」は9時30分に閉まる。",
    "hi": "Marlow ने कहा कि उत्तरी द्वार 9:30 बजे बंद हो जाता है।",
    "th": "Marlow บอกว่าประตูทิศเหนือปิดตอน 9:30 ที่นี่",
    "en": f"Marlow says: {EMPHASIS_START}the gate{EMPHASIS_END} shuts at 9:30. Ångström’s waffle.",  # noqa: RUF001
}


def scene(bench, adventure, name=None, seconds=1.5, keys=(), turn=0, language=None, **story):
    """A demo's application, some time into a scene."""
    app = bench.start(adventure, name)
    if language:
        app.settings.language = language
    vars(app.session.queries.state.story).update(story)
    if turn:
        app.session.stage.camera.rig.rotate_to(turn, 0.1)
    for _ in range(round(seconds / STEP / 6)):
        app.fast_forward(6 * STEP)
    for key in keys:
        app.tick([Event(codes.KEYDOWN, key=key, mod=0), Event(codes.KEYUP, key=key, mod=0)], STEP)
    app.tick((), STEP)
    return app


def picks(app):
    """What a click would pick, at a grid of pixels."""
    pick, (width, height) = app.frame.draw_list.pick, SIZE
    return [
        getattr(pick((x, y)), "name", None)
        for y in range(0, height, 9)
        for x in range(y % 5, width, 9)
    ]


def routes():
    """Over ground that is ever more speckled, so that each kind of search has its turn."""
    found = []
    for share in (0.002, 0.03, 0.25):
        chance = Random(1)
        cells = np.array([chance.random() > share for _ in range(120 * 240)]).reshape(120, 240)
        grid = WalkGrid(cells, cell=1)
        route = grid.route(grid.nearest((3.5, 4.5)), grid.nearest((235.5, 110.5)))
        found.append([[round(x, 6), round(y, 6)] for x, y in route])
    return found


def dissolving(bench, adventure, name, hotspot):
    """An application halfway through the dissolve that using a hotspot starts."""
    app = scene(bench, adventure, name)
    at = next(at for thing, at in app.frame.things_in_view().items() if thing.name == hotspot)
    kinds = codes.MOUSEBUTTONDOWN, codes.MOUSEBUTTONUP
    app.tick([Event(each, pos=at, button=codes.BUTTON_LEFT) for each in kinds], STEP)
    for _ in range(600):
        app.tick((), STEP)
        if app.session.queries.scene.name != name and app.session.stage.fade.opacity < 0.5:
            return app
    raise AssertionError("the scene has not changed")


def painter(app):
    return partial(app.frame.paint, app.window.renderer)


def _shot(adventure, name=None, **keywords):
    return lambda bench: painter(scene(bench, adventure, name, **keywords))


def _blob():
    """Every alpha, in many colours."""
    surface, (x, y) = Surface((64, 64), SRCALPHA), np.indices((64, 64))
    media.pixels3d(surface)[:] = np.dstack([x * 4, y * 4, 255 - x * 2])
    media.pixels_alpha(surface)[:] = (400 - 13 * np.hypot(x - 32, y - 32)).clip(0, 255)
    return surface


def _styles(bench, rotation=0, shake=(0, 0), behind=False):
    """Each blend mode, down the picture, with each way of shading, across it."""
    blob, ground, tint = _blob(), Surface((1, 1), SRCALPHA), (250, 140, 60, 200)
    ground.fill((90, 130, 170))
    items = [] if behind else [SpriteItem(ground, Rect(-200, -200, 1200, 1000))]
    for row, blend in enumerate(("normal", "add", "multiply")[: 1 if behind else 3]):
        places = (Rect(20 + 110 * column, 60 + 170 * row, 96, 128) for column in range(7))
        sprite = partial(SpriteItem, blob, blend=blend)
        items += [
            sprite(next(places), flip=True),
            sprite(next(places), tint=(255, 255, 255, 120)),
            sprite(next(places), tint=tint),
            sprite(at := next(places), tint=tint, clip=(at.move(50, 0), at.move(-70, 40))),
            sprite(
                at := next(places), copies=(Copies((40, 40), tint, [at.x, at.x + 20], [at.y] * 2),)
            ),
            sprite(next(places), is_lit=blend == "normal"),
            sprite(next(places), is_lit=blend == "normal", tint=tint),
        ]
    glow = falloff_image(lamp_falloff, 120, False)
    lamp = SpriteItem(glow, Rect(560, 0, 240, 240), tint=(255, 190, 90, 255), blend="add")
    view = View(Framing((400, 300)), SIZE, 1)
    moved = replace(view, framing=Framing((400, 300), 1, rotation, shake))
    main = ViewportPass(moved, tuple(items), light=PassLight((40, 50, 90, 255), (lamp,)))
    back = ViewportPass(view, (SpriteItem(ground, Rect(0, 0, 800, 150)),) if behind else ())
    shown = SimpleNamespace(background=Color("black"))
    draw_list = DrawList(shown, back, main, ViewportPass(view, ()), (), view.viewport)

    def paint():
        bench.renderer.draw_scene(draw_list)
        bench.renderer.line([(20, 580), (400, 580), (400, 540)], "gold", view.viewport, 2)

    return paint


def text(bench, language):
    fonts = Typeface(bench.fonts).fonts(language)(28)
    return render_text(
        fonts, SENTENCES[language], "white", in_rtl_language=language in ("ar", "he")
    )


DRAWINGS = {
    "styles": _styles,
    "styles-turned": partial(_styles, rotation=12),
    "styles-shaken": partial(_styles, shake=(7, -5)),
    "styles-turned-over-a-screen-plane": partial(_styles, rotation=-8, behind=True),
    "field": _shot("field"),
    "field-menu": _shot("field", seconds=12, keys=[codes.K_m]),
    "lighthouse-tower": _shot("lighthouse", "tower"),
    "lighthouse-cove": _shot("lighthouse", "cove"),
    "burrow-warren": _shot("burrow", "warren"),
    "cameras-insets": _shot("cameras", "green", minimap=True, picture=True, vignette=True, turn=8),
    "midnight-street": _shot("midnight", "street", language="he"),
    "midnight-shop": _shot("midnight", "shop"),
    "interfaces": _shot("interfaces"),
    "interfaces_buttons": _shot("interfaces_buttons"),
    "interfaces_coin": _shot("interfaces_coin"),
    "interfaces_cycle": _shot("interfaces_cycle"),
}
