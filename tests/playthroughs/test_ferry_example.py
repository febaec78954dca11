from tests.projects import SHARED, needs_shared


@needs_shared
def test_the_ferry_runs_unchanged_and_its_own_tests_pass(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    result = pytester.runpytest_subprocess(SHARED / "examples/ferry", "-p", "no:cacheprovider")
    result.assert_outcomes(passed=2)
