"""The API's operations. Their docstrings are its description."""

from starlette.responses import Response

from gloaming.kit import Seat
from gloaming.sheets import MAX_BYTES
from gloaming.table.catalogue import installed_games
from gloaming.table.forms import whole_number
from gloaming.table.refusal import Illegal, only_watching
from gloaming.table.service import Submission, seat_held
from gloaming.table.table import Table
from gloaming.table.tokens import digest, new_token
from gloaming.web import changes, downloads, uploads
from gloaming.web.api import shapes
from gloaming.web.bodies import read_body, read_json
from gloaming.web.routing import json_response
from gloaming.web.visit import Visit

_PAGE = 500


async def _viewer(visit: Visit) -> tuple[Table, Seat | None]:
    table = await visit.table()
    return table, seat_held(table, digest(visit.token), visit.param("as") or None)


async def _player(visit: Visit) -> tuple[Table, Seat]:
    table, seat = await _viewer(visit)
    if seat is None:
        raise only_watching()
    return table, seat


async def list_games(visit: Visit) -> Response:
    """List the games, each with the content note to show before taking a seat."""
    games = [
        shapes.GameShown(name, about.title, about.content_note, about.fewest, about.most)
        for name, game in installed_games().items()
        if (about := game.about)
    ]
    return json_response(shapes.Games(games))


async def make_table(visit: Visit) -> Response:
    """Make a table."""
    asked = await read_json(visit, shapes.NewTable)
    table = await changes.new_table(visit, asked.game, asked.mode, asked.options, asked.passphrase)
    return json_response(shapes.TableMade(table.code), 201)


async def take_seat(visit: Visit) -> Response:
    """Take a seat. Once play has begun, its token works only after the table has voted it in."""
    table, asked, token = await visit.table(), await read_json(visit, shapes.NewSeat), new_token()
    holder = digest(token)
    seat = await changes.ask_for_seat(
        visit, holder, asked.name, asked.instead_of, asked.accept_content_note
    )
    now = (await visit.site.tables.rooms.enter(table.code)).table
    return json_response(shapes.SeatGiven(seat, token, now.shows_to(holder)), 201)


async def see_table(visit: Visit) -> Response:
    """See the table as this seat does."""
    return json_response(shapes.shown(*await _viewer(visit)))


async def make_move(visit: Visit) -> Response:
    """Take up an offer. A repeated `request_id` changes nothing."""
    holder, seat = digest(visit.token), visit.param("as") or None
    asked = await read_json(visit, shapes.NewMove)
    submission = Submission(asked.key, asked.values, str(asked.request_id))
    table, link = await changes.move(visit, holder, seat, submission)
    held = table.seats_of(holder)  # The move may have been to leave.
    seat = seat if seat in held else next(iter(held), None)
    return json_response(shapes.shown(table, seat, link and visit.link_to(link)))


async def read_entries(visit: Visit) -> Response:
    """Read the journal, oldest first. Undone entries are left out."""
    table, _ = await _viewer(visit)
    after = whole_number(visit.param("after") or "0")
    if after is None:
        raise Illegal("bad-value", "“after” must be the id of an entry.")
    entries = await visit.site.tables.entries(table, after=after, count=_PAGE + 1)
    page = [shapes.Entry(**table.board.published(entry)) for entry in entries[:_PAGE]]
    return json_response(shapes.Entries(page, page[-1].id if len(entries) > _PAGE else None))


async def read_book(visit: Visit) -> Response:
    """Download the book so far."""
    table, _ = await _viewer(visit)
    return await downloads.book(visit, table)


async def read_deck(visit: Visit) -> Response:
    """Download the table's cards as CSV."""
    table, _ = await _player(visit)
    return uploads.deck_file(table)


async def bring_deck(visit: Visit) -> Response:
    """In the lobby, replace the table's cards with a sheet: CSV, TSV, xlsx or ods."""
    table, seat = await _player(visit)
    await uploads.bring_deck(visit, table, seat, await read_body(visit, MAX_BYTES))
    return await see_table(visit)
