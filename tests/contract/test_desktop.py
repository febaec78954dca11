from contextlib import closing

import pytest

from tests.contract.bench import Bench
from tests.contract.cases import CASES
from tests.contract.drawings import SIZE
from tests.projects import ROOT
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform


@pytest.mark.parametrize("name", CASES)
def test_the_desktop_keeps_the_contract(name, tmp_path):
    with closing(HeadlessPlatform(SIZE, tmp_path)) as platform:
        CASES[name](Bench(Project(ROOT), platform.window.renderer))
