"""Whatever its export options, a sheet plays the right frames or is refused with the option."""

import json
import re
from dataclasses import dataclass, replace

import pygame
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.projects import filled, rgb
from widescene import Fault
from widescene.loaders.asset_folder import AssetFolder

TAGS = (("idle", 0, 1), ("walk", 2, 4))


@dataclass(frozen=True)
class Export:
    """A model of Aseprite 1.3's Export Sprite Sheet. A frame's x is its number in the sprite."""

    count: int = 5
    tags: tuple = TAGS
    title: str = "hero"
    layers: tuple = ("",)  # several for Split Layers; one name for an export of that layer
    split_tags: bool = False
    only_tag: str | None = None
    ignored: frozenset = frozenset()  # empty frames, with Ignore Empty
    template: str | None = None
    form: str = "array"

    def frames(self):
        whole = [each for each in self.tags if self.split_tags or each[0] == self.only_tag]
        for tag in whole or [None]:
            first, last = tag[1:] if tag else (0, self.count - 1)
            for depth, layer in enumerate(self.layers):
                for number in sorted(set(range(first, last + 1)) - self.ignored):
                    around = [each for each in self.tags if each[1] <= number <= each[2]]
                    inner = tag or min(around, key=lambda t: t[2] - t[1], default=("", 0))
                    default = "{title}" + " ({layer})" * bool(layer) + " #{tag}" * bool(tag)
                    default += " {frame}" * (last > first) + ".aseprite"
                    name = (self.template or default).format(
                        title=self.title,
                        layer=layer,
                        tag=inner[0],
                        frame=number - first,
                        frame001=f"{number - first + 1:03}",
                        tagframe=number - inner[1],
                    )
                    box = {"x": number + 20 * depth, "y": 0, "w": 1, "h": 1}
                    yield name, {"frame": box, "duration": 100}

    def text(self, version="1.3.9"):
        meta = {
            "app": "https://www.aseprite.org/",
            "version": version,
            "frameTags": [dict(zip(("name", "from", "to"), t, strict=True)) for t in self.tags],
            "layers": [{"name": each} for each in self.layers if each],
        }
        if self.form == "array":
            frames = json.dumps([{"filename": name} | each for name, each in self.frames()])
        else:
            pairs = sorted(self.frames(), key=lambda pair: self.form == "sorted" and pair[0])
            frames = "{" + ",".join(f'"{name}": {json.dumps(each)}' for name, each in pairs) + "}"
        return f'{{"frames": {frames}, "meta": {json.dumps(meta)}}}'

    def wanted(self):
        return {name.replace(" ", "_"): list(range(a, b + 1)) for name, a, b in self.tags}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads a sheet whose picture has each pixel's x as its red."""
    folder, atlas = tmp_path_factory.mktemp("sheets"), filled("black", (60, 1))
    for x in range(60):
        atlas.set_at((x, 0), (x, 0, 0))
    pygame.image.save(atlas, folder / "hero.png")

    def frames_by_tag(text):
        (folder / "hero.json").write_text(text if isinstance(text, str) else json.dumps(text))
        sprite = AssetFolder(folder).sheet("hero.json")
        return {
            tag: [each.surface.get_at((0, 0)).r for each in clip.frames]
            for tag, clip in (sprite.animations or {None: sprite.default}).items()
        }

    return frames_by_tag


TEMPLATES = [
    "{frame}",
    "{title}_{frame001}.png",
    "{title} {tag} {frame}",
    "{title}_{tag}_{tagframe}",
    "{tag}{tagframe}",
    "{frame}-{tag}",
    "{layer}/{tag}/{frame001}",
]


