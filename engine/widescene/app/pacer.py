"""`Pacer`: the real clock, which gives as many frames as anyone is there to see."""

import pygame
from pygame.event import Event

# Seconds. A longer frame is a stall, as while Windows drags the window, and the rest is not play.
_LONGEST_FRAME = 0.125
_UNATTENDED = 10  # seconds with no input and nothing going on
_UNATTENDED_RATE, _MINIMISED_RATE = 30, 5  # frames a second
_RESTORED = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


class Pacer:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        # Vsync does not throttle everywhere, so there is also a cap, just above the screen's rate.
        self._cap = max(60, *pygame.display.get_desktop_refresh_rates()) + 2
        self._quiet_for = 0.0  # seconds
        self._started = False
        self.minimised = False

    def wait(self, *, busy: bool) -> tuple[list[Event], float]:
        """Sleep until the next frame is due. Gives the events, and the seconds of play, since."""
        passed = min(self._clock.tick(self._rate()) / 1000, _LONGEST_FRAME)
        played = 0 if self.minimised else passed
        self._started = True
        events = pygame.event.get()
        self._quiet_for = 0 if events or busy else self._quiet_for + passed
        for event in events:
            if event.type == pygame.WINDOWMINIMIZED:
                self.minimised = True
            elif event.type in _RESTORED:
                self.minimised = False
        return events, played

    def forget_time(self) -> None:
        self._clock.tick()

    def _rate(self) -> int:
        if not self._started:
            return 0  # which is no limit: the first frame waits for nothing
        if self.minimised:
            return _MINIMISED_RATE
        return _UNATTENDED_RATE if self._quiet_for > _UNATTENDED else self._cap
