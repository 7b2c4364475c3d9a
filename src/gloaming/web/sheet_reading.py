"""Everything that is worked out from an uploaded sheet. Each reader is a job for a worker."""

import asyncio
from base64 import b64decode
from collections.abc import AsyncGenerator, Iterator
from typing import NamedTuple

from starlette.datastructures import Headers, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from gloaming import sheets
from gloaming.cards.markup import is_too_much_to_format, plain_text
from gloaming.i18n import Language, _, joined, ngettext, translate_all
from gloaming.installed import installed_games
from gloaming.kit import BadSheet, Deck
from gloaming.kit.game_sheets import formats_of
from gloaming.table.model.refusal import Illegal, TooLarge
from gloaming.web.reread_menus import RereadMenu, menu_for

_PROBLEMS_SHOWN = 20


class SentForm(NamedTuple):
    """What the Cards page sent, with all that it needs to be shown again if that is refused."""

    sheet: sheets.DeckFile | Illegal
    pasted: str
    menu: RereadMenu | None


def read_file(
    game: str, language: Language, data: bytes, encoding: str, read_as: str = ""
) -> sheets.DeckFile:
    deck_format = installed_games()[game].deck_format
    assert deck_format
    if len(data) > sheets.MAX_BYTES and not sheets.is_archive(data):
        message = _("The file is larger than {size} MB.", size=sheets.MAX_BYTES // 1024**2)
        raise TooLarge("too-large", message)
    try:
        found = sheets.read_deck_file(data, deck_format, encoding, in_worker=True, read_as=read_as)
    except BadSheet as bad:
        raise refusal_of(bad) from None
    # The title goes where formatting cannot: a tab, a heading, the book's cover.
    deck = found.deck.but(title=" ".join(plain_text(found.deck.title).split())[:120])
    if deck_format.markup:
        deck = deck.but(remarks=(*deck.remarks, *_unformatted(deck)))
    # A table stores its deck as plain text.
    return found._replace(deck=translate_all(deck, language))


def _unformatted(deck: Deck) -> Iterator[str]:
    texts = ((card.top, card.bottom, card.back) for card in deck.cards)
    if count := sum(any(map(is_too_much_to_format, each)) for each in texts):
        yield ngettext(
            "{count} card has too much text or markup to format, so it is shown as it was typed.",
            "{count} cards have too much text or markup to format, so they are shown as typed.",
            count,
        )


def read_form(game: str, language: Language, body: bytes, content_type: str) -> SentForm:
    file, fields = asyncio.run(_fields(content_type, body))
    pasted, read_as = fields.get("pasted", ""), fields.get("format", "")
    if not (file or pasted.strip()):
        raise Illegal("no-sheet", _("Choose a file, or paste some cells."))
    data, encoding = (file, fields.get("encoding", "")) if file else (pasted.encode(), "utf-8")
    has_formats = bool(formats_of(installed_games()[game].deck_format))
    try:
        sheet = read_file(game, language, data, encoding, read_as)
    except Illegal as refusal:
        return SentForm(refusal, pasted, menu_for(data, encoding, has_formats))
    in_doubt = has_formats and bool(read_as or sheet.deck.remarks)
    if sheets.is_unicode(sheet.encoding) and not in_doubt:
        return SentForm(sheet, pasted, None)
    return SentForm(sheet, pasted, menu_for(data, sheet.encoding, in_doubt))


async def _fields(content_type: str, body: bytes) -> tuple[bytes, dict[str, str]]:
    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    headers = Headers({"content-type": content_type})
    try:
        form = await MultiPartParser(headers, whole(), max_part_size=len(body)).parse()
        file = form.get("file")
        data = await file.read() if isinstance(file, UploadFile) else b""
        await form.close()
        text = {name: value for name, value in form.items() if isinstance(value, str)}
        data = data or b64decode(text.get("same-file", ""))
    except (MultiPartException, KeyError, ValueError):
        raise Illegal("malformed", _("That form could not be read.")) from None
    return data, text


def refusal_of(bad: BadSheet) -> Illegal:
    lines = [problem.message for problem in bad.problems[:_PROBLEMS_SHOWN]]
    if more := len(bad.problems) - len(lines):
        lines.append(
            ngettext("There is {count} more problem.", "There are {count} more problems.", more)
        )
    return Illegal("bad-sheet", joined(lines, "\n"))
