"""The book as one page of HTML that needs nothing else."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

import jinja2

from gloaming.book import presentation, wording
from gloaming.book.card_pictures import as_svg
from gloaming.book.structure import Book
from gloaming.cards.faces import draw_face
from gloaming.cards.markup import safe_html
from gloaming.cards.picture_ids import size_of
from gloaming.cards.pictures import draw_picture
from gloaming.cards.relations import draw_relations
from gloaming.cards.theme import GREY, HUES, hex_colour
from gloaming.i18n import Language, _, translate

_LAYOUTS = Path(__file__).with_name("layouts")
_STYLESHEETS = ("page", "passages", "prose", "cards", "cast", "print")
# The OKLCH lightness and chroma of each colour that takes the game's hue.
_TINTS = {
    "light-ink": (0.23, 0.012),
    "light-quiet": (0.44, 0.014),
    "light-rule": (0.82, 0.014),
    "light-accent": (0.46, 0.115),
    "dark-paper": (0.195, 0.008),
    "dark-quiet": (0.72, 0.014),
    "dark-rule": (0.38, 0.012),
    "dark-accent": (0.78, 0.1),
    "dark-card": (0.24, 0.009),
}


def _hue_rule(hue: int) -> str:
    colours = (f"--{name}:{hex_colour(*tint, hue)}" for name, tint in _TINTS.items())
    return f".hue-{hue}{{{';'.join(colours)}}}\n"


# Every game's book has the same stylesheet, since the policy names it by its hash.
_STYLE = "".join(
    [(_LAYOUTS / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLESHEETS]
    + [_hue_rule(hue) for hue in (*HUES, GREY)]
)
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()
_PAGE_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:; base-uri 'none'; "
    "form-action 'none'"
)

HTML_POLICY = f"{_PAGE_POLICY}; frame-ancestors 'self'"
"""The Content-Security-Policy to serve the page under. A saved copy carries its own."""


def as_html(book: Book) -> str:
    faces = sorted({card.face for card in book.cards() if card.face})
    return _template(book.language).render(
        book=presentation.for_reading(book),
        labels=presentation.labels_of(book),
        faces=faces,
        pictures={name: as_svg(name, jpeg) for name, jpeg in sorted(book.pictures.items())},
        style=_STYLE,
        policy=_PAGE_POLICY,
    )


@cache
def _template(language: Language) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_LAYOUTS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = {
        "_": lambda text, /, **places: translate(_(text, **places), language),
        "attribution": lambda passage: wording.attribution(passage, language),
        "card_name": lambda card: translate(card.label, language),
        "caption_lines": presentation.caption_lines,
        "card_layout": presentation.card_layout,
        "has_card_beside": presentation.has_card_beside,
        "has_portraits": presentation.has_portraits,
        "quoted_runs": lambda passage: presentation.quoted_runs(passage, language),
        "draw_relations": draw_relations,
        "draw_picture": draw_picture,
        "draw_face": draw_face,
        "picture_size": size_of,
        "safe_html": safe_html,
    }
    return environment.get_template("book.html", globals=helpers)
