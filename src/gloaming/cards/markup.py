"""Markdown and HTML from a spreadsheet cell, sanitised down to plain formatting."""

import re
from functools import lru_cache
from html import escape
from html.parser import HTMLParser
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt

from gloaming import limits
from gloaming.kit import Value

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BOXES = {"div", "center", "section", "pre", "td", "th", "dt", "dd"}
_BLOCKS = {"p", "ul", "ol", "li", "blockquote", "hr"}
_INLINE = {"br", "b", "strong", "i", "em", "u", "s", "del", "sub", "sup"}
# Where markdown-it stops to try its rules.
_MARKS = "\n\r!#$%&*+-:<=>@[\\]^_`{}~"

# In a cell, a new line is meant as one, and indentation is tidiness rather than a code block.
_markdown = MarkdownIt("commonmark", {"breaks": True}).enable("strikethrough").disable("code")
_MEANT_AS_TYPED = re.compile(
    r"""
      ^[ ]*\#(?=[ ](?:(?i:of)\b|[a-z].*\?$))   # "# of sisters?"
    | ^[ ]*>(?=[ ]?\d)                         # "> 3 people"
    | \A[-+](?=[ ]\d[^\n]*\Z)                  # "+ 1 luck", with no list around it
    | (?<![\w\n])_{3,}(?!\w)|^_{3,}(?![\w\n]|\Z)  # A blank to fill in, and not a rule
    | \](?=\([^()/.:\#]+\))                    # "[name](optional)", which leads nowhere
    | \](?=:[ ]*[^\s/.:\#<]+[.:]?$)            # "[Name]: who?", which defines no link
    """,
    re.VERBOSE | re.MULTILINE,
)
_OFTEN_LEFT_OPEN = {"a", "big", "font", "small", "span", "table", "tbody", "thead", "tr", "wbr"}
_IMAGE_NAME = re.compile(r"""<img\b[^<>]*?\bsrc\s*=\s*["']?[^"'<>]*?([^/"'<>?\s]*)["'?\s>]""")
_OPENING_TAG = re.compile(r"<([a-zA-Z][^\s<>/]*)([^<>]*)>")
_ALT = re.compile(r"""\balt\s*=\s*(?:"([^"]*)"|'([^']*)')""", re.IGNORECASE)
_cleaner = nh3.Cleaner(
    tags=_HEADINGS | _BOXES | _BLOCKS | _INLINE,
    clean_content_tags={"script", "style", "title", "iframe", "noscript", "svg", "textarea"},
    attributes={"*": set(), "ol": {"start"}},
)


def safe_html(text: str) -> str:
    """Keep a card's emphasis, paragraphs and lists. Nothing in the result runs or loads.

    >>> safe_html('# Dusk <img src="x" onerror="alert(1)">')
    '<p><strong>Dusk </strong></p>'
    """
    if is_too_much_to_format(text):
        return "<p>{}</p>".format(escape(text, quote=False).replace("\n", "<br>"))
    return _formatted(text)


def is_too_much_to_format(text: str) -> bool:
    """Cards are drawn while other tables wait, and the parsers' work grows with every mark."""
    return len(text) > limits.FORMATTED_TEXT or count_marks(text) > limits.FORMATTED_MARKS


def count_marks(text: str) -> int:
    return sum(map(text.count, _MARKS))


@lru_cache(maxsize=256)
def _formatted(text: str) -> str:
    text = _MEANT_AS_TYPED.sub(lambda marks: "".join(f"&#{ord(m)};" for m in marks[0]), text)
    rendered = _markdown.render(text)
    html = _cleaner.clean(_OPENING_TAG.sub(_with_its_words, rendered))
    if not re.sub(r"<[^>]*>|\s", "", html) and (image := _IMAGE_NAME.search(rendered)):
        return f"<p>[{escape(unquote(image[1]))}]</p>"  # Or the card would be blank.
    # Once cleaned, these tags have no attributes, and every other "<" is escaped.
    html = re.sub(r"<h[1-6]>", "<p><strong>", html)
    html = re.sub(r"</h[1-6]>", "</strong></p>", html)
    html = re.sub(rf"<(/?)(?:{'|'.join(_BOXES)})>", r"<\1p>", html)
    # Paragraphs cannot nest. A second pass lays them side by side, and leaves some empty.
    return re.sub(r"<p>\s*</p>", "", _cleaner.clean(html)).strip()


