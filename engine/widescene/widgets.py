"""The widgets of which screens are made."""

from .model.widgets import (
    Achievements,
    Button,
    Column,
    Grid,
    Picture,
    Rolling,
    Row,
    Saves,
    ScrollList,
    Setting,
    Slider,
    Space,
    Text,
    Toggle,
    Widget,
)

__all__ = [
    "Achievements",
    "Button",
    "Column",
    "Grid",
    "Picture",
    "Rolling",
    "Row",
    "Saves",
    "ScrollList",
    "Setting",
    "Slider",
    "Space",
    "Text",
    "Toggle",
    "Widget",
]
