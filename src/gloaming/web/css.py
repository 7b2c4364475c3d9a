"""Rewrites nesting and `light-dark()` as CSS that Safari 16 and Chrome 110 understand."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tinycss2 import parse_blocks_contents, parse_stylesheet, serialize, serialize_identifier
from tinycss2.ast import Node, WhitespaceToken

_GROUPING_RULES = ("media", "supports", "container", "layer", "starting-style")
_SPACE = WhitespaceToken(0, 0, " ")

# `var(--if-dark, b)` gives `b` where the property is `initial`, and nothing where it is a space.
_LIGHT = "--if-light:initial;--if-dark: ;"
_DARK = "--if-light: ;--if-dark:initial;"


def flatten(css: str, selector: str) -> str:
    """Give the rules that `selector { css }` stands for, with none inside another."""
    return "".join(_flat_rules(css, selector))


def lower_light_dark(css: str) -> str:
    """Replace each `light-dark()` by two custom properties that follow `color-scheme`.

    Unlike the real function, one in a custom property takes the scheme of the element that declares
    the property, and not that of the element that uses it.
    """
    return "".join(map(_lowered_rule, parse_stylesheet(css, True, True)))


def _flat_rules(block: str | Sequence[Node], selector: str) -> Iterator[str]:
    nodes = [node for node in parse_blocks_contents(block, True, True) if not _is_broken(node)]
    for declarations, run in groupby(nodes, lambda node: node.type == "declaration"):
        if declarations:
            yield f"{selector}{{{serialize(run)}}}"
            continue
        for rule in run:
            if rule.type == "qualified-rule":
                inner = ",".join(_resolve(each, selector) for each in _split(rule.prelude))
                yield from _flat_rules(rule.content, inner)
            elif rule.lower_at_keyword in _GROUPING_RULES and rule.content is not None:
                yield f"{_heading(rule)}{{{''.join(_flat_rules(rule.content, selector))}}}"
            else:
                # Moved to the top level, an @keyframes or @font-face would reach every game.
                yield f"{selector}{{{rule.serialize()}}}"


def _is_broken(node: Node) -> bool:
    """Tell whether it holds a syntax error, which could swallow the rules that follow."""
    parts = ("value",) if node.type == "declaration" else ("prelude", "arguments")
    if node.type in ("() block", "[] block", "{} block"):
        parts = ("content",)
    inside = (child for part in parts for child in getattr(node, part, ()))
    return node.type == "error" or any(map(_is_broken, inside))


def _resolve(selector: Sequence[Node], parent: str) -> str:
    """Write a nested selector in full. `:is()` gives the parent the specificity of `&`."""
    written = serialize(selector).strip()
    replaced = _replace_ampersands(selector, f":is({parent})").strip()
    if replaced == written or written.startswith((">", "+", "~")):
        return f":is({parent}) {replaced}"
    return replaced


def _replace_ampersands(tokens: Sequence[Node], parent: str) -> str:
    def replaced(token: Node) -> str:
        if token.type == "function":
            return f"{token.name}({_replace_ampersands(token.arguments, parent)})"
        return parent if token == "&" else str(token.serialize())

    return "".join(map(replaced, tokens))


def _lowered_rule(rule: Node) -> str:
    if rule.type == "error":
        return ""
    if rule.type == "declaration":
        value = _lowered_value(rule.value) + "!important" * rule.important
        return f"{serialize_identifier(rule.name)}:{value};{_switches(rule, _schemes(rule))}"
    if rule.content is None:
        return str(rule.serialize())
    heading, inside = _heading(rule), parse_blocks_contents(rule.content, True, True)
    lowered = f"{heading}{{{''.join(map(_lowered_rule, inside))}}}"
    scheme = next((each for each in reversed(inside) if _schemes(each)), None)
    if scheme and {"light", "dark"} <= _schemes(scheme):
        dark = _switches(scheme, {"dark"})
        lowered += f"@media (prefers-color-scheme:dark){{{heading}{{{dark}}}}}"
    return lowered


def _schemes(node: Node) -> set[str]:
    if node.type != "declaration" or node.lower_name != "color-scheme":
        return set()
    return {token.lower_value for token in node.value if token.type == "ident"}


def _switches(declaration: Node, schemes: set[str]) -> str:
    switches = _LIGHT if schemes & {"light", "normal"} else _DARK if "dark" in schemes else ""
    return switches.replace(";", "!important;") if declaration.important else switches


def _lowered_value(tokens: Sequence[Node]) -> str:
    def lowered(token: Node) -> str:
        if token.type != "function":
            return str(token.serialize())
        arguments = [_lowered_value(each) for each in _split(token.arguments)]
        if token.lower_name == "light-dark" and len(arguments) == 2:
            return f"var(--if-light,{arguments[0]}) var(--if-dark,{arguments[1]})"
        return f"{token.name}({','.join(arguments)})"

    return "".join(map(lowered, _compact(tokens)))


def _compact(tokens: Sequence[Node]) -> list[Node]:
    """Leave out the white space at either end and after commas. A space by itself is a value."""
    kept: list[Node] = []
    for token in tokens:
        if token.type != "whitespace":
            kept.append(token)
        elif kept and kept[-1] != ",":
            kept.append(_SPACE)
    while kept and kept[-1] is _SPACE:
        kept.pop()
    return kept or [*tokens]


def _heading(rule: Node) -> str:
    keyword = f"@{rule.at_keyword}" if rule.type == "at-rule" else ""
    return f"{keyword} {serialize(_compact(rule.prelude))}".strip()


def _split(tokens: Sequence[Node]) -> list[list[Node]]:
    """Split a list at its commas."""
    parts: list[list[Node]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
