"""Quill's notebook. Two clues that are picked in turn may make a third."""

from widescene import Game, line
from widescene.widgets import Button, Column, Grid, Row, Space, Text, Widget

from .story import Story

CLUES = {
    "bolt": line("Door bolted inside"),
    "clock": line("Clock stopped at 12:10"),
    "rain": line("Rain began at 11:30"),
    "visitor": line("Delphine called at 11"),
    "dry_floor": line("Dry under the body"),
    "dry_coat": line("Voss's coat is dry"),
    "skylight": line("Skylight left open"),
    "brandy": line("Otto served him at 11:45"),
    "sleeve": line("Otto's loose sleeve"),
    "debts": line("Two loans due tonight"),
    "garter": line("A very small garter"),
}
DEDUCTIONS = {
    "early": line("Dead before 11:30"),
    "staged": line("The clock was set"),
    "roof": line("The killer took the roof"),
    "lie": line("Otto is lying"),
    "armband": line("The garter is Otto's"),
}
PROOF = {"staged", "debts", "lie", "armband"}  # what an arrest needs

PAIRS = {
    ("dry_floor", "rain"): (
        "early",
        line("It rained in all round him, and not under him. So he was down before half past."),
    ),
    ("clock", "early"): (
        "staged",
        line("Dead by half past eleven, and his clock ran on. Someone chose ten past midnight."),
    ),
    ("bolt", "skylight"): (
        "roof",
        line("Nobody bolts a door from the street. Our friend went up the ladder and out."),
    ),
    ("brandy", "early"): (
        "lie",
        line("Otto poured a brandy for a man who was dead already. I hope he didn't charge."),
    ),
    ("brandy", "dry_coat"): (
        "lie",
        line("Dripping on Otto's bar, in a coat that never got wet. That's a lie, and a neat one."),
    ),
    ("garter", "sleeve"): (
        "armband",
        line("It never went on a leg. It's a sleeve garter, and Otto is one short."),
    ),
}
NEAR_MISSES = {
    ("clock", "rain"): line(
        "Two times, forty minutes apart. I need something that was there for both."
    ),
    ("clock", "dry_floor"): line("A time and a dry floor. The floor only talks to the weather."),
    ("brandy", "clock"): line("They agree beautifully. I distrust that in a witness."),
    ("garter", "visitor"): line(
        "A lady and a garter. Doyle would stop there. Doyle never measured it."
    ),
    ("garter", "roof"): line("Whoever took the roof left it there. But what did it hold up?"),
    ("armband", "roof"): line("His garter, on the killer's way home. Doyle should hear that."),
    ("debts", "lie"): line("A man with a reason, telling a lie. It's nearly a confession."),
    ("dry_coat", "dry_floor"): line("A very dry man. Has anyone said otherwise?"),
    ("dry_coat", "rain"): line("So he never went out in it. Has anyone said that he did?"),
    ("dry_floor", "skylight"): line("It rained in, and missed where he lay. The question is when."),
    ("lie", "staged"): line("The clock keeps him alive, and so does Otto. They've rehearsed."),
    ("rain", "skylight"): line("So it's been raining in since half past. On what?"),
    ("bolt", "visitor"): line("He bolted it behind her. Dead men are slack about that."),
    ("debts", "visitor"): line(
        "So she had a reason. But she left, and he got up to bolt the door."
    ),
    ("early", "visitor"): line("That's close, for her. But he was well enough to lock her out."),
}
ANSWERED_BY = {  # near misses that ask a question, and the deduction that answers it
    ("clock", "dry_floor"): "early",
    ("clock", "rain"): "early",
    ("dry_floor", "skylight"): "early",
    ("rain", "skylight"): "early",
    ("brandy", "clock"): "lie",
    ("dry_coat", "dry_floor"): "lie",
    ("dry_coat", "rain"): "lie",
    ("garter", "roof"): "armband",
}

HINTS = {
    ("dry_floor", "rain"): [
        line("Your notebook knows when he really died."),
        line("Pair the dry floor with the time that the rain began."),
    ],
    ("clock", "early"): [
        line("He was dead before half past. What in your notebook says otherwise?"),
        line("Pair the real time of death with the clock, and then with Otto's story."),
    ],
    ("bolt", "skylight"): [
        line("How did the killer get out? Your notebook has both halves."),
        line("Pair the bolted door with the open skylight."),
    ],
    ("brandy", "dry_coat"): [
        line("Something in your notebook can't be true."),
        line("Pair Otto's story with the dry coat, or with the real time of death."),
    ],
    ("garter", "sleeve"): [
        line("Not every garter goes on a leg."),
        line("In your notebook, pair the garter with Otto's sleeve."),
    ],
}


def hints_for(clue: str) -> list[str]:
    return next((hints for pair, hints in HINTS.items() if clue in pair), [])


def note(game: Game[Story], clue: str) -> None:
    if clue not in game.story.clues:
        game.story.clues.add(clue)
        game.sound("sound/pencil.ogg")


async def sum_up(game: Game[Story]) -> None:
    if game.story.clues >= PROOF:
        await game.say("A time, a motive, a lie and a sleeve. Time to spoil Doyle's night.")


def notebook(s: Story) -> Widget:
    def buttons(titles: dict[str, str]) -> list[Widget]:
        return [
            Button(title, clue, value=clue, main=clue == s.picked)
            for clue, title in titles.items()
            if clue in s.clues
        ]

    advice = (
        line("Now pick one to go with it.")
        if s.picked
        else line("Clues are noted here. Pick two that belong together.")
    )
    return Column(
        Row(Text("The Voss case", 26, "accent"), Space(), Button("Close", action="close")),
        Text(advice, colour="muted"),
        Grid(*buttons(CLUES), columns=3, gap=6),
        Text("Therefore", colour="accent"),
        Grid(*buttons(DEDUCTIONS), columns=3, gap=6),
        width=940,
        gap=8,
    )


async def pick_clue(game: Game[Story]) -> None:
    first, second = game.story.picked, game.value
    game.story.picked = "" if first else second
    if not first or first == second:
        return
    pair = min(first, second), max(first, second)
    if pair in PAIRS:
        clue, reasoning = PAIRS[pair]
        game.hide("notebook")
        await game.player.play("write")
        note(game, clue)
        await game.say(reasoning)
        await sum_up(game)
        game.show("notebook")
    elif pair in ANSWERED_BY and ANSWERED_BY[pair] in game.story.clues:
        await game.say("I've been down that street. The answer is further down the page.")
    elif pair in NEAR_MISSES:
        await game.say(NEAR_MISSES[pair])
    else:
        await game.say(
            game.vary("Two facts, and no introduction.", "No. Those two have never met.")
        )
