"""`Figure`: an actor as it shows at this moment."""

from dataclasses import dataclass

from ..model.art import Facing
from ..space import Point


@dataclass
class Figure:
    at: Point
    before: Point  # where it was a step ago, for drawing between steps
    facing: Facing
    pose: str = "idle"
    posed_for: float = 0  # seconds
    wanted_pose: str = "idle"

    def settle_pose(self, seconds: float) -> None:
        """Take up the wanted pose. One walk that follows another keeps its stride."""
        self.posed_for = self.posed_for + seconds if self.pose == self.wanted_pose else 0
        self.pose = self.wanted_pose

    def jump_to(self, point: Point) -> None:
        self.at = self.before = point
