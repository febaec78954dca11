"""The clicks that give a verb, under each control scheme that has verbs."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from ..faults import script_errors, source_of
from ..model.controls import Controls, FinishedSentence, Sentence, Target, checked_widgets
from ..model.widgets import Button, widgets_in
from ..ui.actions import UiAction
from ..ui.schemes.actions import PickVerb, PressControl, ToggleVerbs
from ..ui.schemes.coin import VerbCoinScheme
from ..ui.schemes.custom import CustomScheme
from ..ui.schemes.cycle import VerbCycleScheme
from ..ui.schemes.sentences import VerbScheme

_MOST_SENTENCES = 10_000  # a scheme's page may count up for ever


class TargetClick(NamedTuple):
    target: Target
    secondary: bool = False


RecipeStep = TargetClick | UiAction


def recipe_for(scheme: VerbScheme, wanted: FinishedSentence) -> list[RecipeStep] | None:
    """None if no clicks give it. An author's scheme must first have an empty sentence."""
    verb, target, using = wanted
    if isinstance(scheme, CustomScheme):
        return _search(scheme.controls, Sentence(scheme.sentence.labels), wanted)
    first = using or target
    second = [TargetClick(target)] if using or verb in target.joining_verbs else []
    if isinstance(scheme, VerbCoinScheme):
        return [TargetClick(first, secondary=True), PickVerb(verb), *second]
    steps: list[RecipeStep] = [PickVerb(verb), TargetClick(first), *second]
    if not isinstance(scheme, VerbCycleScheme):
        return steps
    if (scheme.sentence.verb, scheme.sentence.item) == (verb, None):
        return steps[1:]
    return steps if scheme.is_open else [ToggleVerbs(), *steps]


def _search(
    controls: Controls, empty: Sentence, wanted: FinishedSentence
) -> list[RecipeStep] | None:
    """Breadth first, over the sentences that clicks on the two targets and the buttons make."""
    queue, seen = deque([(empty, list[RecipeStep]())]), {_key_of(empty)}
    while queue and len(seen) < _MOST_SENTENCES:
        before, steps = queue.popleft()
        for step in _steps_from(controls, before, wanted):
            sentence = copy(before)
            if isinstance(step, TargetClick):
                with script_errors(source_of(controls.click)):
                    controls.click(sentence, *step)
            elif isinstance(step, PressControl):
                with script_errors(source_of(controls.press)):
                    controls.press(sentence, step.name)
            if sentence.finished == wanted:
                return [*steps, step]
            if sentence.finished is None and _key_of(sentence) not in seen:
                seen.add(_key_of(sentence))
                queue.append((sentence, [*steps, step]))
    return None


def _steps_from(
    controls: Controls, sentence: Sentence, wanted: FinishedSentence
) -> Iterator[RecipeStep]:
    for each in widgets_in(checked_widgets(controls, sentence)):
        if isinstance(each, Button) and each.name and each.enabled:
            yield PressControl(each.name)
    for target in filter(None, (wanted.using, wanted.target)):
        yield from (TargetClick(target), TargetClick(target, secondary=True))


def _key_of(sentence: Sentence) -> object:
    return sentence.verb, sentence.item, sentence.target, sentence.page
