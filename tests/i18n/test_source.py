"""Reads the source for text that no catalogue could translate, though no test may reach it."""

import ast
import re
from collections import defaultdict

import jinja2
import pytest

from gloaming.table.model.refusal import Refusal
from tests.i18n.english import SOURCE, english, html_texts

REFUSALS = {kind.__name__ for kind in (Refusal, *Refusal.__subclasses__())}


def found_in(pattern, find):
    paths = [*SOURCE.glob(pattern)]
    assert paths
    found = {str(path.relative_to(SOURCE)): find(path.read_text("utf-8")) for path in paths}
    return {path: texts for path, texts in found.items() if texts}


def definitions(nodes):
    """Map each name to all that it is given, and each function to all that it can return."""
    found = defaultdict(list)
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                found[name].append(value)
            case ast.NamedExpr(ast.Name(name), value):
                found[name].append(value)
            case ast.FunctionDef(name):
                found[name] += [n.value for n in ast.walk(node) if isinstance(n, ast.Return)]
    return found


def is_plain(node, known):
    """Tell whether an expression may give English that is not a message."""

    def any_of(nodes, known=known):
        return any(is_plain(each, known) for each in nodes)

    match node:
        case ast.Constant(str(text)):
            return bool(english([text]))
        case ast.JoinedStr() | ast.BinOp() | ast.Call(ast.Name("str")):
            return True
        case ast.Call(ast.Attribute(_, method)):
            return hasattr(str, method)
        case ast.Call(ast.Name("_" | "ngettext"), [text, *_]):
            return not isinstance(text, ast.Constant)  # Babel extracts only literals.
        case ast.Call(ast.Name("joined" | "capitalised"), [texts, *_]):
            return any_of([texts])
        case ast.Name(name) | ast.Call(ast.Name(name)) | ast.Subscript(ast.Name(name)):
            return any_of(known.get(name, ()), known | {name: ()})
        case ast.IfExp(_, one, other):
            return any_of([one, other])
        case ast.BoolOp(_, some) | ast.Dict(_, some) | ast.Tuple(some) | ast.List(some):
            return any_of(some)
    return False


def message_of(call):
    name = ast.unparse(call.func).rpartition(".")[2]
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    return given[1:2] if name in REFUSALS else given[:1] if name == "Problem" else []


def unmarked_refusals(source):
    """Give each refusal and each problem with a sheet whose message is plain text."""
    statements, found = ast.parse(source).body, []
    of_module = definitions(statements)
    for statement in statements:
        nodes = [*ast.walk(statement)]
        known = of_module | definitions(nodes)
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            found += [ast.unparse(call) for each in message_of(call) if is_plain(each, known)]
    return found


def unmarked_in_template(source):
    # A block of one lower-case word fills in a class.
    source = re.sub(r"{% block \w+ %}[a-z-]+({{.*?}})?{% endblock %}", "", source)
    tokens = jinja2.Environment().lex(source)
    html = "".join(text if kind == "data" else "" for _, kind, text in tokens)
    # A macro or a block may give attributes without their tag. An empty one holds no text.
    return english(re.sub(r'[\w-]+=""', "", text) for text in html_texts(html))


def sentences_in_script(source):
    """Give the strings that have two words running, or one word that is put on the page."""
    tokens = re.finditer(r"""//.*|/\*[\s\S]*?\*/|(["'`])((?:\\.|(?!\1)[^\\])*)\1""", source)
    shown = re.compile(r"(?:textContent|innerText|innerHTML|title|placeholder|ariaLabel) = $")
    return {
        token[2]
        for token in tokens
        if english([text := re.sub(r"\$\{.*?\}", "", token[2] or "")])
        and (
            re.search(r"[A-Z][a-z]*,? [a-z]|[a-z] [a-z]+[.?…]( |$)", text)
            or shown.search(source[max(0, token.start() - 20) : token.start()])
        )
    }


def words_in_css(source):
    values = re.findall(r"(?<![-\w])content:([^;]*)", source)
    return english(text for value in values for text in re.findall(r'"(.*?)"', value))


CHECKS = {
    "**/*.py": unmarked_refusals,
    "**/*.html": unmarked_in_template,
    "web/static/**/*.js": sentences_in_script,
    "**/*.css": words_in_css,
}


@pytest.mark.parametrize("pattern", CHECKS)
def test_the_source_has_no_unmarked_text(pattern):
    assert found_in(pattern, CHECKS[pattern]) == {}


@pytest.mark.parametrize(
    ("find", "planted"),
    [
        (unmarked_refusals, 'raise Illegal("code", "No.")'),
        (unmarked_refusals, 'message = f"No, {name}."\nraise refusal.Conflict("code", message)'),
        (unmarked_refusals, 'raise Illegal("code", _("No.") if x else _("No, ") + name)'),
        (unmarked_refusals, 'raise Illegal("code", _("No, {name}.").format(name=name))'),
        (unmarked_refusals, 'def why():\n return "No."\nProblem(joined([_("Oh."), why()]))'),
        (unmarked_in_template, "<p>{{ _('Marked') }} Not marked</p>"),
        (unmarked_in_template, '<button aria-label="Close">×</button>'),
        (unmarked_in_template, '<input placeholder="Name">'),
        (unmarked_in_template, '<div data-chosen="Chosen:"></div>'),
        (unmarked_in_template, '<template id="messages"><p>Copied</p></template>'),
        (sentences_in_script, 'say("It is your turn"); // Or "not"'),
        (sentences_in_script, 'button.textContent = "Copied";'),
        (words_in_css, 'p::after { content: " " attr(data-on) "offline"; }'),
    ],
)
def test_planted_text_is_found(find, planted):
    assert len(find(planted)) == 1
