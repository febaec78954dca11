from widescene import ANY, Game

from .cove import cove
from .gestures import pick_up
from .harbour import harbour
from .headland import headland
from .inn import inn
from .lamp_room import lamp_room
from .lens import RINGS, lens
from .night import night
from .story import NOTCHES, Story
from .title import title
from .tower import tower

# ==== title


@title.on("use", "begin")
@title.on("look", "begin")
async def begin(game: Game[Story]) -> None:
    await game.go("harbour")
    await game.say("Last letter delivered. Now to meet Gran off the night boat.")
    await game.say("I'll just watch for the beam of the good old...")
    await game.camera.pan_to("lighthouse_view", 7)
    await game.camera.zoom_to(1.8, 2)
    game.sound("sound/horn.ogg", at="lighthouse_view")
    await game.caption("The Port Winkle light has shone every night for ninety years.")
    await game.caption("Tonight it is making an exception.")
    await game.together(game.camera.zoom_to(1, 1.2), game.camera.pan_to("start", 3))
    await game.say("No light, and all those rocks, and Gran on board with a sponge cake.")
    await game.say("I must find the keeper. At this hour, I'd try the inn.")


# ==== harbour

harbour.remark(
    "post_office",
    look="The post office. I live over it, under the lost property.",
    use="Closed. I closed it myself, and I was very firm.",
)
harbour.remark("postbox", look="Last collection five o'clock.", use="Empty. I'm good at my job.")
harbour.remark("postbox", using="note", use="No stamp, no address, and he did ask us not to.")
harbour.remark("postbox", using=ANY, use="I'd only have to deliver it.")
harbour.remark("cove_steps", look="Eighty slippery steps down to the cove.")
harbour.remark("inn_door", look="The Dry Sock. Warm, loud, and smelling of toast.")
harbour.remark(
    "inn_sign",
    look="The sign of the Dry Sock. It's the wettest thing in town.",
    use="It's wooden, and a size forty.",
)
harbour.remark("lane", look="The lane up to the headland, and the lighthouse.")
harbour.remark(
    "fish_stall",
    look="'Fresh fish when the bell rings.' Every gull for miles can read that much.",
    use="Shut until the boats are in.",
)
harbour.remark("fishbone", look="Picked clean. It looks just like a comb.")
harbour.remark("vinegar", look="The stall's vinegar. They clean the windows with it too.")
harbour.remark("far_light", look="The lighthouse. At present, just a house.")
harbour.remark("far_light", use="It's a long swim. The lane past the inn goes there.")


