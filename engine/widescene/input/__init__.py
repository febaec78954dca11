"""Turns the events of mouse, keyboard, gamepad and touch into gestures that name no device.

`bindings` maps keys and buttons, which `keys` names, to an `InputAction`.
`InputState`, in `state`, tracks what is held
down and gives one of the `gestures` for each event. `touch` tells a tap from a long press
and a slide. The screens in `ui` decide what those do.
"""
