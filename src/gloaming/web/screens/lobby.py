"""The lobby: the same circle, filling up, with the invitation and the options beside it."""

from gloaming.i18n import _, duration, joined, number_word
from gloaming.kit import Seat, Value, View
from gloaming.table.actions import timekeeping
from gloaming.table.engine import status
from gloaming.table.model.events import DeckChanged, SeatTaken
from gloaming.table.model.snapshot import MODES
from gloaming.table.model.table import RECENT, Table
from gloaming.web.screens import circle, play, seat_key
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class Invitation(Part, frozen=True):
    macro = "lobby.invitation"
    code: str
    address: str
    add_address: str
    """Empty on a screen that only watches."""


class TheDeck(Part, frozen=True):
    macro = "lobby.the_deck"
    title: str
    subject: str
    credit: str
    note: str
    is_news: bool


class NamedSeat(Value, frozen=True):
    seat: Seat
    name: str


class SeatOrder(Part, frozen=True):
    macro = "lobby.seat_order"
    seats: tuple[NamedSeat, ...]
    move_up: Form | None


class Options(Part, frozen=True):
    macro = "lobby.options"
    forms: tuple[Form, ...]
    advice: str
    time: tuple[Form, ...]
    length: str
    cards_address: str | None
    """`None` if the game takes no deck."""
    card_count: int


class Limits(Part, frozen=True):
    macro = "lobby.limits"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    safety_address: str
    preferences: tuple[Form, ...]
    preferences_address: str
    """On a shared device they are private, so they are kept in the drawer that says whose it is."""


class Introduction(Part, frozen=True):
    macro = "lobby.introduction"
    paragraphs: tuple[str, ...]


class Buttons(Part, frozen=True):
    macro = "lobby.buttons"
    start: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    table = viewer.table
    view = View(table.title, caption=MODES[table.snapshot.mode])
    add = "" if viewer.only_watches else viewer.links.to("seat")
    shown = circle.pieces(viewer, view) | play.heading(viewer, view)
    deck = _the_deck(viewer)
    if deck and deck.is_news:
        shown["new-deck"] = Piece("lobby", deck)
    shown["invitation"] = Piece("lobby", Invitation(table.code, viewer.invitation, add))
    if deck and not deck.is_news:
        shown["the-deck"] = Piece("lobby", deck)
    if not viewer.only_watches:
        shown |= seat_key.pieces(viewer, "lobby")
        shown |= {name: Piece("lobby", part) for name, part in _choices(viewer).items()}
        shown["buttons"] = Piece("moves", Buttons(viewer.device_forms("start")))
    return shown


def _the_deck(viewer: Viewer) -> TheDeck | None:
    if not viewer.table.deck_is_the_game:
        return None
    about = viewer.table.about
    news = not viewer.only_watches and _has_changed_since_sitting(viewer)
    return TheDeck(about.title, about.subject, about.credit, about.content_note, news)


def _has_changed_since_sitting(viewer: Viewer) -> bool:
    """Tell whether anyone on this device may have accepted the note of other cards."""
    unsure, recent = {*viewer.held}, viewer.table.recent
    for entry in reversed(recent):
        if isinstance(entry.event, DeckChanged):
            return bool(unsure)
        if isinstance(entry.event, SeatTaken) and entry.seat:
            unsure.discard(entry.seat)
    return bool(unsure) and len(recent) >= RECENT  # The change may be further back.


def _length(table: Table) -> str:
    minutes, wanted = timekeeping.estimate(table), table.snapshot.finish
    if minutes is None:
        return ""
    players, time = number_word(table.expected_players), duration(minutes)
    guess = _("With {count} players, this game should take about {time}.", count=players, time=time)
    if wanted and minutes >= wanted.minutes + timekeeping.GRACE:
        return joined((guess, _("That is longer than we have. It can be shortened as we go.")))
    return guess


def _choices(viewer: Viewer) -> dict[str, Part]:
    table, to = viewer.table, viewer.links.to
    [options] = viewer.device_forms("options")
    # A form for each, so that changing one cannot put back another that someone has just changed.
    forms = tuple(
        options.but(id=f"{options.id}-{place}", offer=options.offer.but(fields=(field,)))
        for place, field in enumerate(options.offer.fields)
    )
    cards, advice = (
        to("cards") if table.game.deck_format else None,
        status.view(table, None).guidance,
    )
    seats = tuple(NamedSeat(player.id, player.name) for player in table.seated)
    return {
        "options": Options(
            (*forms, *viewer.device_forms("language")),
            advice,
            viewer.device_forms("finish", "postal-pace"),
            _length(table),
            cards,
            len(table.deck.cards),
        ),
        "order": SeatOrder(seats, next(iter(viewer.device_forms("move-up")), None)),
        "limits-agreed": Limits(
            *table.lines_and_veils,
            to("safety"),
            () if viewer.is_shared else viewer.forms("prefer"),
            to("table") if viewer.is_shared and viewer.device_forms("prefer") else "",
        ),
        "introduction": Introduction(table.about.introduction),
    }
