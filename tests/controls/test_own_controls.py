import re

import pytest

from tests.controls.shop import PLAYERS, open_shop, pixel_of
from tests.projects import ROOT, filled, line_of, write_project
from widescene import Fault
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import Stuck
from widescene.ui.schemes.actions import PressControl

ADVENTURE, TEST, MENU = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/controls.md").read_text(), re.DOTALL
)


def the_gate(folder, controls, menu=MENU):
    files = {
        f"assets/gate/{name}.png": filled("red", (40, 60)) for name in ("guard", "coin", "fox")
    }
    files["adventures/gate/__init__.py"] = menu + ADVENTURE.replace('"verb_bar"', controls)
    return write_project(folder, "", files, "gate")


def buttons(player):
    widgets = player.app.frame.ui.widgets
    return [each.rect for each in widgets if isinstance(each.action, PressControl)]


@pytest.mark.parametrize("device", PLAYERS)
@pytest.mark.parametrize("controls", ['"verb_bar"', '"verb_coin"', '"verb_cycle"', "VerbMenu()"])
def test_the_samples_in_the_manual_pass_their_test(tmp_path, controls, device):
    player = PLAYERS[device](the_gate(tmp_path, controls), "gate")
    exec(TEST, defined := {})
    defined["test_a_bribe"](lambda name: player)
    assert player.lines == ["Onions."]


@pytest.mark.parametrize(("verb", "verdict"), [("give", "winnable"), ("push", "unwinnable")])
def test_the_solver_proves_with_just_the_verbs_that_it_declares(tmp_path, verb, verdict):
    folder = the_gate(tmp_path, "VerbMenu()", MENU.replace('"give"', f'"{verb}"'))
    assert solve(Project(folder).load("gate")).verdict == verdict


def test_a_menu_opens_beside_the_click_and_a_click_on_the_ground_only_closes_it(tmp_path):
    player = open_shop(tmp_path, "Menu()")
    x, y = pixel_of(player, "door")
    player.click((x, y))
    assert x < buttons(player)[0].x < x + 50 and y < buttons(player)[0].y < y + 50
    player.click((300, 150))
    assert not (buttons(player) or player.busy)


def test_a_bar_of_its_own_takes_its_room_from_the_view(tmp_path):
    player = open_shop(tmp_path, "Strip()")
    assert player.view.viewport == (0, 0, 800, 528)
    assert len(buttons(player)) == 3 and all(each.top > 528 for each in buttons(player))


def test_player_finds_a_verb_on_a_later_page(tmp_path):
    more = """
class Pages(Controls):
    def widgets(self, sentence):
        verb = list(sentence.labels)[sentence.page % len(sentence.labels)]
        return Row(Button(verb, name=verb), Button("More", name="more"))

    def press(self, sentence, name):
        if name == "more":
            sentence.page += 1
        else:
            super().press(sentence, name)
"""
    player = open_shop(tmp_path, "Pages()", more=more)
    player.do("pull", "door")
    assert player.lines == ["It won't move."]


def test_a_listed_verb_that_no_clicks_give_is_stuck(tmp_path):
    player = open_shop(tmp_path, "Controls()")
    with pytest.raises(Stuck, match="no clicks give 'pull' on 'door'"):
        player.do("pull", "door")


@pytest.mark.parametrize(
    ("method", "line", "cause"),
    [
        ("click(self, s, target, _)", 's.do("push", target)', "'push'"),
        ("click(self, s, target, _)", 's.do("look", target.name)', "needs a Target"),
        ("click(self, s, target, _)", "1 / 0", "ZeroDivisionError"),
        ("verbs_on(self, target)", "return target.nothing", "AttributeError"),
        ("widgets(self, s)", 'return Button("Look")', "does nothing"),
    ],
)
def test_a_mistake_in_a_method_names_its_line(tmp_path, method, line, cause):
    more = f'class Bad(Controls):\n    verbs = ["look"]\n    def {method}:\n        {line}\n'
    with pytest.raises(Fault, match=cause) as caught:
        open_shop(tmp_path, "Bad()", more=more).click((540, 350))
    assert line_of(caught.value) == line


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('verbs = ["lok"]', "look"),
        ('verbs = "look"', "Bad.verbs"),
        ("verbs = []", "at least one verb"),
        ("bar = 120", "a share of the view"),
        ('anchor = "below"', "anchor"),
        ('help = "Click"', "Bad.help"),
        ('def widgets(self, s): return "Look"', "one widget"),
        ('def widgets(self, s): return Button("Save", action="save")', "takes only name="),
        ('def verbs_on(self, target): return ["kick"]', "'kick'"),
        ('def click(self, s, target, _): s.verb = "kick"', "'kick'"),
        (
            "def verbs_on(self, target): return []\n"
            '    def click(self, s, target, _): s.do("look", target)',
            "which verbs_on leaves out",
        ),
    ],
)
def test_a_bad_declaration_is_a_fault_in_the_authors_file(tmp_path, body, cause):
    with pytest.raises(Fault, match=cause) as caught:
        open_shop(tmp_path, "Bad()", more=f"class Bad(Controls):\n    {body}\n").click((540, 350))
    assert "Bad" in line_of(caught.value) or "def " in line_of(caught.value)
