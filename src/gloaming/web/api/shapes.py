"""What the API reads and writes. Its OpenAPI description is made from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from gloaming import limits
from gloaming.kit import Mode, Seat, View
from gloaming.kit.offers import Field
from gloaming.notices import receivers
from gloaming.table.engine import status
from gloaming.table.engine.offers import all_offers, awaited
from gloaming.table.model.snapshot import NoticeFailure
from gloaming.table.model.table import Table


class NewTable(Struct):
    game: str
    mode: Mode = "spoken"
    options: dict[str, bool | int | str] = {}
    passphrase: str = ""
    language: str = "en"


class TableMade(Struct):
    code: str


class Invitation(Struct):
    title: str
    subject: str
    credit: str
    content_note: str
    note_id: str
    fewest: int
    most: int


class NewSeat(Struct):
    name: str
    accept_content_note: bool
    instead_of: Annotated[str, Meta(description="The name of a player whose seat is wanted.")] = ""
    note_id: Annotated[
        str, Meta(description="From the invitation. If its note has changed, the seat is refused.")
    ] = ""


class SeatGiven(Struct):
    seat: Seat
    token: str
    admitted: Annotated[bool, Meta(description="If false, the table has yet to vote on it.")]


class NewMove(Struct):
    key: str
    request_id: Annotated[str, Meta(min_length=1, max_length=limits.REQUEST_ID)] | int
    values: dict[str, Any] = {}


class Offer(Struct):
    key: str
    action: str
    scope: Literal["game", "table"]
    label: str
    hint: str
    required: bool
    fields: tuple[Field, ...]


class SeatShown(Struct):
    id: Seat
    name: str


class TableShown(Struct):
    """The table, as one seat sees it."""

    code: str
    game: str
    mode: Mode
    revision: int
    status: Literal["lobby", "playing", "paused", "finished"]
    you: Seat | None
    seats: list[SeatShown]
    away: list[Seat]
    waiting_for: tuple[Seat, ...]
    waiting: str
    offers: list[Offer]
    view: View
    options: dict[str, bool | int | str]
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    sequel: Annotated[str | None, Meta(description="The code of the table that plays again.")]
    link: Annotated[str | None, Meta(description="A link that this move made. It is shown once.")]
    failing_notices: Annotated[
        dict[str, NoticeFailure], Meta(description="For the table's `webhook` and your own `push`.")
    ]


class Entry(Struct):
    id: int
    kind: str
    seat: Seat | None
    data: dict[str, Any]
    text: str | None


class Entries(Struct):
    entries: list[Entry]
    next: int | None


class GameShown(Struct):
    id: str
    title: str
    content_note: str
    fewest: int
    most: int


class Games(Struct):
    games: list[GameShown]


class Cause(Struct):
    code: str
    message: str


class Error(Struct):
    error: Cause


def shown(table: Table, seat: Seat | None, link: str | None = None) -> TableShown:
    snapshot = table.snapshot
    return TableShown(
        code=table.code,
        game=snapshot.game,
        mode=snapshot.mode,
        revision=table.revision,
        status=table.status,
        you=seat,
        seats=[SeatShown(player.id, player.name) for player in table.seated],
        away=[player.id for player in table.seated if player.presence == "away"],
        waiting_for=awaited(table),
        waiting=status.waiting_line(table, seat),
        offers=[
            Offer(key, offer.action, scope, offer.label, offer.hint, offer.required, offer.fields)
            for key, scope, offer in all_offers(table, seat)
        ],
        view=status.view(table, seat),
        options=table.options,
        lines=snapshot.lines,
        veils=snapshot.veils,
        sequel=snapshot.sequel if seat else None,
        link=link,
        failing_notices=receivers.failures(table, seat) if seat else {},
    )
