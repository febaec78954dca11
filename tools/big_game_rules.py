"""The scenes and scripts of the game that `big_game` plans. Each such project gets a copy."""

import json
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, make_dataclass
from pathlib import Path
from typing import Any

from widescene import (
    ANY,
    Actor,
    Adventure,
    Camera,
    Dialogue,
    Exit,
    Game,
    Hotspot,
    Item,
    Prop,
    Scene,
)

Script = Callable[[Game[Any]], Coroutine[Any, Any, None]]

_TOPICS = ("work", "family", "weather")  # only the first is ever needed
_LEVER_SECONDS = 120
_ROWS, _PITCH = 4, 70  # of the grid of things on a room's wall


@dataclass
class Room:
    name: str
    exits: dict[str, str | None] = field(default_factory=dict)  # with the fact that opens each
    fixtures: list[str] = field(default_factory=list)
    scenery: list[str] = field(default_factory=list)
    pick_ups: list[str] = field(default_factory=list)
    coins: list[str] = field(default_factory=list)
    collectibles: list[str] = field(default_factory=list)


@dataclass
class Character:
    name: str
    room: str
    moves_to: str | None = None


@dataclass
class Deed:
    """A puzzle: using a fixture, a character or an item, or choosing a dialogue option."""

    target: str
    room: str | None = None  # if the target is a fixture
    using: str | None = None
    asks: bool = False  # whether it is an option of the target's dialogue
    needs: list[str] = field(default_factory=list)  # facts
    topic: bool = False  # whether the target's first topic must have been raised
    price: int = 0
    spends: list[str] = field(default_factory=list)
    gives: str | None = None
    sets: str | None = None
    moves: str | None = None  # a character
    wins: bool = False
    act: int = 0  # from 1; the well is in none


@dataclass
class Plan:
    follower: bool
    topics: bool
    rooms: list[Room] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    characters: list[Character] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)  # in an order that wins
    lever_room: str | None = None


def load() -> Adventure:
    data = json.loads(Path(__file__).with_name("plan.json").read_text("utf-8"))
    for name, kind in (("rooms", Room), ("characters", Character), ("deeds", Deed)):
        data[name] = [kind(**each) for each in data[name]]
    plan = Plan(**data)
    scenes = {each.name: _scene(plan, each) for each in plan.rooms}
    items = {name: Item(name, "thing.png") for name in plan.items}
    dialogues = {each.name: Dialogue(each.name) for each in plan.characters}
    cast = [
        Actor(each.name, "person.png", scene=each.room, at=_post(plan, each, each.room))
        for each in plan.characters
    ]
    if plan.follower:
        cast.append(Actor("dog", "dog.png", follows="hero", speed=600))
    adventure = Adventure(
        "Big",
        story=_story(plan),
        player=Actor("hero", "hero.png", speed=600),
        scenes=list(scenes.values()),
        items=list(items.values()),
        dialogues=list(dialogues.values()),
        cast=cast,
    )
    for deed in plan.deeds:
        script = _deed_script(plan, deed)
        if deed.asks:
            text = f"About {deed.sets}."
            dialogues[deed.target].option(text, when=_is_ready(plan, deed))(script)
        elif deed.room:
            scenes[deed.room].on("use", deed.target, using=deed.using)(script)
        elif deed.target in items:
            items[deed.target].on("use", using=deed.using)(script)
        else:
            adventure.on("use", deed.target, using=deed.using)(script)
    for item in items.values():
        item.remark(look="It may come in handy.")
    for name, dialogue in dialogues.items():
        _add_talk(plan, adventure, name, dialogue)
    if plan.lever_room:
        _add_lever(adventure, scenes[plan.lever_room])

    @adventure.on("use", using=ANY)
    async def shrug(game: Game[Any]) -> None:
        await game.say(game.vary("Nothing happens.", "Those do not go together."))

    return adventure


def _story(plan: Plan) -> type:
    facts = [each.sets for each in plan.deeds if each.sets]
    facts += [name for room in plan.rooms for name in (*room.coins, *room.collectibles)]
    facts += [f"{each.name}_met" for each in plan.characters]
    facts.append("ticking")
    fields: list[Any] = [(name, int, 0) for name in ("score", "money", "feathers")]
    fields.append(("topics", set[str], field(default_factory=set)))
    if not plan.topics:
        facts += [f"{each.name}_{topic}" for each in plan.characters for topic in _TOPICS]
    return make_dataclass("Story", [*fields, *((name, bool, False) for name in facts)])


