"""A mypy plugin that checks `**changes: Changes[T]` against the fields of `T`.

So `state.but(direktor=seat)` and `draft.update(paused="yes")` are errors. Python's types have no
way to say "any of this class's fields", which is why it takes a plugin.
"""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2, CallExpr
from mypy.plugin import MethodSigContext, Plugin
from mypy.typeops import type_object_type
from mypy.types import CallableType, Instance, TypeAliasType, TypeVarType, get_proper_type

_CHANGES = "gloaming.kit.value.Changes"


def _with_fields(ctx: MethodSigContext) -> CallableType:
    method = ctx.default_signature
    changes = method.arg_types[-1] if method.arg_kinds[-1:] == [ARG_STAR2] else None
    if not (isinstance(changes, TypeAliasType) and changes.alias):
        return method
    passed_on = isinstance(ctx.context, CallExpr) and ARG_STAR2 in ctx.context.arg_kinds
    if changes.alias.fullname != _CHANGES or passed_on:
        return method
    target = get_proper_type(changes.args[0])
    if isinstance(target, TypeVarType):  # `Self`, inside the class's own methods.
        target = get_proper_type(target.upper_bound)
    fields = type_object_type(target.type) if isinstance(target, Instance) else None
    if not isinstance(fields, CallableType):
        return method
    return method.copy_modified(
        arg_types=[*method.arg_types[:-1], *fields.arg_types],
        arg_kinds=[*method.arg_kinds[:-1], *[ARG_NAMED_OPT] * len(fields.arg_kinds)],
        arg_names=[*method.arg_names[:-1], *fields.arg_names],
    )


class ChangesPlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], CallableType] | None:
        # The name is that of the receiver's class, which may be a game's outside our package.
        ours = fullname.startswith("gloaming.") or fullname.endswith(".but")
        return _with_fields if ours else None


def plugin(version: str) -> type[Plugin]:
    return ChangesPlugin
