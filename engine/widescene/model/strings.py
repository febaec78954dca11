"""The engine's own words. `locale/` has their translations, and an adventure may have others."""

import re
import unicodedata
from enum import ReprEnum

from .lines import plain

MAX_TYPED = 60  # characters in an answer to a prompt

# Letters whose mark Unicode does not count as an accent, and what phones make of quotes and dashes.
_PLAIN = str.maketrans(
    dict(zip("øłđðħı\u2018\u2019\u02bc\u201c\u201d\u2010\u2013", "olddhi'''\"\"--", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def folded(text: str) -> str:
    """Text without letter case, accents or spare spaces, to compare what a player has typed."""
    letters = unicodedata.normalize("NFKD", plain(text)).casefold().translate(_PLAIN)
    # Only the accents of alphabets go. A mark such as a kana's dakuten makes another word.
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).casefold().split())


class EngineText(str):
    """One of the engine's own texts, which it has translations for."""


class UiString(EngineText, ReprEnum):
    NOTHING_TO_SEE = "Nothing special about it."
    NOTHING_TO_DO = "I can't think what to do with that."
    NO_ANSWER = "No answer."
    NO_USE = "That doesn't work."
    OUT_OF_REACH = "I can't get there from here."

    USE_ON = "Use {item} on {thing}"
    SENTENCE = "{verb} {thing}"
    JOINED_SENTENCE = "{verb} {item} {joins} {thing}"
    WALK_TO = "Walk to"
    VERBS = "Verbs"
    BAR_CONTROLS = (
        "Click a verb, then a thing  ·  Right click for the lit verb  ·  {reveal} for hotspots"
    )
    COIN_CONTROLS = "Click to walk  ·  Hold or right click for verbs  ·  Hold {reveal} for hotspots"
    CYCLE_CONTROLS = (
        "Right click to change the cursor  ·  Click to act  ·  Hold {reveal} for hotspots"
    )
    VERB_KEYS = (
        "{walk} walk  ·  {next} picks  ·  {act} clicks  ·  {look} right clicks  ·  "
        "{menu} for the menu"
    )
    OPEN_BAG = "Open the bag"
    CLOSE_BAG = "Close the bag"
    MORE = "More"
    MENU = "Menu"
    CONTROLS = "Click to walk, use and talk  ·  Right click to look  ·  Hold {reveal} for hotspots"
    KEYS = (
        "{walk} walk  ·  {next} picks  ·  {act} uses  ·  {look} looks  ·  {escape} skips  ·  "
        "{menu} for the menu"
    )
    RUN_KEY = "{run} to run"
    ACCESS_KEYS = "{items} for items  ·  {log} for the log  ·  {self_voicing} for self-voicing"

    RESUME = "Resume"
    SAVE = "Save"
    LOAD = "Load"
    UNDO = "Undo"
    SETTINGS = "Settings"
    HUB = "All adventures"
    QUIT = "Quit"
    BACK = "Back"
    THE_END = "The End"
    PLAY_AGAIN = "Play again"

    MAIN_MENU = "Main menu"
    PLAY = "Play"
    CONTINUE = "Continue"
    NEW_GAME = "New game"

    CREDITS = "Credits"
    ACHIEVEMENTS = "Achievements"
    ACHIEVED = "Achievement: {title}"
    EARNED = "Earned"
    SECRET = "A secret"
    OK = "OK"
    CANCEL = "Cancel"
    KEYBOARD = "Keyboard"
    SPACE = "Space"

    EMPTY = "Empty"
    AUTOSAVE = "Autosave"
    DAMAGED = "Cannot be read"
    REPLACE = "Choose again to replace"
    NO_SAVES = "There are no saved games yet."
    SAVED = "Saved."
    DELETE = "Delete"
    CONFIRM_DELETE = "Choose again to delete"
    ITEMS_REMOVED = "An update has removed what you carried: {items}"
    NOT_SAVED = "Your game could not be saved"
    KEEP_PLAYING = "Keep playing"
    TRY_AGAIN = "Try again"
    QUIT_UNSAVED = "Quit without saving"
    GO_ON_UNSAVED = "Go on without saving"

    EXPORT = "Export this save"
    IMPORT = "Import a save"
    DOWNLOAD_FAILED = "Part of the game could not be downloaded. Check your connection."
    STORAGE_REFUSED = "This browser is not keeping your saves. Export one before you leave."
    STOPPED = "The game has stopped because of an error."

    HINT = "Hint"
    HINT_MORE = "Tell me more"
    HINT_THINKING = "Thinking…"
    HINT_HERE = "There is something to do here."
    HINT_PLACE = "Try another place: {place}."
    HINT_ELSEWHERE = "Try another place."
    HINT_CARRIED = "Look through what you are carrying."
    HINT_LEFT = "Go left."
    HINT_RIGHT = "Go right."
    HINT_UP = "Go up."
    HINT_DOWN = "Go down."
    HINT_THING = "Think about this: {thing}."
    HINT_UNSEEN = "Look around for something new."
    HINT_CHOOSE = "Choose: {words}"
    HINT_TYPE = "Type: {words}"
    HINT_TYPE_ANYTHING = "Type anything you like."
    HINT_WAIT = "Wait a while."
    HINT_WAIT_SECONDS = "Seconds to wait: {seconds}"
    HINT_GAMBLE = "This takes luck, and may end badly."
    HINT_NO_WIN = "The game can no longer be won from here."
    HINT_NOT_FOUND = "No way to win was found from here."
    HINT_GO_BACK = "Go back to when it could be won"
    HINT_LOAD = "Load a save that can still be won"
    HINT_NONE = "No hints could be worked out for this game."

    ACCESSIBILITY = "Accessibility"
    BINDINGS = "Controls"
    GAMEPAD = "Gamepad"
    RESET = "Reset"
    PRESS_FOR = "{action}: press the new key or button. Esc cancels."
    MOVED = "{action} is now: {key}"
    NEEDED_FOR = "That one is needed for: {action}"
    UNBOUND = "Not set"
    ARROWS = "Arrows"
    ENTER_KEY = "Enter"

    # What each `InputAction` is called, under its own name. The others are above.
    LEFT = "Left"
    RIGHT = "Right"
    UP = "Up"
    DOWN = "Down"
    RUN = "Run"
    ACT = "Use or choose"
    LOOK = "Look"
    NEXT = "Next"
    PREVIOUS = "Previous"
    NEXT_VERB = "Next verb"
    PREVIOUS_VERB = "Previous verb"
    ITEMS = "Items"
    REVEAL = "Show hotspots"
    LOG = "Log"
    SELF_VOICING = "Self-voicing"
    FULLSCREEN = "Fullscreen"

    # Self-voicing. All but the first are only heard.
    NO_VOICE = "No screen reader or voice was found."
    VOICING_ON = "Self-voicing on."
    VOICING_OFF = "Self-voicing off."
    MENU_KEYS = "{next} picks  ·  {act} chooses  ·  {reveal} reads the screen again"
    DESCRIBE_KEY = "{reveal} describes the scene"
    VERB_STEP_KEY = "{next_verb} changes the verb"
    LOG_KEYS = "Log. Up and down read the other lines."
    THINGS = "Around you: {things}."
    NEW_THINGS = "Now in reach: {things}."
    CARRYING = "Carrying: {things}."
    NOTHING = "nothing"
    CARRIED = "carried"
    EXIT = "exit"
    IN_HAND = "In hand: {item}. Pick a thing or an item to use it on. {back} puts it away."
    PUT_AWAY = "Nothing chosen."
    NEAREST = "Nearest: {thing}."
    PAUSED = "Paused."
    PLACE_IN_MENU = "{number} of {count}"
    SLOT = "Slot {number}"
    MINUTES_PLAYED = "Minutes played: {minutes}"
    SAVED_TODAY = "Saved today at {time}"
    SAVED_YESTERDAY = "Saved yesterday at {time}"
    SAVED_EARLIER = "Saved {days} days ago at {time}"
    LOADED = "Game loaded."
    UNDONE = "Undone."
    NOTHING_TO_UNDO = "Nothing to undo."
    LOG_END = "No more lines."
    NO_VERBS = "There is no verb to change."
    ASKED = "already asked"
    CHOSEN = "chosen"
    BOUND_TO = "{action}. Set to: {keys}"
    FAR_LEFT = "far left"
    FAR_RIGHT = "far right"
    FAR_ABOVE = "far above"
    FAR_BELOW = "far below"
    TYPE_ANSWER = "Type your answer, and press Enter."

    SAME_AS_TEXT = "Same as text"
    ON = "On"
    OFF = "Off"
