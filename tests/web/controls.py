"""Reads from a page's HTML which moves a player could make, and with which values."""

from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    hidden: dict = field(default_factory=dict)
    values: set = field(default_factory=set)
    """Each control's name and value. A text's value is `None`."""
    buttons_in: set = field(default_factory=set)
    """The sheets that hold its buttons, with `None` for the table itself."""


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self._forms, self._links = defaultdict(Form), defaultdict(set)
        self._divs, self._form, self._select = [], None, None
        self._ids = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value")
        sheet = next((each for each in self._divs if each.startswith("sheet-")), None)
        form = self._forms[given.get("form", self._form)]
        if "id" in given:  # Buttons and links find their forms and sheets by id.
            assert given["id"] not in self._ids, f"Two elements have the id {given['id']}"
            self._ids.add(given["id"])
        if tag == "div":
            self._divs.append(given.get("id", ""))
        elif tag == "a" and given["href"].startswith("#"):
            self._links[sheet].add(given["href"][1:])
        elif tag == "form":
            self._form = given["id"] if "data-move" in given else None
        elif tag == "select":
            self._select = name
        elif tag == "option":
            form.values.add((self._select, value))
        elif tag in ("input", "textarea", "button") and "disabled" not in given:
            if name:
                form.values.add((name, None if name.startswith("text.") else value))
            if given.get("type") == "hidden":
                form.hidden[name] = value
            if tag == "button":
                form.buttons_in.add(sheet)

    def handle_endtag(self, tag):
        if tag == "div":
            self._divs.pop()
        elif tag == "form":
            self._form = None

    def usable(self, key, seat):
        """List the forms for a seat's move that have a button which some taps lead to."""
        opened = [None]
        for sheet in opened:
            opened += self._links[sheet].difference(opened)
        return [
            form
            for form in self._forms.values()
            if form.hidden.get("key") == key and form.hidden.get("as", seat) == seat
            if not form.buttons_in.isdisjoint(opened)
        ]
