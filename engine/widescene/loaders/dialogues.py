"""Loads dialogues and prompts. A prompt is a dialogue whose options are typed, and not shown."""

from collections import Counter
from typing import Any

from ..faults import Fault
from ..model import validate
from ..model.adventure import Dialogue
from ..model.lines import without_tags
from ..model.loaded import LoadedOption
from ..model.loaded_interface import CANCEL
from ..model.screens import Prompt
from ..model.scripts import ANY, Script, say_script
from ..model.strings import MAX_TYPED, UiString, folded
from .objects import LoadContext
from .scripts import checked_hints, checked_script


def load_options(dialogue: Dialogue | Prompt, context: LoadContext) -> tuple[LoadedOption, ...]:
    if isinstance(dialogue, Prompt):
        return _load_answers(dialogue, context)
    options = []
    seen: Counter[str] = Counter()
    for option in dialogue.options:
        with context.report.collect(option.where):
            text = validate.text(option.text, "an option")
            words = without_tags(text)  # so that giving it a context leaves saves as they are
            seen[words] += 1
            if isinstance(option.say, bool):
                said = text if option.say else None
            else:
                said = validate.text(option.say, "say")
            options.append(
                LoadedOption(
                    key=f"{dialogue.name}/{seen[words]}/{words}",
                    text=text,
                    said=said,
                    when=context.condition(option),
                    once=option.once,
                    ends=option.ends,
                    script=checked_script(option.script),
                    where=option.where,
                    hints=checked_hints(option.hints),
                )
            )
    return tuple(options)


def _load_answers(prompt: Prompt, context: LoadContext) -> tuple[LoadedOption, ...]:
    def option(text: str, script: Script, source: Any, when: Any = None) -> LoadedOption:
        key, when = f"{prompt.name}/1/{without_tags(text)}", when or (lambda story: True)
        hints = checked_hints(getattr(source, "hints", ()))
        return LoadedOption(key, text, None, when, False, True, script, source.where, hints)

    options: dict[str, LoadedOption] = {}
    for answer in prompt.answers:
        with context.report.collect(answer.where):
            if not answer.texts:
                raise Fault("give the answer that this script is for, or ANY")
            script, when = checked_script(answer.script), context.condition(answer)
            for text in answer.texts:
                typed = folded(words := without_tags(validate.text(text, "an answer")))
                if not typed or len(words) > MAX_TYPED or text == CANCEL:
                    raise Fault(f"an answer needs 1 to {MAX_TYPED} characters, not {text!r}")
                if typed in options and options[typed].where != answer.where:
                    first = options[typed].where
                    raise Fault(f"the answer {text!r} already has a script, at {first}")
                if text == ANY and answer.when is not None:
                    raise Fault("ANY takes no when=; ask the story in its script")
                options.setdefault(typed, option(text, script, answer, when))
    options.setdefault(ANY, option(ANY, say_script(UiString.NO_USE), prompt))
    if prompt.closable:
        options[CANCEL] = option(CANCEL, _leave_unanswered, prompt)
    return tuple(options.values())


async def _leave_unanswered(game: object) -> None:
    pass
