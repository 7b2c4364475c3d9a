"""The API's operations. Their docstrings are its description."""

from starlette.responses import Response

from gloaming.cards.picture_ids import pictures_of
from gloaming.i18n import _
from gloaming.installed import find_language
from gloaming.kit import Seat
from gloaming.table.engine.moves import Submission
from gloaming.table.model.identity import note_id
from gloaming.table.model.refusal import Illegal, only_watching
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest, new_token
from gloaming.table.model.validation import whole_number
from gloaming.web import changes, decks, downloads, pictures, uploads
from gloaming.web.api import shapes
from gloaming.web.bodies import read_json
from gloaming.web.context import RequestContext
from gloaming.web.page_size import one_page

_PAGE, _PAGE_SIZE = 500, 500_000


async def _viewer(ctx: RequestContext) -> tuple[Table, Seat | None]:
    table = await ctx.table()
    return table, table.acting_seat(ctx.token_hash, ctx.param("as") or None)


async def _readable(ctx: RequestContext) -> Table:
    return (await _viewer(ctx))[0]


async def _player(ctx: RequestContext) -> tuple[Table, Seat]:
    table, seat = await _viewer(ctx)
    if seat is None:
        raise only_watching()
    return table, seat


async def list_games(ctx: RequestContext) -> Response:
    """List the games, each with the content note to show before taking a seat."""
    games = [
        shapes.GameShown(name, about.title, about.content_note, about.fewest, about.most)
        for name, listing in ctx.site.shelf.items()
        if (about := listing.about)
    ]
    return ctx.json(shapes.Games(games))


async def make_table(ctx: RequestContext) -> Response:
    """Make a table."""
    asked = await read_json(ctx, shapes.NewTable)
    # Not the request's own language, since the cards' words are data.
    given = (asked.game, asked.mode, asked.options, asked.passphrase)
    table = await changes.new_table(ctx, *given, language=find_language(asked.language))
    return ctx.json(shapes.TableMade(table.code), 201)


async def read_invitation(ctx: RequestContext) -> Response:
    """Read what to show before taking a seat. A table's own cards have their own content note."""
    about = (await ctx.table()).about
    texts = (about.title, about.subject, about.credit, about.content_note)
    return ctx.json(shapes.Invitation(*texts, note_id(about), about.fewest, about.most))


async def take_seat(ctx: RequestContext) -> Response:
    """Take a seat. Once play has begun, its token works only after the table has voted it in."""
    table, asked, token = await ctx.table(), await read_json(ctx, shapes.NewSeat), new_token()
    holder = digest(token)
    seat = await changes.ask_for_seat(
        ctx, holder, asked.name, asked.instead_of, asked.accept_content_note, asked.note_id
    )
    now = (await ctx.site.tables.cache.get(table.code)).table
    return ctx.json(shapes.SeatGiven(seat, token, now.shows_to(holder)), 201)


async def see_table(ctx: RequestContext) -> Response:
    """See the table as this seat does."""
    return ctx.json(shapes.shown(*await _viewer(ctx)))


async def make_move(ctx: RequestContext) -> Response:
    """Take up an offer. A repeated `request_id` changes nothing."""
    holder, seat = ctx.token_hash, ctx.param("as") or None
    asked = await read_json(ctx, shapes.NewMove)
    submission = Submission(asked.key, asked.values)
    change = await changes.move(ctx, holder, seat, submission, str(asked.request_id))
    table, link = change.table, change.link
    held = table.seats_of(holder)  # The move may have been to leave.
    seat = seat if seat in held else next(iter(held), None)
    return ctx.json(shapes.shown(table, seat, link and ctx.link_to(link)))


async def read_entries(ctx: RequestContext) -> Response:
    """Read the journal, oldest first. Undone entries are left out."""
    table = await _readable(ctx)
    after = whole_number(ctx.param("after") or "0")
    if after is None:
        raise Illegal("bad-value", _("“after” must be the id of an entry."))
    entries, more = await one_page(table, ctx.journal(table, after=after), _PAGE, _PAGE_SIZE)
    page = [shapes.Entry(**table.rules.api_entry(entry)) for entry in entries]
    return ctx.json(shapes.Entries(page, page[-1].id if more else None))


async def read_book(ctx: RequestContext) -> Response:
    """Download the book so far: the game's transcript, or a reader's edition of the story."""
    table = await _readable(ctx)
    return await downloads.book(ctx, table)


async def read_deck(ctx: RequestContext) -> Response:
    """Download the table's cards as CSV, or if they have pictures, as a zip."""
    table = (await _player(ctx))[0]
    return await downloads.deck(ctx, table, zipped=bool(pictures_of(table.deck.cards)))


async def bring_deck(ctx: RequestContext) -> Response:
    """In the lobby, replace the table's cards with a sheet: CSV, TSV, xlsx, ods, or a zip."""
    table, seat = await _player(ctx)
    found = await uploads.read_file(ctx, table)
    await decks.use_deck(ctx, table, seat, found.deck, found.pictures)
    response = await see_table(ctx)
    response.headers["sheet-encoding"] = found.encoding
    if found.deck.read_as:
        response.headers["sheet-format"] = found.deck.read_as
    return response


async def read_picture(ctx: RequestContext) -> Response:
    """Download the picture of a card that this seat can see, at the table or in the story."""
    table, seat = await _viewer(ctx)
    return await pictures.in_play(ctx, table, [seat] if seat else [])
