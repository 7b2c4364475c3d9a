"""Finds the English in what a reader of the pseudo-language is sent.

Players' names and words, and a table's cards, are never translated. So in these
tests the players write in the pseudo-language too (see `conftest.py`), and need no exception here.
"""

import re
from html.parser import HTMLParser

from tests.support.example import ROOT

SOURCE = ROOT / "src" / "gloaming"

_NOT_WORDS = re.compile(
    r"https?://\S+|\b\w+\.com\b"
    r"|\b[A-Z0-9]{6}\b"  # A table's code.
    r"|\b\w*\d\w*\b"  # A seat, a playing card, or a marker from random play.
    r"|\b(?:Gloaming|HTML|JSON|Markdown)\b"
    r"|\b(?:English|Español|Norsk bokmål)\b"  # Each language is offered under its own name.
)
_READ_OUT = {"alt", "aria-description", "aria-label", "label", "placeholder", "title"}
_DRAWN_BY_CSS = {
    name
    for path in SOURCE.rglob("*.css")
    for name in re.findall(r"attr\(([\w-]+)", path.read_text("utf-8"))
}
DATA_KEYS = {
    "about", "action", "away", "code", "data", "drawer", "face", "featured", "id", "key", "kind",
    "kinds", "lines", "look", "manner", "mode", "name", "options", "place", "presets", "role",
    "scope", "seat", "shares", "status", "style", "suggested", "type", "value", "veils",
    "waiting_for", "you",
}  # fmt: skip
"""The keys whose values are for programs. Every other string in JSON is for people."""


def english(texts):
    """Give those of the texts that hold a word in Latin letters."""
    return {text for text in texts if re.search("[A-Za-z]{2}", _NOT_WORDS.sub("", text))}


class _Texts(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        shown = _READ_OUT | _DRAWN_BY_CSS
        if tag == "input" and attributes.get("type") in (None, "text", "submit", "button"):
            shown |= {"value"}
        self.found += [text for name, text in attributes.items() if text and name in shown]

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.found.append(data.strip())


def html_texts(html):
    """List all that a page shows or reads out, hidden or not, and what its script can show."""
    parser = _Texts()
    parser.feed(html)
    parser.close()
    return parser.found


def leaves(value, path=()):
    """Give each plain value in JSON, with the keys and indices that lead to it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def is_prose(path, value):
    drawn_name = "picture" in path and path[-1] == "name"
    return isinstance(value, str) and (drawn_name or DATA_KEYS.isdisjoint(path))


def json_texts(value):
    # A view's `waiting_line` is a pattern, whose `{who}` a client fills.
    return [
        leaf.replace("{who}", "") if path[-1:] == ("waiting_line",) else leaf
        for path, leaf in leaves(value)
        if is_prose(path, leaf)
    ]
