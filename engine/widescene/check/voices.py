"""Rules about recordings: lines that lack one, files that no line plays, and their lip sync.

They apply to each language that has at least one recording.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ..faults import CheckWarning, Fault, SourceLocation
from ..i18n import ScriptLine, closest_texts, earlier_lines
from ..loaders.languages import LOCALE_FOLDER
from ..loaders.mouth_cues import cue_files, read_cues
from ..loaders.translations import parts_of
from ..loaders.voices import (
    VOICE_FOLDER,
    digest_in,
    digests_of,
    first_words,
    names_for,
    recordings,
    voice_languages,
)
from ..model.lines import LineParts
from .context import CheckContext, if_fully_loaded
from .voice_lines import script_lines

_MOST_LISTED = 20  # unrecorded lines of one language; the recording script has them all


@if_fully_loaded
def check_voices(context: CheckContext) -> Iterator[CheckWarning]:
    adventure, folder = context.adventure, context.adventure.files.folder
    for language in voice_languages(folder):
        try:
            lines = script_lines(adventure, context.text, context.calls, language)
        except Fault:  # a broken translation, which another rule reports
            continue
        files, where = (
            recordings(folder, language),
            SourceLocation(folder / VOICE_FOLDER / language),
        )
        yield from _unrecorded(lines, f"{adventure.name} --language {language}", where)
        yield from _orphans(context, lines, files)
        yield from _shared(lines)
        yield from unplayable(files.values(), "recording")
        yield from _bad_cues(cue_files(folder, language), files)


def unplayable(files: Iterable[str], what: str) -> Iterator[CheckWarning]:
    """Warn of files that are not sound. It reads only headers, as decoding would take minutes."""
    for file in files:
        import soundfile  # slow to import, and many games have no such files

        try:
            with open(file, "rb") as data:
                soundfile.info(data)
        except (soundfile.LibsndfileError, OSError) as error:
            cause = getattr(error, "error_string", error)
            yield CheckWarning(f"cannot play this {what}: {cause}", SourceLocation(file))


def _bad_cues(cues: Mapping[str, list[str]], recorded: Container[str]) -> Iterator[CheckWarning]:
    for name, files in cues.items():
        try:
            if read_cues(files) and name not in recorded:
                yield CheckWarning("no recording has this name", SourceLocation(files[0]))
        except Fault as fault:
            if name in recorded:  # otherwise it is some other file, such as a studio's log
                yield CheckWarning(f"{fault.cause}; the mouth follows the loudness", fault.where)


def _unrecorded(
    lines: Sequence[ScriptLine], arguments: str, folder: SourceLocation
) -> Iterator[CheckWarning]:
    """Captions count only in a game that has a narrator, which is to say one recorded caption."""
    has_narrator = any(each.is_caption and each.recording for each in lines)
    missing = [it for it in lines if not it.recording and (has_narrator or not it.is_caption)]
    place = f"{VOICE_FOLDER}/{Path(folder.file).name}"
    for line in missing[:_MOST_LISTED]:
        cause = f"{_described(line)} is not recorded; its file is {place}/{line.name}.ogg"
        yield CheckWarning(cause, line.where or folder)
    if rest := missing[_MOST_LISTED:]:
        counts = ", ".join(f"{n:,} by {it}" for it, n in Counter(it.role for it in rest).items())
        yield CheckWarning(
            f"{len(rest):,} more lines are not recorded ({counts}); "
            f"`widescene lines {arguments} --script script.csv` lists them",
            folder,
        )


def _orphans(
    context: CheckContext, lines: Sequence[ScriptLine], files: Mapping[str, str]
) -> Iterator[CheckWarning]:
    playing = {each.recording.name for each in lines if each.recording}
    unused = {name: path for name, path in files.items() if Path(path).name not in playing}
    if not unused:
        return
    # A line whose speaker is not known may have a recording by anyone. So may one that needs none.
    known = {each.text for each in lines if each.speaker}
    found = context.text
    others = (it.text for it in (*found.lines, *found.marked) if it.spoken and it.text not in known)
    anyones = {*others, *(each.text for each in lines if not each.speaker)}
    spared = {digest for text in anyones for digest in digests_of(text)}
    orphans = {name: path for name, path in unused.items() if digest_in(name) not in spared}
    replaced = {name: it for it in lines for name in names_for(it.speaker, it.text, it.form)}
    matches = _matches(context, [*orphans], [each for each in lines if not each.recording])
    for name, path in orphans.items():
        cause = "no line plays this recording"
        if (line := replaced.get(name)) and line.recording:
            cause += f", since {line.recording.name} takes its place"
        elif line := matches.get(name):
            cause += (
                f". If it is that of {_described(line)} from before an edit, "
                f"record it again or rename it {line.name}{Path(path).suffix}"
            )
        yield CheckWarning(cause, SourceLocation(path))


def _matches(
    context: CheckContext, orphans: Sequence[str], unrecorded: Sequence[ScriptLine]
) -> dict[str, ScriptLine]:
    """The unrecorded line that each orphan is likeliest to be, by its old words or by its name."""
    earlier = map(parts_of, earlier_lines(context.adventure.files.folder / LOCALE_FOLDER))
    old_words = {digest: each.text for each in earlier for digest in digests_of(each.tagged)}
    by_digest = {digest: each for each in unrecorded for digest in digests_of(each.text)}
    speakers = {each.name.partition("_")[0] for each in unrecorded}
    by_speaker: dict[str, list[str]] = defaultdict(list)
    for name in orphans:
        speaker = name.partition("_")[0]
        by_speaker[speaker if speaker in speakers else ""].append(name)

    matches: dict[str, ScriptLine] = {}
    for speaker, names in by_speaker.items():
        own = [each for each in unrecorded if each.name.startswith(speaker and f"{speaker}_")]
        by_text = {LineParts.of(each.text).text: each for each in own}
        by_words = {first_words(text): each for text, each in by_text.items() if first_words(text)}
        texts = {name: old_words[it] for name in names if (it := digest_in(name)) in old_words}
        words = {name: ["", *name.split("_")][-2] for name in names}
        for clues, choices in ((words, by_words), (texts, by_text)):  # the better clue comes last
            closest = closest_texts(set(filter(None, clues.values())), [*choices])
            matches |= {name: choices[closest[it]] for name, it in clues.items() if it in closest}
    # With its words unchanged, only its speaker can be another.
    return matches | {it: by_digest[digest_in(it)] for it in orphans if digest_in(it) in by_digest}


def _shared(lines: Sequence[ScriptLine]) -> Iterator[CheckWarning]:
    """A short name may fit two lines, and only the author can tell which one the file says."""
    by_file: dict[Path, dict[str, ScriptLine]] = defaultdict(dict)
    for each in lines:
        if each.recording:
            by_file[each.recording].setdefault(each.text, each)
    for file, its_lines in by_file.items():
        if len(its_lines) > 1:
            names = (f"{it.name}{file.suffix} for {_described(it)}" for it in its_lines.values())
            cause = f"this name fits several lines; rename it {', or '.join(names)}"
            yield CheckWarning(cause, SourceLocation(file))


def _described(line: ScriptLine) -> str:
    words = LineParts(line.words, LineParts.of(line.text).context)
    return f"{line.speaker}'s {words}" if line.speaker else str(words)
