import re
import shutil

import pytest
from click.testing import CliRunner

from tests.projects import ROOT, filled, sheet_files, tone, write_project
from widescene.cli import main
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


def test_the_tutorial_can_be_followed_to_its_end(pytester):
    scene, way, things, scripts, test = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL
    )
    folder = pytester.path / "seaside"
    CliRunner().invoke(main, ["new", str(folder)], catch_exceptions=False)
    code = folder / "adventures/seaside"

    def change(path, old, new):
        path.write_text(path.read_text().replace(old, new, 1))

    (code / "pier.py").write_text(scene)
    change(code / "__init__.py", "from .story", "from .pier import pier\nfrom .story")
    change(code / "__init__.py", "[meadow, cliff]", "[meadow, cliff, pier]")
    change(code / "cliff.py", "    Hotspot(", f"{way}    Hotspot(")
    fox = Player(folder, "seaside", scene="pier", debug=True)
    fox.walk_to((2350, 620))
    for key in ("f2", "r"):
        fox.key(key)
    fox.drag(fox.view.to_window((2210, 640)), fox.view.to_window((2490, 708)))
    fox.key("ctrl+s")
    (code / "pier.py").write_text(scene.replace("    size=", f"{things}    size=") + scripts)
    change(folder / "tests/test_seaside.py", "def ", f"{test}def ")
    pytester.runpytest_subprocess(folder).assert_outcomes(passed=2)
    assert (
        CliRunner().invoke(main, ["check", "--project", str(folder)]).stdout
        == "seaside: no faults\n"
    )
