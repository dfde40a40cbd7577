"""Makes the kit's reference from its docstrings: `python -m tests.docs.kit_reference`."""

import ast
import inspect
import re
from importlib import import_module
from itertools import pairwise
from pathlib import Path

PAGE = Path(__file__).parents[2] / "services/parlour_kit/README.md"
MODULES = ("", ".opponent", ".drawing", ".hands", ".words", ".formats", ".testing")


def item(node, docstring, indent=""):
    """A function with its parameters, a class with its fields, or an attribute."""
    if isinstance(node, ast.FunctionDef):
        head = node.name + ("" if "property" in map(ast.unparse, node.decorator_list) else parameters(node))
    elif isinstance(node, ast.ClassDef):
        fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
        made_by = [parameters(each) for each in node.body if getattr(each, "name", "") == "__init__"]
        is_tuple = "NamedTuple" in map(ast.unparse, node.bases)
        head = node.name + (f"({', '.join(fields)})" if is_tuple else "".join(made_by))
    else:
        head = ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0])
    return f"{indent}- `{head}` {' '.join((docstring or '').split())}".rstrip()


def parameters(function):
    for each in ast.walk(function.args):
        each.annotation = None
    return f"({re.sub('^self(, )?', '', ast.unparse(function.args))})"


def entry(name, value):
    """With a class's public methods, and those of its attributes that have a docstring."""
    if inspect.ismodule(value):
        return [f"- `{name}` has {', '.join(f'`{each}`' for each in vars(value) if each.isupper())}."]
    if not (inspect.isclass(value) or inspect.isfunction(value)):
        return [f"- `{name}`"]
    (node,) = ast.parse(inspect.getsource(value)).body
    lines = [item(node, ast.get_docstring(node))]
    for member, following in pairwise([*node.body, None]) if inspect.isclass(value) else ():
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            lines.append(item(member, ast.get_docstring(member), "  "))
        elif isinstance(member, ast.Assign | ast.AnnAssign) and isinstance(following, ast.Expr):
            lines.append(item(member, following.value.value, "  "))
    return lines


def reference():
    lines = [
        "# The kit",
        "",
        "This reference for [adding a game](../../docs/adding-a-game.md) is made from docstrings.",
    ]
    for module in (import_module(f"parlour_kit{name}") for name in MODULES):
        lines += ["", f"## `{module.__name__}`", ""]
        lines += [line for name in module.__all__ for line in entry(name, getattr(module, name))]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(reference())