@harbour.on("use", "fishbone")
async def take_fishbone(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("Other foxes have hobbies.")


@harbour.on("use", "vinegar")
async def take_vinegar(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("It says 'help yourself'. It doesn't say how much.")


@harbour.on("look", "lobster_pot")
async def look_at_pot(game: Game[Story]) -> None:
    if game.story.biscuit_free:
        await game.say("Empty. Somewhere a lobster is having a lovely evening.")
    else:
        await game.say("That's a very fluffy lobster.")


@harbour.on("use", "lobster_pot")
async def free_biscuit(game: Game[Story]) -> None:
    if game.story.biscuit_free:
        await game.say("One is plenty.")
        return
    biscuit = game.actor("biscuit")
    await game.player.play("stoop")
    game.sound("sound/creak.ogg")
    game.story.biscuit_free = True
    biscuit.place("harbour", "beside_pot")
    biscuit.face("fennel")
    game.sound("sound/peep.ogg")
    await biscuit.play("hop")
    await biscuit.say("I wasn't stuck! I was INSPECTING it. Since lunch.")
    await game.say("Hello, Biscuit. I can't stop, I have a lighthouse to light.")
    await biscuit.say("I'll come! I fit in small places, and I have IDEAS. Just ask me!")


@harbour.on("look", "lever")
async def look_at_lever(game: Game[Story]) -> None:
    if not game.story.lever_fitted:
        await game.say("The gears that work the bridge. There's a socket, but no handle.")
    elif not game.story.lever_greased:
        await game.say("A handle, and a great deal of rust.")
    else:
        await game.say("Oak, iron and dairy. Proper engineering.")


harbour.remark("lever", using="spoon", use="It would bend. I need something long and stout.")
harbour.remark("lever", using="needle", use="It would snap. I need something long and stout.")
harbour.remark("lever", using="vinegar", use="That would take all week. It needs something greasy.")
harbour.remark("lever", using="leaky_can", use="Not a drop in it. What else is greasy?")
harbour.remark("lever", using="can", use="Not a drop in it. What else is greasy?")


@harbour.on("use", "lever", using="oar")
async def fit_handle(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/clunk.ogg")
    game.take("oar")
    game.story.lever_fitted = True
    await game.say("It fits. Now it's a lever.")


@harbour.on("use", "lever", using="butter")
async def grease_gears(game: Game[Story]) -> None:
    game.sound("sound/squelch.ogg")
    await game.player.play("stoop")
    game.take("butter")
    game.story.lever_greased = True
    await game.say("Right into the corners, the way Gran does a crumpet.")


@harbour.on("use", "lever")
async def pull_lever(game: Game[Story]) -> None:
    if game.story.bridge_shut:
        await game.say("I'll leave it. I've grown fond of having a bridge.")
    elif not game.story.lever_fitted:
        await game.say("There's nothing to pull. The socket wants a long, stout handle.")
    elif not game.story.lever_greased:
        game.sound("sound/stuck.ogg")
        await game.player.play("reach")
        await game.say("Rusted solid. It needs grease, and the oil's on the other side.")
    else:
        await game.player.play("reach")
        game.sound("sound/bridge.ogg", at="bridge")
        game.story.bridge_shut = True
        game.camera.shake(3, 2)
        await game.wait(2.2)
        game.sound("sound/solved.ogg")
        await game.say("Like butter.")


@harbour.on("look", "bridge")
@harbour.on("use", "bridge")
async def look_at_bridge(game: Game[Story]) -> None:
    if game.story.bridge_shut:
        await game.say("A bridge, doing the one thing that I ask of a bridge.")
    else:
        await game.say("It was opened for a yacht in June, and stuck. Those gears work it.")


# ==== inn

inn.remark("door", look="Out there, it's getting darker.")
inn.remark("butter", look="A pat of butter, going soft and slippery in the warm.")
inn.remark("spoon", look="A big pewter soup spoon. It rings if you so much as look at it.")
inn.remark("hearth", look="It hasn't gone out since Mrs Dimmock's wedding. Nor has Mr Dimmock.")
inn.remark("hearth", use="Lovely. Anything left on that hearthstone would soon be hot.")
inn.remark("hearth", using="potato", use="Baked, it would be delicious and no use at all.")
inn.remark("hearth", using="teapot", use="It's a house now, or it will be.")
inn.remark("hearth", using="oil", use="That would be the end of the Dry Sock. And of the socks.")
inn.remark("hearth", using=ANY, use="I'd rather not cook that.")
inn.remark("hot_stone", look="Done to a turn.", use="Ow! I need something to wrap it in.")
inn.remark("hot_stone", using="wool", use="It would singe. I need a good thick cloth.")
inn.remark("hot_stone", using="sock", use="That's a wick. It's the last thing to try.")
inn.remark("gap", using="oar", use="I'd only push it farther in. Someone small could walk in.")
inn.remark("gap", using="spoon", use="Too short. Someone small could walk in.")
inn.remark("gap", using="fishbone", use="Too short. Someone small could walk in.")


@inn.on("use", "butter")
async def take_butter(game: Game[Story]) -> None:
    await pick_up(game)
    await game.actor("dimmock").say("That's right, my duck, get something inside you.")


@inn.on("use", "spoon")
async def take_spoon(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("I'll bring it back. Probably not as a spoon.")


@inn.on("use", "hearth", using="stone")
async def warm_stone(game: Game[Story]) -> None:
    await game.player.play("stoop")
    game.sound("sound/sizzle.ogg")
    game.take("stone")
    game.story.stone_on_hearth = True
    await game.say("That won't take a moment. This fire could toast a herring in the street.")


@inn.on("use", "hot_stone", using="towel")
@inn.on("use", "hearth", using="towel")
async def wrap_stone(game: Game[Story]) -> None:
    if not game.story.stone_on_hearth:
        await game.say("A warm towel wouldn't last. It needs something in it that holds the heat.")
        return
    await game.player.play("stoop")
    game.sound("sound/cloth.ogg")
    game.story.stone_on_hearth = False
    game.take("towel")
    game.give("warmer")
    await game.say("Wrapped, and no postage to pay.")


@inn.on("look", "gap")
async def look_in_gap(game: Game[Story]) -> None:
    if game.story.needle_found:
        await game.say("Only fluff, with a Biscuit-shaped tunnel through it.")
    else:
        await game.say("There's a knitting needle under there, right at the back.")


@inn.on("use", "gap")
async def fetch_needle(game: Game[Story]) -> None:
    if game.story.needle_found:
        await game.say("The rest can stay where it is.")
        return
    await game.player.play("stoop")
    await game.say("A knitting needle, and I can't reach it. I need someone very small.")
    if not game.story.biscuit_free:
        await game.say("Something small was rattling that lobster pot on the quay.")
        return
    biscuit = game.actor("biscuit")
    await biscuit.say("I'M very small!")
    await biscuit.walk_to("at_gap")
    biscuit.place(None)
    game.sound("sound/scuffle.ogg")
    await game.caption("Bump. Bump. 'Sorry, spider.' Bump.")
    biscuit.place("inn", "at_gap")
    await biscuit.play("hop")
    game.sound("sound/pick_up.ogg")
    game.give("needle")
    game.story.needle_found = True
    await biscuit.say("One needle! There was a toffee too, but there isn't now.")


# ==== cove

cove.remark("steps", look="Eighty slippery steps up to the harbour. It feels like more.")
cove.remark("stone", look="A smooth, flat stone. The sort that Gran warms to put in her bed.")
cove.remark(
    "wreck",
    look="The Unsinkable II. She came in on the last night that the lamp was late.",
    use="She's been through enough.",
)
cove.remark("oar", look="Half an oar. The half with the handle, too.")
cove.remark("bottle", look="A bottle, with a cork in it and a message inside.")
cove.remark(
    "rock_pool",
    look="A sought-after development, handy for the sea. Sometimes under it.",
    use="An anemone shakes my paw and won't let go. It must be in sales.",
)
cove.remark("rock_pool", using="dirty_prism", use="Salt water put the crust there. It needs sour.")
cove.remark("sea", look="Calm, pink and full of rocks.", use="I'm a post fox, not a sea fox.")
cove.remark("sea", using="stone", use="It would skim beautifully. Be strong, Fennel.")
cove.remark("sea", using="dirty_prism", use="Salt water put the crust there. It needs sour.")
cove.remark("sea", using=ANY, use="It has enough of our things already.")


@cove.on("use", "stone")
async def take_stone(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("Second class, I think.")


@cove.on("use", "oar")
async def take_oar(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("It goes in the satchel. Everything goes in the satchel. We're trained.")


@cove.on("use", "bottle")
async def take_bottle(game: Game[Story]) -> None:
    game.sound("sound/splash.ogg")
    await pick_up(game, "stoop")
    await game.say("Unaddressed mail. I'm allowed to open that.")


# ==== headland

headland.remark("lane", look="The lane down to the harbour.")
headland.remark("pinks", look="Sea pinks. A whole garden, in a clump the size of a bun.")
headland.remark(
    "washing",
    look="The keeper's long johns. Small boats shelter behind them.",
    use="I'd be blown to Norway.",
)
headland.remark("towel", look="The keeper's towel. Good and thick.")
headland.remark("lighthouse", look="A hundred and twelve steps, and dark at the top.")
headland.remark("lighthouse", use="I'll try the door. It's traditional.")
headland.remark("door", look="The lighthouse door. I've pushed many a seed catalogue under it.")
headland.remark("door", using="needle", use="I'm sworn to respect locks. The keeper has the key.")
headland.remark("door", using="oar", use="It has stood up to ninety winters. The keeper has a key.")
headland.remark("potato_patch", using="spoon", use="I have two perfectly good paws.")


@headland.on("use", "pinks")
async def take_pinks(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("Up they come, roots and all. They don't seem to mind.")


@headland.on("use", "towel")
async def take_towel(game: Game[Story]) -> None:
    game.sound("sound/cloth.ogg")
    await pick_up(game)
    await game.say("It's dry. I'm really only bringing it in for him.")


@headland.on("look", "potato_patch")
async def look_at_patch(game: Game[Story]) -> None:
    if game.story.potato_dug:
        await game.say("I shall blame a rabbit.")
    else:
        await game.say("The keeper's potatoes. They win prizes for roundness.")


@headland.on("use", "potato_patch")
async def dig_potato(game: Game[Story]) -> None:
    if game.story.potato_dug:
        await game.say("One is borrowing. Two would be farming.")
        return
    await game.say("I am a civilised fox, in uniform, and I don't dig.")
    game.sound("sound/dig.ogg")
    await game.player.play("stoop")
    await game.player.play("stoop")
    game.story.potato_dug = True
    game.give("potato")
    await game.say("Oh, that was GOOD.")


@headland.on("use", "door")
@headland.on("use", "door", using="key")
async def enter_tower(game: Game[Story]) -> None:
    if not game.story.tower_open:
        if not game.has("key"):
            game.sound("sound/stuck.ogg")
            await game.say(
                "Locked. The keeper will have the key, and the inn will have the keeper."
            )
            return
        game.sound("sound/unlock.ogg")
        await game.player.play("reach")
        game.take("key")
        game.story.tower_open = True
        await game.say("Door: good.")
    game.sound("sound/door.ogg")
    await game.go("tower")


# ==== tower

tower.remark("door", look="The way out to the headland.")
tower.remark("leaky_can", look="The keeper's oil can. I can see the wall through it.")
tower.remark("matches", look="A box of matches. One of those will be wanted at the end.")
tower.remark("ladder", look="The last few rungs, up to the lamp.")


@tower.on("use", "leaky_can")
async def take_can(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("There's a hole in it. That may be where the oil went.")


@tower.on("use", "matches")
async def take_matches(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("At last, something that isn't broken, missing or a crab.")


@tower.on("look", "manual")
@tower.on("use", "manual")
async def read_manual(game: Game[Story]) -> None:
    await game.say("'So You Are In Charge Of A Lighthouse. One: fill the tank. Two: fit the wick.'")
    await game.say("'Three: true the lens. Begin with the outer ring, and work inwards.'")
    await game.say("'Four: light the wick. Five: let go the clockwork. Six: never bend down.'")


# ==== lamp_room

lamp_room.remark("stairs", look="A hundred and twelve steps, all of them down.")
lamp_room.remark(
    "lens", using="dirty_prism", use="No light would get through it. It needs a clean."
)
lamp_room.remark("lens", using="bottle", use="A green light means something else.")
lamp_room.remark("lens", using="vinegar", use="The keeper has kept this part spotless.")
lamp_room.remark("burner", using="wool", use="It would be gone in a puff. A wick is knitted.")
lamp_room.remark("burner", using="yarn", use="Too thin. It needs knitting into something stout.")
lamp_room.remark("burner", using="towel", use="Cotton terry? The manual is very clear. Knitted.")
lamp_room.remark("tank", using="butter", use="The boat would think that we were a bakery.")
lamp_room.remark("tank", using="vinegar", use="Oil AND vinegar would make it a salad.")
lamp_room.remark("tank", using="can", use="It's empty. The cask is on the pier.")
lamp_room.remark("tank", using="leaky_can", use="It's empty, and leaky. The cask is on the pier.")
lamp_room.remark("hatch", using=ANY, use="It's much too high. Only a bird could get up there.")
lamp_room.remark("clockwork", look="It turns the lens. It's wound, and held by that brake.")
lamp_room.remark("clockwork", using="butter", use="This one has been looked after.")


async def take_stock(game: Game[Story]) -> None:
    """Say what the lamp still lacks."""
    story = game.story
    if not story.oiled:
        await game.say("The tank still needs oil.")
    if not story.wick_fitted:
        await game.say("There's no wick yet.")
    if not story.focused:
        await game.say("The lens isn't right yet.")
    if story.oiled and story.wick_fitted and story.focused:
        await game.say("Oil, wick and lens. All it needs now is a match!")


@lamp_room.on("look", "tank")
@lamp_room.on("use", "tank")
async def look_at_tank(game: Game[Story]) -> None:
    await game.say("Full." if game.story.oiled else "The oil tank. It's so dry that it echoes.")


@lamp_room.on("use", "tank", using="oil")
@lamp_room.on("use", "burner", using="oil")
async def fill_tank(game: Game[Story]) -> None:
    game.sound("sound/glug.ogg")
    await game.player.play("reach")
    game.take("oil")
    game.story.oiled = True
    await game.say("In it goes, with Len's compliments.")
    await take_stock(game)


@lamp_room.on("look", "burner")
async def look_at_burner(game: Game[Story]) -> None:
    if game.story.wick_fitted:
        await game.say("The safety of all shipping now rests on a sock.")
    else:
        await game.say("The wick holder. There's nothing in it but a very fat moth.")


@lamp_room.on("use", "burner", using="sock")
async def fit_wick(game: Game[Story]) -> None:
    game.sound("sound/cloth.ogg")
    await game.player.play("reach")
    game.take("sock")
    game.story.wick_fitted = True
    await game.say("Toe down, in the oil. It's the first time I've seen one fit.")
    await take_stock(game)


@lamp_room.on("look", "lens")
async def look_at_lens(game: Game[Story]) -> None:
    if game.story.focused:
        await game.say("Every ring true. It could make a glow-worm visible in France.")
    elif game.story.prism_fitted:
        await game.say("It's whole, but the rings have been knocked out of line.")
    else:
        await game.say("Two tons of polished glass, with a hole where the bull's-eye should be.")


@lamp_room.on("use", "lens")
async def adjust_lens(game: Game[Story]) -> None:
    if game.story.prism_fitted and not game.story.focused:
        await game.go("lens")
    else:
        await look_at_lens(game)


@lamp_room.on("use", "lens", using="prism")
async def fit_prism(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/glass.ogg")
    game.take("prism")
    game.story.prism_fitted = True
    await game.go("lens")
    await game.say("It's in. But the rings are all askew. That arrow should point straight up.")


@lamp_room.on("look", "hatch")
@lamp_room.on("use", "hatch")
async def look_at_hatch(game: Game[Story]) -> None:
    if game.story.hatch_shut:
        await game.say("Shut, with a small beak-shaped dent.")
    else:
        await game.say("The wind's pouring in, and it's far out of reach. Of anyone without wings.")


@lamp_room.on("use", "burner")
@lamp_room.on("use", "burner", using="matches")
@lamp_room.on("use", "lens", using="matches")
@lamp_room.on("use", "tank", using="matches")
async def light_lamp(game: Game[Story]) -> None:
    story = game.story
    if story.lit:
        await game.say("It's burning beautifully. Now the clockwork.")
        return
    if not (story.oiled and story.wick_fitted and story.focused and game.has("matches")):
        await take_stock(game)
        return
    game.sound("sound/match.ogg")
    await game.player.play("reach")
    if not story.hatch_shut:
        game.sound("sound/gust.ogg", at="hatch")
        game.camera.shake(4, 0.6)
        story.match_lost = True
        await game.say("Blown out! It's that hatch in the roof, and I'll never reach it.")
        await game.say("If only I knew a bird.")
        await game.actor("biscuit").say("Ooh, yes. That would be handy.")
        return
    await game.together(game.camera.pan_to("flame", 1.2), game.camera.zoom_to(1.4, 1.2))
    game.sound("sound/ignite.ogg")
    await game.fade("out", 0.25, colour="#ffe9b0")
    game.take("matches")
    story.lit = True
    await game.together(game.fade("in", 1.2), game.camera.zoom_to(1, 2))
    await game.together(game.player.play("cheer"), game.actor("biscuit").play("hop"))
    await game.actor("biscuit").say("THE SOCK IS ON FIRE!")
    game.sound("sound/horn.ogg")
    await game.say("That's the boat! The beam has to turn, or she won't see it. The clockwork!")


@lamp_room.on("use", "clockwork")
async def let_go(game: Game[Story]) -> None:
    if not game.story.lit:
        await game.say("No sense in sweeping the bay with darkness. I'll light the lamp first.")
        return
    await game.player.play("reach")
    game.sound("sound/clockwork.ogg")
    game.story.turning = True
    await game.wait(2)
    await homecoming(game)


# ==== lens

lens.remark("back", look="I can step back, and come to it again.")


@lens.on("look", "plate")
@lens.on("use", "plate")
async def read_plate(game: Game[Story]) -> None:
    await game.say("'The arrow must point up. Each ring drags the next one in. Begin outside.'")


def turns(n: int) -> None:
    lens.remark(RINGS[n], look="A ring of prisms, with a piece of the arrow on it. It turns.")

    @lens.on("use", RINGS[n])
    async def turn(game: Game[Story]) -> None:
        outer, middle, inner = (
            (notch + (ring in (n, n + 1))) % NOTCHES for ring, notch in enumerate(game.story.rings)
        )
        game.story.rings = outer, middle, inner
        game.sound("sound/ratchet.ogg")
        if game.story.rings == (0, 0, 0):
            game.story.focused = True
            await game.wait(0.6)
            game.sound("sound/solved.ogg")
            await game.say("Straight and true!")
            await game.go("lamp_room")
            await game.say("That's the lens done.")


for n in range(len(RINGS)):
    turns(n)


# ==== night


async def homecoming(game: Game[Story]) -> None:
    await game.fade("out", 1)
    await game.go("night")
    await game.together(game.camera.pan_to("beacon", 0), game.camera.zoom_to(1.6, 0))
    await game.fade("in", 1.5)
    await game.caption("At nine minutes past eight, the Port Winkle light came on.")
    await game.camera.zoom_to(1, 3)
    game.sound("sound/horn.ogg", at="boat")
    await game.together(
        game.prop("boat").walk_to("berth"),
        game.camera.pan_to("gangway", 8),
        game.caption("The night boat, which had been steering at the rocks, thought better of it."),
    )
    await game.fade("out", 0.5)
    game.story.ashore = True
    await game.fade("in", 0.5)

    gran, biscuit = game.actor("gran"), game.actor("biscuit")
    await gran.walk_to("reunion")
    game.player.face("gran")
    await game.say("Gran! How was the crossing?")
    await gran.say("Very dark, and then suddenly very socky. Was that you, dear?")
    await game.say("I had help.")
    await biscuit.say("I swam through the SKY!")
    await game.actor("osgood").say("Visibility: good. Keeper: proud, with scattered showers.")
    await game.actor("dimmock").say("And I've started the other one, they ought to be a pair.")
    await gran.say("Well, the cake's survived. Has anybody got a teapot?")
    await game.wait(0.8)
    await game.say("It's a long story.")

    await game.camera.pan_to("moon", 4)
    await game.title("A Light for the Night Boat")
    await game.title(
        "With\nFennel, Biscuit, Keeper Osgood, Mrs Dimmock, Big Len, Mr Whelkin, Maureen and Gran"
    )
    await game.title("Story, pictures and music\nThe widescene authors")
    await game.title("Thank you for playing\nThe sock is still burning")
    game.win()