def _with_its_words(tag: re.Match[str]) -> str:
    """Keep what only looks like a tag, such as `<your name>`, and what a picture says it shows."""
    name, rest = tag[1].lower(), tag[2].strip(" /")
    if name == "img":
        alt = _ALT.search(rest)
        return (alt[1] or alt[2] or "") if alt else ""
    is_closed = not rest and f"</{name}>" in tag.string.lower()
    is_formatting = not rest and name in _HEADINGS | _BOXES | _BLOCKS | _INLINE | _OFTEN_LEFT_OPEN
    return tag[0] if is_closed or is_formatting or "=" in rest else f"&lt;{tag[0][1:]}"


def plain_text(text: str) -> str:
    """Keep only a card's words, a line for each paragraph or item.

    >>> plain_text("**Who** is at <i>the door</i>?")
    'Who is at the door?'
    """
    return "\n".join(
        f"{each.marker} {''.join(run.text for run in each.runs)}".strip()
        for each in paragraphs(text)
    )


class Run(Value, frozen=True):
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Paragraph(Value, frozen=True):
    runs: tuple[Run, ...]
    marker: str = ""
    """A bullet or a number, if this begins an item of a list."""
    depth: int = 0
    """How many lists it is inside."""


def paragraphs(text: str) -> tuple[Paragraph, ...]:
    """Give a card's formatting as data, for forms of the book that are not HTML."""
    if is_too_much_to_format(text):
        return (Paragraph((Run(text),)),)
    parser = _ParagraphParser()
    parser.feed(safe_html(text))
    parser.close()
    parser.end_paragraph()
    return tuple(parser.paragraphs)


class _ParagraphParser(HTMLParser):
    """Reads what `safe_html` wrote, so it can count on every tag being closed."""

    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self._runs: list[Run] = []
        self._marker = ""
        self._open: list[str] = []
        self._next_numbers: list[int | None] = []  # One for each open list; None for bullets.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS:
            self.end_paragraph()
        match tag:
            case "br":
                self._runs.append(Run("\n"))
            case "ul":
                self._next_numbers.append(None)
            case "ol":
                start = dict(attrs).get("start") or ""
                self._next_numbers.append(int(start) if re.fullmatch(r"\d{1,9}", start) else 1)
            case "li":
                self._marker = self._next_marker()
            case _ if tag in _INLINE:
                self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_paragraph()
        if tag == "li":
            self._marker = ""
        elif tag in ("ul", "ol"):
            self._next_numbers.pop()
        elif tag in self._open:
            self._open.remove(tag)

    def handle_data(self, data: str) -> None:
        text = re.sub(r"[ \t\r\n]+", " ", data)
        if not self._runs or self._runs[-1].text.endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text:
            bold, italic = self._within("b", "strong"), self._within("i", "em")
            self._runs.append(Run(text, bold, italic, struck=self._within("s", "del")))

    def end_paragraph(self) -> None:
        while self._runs and self._runs[-1].text.isspace():
            self._runs.pop()
        if self._runs:
            self._runs[-1] = self._runs[-1].but(text=self._runs[-1].text.rstrip())
            depth = len(self._next_numbers)
            self.paragraphs.append(Paragraph(tuple(self._runs), self._marker, depth))
            self._runs, self._marker = [], ""

    def _within(self, *tags: str) -> bool:
        return any(tag in self._open for tag in tags)

    def _next_marker(self) -> str:
        number = self._next_numbers[-1] if self._next_numbers else None
        if number is None:
            return "•"
        self._next_numbers[-1] = number + 1
        return f"{number}."
