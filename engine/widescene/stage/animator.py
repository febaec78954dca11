"""`Animator`: which tag of its sheet a sprite shows, and how far into it."""

from zlib import crc32

from ..assets.images import Animation, Facing, Image
from ..assets.mouths import speaking_frame
from ..model.loaded import Body, LoadedActor
from .turning import Orientation, Turn

_LONG_AGO = 1e6  # seconds; finite, since turning may switch to an animation that loops
_SLOWEST_CYCLE = 0.5  # of its own timing, for a walk with no stride


class Animator:
    """A pose is `walk`, `talk`, the idle pose, or a tag that plays once."""

    def __init__(self, body: Body, facing: Facing, idle_pose: str) -> None:
        self._body, self._sheet = body, body.sheet
        self._gait = body.gait if isinstance(body, LoadedActor) else None
        self.pose = self.idle_pose = idle_pose
        self.seconds = 0.0  # into the animation
        self.seconds_before = 0.0  # `seconds` before the last update moved it on
        self.one_shot: str | None = None  # the tag that a script is playing
        self.is_walking = self.is_flying = self.is_running = False
        self._goal = Orientation(facing)
        self._turn = Turn(self._goal, has_diagonals=body.sheet.has_diagonals)
        self._turn_tag: str | None = None  # while one plays
        self._fidget: str | None = None  # its tag, while one plays
        self._fidgets_played, self._seconds_idle = 0, 0.0
        self._animations: dict[object, tuple[Animation, bool]] = {}
        self._steady: object = None  # the arguments with which an update only moves time on
        self._shown = self._picture(self._goal)
        self.finish()

    @property
    def orientation(self) -> Orientation:
        return self._turn.shown

    @property
    def is_turning_about(self) -> bool:
        """Whether it still faces so far from its way that it should not walk yet."""
        shown = self._turn.shown
        is_far = shown != self._goal and abs(shown.eighths_to(self._goal)) > 1
        return is_far or self._turn_tag is not None

    @property
    def plays_once(self) -> bool:
        return bool(self.one_shot or self._turn_tag or self._fidget)

    def animation(self) -> tuple[Animation, bool]:
        """The current animation, and whether to mirror it."""
        return self._shown

    def frame(self) -> tuple[Image, bool]:
        animation, flip = self.animation()
        if self.seconds >= animation.seconds and self.plays_once:  # or it would wrap to its first
            return animation.frames[-1], flip
        return animation.frame_at(self.seconds), flip

    def speaking_frame(self, mouth_shape: str) -> tuple[Image, bool]:
        facing, diagonal = self._turn.shown
        return speaking_frame(
            self._sheet, self.idle_pose, facing, mouth_shape, self.seconds, diagonal
        )

    def play(self, tag: str, goal: Orientation) -> None:
        """Start a tag from its first frame. It is the pose until `one_shot` is cleared."""
        self.one_shot = self.pose = tag
        self.seconds, self.is_walking, self._fidget = 0, False, None
        self.jump_to(goal)

    def update(
        self, activity: str | None, idle_pose: str, goal: Orientation, seconds: float, ground: float
    ) -> None:
        """`activity` is "walk", "run", "fly", "talk" or None. `ground` is the distance covered.

        The animation restarts only if it changes, so the walk cycle is unbroken from one walk to
        the next.
        """
        if (asked := (activity, idle_pose, goal)) != self._steady:
            self._change(activity, idle_pose, goal, seconds)
            self._steady = None if self.plays_once or self._turn.shown != goal else asked
        self.seconds_before = self.seconds
        self.seconds += self._cycle_seconds(seconds, ground) if self.is_walking else seconds

    def fidget(self, seconds: float) -> None:
        """Count idle time, and start a fidget when it is due. The times never vary."""
        tags = self._sheet.fidgets.get(self.idle_pose)
        if not (tags and self._gait) or self.pose != self.idle_pose:
            return
        self._seconds_idle += seconds
        spread = crc32(f"{self._fidgets_played}/{self._body.key}".encode()) % 101 / 200
        if self._seconds_idle >= self._gait.fidget_after * (0.75 + spread):
            shown = self._turn.shown
            fitting = [it for it in tags if self._sheet.can_replace(it, self.idle_pose, *shown)]
            self._fidget = fitting[self._fidgets_played % len(fitting)] if fitting else None
            self._fidgets_played, self._seconds_idle = self._fidgets_played + 1, 0
            self._steady = None

    def jump_to(self, goal: Orientation) -> None:
        """Face a way with no turn."""
        self._goal, self._turn_tag = goal, None
        self._turn.jump_to(goal)
        self._shown, self._steady = self._picture(goal), None

    def finish(self) -> None:
        """Jump to the end of an animation that does not loop, so that an opening door is open."""
        if self._fidget:
            self._fidget, self.pose = None, self.idle_pose
            self.jump_to(self._goal)
        self.seconds = 0 if self.animation()[0].loops else _LONG_AGO

    def _change(
        self, activity: str | None, idle_pose: str, goal: Orientation, seconds: float
    ) -> None:
        before, pose_before, was_walking = self.animation()[0], self.pose, self.is_walking
        is_over = (
            self.pose in (self._turn_tag, self._fidget) and self.seconds >= before.seconds - 1e-9
        )
        has_new_idle_pose, self.idle_pose = idle_pose != self.idle_pose, idle_pose
        if is_over or has_new_idle_pose:
            self._turn_tag = self._fidget = None
        if activity or self.one_shot or has_new_idle_pose or goal != self._goal:
            self._fidget, self._seconds_idle = None, 0
        self._goal = goal
        if self.one_shot:
            self.jump_to(goal)

        self.is_walking = activity in ("walk", "run", "fly") and not self.one_shot
        self.is_flying, self.is_running = activity == "fly", activity == "run"
        self.pose = "walk" if self.is_walking else self.one_shot or activity or idle_pose
        starts_turn_tag = False
        if self._turn.shown != goal:
            starts_turn_tag = self._step_turn(goal, seconds)
        if tag := self._turn_tag or self._fidget:
            self.pose, self.is_walking = tag, False

        self._shown = self._picture(self._turn.shown)
        after = self._shown[0]
        if starts_turn_tag:
            self.seconds = 0
        elif is_over and not after.loops and self.pose == idle_pose:
            self.seconds = _LONG_AGO  # one who has sat down does not do so again after a fidget
        elif after is not before and was_walking and self.is_walking and not has_new_idle_pose:
            self.seconds *= after.seconds / before.seconds  # the same foot stays forward
        elif after is not before and (self.pose != pose_before or has_new_idle_pose):
            self.seconds = 0

    def _step_turn(self, goal: Orientation, seconds: float) -> bool:
        """Returns whether a turn tag starts."""
        shown, self._turn_tag = self._turn.shown, None
        tag = "turn" if self.idle_pose == "idle" else f"{self.idle_pose}_turn"
        has_tag = self._gait and tag in self._sheet.poses and not self.is_flying
        if has_tag and shown.facing.side != goal.facing.side and self._is_half_turn(shown, goal):
            self._turn.jump_to(goal)
            self._turn_tag = tag
            return True
        self._turn.step(goal, self._picture, seconds)
        return False

    def _is_half_turn(self, start: Orientation, goal: Orientation) -> bool:
        """Whether it goes from one side to the other, as far as the sheet shows."""
        if abs(start.eighths_to(goal)) > 2 and {start.name, goal.name}.isdisjoint(("up", "down")):
            return True
        sides = (Orientation(Facing.of(each.facing.side)) for each in (start, goal))
        return [*map(self._picture, sides)] == [self._picture(start), self._picture(goal)]

    def _cycle_seconds(self, seconds: float, ground: float) -> float:
        """How far a walk cycle moves on. With no stride, it keeps its own timing at full speed."""
        gait, animation = self._gait, self.animation()[0]
        if gait is None or self.is_flying:
            return seconds
        if stride := gait.strides.get(animation):
            return ground / stride * animation.seconds
        is_run_tag = self.is_running and animation is not self._walk_picture()
        full_speed = self._body.speed * (gait.run if is_run_tag else 1)
        return max(ground / full_speed, _SLOWEST_CYCLE * seconds)

    def _walk_picture(self) -> Animation:
        return self._look_up("walk", "walk", self._turn.shown)[0]

    def _picture(self, orientation: Orientation) -> tuple[Animation, bool]:
        way = None
        if self.is_walking:
            way = "fly" if self.is_flying else "run" if self.is_running else None
        return self._look_up(self.pose, way or self.pose, orientation)

    def _look_up(self, pose: str, variant: str, orientation: Orientation) -> tuple[Animation, bool]:
        """An idle pose may have its own variants of walking and talking, such as `sit_talk`."""
        key = pose, variant, self.idle_pose, orientation
        if (found := self._animations.get(key)) is None:
            sheet, tags = self._sheet, []
            for prefix in (f"{self.idle_pose}_", ""):
                # A walk that is seen from behind is a better run than one seen from the side.
                special, usual = prefix + variant, prefix + pose
                fits = variant != "run" or sheet.can_replace(special, usual, *orientation)
                tags += [special, usual] if fits else [usual]
            found = self._animations[key] = sheet.animation((*tags, self.idle_pose), *orientation)
        return found
