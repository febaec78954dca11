"""`SpriteSet`: all the sprites of a scene, and who has the use of each."""

from collections.abc import Callable
from math import dist

from ..space import Box, Point, length
from ..world import WorldQueries, movement
from ..world.actions import PlaySound
from .following import Following
from .frame_sounds import FrameSoundPlayer
from .locomotion import Locomotion
from .sprites import AnimatedSprite

_MAX_RETURN_SECONDS = 2.5  # a recalled sprite speeds up to be back within this time


class SpriteSet:
    """Every actor in the scene has a sprite. A prop gets one when it moves, animates or sounds."""

    def __init__(self, queries: WorldQueries, play_sound: Callable[[PlaySound], None]) -> None:
        self._queries, self._scene = queries, queries.scene
        self.by_key: dict[str, AnimatedSprite] = {}
        # In use by a script or a dialogue, so ambient scripts must wait.
        self.reserved: set[str] = set()
        self.roaming: set[str] = set()  # walked by an ambient script at some time
        self.present: set[str] = set()  # in the scene at the last sync with the state
        self.leaving: set[str] = set()  # out of the scene in the state, but still seen walking out
        self.locomotion = Locomotion(queries)
        self.following = Following(queries, self.by_key, self.roaming, self.reserved)
        self._sounds = FrameSoundPlayer(queries, play_sound)
        self._sounding_props = [each for each in self._scene.props if each.sounds]
        for each in queries.actors_here().values():
            self.get(each.key)
        self.following.snap()

    def get(self, key: str, at: Point | None = None) -> AnimatedSprite:
        """A body's sprite, created if need be. A new one starts at `at`, or as in the state."""
        if key not in self.by_key:
            body = self._queries.adventure.bodies[key]
            state = self._queries.body(body)
            self.by_key[key] = AnimatedSprite(
                body, self._scene, at or state.at, state.facing, body.pose_in(self._queries.story)
            )
        return self.by_key[key]

    def reserve(self, key: str) -> None:
        """Reserve a body for a script, and stop any walk that an ambient script gave it."""
        sprite = self.by_key.get(key)
        was_free = key not in self.reserved and key != self._queries.state.player
        if sprite and was_free and key in self.roaming and not self.following.leader_of(sprite):
            sprite.route.clear()
        self.reserved.add(key)

    def recall(self, key: str) -> None:
        """Reserve a body, and walk its sprite back if an ambient script has moved it."""
        self.reserve(key)
        sprite = self.by_key.get(key)
        if sprite and key in self.roaming and not self.following.leader_of(sprite):
            self.send_to(sprite, self._queries.body(sprite.body).at, hurried=True)

    def send_to(self, sprite: AnimatedSprite, goal: Point, *, hurried: bool) -> None:
        """Walk a sprite to a goal. It flies if it was flying, or if no route gets there."""
        route = movement.route_to(self._queries, sprite.body, goal, sprite.world_at)
        flies = sprite.flying or dist(route[-1], goal) > movement.ARRIVAL_TOLERANCE
        route = [sprite.world_at, goal] if flies else route
        seconds = length(route) / sprite.speed(self._scene) if hurried else 0
        sprite.walk(route, flying=flies, speed_factor=max(1, seconds / _MAX_RETURN_SECONDS))

    def snap_back(self, key: str) -> None:
        """Undo any ambient movement at once, for an actor who has just become the player."""
        if key in self.roaming and (sprite := self.by_key.get(key)):
            sprite.jump_to(self._queries.body(sprite.body).at)
        self.roaming.discard(key)

    def keep_props_within(self, box: Box) -> None:
        """Drop the sprites of idle props outside a box, or they would pile up on a long walk.

        Those within it that have sounds are given a sprite, so that they are heard.
        """
        queries = self._queries
        for key, each in list(self.by_key.items()):
            is_needed = key in queries.state.bodies or key in self.reserved or each.busy
            if not (is_needed or box.contains(each.at)):
                del self.by_key[key]
        for prop in self._sounding_props:
            if prop.on_moving_plane or box.contains(queries.body(prop).at):
                self.get(prop.key)

    def sync_with_state(self) -> None:
        """Apply to the sprites each position and facing that has changed in the state.

        Sprites that are walking are left alone, and followers walk to their new positions.
        """
        queries, present = self._queries, set()
        for key, sprite in self.by_key.items():
            if queries.is_here(sprite.body):
                present.add(key)
            if sprite.route:
                continue
            state = queries.body(sprite.body)
            if sprite.synced == (state.at, state.facing) and sprite.facing == state.facing:
                continue
            follows = self.following.leader_of(sprite) or self.following.place_of(sprite)
            if state.at not in (sprite.synced[0], sprite.world_at) and not follows:
                sprite.jump_to(state.at)
            is_controlled = key in self.reserved or key == queries.state.player or follows
            if state.facing != sprite.synced[1] or (is_controlled and sprite.world_at == state.at):
                sprite.facing = state.facing
            sprite.synced = state.at, state.facing
        self.present = present

    def update_poses(self) -> None:
        """Choose each sprite's pose again, with no time passing."""
        for sprite in self.by_key.values():
            sprite.update_pose(sprite.body.pose_in(self._queries.story), 0)

    def animate(self, seconds: float, earshot: Callable[[], Box]) -> None:
        for key, sprite in self.by_key.items():
            if sprite.body.sheet.fidgets and key not in self.reserved:
                sprite.animator.fidget(seconds)
            sprite.update_pose(sprite.body.pose_in(self._queries.story), seconds)
            if self._sounds.may_sound(sprite):
                self._sounds.step(sprite, earshot)

    def finish(self) -> None:
        """Jump followers, turns and animations to their ends, as after a skip."""
        self.sync_with_state()
        self.following.snap()
        self.locomotion.finish(self.by_key.values())
        self.update_poses()
        for sprite in self.by_key.values():
            sprite.animator.finish()
