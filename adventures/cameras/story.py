"""Which of the green's exhibits are switched on."""

from dataclasses import dataclass


@dataclass
class Story:
    vignette: bool = False
    minimap: bool = False
    picture: bool = False
    split: bool = False
    zoomed: bool = False
    tilted: bool = False
    fenced: bool = False

    def reset_camera(self) -> None:
        """For when the green's camera is as declared again: after a switch, or an arrival."""
        self.zoomed = self.tilted = self.fenced = False