@st.composite
def exports(draw):
    count = draw(st.integers(2, 12))
    spans = st.lists(st.integers(0, count - 1), min_size=2, max_size=2).map(sorted)
    names = st.sampled_from(["idle", "walk", "walk left", "pose2", "pose1", "pose 3"])
    tags = draw(st.dictionaries(names, spans, min_size=1, max_size=3))
    frames = draw(st.sampled_from(["all", "all", "split", "one"]))
    return Export(
        count,
        tuple(sorted(((name, *span) for name, span in tags.items()), key=lambda t: (t[1], -t[2]))),
        title=draw(st.sampled_from(["hero", "hero2", "Sprite-0001"])),
        layers=draw(st.sampled_from([("",), ("",), ("hat",), ("Layer 1", "Layer 2")])),
        split_tags=frames == "split",
        only_tag=draw(st.sampled_from(list(tags))) if frames == "one" else None,
        ignored=draw(st.just(frozenset()) | st.frozensets(st.integers(1, count - 1), max_size=2)),
        template=draw(st.none() | st.sampled_from(TEMPLATES)),
        form=draw(st.sampled_from(["array", "hash", "sorted"])),
    )


@given(exports())
def test_an_aseprite_export_plays_the_right_frames_or_names_the_option(read, export):
    names = [name for name, _ in export.frames()]
    assume(names)
    # With a template that hides what was split, two exports can give the very same file.
    assume(len(export.layers) == 1 or "{layer}" in (export.template or "{layer}"))
    assume(not (export.split_tags or export.only_tag) or "{tag}" in (export.template or "{tag}"))
    try:
        played = read(export.text())
    except Fault as fault:
        assert re.search("Split Layers|Split Tags|Ignore Empty", fault.cause)
        assert export.ignored or len(export.layers) > 1 or export.template
    else:
        assert len({name for name in export.layers if any(name in each for each in names)}) <= 1
        assert played == {tag: export.wanted()[tag] for tag in played}
        assert export.only_tag or export.ignored or played == export.wanted()


@pytest.mark.parametrize("form", ["array", "hash", "sorted"])
@pytest.mark.parametrize(
    "export",
    [
        Export(6, (("idle", 0, 1), ("walk", 3, 4)), ignored=frozenset({2})),
        Export(5, (("idle", 1, 2), ("walk", 3, 4)), ignored=frozenset({0})),
        Export(5, (("idle", 1, 2), ("walk", 3, 4)), split_tags=True),
        Export(tags=(("all", 0, 4), *TAGS), split_tags=True),
        Export(tags=(("pose2", 0, 1), ("pose1", 2, 4)), template="{tag} {tagframe}"),
        Export(tags=(("2", 0, 1), ("1", 2, 4)), template="{tag} {tagframe}"),
        Export(tags=(("2", 0, 0), ("1", 1, 1), ("0", 2, 2)), count=3),
        Export(title="walk"),
        Export(title="hero_idle", split_tags=True),
        Export(layers=("hat",)),
        Export(template="{title} {frame001}.aseprite"),
        *(Export(template=each) for each in TEMPLATES),
    ],
)
def test_frames_are_matched_to_tags_by_their_names(read, export, form):
    assert read(replace(export, form=form).text()) == export.wanted()


@pytest.mark.parametrize("template", ["{tagframe}", "{title}", "{tag}"])
def test_names_that_repeat_play_as_an_array_and_are_refused_as_a_hash(read, template):
    assert read(Export(template=template).text()) == Export().wanted()
    with pytest.raises(Fault, match="in the Item Filename"):
        read(Export(template=template, form="hash").text())


def test_an_export_of_one_tag_has_only_that_tag(read):
    assert read(Export(only_tag="walk").text()) == {"walk": [2, 3, 4]}


def test_merged_duplicates_share_a_place_in_the_picture(read):
    data = json.loads(Export().text())
    data["frames"][4]["frame"]["x"] = 2
    assert read(data)["walk"] == [2, 3, 2]


def test_an_old_aseprite_moved_the_tags_itself_when_it_ignored_empty_frames(read):
    export = Export(6, (("idle", 0, 1), ("walk", 2, 3)), ignored=frozenset({2}))
    assert read(export.text(version="1.2.25-x64")) == {"idle": [0, 1], "walk": [3, 4]}


