"""What the adventure remembers. The map's `when` properties name these fields."""

from dataclasses import dataclass


@dataclass
class Story:
    stance: str = "idle"  # Pip's pose: idle, climb, swim or ride

    # Waking Hazel
    lane_dug: bool = False
    root_taken: bool = False
    milled: bool = False
    brewed: bool = False
    rug_moved: bool = False
    earth_bare: bool = False
    floor_dug: bool = False
    awake: bool = False
    unbolted: bool = False

    # Lighting the lake
    jar_taken: bool = False
    truffle_dug: bool = False
    fed: bool = False
    jarred: bool = False
    lit: bool = False

    # Getting the clapper back
    clapper_seen: bool = False
    swum: bool = False
    bridged: bool = False
    crystal_dug: bool = False
    traded: bool = False

    # Ringing the bell
    cranked: bool = False
    hoisted: bool = False
    ladder_down: bool = False
    robin_met: bool = False
    letter_taken: bool = False
    delivered: bool = False
    clapper_hung: bool = False
    spring: bool = False


def parted(story: Story) -> bool:
    """Whether Pip has gone where Tilda cannot follow."""
    over_the_lake = story.swum and not story.bridged
    up_the_well = story.hoisted and not story.ladder_down
    return over_the_lake or up_the_well or story.stance != "idle"
