"""`Pacer`: the real clock, which gives as many frames as anyone is there to see."""

import pygame
from pygame.event import Event

_LONGEST_FRAME = 10  # seconds; any longer, and the machine was asleep
_UNATTENDED = 10  # seconds with no input and nothing going on
_UNATTENDED_RATE, _MINIMISED_RATE = 30, 5  # frames a second


class Pacer:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        # Vsync does not throttle everywhere, so there is also a cap, just above the screen's rate.
        self._cap = max(60, *pygame.display.get_desktop_refresh_rates()) + 2
        self._quiet_for = 0.0
        self._started = False  # the first frame waits for nothing
        self.minimised = False

    def wait(self, *, busy: bool) -> tuple[list[Event], float]:
        """Sleep until the next frame is due. Gives the events, and the seconds of play, since."""
        unattended = self._quiet_for > _UNATTENDED
        rate = _MINIMISED_RATE if self.minimised else _UNATTENDED_RATE if unattended else self._cap
        passed = min(self._clock.tick(rate * self._started) / 1000, _LONGEST_FRAME)
        self._started = True
        events, played = pygame.event.get(), 0 if self.minimised else passed
        self._quiet_for = 0 if events or busy else self._quiet_for + passed
        for event in events:
            if event.type in (
                pygame.WINDOWMINIMIZED,
                pygame.WINDOWRESTORED,
                pygame.WINDOWMAXIMIZED,
            ):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
        return events, played

    def forget_time(self) -> None:
        self._clock.tick()
