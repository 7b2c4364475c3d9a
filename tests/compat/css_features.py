"""Lists the features that a stylesheet uses, by their names in MDN's data."""

from collections.abc import Iterator, Sequence
from functools import cache

from tinycss2 import parse_blocks_contents, parse_component_value_list, parse_stylesheet, serialize
from tinycss2.ast import Node

from tests.compat.floor import Use, entry

_PREFIXES = ("-webkit-", "-moz-")
# MDN files these under a longhand, or under a name that cannot be derived.
_KEYWORDS = {
    "allow-discrete": "css.properties.transition-behavior",
    "subgrid": "css.properties.grid-template-rows.subgrid",
}
_FUNCTIONS = {
    "linear": "css.types.easing-function.linear-function",
    "rect": "css.types.shape.rect",
    "scroll": "css.properties.animation-timeline.scroll",
    "view": "css.properties.animation-timeline.view",
}


def css_uses(css: str) -> list[Use]:
    return [*_block(parse_stylesheet(css, True, True), "", "")]


def selector_uses(selector: str, where: str) -> list[Use]:
    return [Use(feature, where) for feature in _selector(parse_component_value_list(selector))]


def _block(nodes: Sequence[Node], selector: str, at_rule: str) -> Iterator[Use]:
    declared = {node.lower_name for node in nodes if node.type == "declaration"}
    for node in nodes:
        assert node.type != "error", f"{node.message} in {selector or at_rule}"
        if node.type == "declaration":
            name, where = node.lower_name, selector or f"@{at_rule}"
            prefixes = frozenset(each for each in _PREFIXES if each + name in declared)
            features = [f"css.properties.{name}", f"css.at-rules.{at_rule}.{name}"]
            # MDN lists a prefix for the property, and not always for its values.
            features += _value(next(iter(prefixes), "") + name, node.value)
            yield from (Use(each, where, prefixes) for each in features)
            continue
        prelude = " ".join(serialize(node.prelude).split())
        inside = parse_blocks_contents(node.content or [], True, True)
        if selector:
            yield Use("css.selectors.nesting", selector)
        if node.type == "qualified-rule":
            yield from selector_uses(prelude, prelude)
            yield from _block(inside, prelude, at_rule)
        elif (name := node.lower_at_keyword) != "supports" or prelude.startswith("not"):
            features = [f"css.at-rules.{name}", f"css.at-rules.{at_rule}.at_{name}"]
            features += _condition(name, node.prelude)
            yield from (Use(each, f"@{name} {prelude}".strip()) for each in features)
            yield from _block(inside, selector, name)


def _walk(tokens: Sequence[Node]) -> Iterator[Node]:
    for token in tokens:
        yield token
        yield from _walk(getattr(token, "arguments", None) or getattr(token, "content", ()))


def _words(tokens: Sequence[Node]) -> list[str]:
    return [token.lower_value for token in tokens if token.type == "ident"]


def _selector(tokens: Sequence[Node]) -> Iterator[str]:
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token == "&":
            yield "css.selectors.nesting"
        elif before == ":" and token.type == "ident":
            yield f"css.selectors.{token.lower_value}"
        elif token.type == "function":
            yield f"css.selectors.{token.lower_name}"
            if "of" in _words(token.arguments):
                yield f"css.selectors.{token.lower_name}.of_syntax"
            yield from _selector(token.arguments)


def _condition(at_rule: str, tokens: Sequence[Node]) -> Iterator[str]:
    for token in _walk(tokens):
        if token in ("<", ">", "="):
            yield f"css.at-rules.{at_rule}.range_syntax"
        elif token.type == "ident":
            word = "or_syntax" if token.lower_value == "or" else token.lower_value
            yield f"css.at-rules.{at_rule}.{word.removeprefix('min-').removeprefix('max-')}"
        elif token.type == "function" and token.lower_name == "style":
            yield f"css.at-rules.{at_rule}.style_queries_for_custom_properties"
        elif token.type == "function":
            yield f"css.at-rules.{at_rule}.{token.lower_name}_queries"


def _value(name: str, tokens: Sequence[Node]) -> list[str]:
    features = []
    if name == "display" and len(_words(tokens)) > 1:
        features.append("css.properties.display.multi-keyword_values")
    for token in _walk(tokens):
        if token.type == "ident":
            word = token.lower_value
            features += [f"css.properties.{name}.{word}", _KEYWORDS.get(word, "")]
            for kind in ("global_keywords", "color.system-color", "calc-keyword"):
                features.append(f"css.types.{kind}.{word}")
        elif token.type == "dimension":
            features.append(f"css.types.length.{token.lower_unit}")
        elif token.type == "function":
            function = _functions().get(token.lower_name, "")
            features += [function, f"css.properties.{name}.{token.lower_name}"]
            if "from" in _words(token.arguments):
                features.append(f"{function}.relative_syntax")
            if "in" in _words(token.arguments):
                features.append(f"{function}.interpolation_color_space")
            if token.lower_name == "attr" and name != "content":
                features.append("css.types.attr.declaration-value")
    return features


@cache
def _functions() -> dict[str, str]:
    """MDN files a function either by itself or under the type that it gives."""
    types = entry("css.types")
    under = {name.lower(): f"css.types.{kind}.{name}" for kind in types for name in types[kind]}
    alone = {name: f"css.types.{name}" for name in types}
    return under | alone | _FUNCTIONS
