"""The macOS bundle, made by PyInstaller's `BUNDLE` with the platform and `codesign` injected."""

import plistlib
import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import write_project
from widescene.build import Release
from widescene.build.spec import BuildSpec, bundle_identifier
from widescene.loaders.project import Project

ROOM = 'room = Scene("room")\n'


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """`bundle(sign)` makes one with `sign` in the place of `codesign`, and gives its Info.plist."""
    from PyInstaller.building import osx
    from PyInstaller.config import CONF

    from widescene.build.freeze import make_bundle

    def make(sign):
        spec = BuildSpec(str(tmp_path), "Mon jeu", "org.zoe.jeu", "2.1.0", {}, set(), set())
        spec.icon.write_bytes(b"")
        monkeypatch.setenv("PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR", "1")
        for name in ("workpath", "distpath", "specpath"):
            (tmp_path / name[:4]).mkdir()
            monkeypatch.setitem(CONF, name, str(tmp_path / name[:4]))
        monkeypatch.setattr(osx, "is_darwin", True)
        monkeypatch.setattr(osx, "osxutils", SimpleNamespace(sign_binary=sign), raising=False)
        monkeypatch.setattr(osx, "normalize_icon_type", lambda icon, *_: icon)
        make_bundle(spec, [("Mon jeu", str(spec.icon), "EXECUTABLE")])
        return plistlib.loads((spec.result / "Mon jeu.app/Contents/Info.plist").read_bytes())

    return make


def test_the_bundle_has_its_identifier_and_version(bundle):
    info = bundle(lambda *_, **__: None)
    assert info["CFBundleIdentifier"] == "org.zoe.jeu"
    assert info["CFBundleShortVersionString"] == info["CFBundleVersion"] == "2.1.0"


def test_a_failed_signing_ends_the_build_with_codesigns_own_words(bundle):
    def refuse(*_, **__):
        raise SystemError("codesign failed!\noutput: resource fork not allowed")

    with pytest.raises(SystemExit, match=r"could not be signed.*resource fork not allowed"):
        bundle(refuse)


@given(st.text())
def test_any_id_gives_a_valid_identifier(name):
    assert re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+){2,}", bundle_identifier(name))


def test_an_id_in_reverse_dns_form_is_kept_and_ids_in_other_alphabets_stay_apart():
    assert bundle_identifier("org.zoé.my_game") == "org.zoe.my-game"
    assert bundle_identifier("Mes jeux") == "widescene.game.Mes-jeux"
    assert bundle_identifier("маяк") != bundle_identifier("нора")


@pytest.mark.parametrize(
    ("settings", "given", "version"),
    [
        ("", None, "1.0.0"),
        ("not toml", None, "1.0.0"),
        ('[project]\nversion = "0.0.0"', None, "1.0.0"),
        ('[project]\nversion = "2.1rc1"', None, "2.1"),
        ('[project]\nversion = "2.1"', "3.0.1", "3.0.1"),
    ],
)
def test_the_version_is_the_one_given_or_else_the_projects(tmp_path, settings, given, version):
    project = Project(write_project(tmp_path, ROOM, {"pyproject.toml": settings}))
    assert Release.of(project, ["test"], version=given).version == version
