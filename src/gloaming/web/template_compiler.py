"""Compiles Jinja's templates to plainer Python, which gives the same HTML in far less time.

Jinja sends every call through its context, for functions that ask to be given that, binds a
macro's arguments by hand, and takes `a.b` for `a["b"]` if need be. We have no such function, no
macro takes `varargs` or `kwargs`, and a dict is read with brackets.
"""

import re
from keyword import iskeyword
from typing import Any

import markupsafe
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from markupsafe import Markup

_find_markup = re.compile("[&<>'\"]").search


class TemplateCompiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")  # Last, so that ours is used.

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        for stars, rest in (("*", node.dyn_args), ("**", node.dyn_kwargs)):
            if rest:
                self.write(stars)
                self.visit(rest, frame)
                self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """With no `else`, give "" and not an `Undefined`, which is slow to print as the same."""
        node.expr2 = node.expr2 or nodes.Const("", environment=node.environment)
        super().visit_CondExpr(node, frame)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """Wrap the body that has just been written, which takes `missing` for what is left out."""
        if macro_ref.accesses_varargs or macro_ref.accesses_kwargs:
            self.fail("a macro must name its parameters", macro_ref.node.lineno)
        names = [each.name + "_" * iskeyword(each.name) for each in macro_ref.node.args]
        names += ["caller"] * macro_ref.accesses_caller
        parameters = "".join(f"{name}=missing, " for name in names)
        html = f"str.__new__(Markup, _body({', '.join(names)}))"
        self.write(f"lambda {parameters}*, _body=macro: {html}")


def escape(value: Any) -> str:
    """Most of what a template prints is another macro's HTML, or text with nothing to escape."""
    if type(value) is Markup or (isinstance(value, str) and not _find_markup(value)):
        return value
    return markupsafe.escape(value)
