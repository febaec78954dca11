import re
import shutil

import pytest

from tests.projects import ROOT, filled, sheet_files, tone, write_project
from widescene.testing import Player


def test_the_adventure_in_the_readme_passes_its_own_test(pytester):
    adventure, test = re.findall(
        r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL
    )
    pytester.makepyfile(**{"adventures/walk/__init__": adventure, "tests/test_walk": test})
    shutil.copytree(ROOT / "assets/field", pytester.path / "assets/walk")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


RECIPES = dict(
    re.findall(r"^## (.+)\n((?:(?!## ).*\n)+)", (ROOT / "docs/cookbook.md").read_text(), re.M)
)


@pytest.mark.parametrize("title", RECIPES)
def test_each_recipe_of_the_cookbook_passes_its_own_test(tmp_path, title):
    source, test = re.findall(r"```python\n(.*?)```", RECIPES[title], re.DOTALL)
    art = {
        f"assets/test/{name}": filled("red", (40, 60)) for name in re.findall(r"\w+\.png", source)
    }
    art |= sheet_files("door", {"idle": ["red"], "once_open": ["green", "blue"]})
    art |= sheet_files("dial", {str(n): ["red"] for n in range(10)})
    write_project(tmp_path, source, art | {"assets/test/creak.wav": tone(0.1)})
    exec(test, defined := {})
    [run] = [each for name, each in defined.items() if name.startswith("test_")]
    run(lambda _: Player(tmp_path, "test"))
