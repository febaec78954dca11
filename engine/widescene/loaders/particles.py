"""Loads `Particles`, and has their presets."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..assets import particle_art as art
from ..assets.images import Animation, Facing, Image
from ..faults import Fault
from ..media import Surface
from ..model import validate
from ..model.atmosphere import Particles
from ..model.loaded_atmosphere import LoadedParticles, ParticleMotion
from ..model.objects import Blend
from ..space import Point, Size
from .objects import LoadContext
from .styles import load_style

MAX_IN_VIEW = 5000  # particles of one declaration
_PRESET_HEIGHT = 600  # of the view that the presets' lengths are for; they scale with any other
_MAX_LIFE, _MAX_SPEED, _MAX_SCALE = 120, 10_000, 50  # seconds, pixels a second, and times


class _Preset(NamedTuple):
    motion: ParticleMotion  # for weather, its `count` is for each view's worth of the area
    draw: Callable[[Point, float, bool], Surface]  # of the velocity, the unit, and `pixel_art`
    is_detailed: bool = True  # whether its picture is finer than the scene's pixels
    blend: Blend = "normal"


def _dot(diameter: float, colour: art.Colour, softness: float) -> Any:
    return lambda _, unit, pixel_art: art.dot(diameter * unit, colour, softness, pixel_art)


def _cloud(width: float, height: float, colour: art.Colour, opacity: float) -> Any:
    return lambda _, unit, hard: art.cloud(width * unit, height * unit, colour, opacity, hard)


def _weather(count: float, sway: float = 0, **motion: Any) -> ParticleMotion:
    return ParticleMotion(count, gravity=0, sway=sway, growth=1, **motion, fills_area=True)


def _emitter(count: float, **motion: Any) -> ParticleMotion:
    return ParticleMotion(count, scale=(0.7, 1.2), sway=5, **motion, fills_area=False)


PRESETS = {
    "rain": _Preset(
        _weather(380, velocity=(-110, 820), spread=(14, 60), life=0.6, scale=(0.6, 1.3), fade=0.1),
        art.streak,
    ),
    "snow": _Preset(
        _weather(
            190, velocity=(-14, 58), spread=(14, 10), sway=14, life=7, scale=(0.45, 1.3), fade=0.12
        ),
        _dot(7, (255, 255, 255), 0.7),
    ),
    "fog": _Preset(
        _weather(34, velocity=(11, 0), spread=(5, 1), life=26, scale=(0.8, 1.4), fade=0.4),
        _cloud(520, 190, (226, 232, 238), 0.32),
        is_detailed=False,
    ),
    "dust": _Preset(
        _weather(110, velocity=(3, -2), spread=(7, 5), sway=6, life=7, scale=(0.5, 1.2), fade=0.45),
        _dot(6, (255, 240, 205), 1),
    ),
    "sparks": _Preset(
        _emitter(
            28, velocity=(0, -130), spread=(55, 55), gravity=70, life=1.3, growth=0.5, fade=0.2
        ),
        _dot(10, (255, 176, 70), 0.8),
        blend="add",
    ),
    "smoke": _Preset(
        _emitter(26, velocity=(13, -32), spread=(5, 5), gravity=0, life=6, growth=4.5, fade=0.3),
        _cloud(30, 30, (168, 168, 174), 0.55),
        is_detailed=False,
    ),
}


def load_particles(
    particles: Particles, view: Size, pixel_art: bool, planes_before: int, context: LoadContext
) -> LoadedParticles:
    is_stock = "." not in validate.text(particles.image, "image")
    stock = validate.one_of(particles.image, "preset", PRESETS) if is_stock else "dust"
    preset = PRESETS[validate.one_of(particles.preset or stock, "preset", PRESETS)]
    unit, view_area = view[1] / _PRESET_HEIGHT, view[0] * view[1]
    motion = _with_keywords(_scaled(preset.motion, unit), particles)
    if is_stock:
        look = PRESETS[stock]
        animation = Animation.still(Image(partial(look.draw, motion.velocity, unit, pixel_art)))
        shrink = art.detail(pixel_art) if look.is_detailed else 1
        motion = replace(motion, scale=(motion.scale[0] / shrink, motion.scale[1] / shrink))
    else:
        animation, _ = context.assets.sheet(particles.image).animation((), Facing())

    shape = None if particles.area is None else validate.area(particles.area, "area")
    if shape and not shape.box.area:
        raise Fault("the area of particles cannot be a line")
    is_per_view = shape is None or (particles.count is None and motion.fills_area)
    density = motion.count / (view_area if is_per_view or not shape else shape.area)
    if density * min(view_area, shape.area if shape else view_area) > MAX_IN_VIEW:
        raise Fault(f"this is over the limit of {MAX_IN_VIEW:,} particles in view")
    baseline = particles.baseline
    return LoadedParticles(
        where=particles.where,
        name=particles.name,
        when=context.show_condition(particles),
        animation=animation,
        shape=shape,
        density=density,
        motion=motion,
        style=load_style(particles, preset.blend),
        parallax=validate.per_axis(particles.parallax, "parallax"),
        front=bool(particles.front),
        planes_before=planes_before,
        baseline=None if baseline is None else validate.number(baseline, "baseline"),
        seed=zlib.crc32(validate.text(particles.name, "a name").encode()),
    )


def _scaled(motion: ParticleMotion, unit: float) -> ParticleMotion:
    (x, y), (spread_x, spread_y) = motion.velocity, motion.spread
    return replace(
        motion,
        velocity=(x * unit, y * unit),
        spread=(spread_x * unit, spread_y * unit),
        gravity=motion.gravity * unit,
        sway=motion.sway * unit,
    )


def _with_keywords(motion: ParticleMotion, particles: Particles) -> ParticleMotion:
    checks: dict[str, tuple[Callable[[Any, str], Any], float]] = {
        "count": (validate.not_negative, validate.MAX_COORDINATE),
        "velocity": (validate.point, _MAX_SPEED),
        "spread": (validate.per_axis, _MAX_SPEED),
        "gravity": (validate.number, _MAX_SPEED),
        "sway": (validate.not_negative, _MAX_SPEED),
        "life": (validate.positive, _MAX_LIFE),
        "scale": (_range, _MAX_SCALE),
        "growth": (validate.not_negative, _MAX_SCALE),
    }
    given = {}
    for name, (checked, most) in checks.items():
        if (value := getattr(particles, name)) is not None:
            given[name] = checked(value, name)
            if max(map(abs, validate.per_axis(given[name], name))) > most:
                raise Fault(f"{name} is over the limit of {most:,}, with {value!r}")
    return replace(motion, **given)


def _range(value: Any, what: str) -> tuple[float, float]:
    least, most = sorted(validate.per_axis(value, what))
    return validate.positive(least, what), most
