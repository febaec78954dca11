import re
import shutil

from tests.projects import ROOT


def test_the_adventure_in_the_readme_passes_its_own_test(pytester):
    adventure, test = re.findall(
        r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL
    )
    pytester.makepyfile(**{"adventures/walk/__init__": adventure, "tests/test_walk": test})
    shutil.copytree(ROOT / "assets/field", pytester.path / "assets/walk")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