@pytest.mark.parametrize(
    ("export", "option"),
    [
        (Export(layers=("body", "hat")), "Split Layers"),
        (Export(layers=("body", "hat"), tags=()), "Split Layers"),
        (Export(layers=("body", "hat"), tags=(), count=1), "Split Layers"),
        (Export(layers=("body", "hat"), template="{layer}-{frame}"), "Split Layers"),
        (Export(layers=("body", "hat"), template="{frame}"), "Split Layers"),
        (Export(ignored=frozenset({3})), "Ignore Empty"),
        (Export(7, ignored=frozenset({0})), "Ignore Empty"),
        (Export(ignored=frozenset({3}), split_tags=True), "Ignore Empty"),
        (Export(ignored=frozenset({3}), tags=()), "Ignore Empty"),
        (Export(tags=(("all", 0, 4), *TAGS), split_tags=True, template="{frame}"), "Split Tags"),
    ],
)
def test_an_export_that_cannot_be_played_names_the_option(read, export, option):
    with pytest.raises(Fault, match=option):
        read(export.text())


def packed(*names, **more):
    boxes = ({"x": x, "y": 0, "w": 1, "h": 1} for x in range(len(names)))
    frames = {name: {"frame": box} for name, box in zip(names, boxes, strict=True)}
    return {"frames": frames, "meta": {"app": "https://www.codeandweb.com/texturepacker"}} | more


@pytest.mark.parametrize("as_array", [False, True])
def test_texturepackers_animations_and_other_frames_are_tags(read, as_array):
    data = packed("a.png", "b.png", "idle_0.png", animations={"Walk": ["b.png", "a.png"]})
    if as_array:
        data["frames"] = [{"filename": name} | each for name, each in data["frames"].items()]
    assert read(data) == {"walk": [1, 0], "idle": [2]}


def test_with_no_animations_numbered_pictures_of_one_name_are_a_tag(read):
    data = packed("idle.png", "walk_10.png", "walk_9.png", "talk/01.png", "talk/02.png")
    assert read(data) == {"idle": [0], "walk": [2, 1], "talk": [3, 4]}
    assert read(packed("fire10.png", "fire9.png")) == {None: [1, 0]}


@pytest.mark.parametrize(
    ("data", "option"),
    [
        (packed("a.png", animations={"walk": ["a.png", "b.png"]}), "Multipack"),
        ({"frames": [packed("a")["frames"]["a"] | {"triangles": [[0, 1, 2]]}]}, "Trim Mode"),
        ({"textures": [packed("a.png")], "meta": {}}, "Data Format"),
    ],
)
def test_a_texturepacker_sheet_that_cannot_be_played_names_the_option(read, data, option):
    with pytest.raises(Fault, match=option):
        read(data)


def test_a_rotated_and_trimmed_frame_is_turned_back_onto_its_canvas(tmp_path):
    upright = filled("blue", (2, 3))
    upright.set_at((0, 0), "red")
    pygame.image.save(pygame.transform.rotate(upright, -90), tmp_path / "hero.png")
    frame = {
        "frame": {"x": 0, "y": 0, "w": 2, "h": 3},
        "rotated": True,
        "spriteSourceSize": {"x": 4, "y": 1, "w": 2, "h": 3},
        "sourceSize": {"w": 8, "h": 6},
    }
    (tmp_path / "hero.json").write_text(json.dumps({"frames": [frame]}))
    [picture] = AssetFolder(tmp_path).sheet("hero.json").frames
    assert (picture.opaque_rect, rgb(picture.surface, (4, 1))) == ((4, 1, 2, 3), (255, 0, 0))


@pytest.mark.parametrize("image", [None, "", "old name.png", "../export/hero.png"])
def test_a_missing_or_stale_image_name_gives_way_to_the_picture_of_the_same_name(read, image):
    assert read(packed("a", meta={"image": image})) == {None: [0]}


def test_a_sheet_with_no_picture_says_which_it_wanted(tmp_path):
    (tmp_path / "owl.json").write_text(json.dumps(packed("a")))
    with pytest.raises(Fault, match=r"owl\.json: there is no file .* 'owl\.png'"):
        AssetFolder(tmp_path).sheet("owl.json")
