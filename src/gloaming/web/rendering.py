"""Renders pages and pieces in one language. This is where messages are translated."""

import secrets
from collections.abc import Callable, Hashable
from contextvars import Context, ContextVar
from functools import cache, partial
from typing import NamedTuple

import jinja2
import msgspec
import segno
from babel.dates import format_date
from markupsafe import Markup

from gloaming import limits
from gloaming.cards.markup import plain_text, safe_html
from gloaming.cards.picture_ids import size_of
from gloaming.cards.pictures import draw_picture
from gloaming.cards.prose import Run, has_own_quotes, runs
from gloaming.cards.relations import draw_relations
from gloaming.i18n import ENGLISH, Language, joined, translate, word_list
from gloaming.i18n.messages import place_text
from gloaming.installed import installed_languages
from gloaming.kit import Pick
from gloaming.table.engine.offers import PAUSE_KEY
from gloaming.table.model.days import date_of
from gloaming.table.model.tokens import digest
from gloaming.web.html_cache import HtmlCache
from gloaming.web.page_size import latest_that_fit
from gloaming.web.screens.pieces import Part, Pieces
from gloaming.web.settings import Settings
from gloaming.web.template_compiler import TemplateCompiler, escape

_CACHED_CHARACTERS = 800_000
"""About what 200 tables in play show again and again."""


class Posting(NamedTuple):
    """Where a page's forms post to, and as which request. The script supplies both by itself."""

    action: str
    request_id: str


_POSTING: ContextVar[Posting | None] = ContextVar("posting", default=None)
"""Set while a whole page is rendered. To pass it down, Jinja would import every macro afresh."""


class Renderer:
    def __init__(self, settings: Settings, assets_version: str, language: Language) -> None:
        self._templates = _environment(language)
        # A macro is a pure function of its values, so what several screens show is rendered once.
        self._cached = HtmlCache(self._call_for_any_page, _CACHED_CHARACTERS)
        self.piece = HtmlCache(self._piece_as_json, _CACHED_CHARACTERS)
        """Renders a piece for a frame. Its forms are alike for every page that gets them."""
        self._macro = cache(self._find_macro)
        self._templates.globals.update(
            root=settings.prefix,
            static=f"{settings.prefix}/static/{assets_version}",
            settings=settings,
            numbers=settings.help_lines,
            page_posting=_POSTING.get,
            cached=self._cached,
            shared=self._shared,
        )

    def forget(self) -> None:
        self.piece.clear()
        self._cached.clear()

    def page(self, name: str, pieces: Pieces, here: str, **values: object) -> str:
        def slot(which: str) -> Markup:
            inside = (
                self._piece(name, piece.part)
                for name, piece in pieces.items()
                if piece.slot == which
            )
            return Markup(f'<div id="{which}" class="slot">{"".join(inside)}</div>')

        template = self._templates.get_template(f"pages/{name}.html")
        token = _POSTING.set(Posting(here, secrets.token_hex(8)))
        try:
            return template.render(slot=slot, here=here, **values)
        finally:
            _POSTING.reset(token)

    def _piece(self, name: str, part: Part) -> str:
        html = self._macro(part.macro)(**msgspec.structs.asdict(part))
        return f'<div id="{name}" class="piece">{html}</div>'

    def _piece_as_json(self, name: str, part: Part) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(self._piece(name, part)))

    def _shared(self, name: str, /, *values: Hashable) -> Markup:
        """Like `cached`, for a macro that may hold a form. Those of a whole page are its own."""
        return self._call(name, *values) if _POSTING.get() else self._cached(name, *values)

    def _call_for_any_page(self, name: str, /, *values: object) -> Markup:
        return Context().run(self._call, name, *values)  # Where no page's `Posting` is set.

    def _call(self, name: str, /, *values: object) -> Markup:
        return self._macro(name)(*values)

    def _find_macro(self, name: str) -> Callable[..., Markup]:
        file, _, macro = name.partition(".")
        module = self._templates.get_template(f"parts/{file}.html").module
        found: Callable[..., Markup] = getattr(module, macro)
        return found


def _environment(language: Language) -> jinja2.Environment:
    # A message is English already, so that needs no call for every value that is printed.
    finalize = None if language is ENGLISH else partial(translate, language=language)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("gloaming.web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=finalize,
    )
    templates.code_generator_class = TemplateCompiler
    templates.globals.update(
        _gettext_functions(language),
        language=language,
        languages=installed_languages().values(),
        limits=limits,
        pause_key=PAUSE_KEY,
        qr=_qr,
    )
    templates.filters.update(
        drawn=lambda relations: Markup(draw_relations(relations, language)),
        pictured=lambda picture, links=(): Markup(draw_picture(picture, links, language)),
        picture_size=size_of,
        date=partial(format_date, format="long", locale=language.locale),
        day=lambda day: format_date(date_of(day), locale=language.locale),
        prose=_prose,
        formatted=lambda text: Markup(safe_html(translate(text, language))),
        isolated=lambda name: Markup(f"<bdi>{escape(translate(name, language))}</bdi>"),
        fingerprint=lambda text: digest(text)[:8],
        plain=plain_text,
        latest_that_fit=latest_that_fit,
        word_list=word_list,
        joined=joined,
    )
    templates.tests.update(self_quoted=has_own_quotes, pick=lambda field: isinstance(field, Pick))
    return templates


def _gettext_functions(language: Language) -> dict[str, Callable[..., Markup]]:
    """Give templates a `_` and an `ngettext` like Python's, but whose places may hold markup."""

    def filled(pattern: str, places: dict[str, object]) -> Markup:
        texts = {name: escape(place_text(value, language)) for name, value in places.items()}
        return Markup(escaped(pattern).format_map(texts))

    @cache
    def escaped(pattern: str) -> str:
        return str(escape(pattern))

    @cache
    def fixed(text: str) -> Markup:
        return filled(language.gettext(text), {})

    def gettext(text: str, /, **places: object) -> Markup:
        return filled(language.gettext(text), places) if places else fixed(text)

    def ngettext(singular: str, plural: str, number: int, /, **places: object) -> Markup:
        return filled(language.ngettext(singular, plural, number), {"count": number, **places})

    return {"_": gettext, "ngettext": ngettext}


def _prose(text: str) -> Markup:
    def marked(run: Run) -> str:
        inner = f"<em>{escape(run.text)}</em>" if run.emphasis else escape(run.text)
        return f"<strong>{inner}</strong>" if run.strong else inner

    return Markup("".join(map(marked, runs(text))))


def _qr(address: str) -> Markup:
    code = segno.make(address, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, svgclass="qr", border=3, light="#fff"))
