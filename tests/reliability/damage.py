"""Strategies that spoil a good file: by its values, by its structure, or by its bytes."""

import json
import re
from copy import deepcopy

from hypothesis import strategies as st

AWKWARD = [
    *("", " ", "\0", "\ud800", "\u200b", "\ufeff", "\u2028", "\x85", "\r", "\n", "\\", '"', "'"),
    *("é", "🦊", "{0}", "%s", "#", "/", "..", "../x", "C:\\x", "con", "x" * 300),
]
NUMBERS = [0, 1, -1, 0.5, 1e-300, 8192, 9_999_999, -9_999_999, 1e8, 2**32, 1e300, 10**400]
NUMBERS += [float("nan"), float("inf")]

texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=5).map("".join)


@st.composite
def in_bytes(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 1, 4, 20, len(data)]))
        awkward = texts.map(lambda text: text.encode(errors="surrogatepass"))
        copied = st.integers(0, len(data)).map(lambda at, data=data: data[at : at + 30])
        data = data[:start] + draw(st.binary(max_size=4) | awkward | copied) + data[end:]
    return data


@st.composite
def in_json(draw, clean, likely=()):
    """`likely` are values that would get past the first checks."""
    data = deepcopy(clean)
    number, own = st.sampled_from(NUMBERS), [holder[key] for holder, key in _places(clean)]
    anything = st.sampled_from([None, True, [], {}, *NUMBERS, *AWKWARD, *own, *likely])
    for _ in range(draw(st.integers(1, 3))):
        if not data:
            break
        holder, key = draw(st.sampled_from(list(_places(data))))
        same_kind = [each for each in (*own, *likely) if type(each) is type(holder[key])]
        alike = st.sampled_from(same_kind or [None])
        match draw(st.integers(0, 9)):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[draw(texts)] = holder.pop(key)
            case 2 | 3:
                holder[key] = deepcopy(draw(anything))
            case _:
                holder[key] = deepcopy(draw(number if type(holder[key]) in (int, float) else alike))
    return json.dumps(data).encode()


@st.composite
def in_xml(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        part, others = draw(
            st.sampled_from(
                [
                    (r'(?<==")[^"]*', [*map(str, NUMBERS), *AWKWARD]),
                    (r'(?<==")[-\d.]+(?=")', list(map(str, NUMBERS))),
                    (r' \w+="[^"]*"', [""]),
                    (r"<\w[^>]*/>", [""]),
                ]
            )
        )
        found = list(re.finditer(part, text))
        spot = draw(st.sampled_from(found))
        new = draw(st.sampled_from(others) | st.sampled_from([each[0] for each in found]))
        text = text[: spot.start()] + new + text[spot.end() :]
    return text.encode(errors="surrogatepass")


def _places(value):
    for key in range(len(value)) if isinstance(value, list) else list(value):
        yield value, key
        if isinstance(value[key], list | dict):
            yield from _places(value[key])
