"""The book as one page of HTML that needs nothing else."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

import jinja2

from gloaming.book import editing, wording
from gloaming.book.binding import Book
from gloaming.cards.drawing import draw
from gloaming.cards.faces import draw_face
from gloaming.cards.markup import safe_html
from gloaming.cards.theme import HUES

_LAYOUTS = Path(__file__).with_name("layouts")
_SHEETS = ("page", "passages", "cards", "cast", "print")
# Every game's book has the same stylesheet, since the policy names it by its hash.
_STYLE = "".join(
    [(_LAYOUTS / "styles" / f"{name}.css").read_text("utf-8") for name in _SHEETS]
    + [f".hue-{hue} {{ --hue: {hue}; }}\n" for hue in HUES]
)
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()
_PAGE_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; base-uri 'none'; form-action 'none'"
)

HTML_POLICY = f"{_PAGE_POLICY}; frame-ancestors 'none'"
"""The Content-Security-Policy to serve the page under. A saved copy carries its own."""


def as_html(book: Book) -> str:
    faces = sorted({card.face for card in book.cards() if card.face})
    book = editing.edited(book)
    return _template().render(book=book, faces=faces, style=_STYLE, policy=_PAGE_POLICY)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_LAYOUTS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = {
        "editing": editing,
        "wording": wording,
        "draw": draw,
        "draw_face": draw_face,
        "safe_html": safe_html,
    }
    return environment.get_template("book.html", globals=helpers)
