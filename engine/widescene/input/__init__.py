"""Turns the events of mouse, keyboard and gamepad into gestures that name no device.

`bindings` maps keys and buttons to an `InputAction`. `InputState`, in `state`, tracks what is held
down and gives one of the `gestures` for each event. The screens in `ui` decide what those do.
"""
