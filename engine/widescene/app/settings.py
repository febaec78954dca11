"""`Settings`: what a player chooses in the menu."""

from msgspec import Struct


class Settings(Struct):
    reduced_motion: bool = False
