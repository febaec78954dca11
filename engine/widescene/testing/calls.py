"""Makes a call that is written as text, as the solver writes its steps."""

import ast


def make_call(player: object, step: str) -> None:
    call = ast.parse(step, mode="eval").body
    assert isinstance(call, ast.Call) and isinstance(call.func, ast.Name), step
    keywords = {each.arg or "": ast.literal_eval(each.value) for each in call.keywords}
    getattr(player, call.func.id)(*map(ast.literal_eval, call.args), **keywords)
