"""The signs' pictograms, as strokes within 13 px of (0, 0)."""

_FRAME = "M-11 -8L11 -8L11 8L-11 8Z"

PICTOGRAMS = {
    "snap": "M3 -12L-7 2L0 2L-3 12L7 -2L0 -2Z",
    "exponential": "M-10 8Q-7 -6 11 -5M7 -9L11 -5L7 -1",
    "spring": "M-11 7C-7 -18 -4 -8 -2 1C0 10 2 -2 4 -3Q7 -2 8 1L12 0",
    "linear": "M-9 8L9 -8M2 -8L9 -8L9 -1",
    "top_speed": "M-10 6C-15 -14 15 -14 10 6M0 4L6 -4M-1 4L1 5",
    "dead_zone": _FRAME + "M-4 -3L4 -3L4 3L-4 3Z",
    "anchor": _FRAME + "M-5 -2L-5 4M-8 1L-2 1",
    "look_ahead": "M-12 0Q0 -13 12 0Q0 13 -12 0ZM3 -2Q7 0 3 2Q1 0 3 -2",
    "mouse_look": "M-5 -11L8 2L2 3L5 10L2 11L-1 4L-5 8Z",
    "follow": "M-7 4Q0 -6 7 4Q0 10 -7 4M-6 1L-9 -4L-11 -8M-9 -4L-5 -8M6 1L9 -4L11 -8"
    "M9 -4L5 -8M-6 6L-9 9M6 6L9 9",
    "ledge": "M0 -10L0 10M-7 3L0 10L7 3",
    "pan": "M-11 0L11 0M-6 -5L-11 0L-6 5M6 -5L11 0L6 5",
    "zoom": "M-9 -2C-9 -12 5 -12 5 -2C5 8 -9 8 -9 -2M3 3L9 9M-4 -2L0 -2M-2 -4L-2 0",
    "rotate": "M-11 -3L7 -10L11 3L-7 10Z",
    "shake": "M-12 0L-8 -6L-4 8L0 -10L4 8L8 -6L12 0",
    "bounds": "M-10 -7L-10 7M10 -7L10 7M-5 0L5 0M2 -4L6 0L2 4",
    "parallax": "M-8 -3L-3 -9L1 -4L4 -7L8 -3M-11 3Q-5 -2 0 2Q5 5 11 1M-8 9L8 9",
    "screen": "M-10 -3L4 -3L4 8L-10 8ZM-4 -4L-4 -8L10 -8L10 3L5 3",
    "minimap": "M-10 -6L-3 -8L3 -6L10 -8L10 6L3 8L-3 6L-10 8ZM-3 -8L-3 6M3 -6L3 8",
    "picture": _FRAME + "M1 8L1 0L11 0",
    "split": _FRAME + "M0 -8L0 8",
    "chart": "M0 -12L3 -3L12 0L3 3L0 12L-3 3L-12 0L-3 -3Z",
    "pixels": "M-9 9L-9 3L-3 3L-3 -3L3 -3L3 -9L9 -9L9 9ZM3 -3L3 9M-3 3L9 3",
    "zones": "M-11 -2L0 -2L0 8L-11 8ZM0 -2L0 -9L10 -9L10 8L0 8",
    "corridor": "M-10 -7L10 -7M-10 7L10 7M-7 0L7 0M4 -3L7 0L4 3",
    "climb": "M-10 9L-10 4L-4 4L-4 -2L2 -2L2 -8L9 -8",
}