def _scene(plan: Plan, room: Room) -> Scene:
    """Things hang in a grid on the wall, and characters stand in a row below, so none overlap."""
    counted = [*room.coins, *room.collectibles]
    names = [*room.exits, *room.fixtures, *room.scenery, *room.pick_ups, *counted]
    corners = {
        name: (40 + n // _ROWS * _PITCH, 100 + n % _ROWS * _PITCH) for n, name in enumerate(names)
    }
    areas = {name: (x, y, 50, 50) for name, (x, y) in corners.items()}
    feet = {name: (x + 25, y + 45) for name, (x, y) in corners.items()}
    width = max(800, corners[names[-1]][0] + 100, 260 + 90 * len(_guests(plan, room.name)))
    scene = Scene(
        room.name,
        *(Exit(f"to_{to}", areas[to], to=to, when=fact) for to, fact in room.exits.items()),
        *(Hotspot(name, areas[name]) for name in (*room.fixtures, *room.scenery)),
        *(Prop(name, "thing.png", feet[name], item=name) for name in room.pick_ups),
        *(Prop(name, "thing.png", feet[name], when=f"not {name}") for name in counted),
        size=(width, 600),
        floor=[(0, 420, width, 180)],
        spawn=(100, 560),
        camera=Camera(),
    )
    for name in room.scenery:
        scene.remark(name, look="Part of the furniture.", use="It is fine as it is.")
    for name in counted:
        scene.on("use", name)(_collect_script(name, is_coin=name in room.coins))
    return scene


def _guests(plan: Plan, room: str) -> list[Character]:
    return [each for each in plan.characters if room in (each.room, each.moves_to)]


def _post(plan: Plan, character: Character, room: str) -> tuple[int, int]:
    return 220 + 90 * _guests(plan, room).index(character), 470


def _collect_script(name: str, *, is_coin: bool) -> Script:
    async def collect(game: Game[Any]) -> None:
        setattr(game.story, name, True)
        if is_coin:
            game.story.money += 1
        else:
            game.story.feathers += 1
            game.story.score += 1
            await game.say("Feather number {n}.", n=game.story.feathers)

    return collect


def _has_raised(plan: Plan, story: Any, topic: str) -> bool:
    return bool(topic in story.topics if plan.topics else getattr(story, topic))


def _is_ready(plan: Plan, deed: Deed) -> Callable[[Any], bool]:
    def is_ready(story: Any) -> bool:
        return (
            not (deed.sets and getattr(story, deed.sets))
            and all(getattr(story, each) for each in deed.needs)
            and (not deed.topic or _has_raised(plan, story, f"{deed.target}_{_TOPICS[0]}"))
        )

    return is_ready


def _deed_script(plan: Plan, deed: Deed) -> Script:
    is_ready = _is_ready(plan, deed)
    mover = next((each for each in plan.characters if each.name == deed.moves), None)

    async def attempt(game: Game[Any]) -> None:
        story = game.story
        can_pay = not deed.price or story.money >= deed.price
        if not (is_ready(story) and can_pay and all(game.has(each) for each in deed.spends)):
            await game.say("Something is missing.")
            return
        for each in deed.spends:
            game.take(each)
        if deed.price:
            story.money -= deed.price
        if deed.gives:
            game.give(deed.gives)
        if deed.sets:
            setattr(story, deed.sets, True)
        if mover and mover.moves_to:
            game.actor(mover.name).place(mover.moves_to, _post(plan, mover, mover.moves_to))
        story.score += 10
        await game.say("Done, for a score of {n}.", n=story.score)
        if deed.wins:
            game.win()

    return attempt


def _add_talk(plan: Plan, adventure: Adventure, name: str, dialogue: Dialogue) -> None:
    """A greeting, three topics that lead to one another, gossip and a hint."""
    goals = [each.sets for each in plan.deeds if each.sets and each.target == name]
    goals += [each.sets for each in plan.deeds if each.sets and each.wins]

    @adventure.on("talk", name)
    async def greet(game: Game[Any]) -> None:
        await game.actor(name).say("Welcome back." if getattr(game.story, f"{name}_met") else "Hi.")
        setattr(game.story, f"{name}_met", True)
        game.open(name)

    def add_topic(topic: str, after: str | None) -> None:
        def is_open(story: Any) -> bool:
            return after is None or _has_raised(plan, story, after)

        @dialogue.option(f"About {topic}.", when=is_open)
        async def tell(game: Game[Any]) -> None:
            is_repeat = _has_raised(plan, game.story, topic)
            await game.actor(name).say("I told you that." if is_repeat else "Listen, then.")
            if plan.topics:
                game.story.topics.add(topic)
            else:
                setattr(game.story, topic, True)

    topics = [f"{name}_{each}" for each in _TOPICS]
    for topic, after in zip(topics, [None, *topics], strict=False):
        add_topic(topic, after)

    @dialogue.option("Any gossip?", once=True)
    async def gossip(game: Game[Any]) -> None:
        await game.actor(name).say("None that I would repeat.")

    @dialogue.option("Any advice?")
    async def advise(game: Game[Any]) -> None:
        goal = next((each for each in goals if not getattr(game.story, each)), "nothing")
        await game.actor(name).say("Think about {goal}.", goal=goal)

    @dialogue.option("Goodbye.", ends=True)
    async def leave(game: Game[Any]) -> None:
        await game.actor(name).say(game.vary("Farewell.", "Mind the step."))


def _add_lever(adventure: Adventure, scene: Scene) -> None:
    @scene.on("use", "lever")
    async def pull(game: Game[Any]) -> None:
        game.story.ticking = True
        game.start_timer(scene.name, _LEVER_SECONDS)

    @adventure.on("timer", scene.name)
    async def spring_back(game: Game[Any]) -> None:
        game.story.ticking = False
