import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from widescene.files import file_name
from widescene.painting_import.destination import safe_name
from widescene.painting_import.layer_names import identifier, numbered, read_name
from widescene.painting_import.scene_source import literal


@pytest.mark.parametrize(
    ("text", "purpose", "name", "parallax"),
    [
        ("Layer 1", "plane", "layer_1", None),
        ("Propeller", "plane", "propeller", None),
        ("mask shadow", "plane", "mask_shadow", None),
        ("copy", "plane", "copy", None),
        ("  PROP   Old  Gate ", "prop", "old_gate", None),
        ("prop_gate", "prop", "gate", None),
        ("[Prop] gate copy 2", "prop", "gate", None),
        ("prop: gate copy #1", "prop", "gate", None),
        ("Copy of prop gate", "prop", "gate", None),
        ("prop Tor Kopie", "prop", "tor", None),
        ("prop\u3000門 のコピー", "prop", "門", None),
        ("prop cafe\u0301\0", "prop", "café", None),
        ("prop mask", "prop", "mask", None),
        ("Hot spot - Tom's hat", "hotspot", "toms_hat", None),
        ("WalkBehind pillar", "walk-behind", "pillar", None),
        ("Walk Mask 2 copy", "mask", "walk_mask_2", None),
        ("sky parallax 0", "plane", "sky", 0),
        ("hills (Parallax: 0,5) copy", "plane", "hills", 0.5),
        ("parallax=.25 far hills", "plane", "far_hills", 0.25),
        ("grass_parallax_150%", "plane", "grass", 1.5),
    ],
)
def test_names_are_read_forgivingly(text, purpose, name, parallax):
    read = read_name(text)
    assert (read.purpose, identifier(read.words), read.parallax) == (purpose, name, parallax)


def test_twins_are_numbered_round_the_names_that_are_taken():
    names = numbered(["rock", "rock", "rock_2", "fox"], taken=["Fox"])
    assert names == ["rock", "rock_3", "rock_2", "fox_2"]


@given(st.text() | st.sampled_from(["../x", "class", "AUX", "1st", "a\"'\\", "voice"]))
def test_any_name_is_safe_as_a_file_as_a_variable_and_as_text(text):
    words = read_name(text).words
    assert ast.literal_eval(literal(words)) == words
    name = safe_name(words)
    assert ast.parse(f"{name} = 1").body[0].targets[0].id == name == file_name(name)
