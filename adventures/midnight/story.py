"""What the night remembers."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Story:
    clues: set[str] = field(default_factory=set)  # the keys of `notebook.CLUES`
    picked: str = ""  # the first clue of a pair

    has_borrowed_torch: bool = False
    has_had_coin: bool = False
    has_read_matchbook: bool = False
    has_knocked: bool = False
    is_member: bool = False
    knows_trick: bool = False  # of the tall clock

    bin_open: bool = False
    ladder_down: bool = False
    has_seen_shop: bool = False
    has_had_key: bool = False
    workroom_open: bool = False
    drawer_open: bool = False
    clock_open: bool = False
    box_open: bool = False
    sign_off: bool = False
    garter: Literal["sign", "drain", "drainpipe", "found"] = "sign"
    is_solved: bool = False
