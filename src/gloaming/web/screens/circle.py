"""The circle: everyone at the table, in seating order, with the viewer nearest."""

from collections.abc import Sequence

from gloaming.kit import Badge, Card, Pick, Seat, Tie, Value, View, Zone
from gloaming.table.model.snapshot import Player
from gloaming.table.model.table import Table
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer

PLACES: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((0, 1),),
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-0.85, -0.7), (0.85, -0.7)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 0.3), (-0.55, -1), (0.55, -1), (1, 0.3)),
    6: ((0, 1), (-0.95, 0.6), (-0.95, -0.6), (0, -1), (0.95, -0.6), (0.95, 0.6)),
    7: ((0, 1), (-0.8, 0.9), (-1, -0.15), (-0.38, -1), (0.38, -1), (1, -0.15), (0.8, 0.9)),
    8: ((0, 1), (-0.7, 1), (-1, 0), (-0.7, -1), (0, -1), (0.7, -1), (1, 0), (0.7, 1)),
}  # fmt: skip
"""Where each of so many seats is, from -1 to 1 across and down, going round to the left.

They are squarer than a true ring, so that eight fit on a phone. More than eight sit in a row.
"""
_COLOURS = 8
_BADGE_FITS = 14
"""About how many characters of a badge are sure to show on a phone."""


class Avatar(Value, frozen=True):
    initial: str
    colour: int


class SeatMove(Value, frozen=True):
    """A move that is made by tapping a person."""

    form: str
    field: str
    label: str
    required: bool


class SeatPart(Part, frozen=True):
    macro = "circle.seat"
    name: str
    avatar: Avatar
    badge: Badge
    awaited: bool
    away: bool
    laid: tuple[Card, ...]
    hand: Zone | None
    opens: Zone | None = None
    """What a tap shows: their open hand, or else a badge that is too long for the seat."""
    mine: bool = False
    move: SeatMove | None = None


class EmptySeat(Part, frozen=True):
    macro = "circle.empty_seat"


class HandSheet(Part, frozen=True):
    macro = "sheets.hand_sheet"
    zone: Zone


class Threads(Part, frozen=True):
    macro = "circle.threads"
    paths: tuple[str, ...]


def avatar_of(player: Player) -> Avatar:
    # Every stand-in's name begins alike, and ends in a letter of its own.
    name = player.name[::-1] if player.stand_in else player.name
    initial = next((letter for letter in name if letter.isalnum()), name[:1])
    return Avatar(initial.upper()[:1], (int(player.id[1:]) - 1) % _COLOURS)


def pieces(viewer: Viewer, view: View, on_people: Sequence[Form] = ()) -> Pieces:
    table, order = viewer.table, _order(viewer)
    zones = [block for block in view.blocks if isinstance(block, Zone) and block.seat]
    version = (table.rules.version, table.awaited_by_game, view.badges, zones)
    public = table.memo.get("seats", version, _public_seats, table, view, zones)

    found: Pieces = {}
    mine = None if viewer.is_shared else viewer.seat
    for place, seat in enumerate(order):
        part, move = public[seat], _move_on(seat, on_people) if on_people else None
        own = part.but(mine=seat == mine, move=move) if seat == mine or move else part
        found[f"seat-{seat}"] = Piece("circle", own, place)
        if part.opens:
            found[f"sheet-hand-{seat}"] = Piece("sheets", HandSheet(part.opens))
    if table.snapshot.status == "lobby":
        empty = range(len(order), table.about.fewest)
        found |= {f"empty-{place}": Piece("circle", EmptySeat()) for place in empty}
    found["ties"] = Piece("threads", Threads(thread_paths(view.ties, order) if view.ties else ()))
    return found


def _order(viewer: Viewer) -> tuple[Seat, ...]:
    """A shared device or screen keeps one order, so that the table does not turn with each move."""
    seats = viewer.table.circle.seats
    start = seats.index(viewer.seat) if viewer.seat in seats and not viewer.is_shared else 0
    return seats[start:] + seats[:start]


def _public_seats(table: Table, view: View, zones: list[Zone]) -> dict[Seat, SeatPart]:
    badges = {badge.seat: badge for badge in view.badges}
    by_role = {(zone.role, zone.seat): zone for zone in zones}

    def seat(player: Player) -> SeatPart:
        badge = badges.get(player.id) or Badge(player.id, "")
        hand = by_role.get(("open-hand", player.id))
        in_full = Zone("", player.name, (), badge.text) if len(badge.text) > _BADGE_FITS else None
        return SeatPart(
            player.name,
            avatar_of(player),
            badge,
            awaited=player.id in table.awaited_by_game,
            away=player.presence == "away",
            laid=laid.cards if (laid := by_role.get(("laid", player.id))) else (),
            hand=hand,
            opens=hand or in_full,
        )

    return {player.id: seat(player) for player in table.seated}


def _move_on(seat: Seat, moves: Sequence[Form]) -> SeatMove | None:
    for form in moves:
        offer = form.offer
        if offer.at_seat == seat:
            return SeatMove(form.id, "", offer.label, offer.required)
        pick = offer.fields[0] if offer.on_seats else None
        if isinstance(pick, Pick) and any(choice.value == seat for choice in pick.choices):
            return SeatMove(form.id, pick.name, offer.label, offer.required)
    return None


def thread_paths(ties: Sequence[Tie], order: Sequence[Seat]) -> tuple[str, ...]:
    """Draw each tie as a curve that sags towards the middle."""
    places = dict(zip(order, PLACES.get(len(order), ()), strict=False))
    ends = (
        (*places[tie.source], *places[tie.target])
        for tie in ties
        if tie.source in places and tie.target in places
    )
    return tuple(
        f"M{x:g} {y:g}Q{(x + to_x) / 5:.2g} {(y + to_y) / 5:.2g} {to_x:g} {to_y:g}"
        for x, y, to_x, to_y in ends
    )


def places_css() -> str:
    """Give each seat its place by how many there are, so that its HTML is alike for everyone."""
    leftwards = ";--hand-left:auto;--hand-right:100%;--hand-align:right"
    return "".join(
        f"#circle>:nth-child({n}):nth-last-child({count - n + 1})"
        f"{{--x:{x};--y:{y}{leftwards if x < 0 else ''}}}\n"
        for count, places in PLACES.items()
        for n, (x, y) in enumerate(places, 1)
    )
