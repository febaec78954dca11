from hypothesis import given
from hypothesis import strategies as st

from widescene.space import Box, SpatialHash

places = st.floats(-3000, 3000) | st.sampled_from([-1e7, 0, 512, 1e7])
boxes = st.lists(st.tuples(places, places), min_size=1, max_size=2).map(Box.bounding)


@given(st.lists(st.tuples(st.integers(0, 9), st.none() | boxes), max_size=30), boxes)
def test_an_index_finds_what_a_search_of_everything_would(changes, wanted):
    index, kept = SpatialHash(), {}
    for item, box in changes:
        if box is None:
            index.remove(item)
        else:
            index.insert(item, box)
        kept[item] = box
    assert sorted(index.within(wanted)) == sorted(
        item for item, box in kept.items() if box and box.touches(wanted)
    )
