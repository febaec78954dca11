import pytest

from tests.workshop.editing import Editing
from tests.workshop.studio import Studio, ground


@pytest.fixture
def studio(tmp_path):
    made = Studio(tmp_path / "project", tmp_path / "data")
    made.put(ground())
    return made


@pytest.fixture(params=[True, False], ids=["live", "between runs"])
def live(request):
    return request.param


@pytest.fixture
def editing(tmp_path):
    return Editing(tmp_path)
