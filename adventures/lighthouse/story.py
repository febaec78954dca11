"""What the adventure remembers."""

from dataclasses import dataclass

NOTCHES = 4  # on each ring of the lens


@dataclass
class Story:
    # Getting started
    biscuit_free: bool = False
    briefed: bool = False
    tower_open: bool = False

    # Oil
    lever_fitted: bool = False
    lever_greased: bool = False
    bridge_shut: bool = False
    bell_mended: bool = False
    len_away: bool = False
    oiled: bool = False

    # A wick
    combed: bool = False
    potato_dug: bool = False
    needle_found: bool = False
    knitted: bool = False
    wick_fitted: bool = False

    # The prism
    met_whelkin: bool = False
    stone_on_hearth: bool = False
    keeper_snug: bool = False
    crab_moved: bool = False
    prism_fitted: bool = False
    rings: tuple[int, int, int] = (2, 3, 1)  # outer first; 0 is in line
    focused: bool = False

    # Lighting up
    heard_wisdom: bool = False
    match_lost: bool = False
    hatch_shut: bool = False
    lit: bool = False
    turning: bool = False
    ashore: bool = False
