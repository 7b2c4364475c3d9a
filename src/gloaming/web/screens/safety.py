"""The Safety drawer."""

from gloaming import limits
from gloaming.kit import Pick, Value
from gloaming.table.engine.offers import table_offers
from gloaming.table.model.names import name_key
from gloaming.web.page_size import size_of_card
from gloaming.web.screens.forms import Form, form_for
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.shared_device import seat_picker
from gloaming.web.screens.viewer import Viewer

_NAMES = 300
"""Earlier names and notes are struck from the story's own page."""
_START = 200


class Gently(Part, frozen=True):
    macro = "safety.gently"
    forms: tuple[Form, ...]


class Written(Value, frozen=True):
    entry: int
    text: str


class Named(Value, frozen=True):
    text: str
    address: str
    """Of the page that says what would go with it."""


class XCard(Part, frozen=True):
    macro = "safety.x_card"
    written: tuple[Written, ...]
    names: tuple[Named, ...]
    strike: Form
    cards: tuple[Form, ...]
    story_address: str


class LinesAndVeils(Part, frozen=True):
    macro = "safety.lines_and_veils"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    adding: tuple[Form, ...]
    lifting: tuple[Form, ...]


class WaysOut(Part, frozen=True):
    macro = "safety.ways_out"
    stepping: tuple[Form, ...]
    leaving: tuple[Form, ...]
    ending: tuple[Form, ...]
    shared: bool


def pieces(viewer: Viewer) -> Pieces:
    adding = viewer.device_forms("add-line", "add-veil")
    stepping = _for_each_seat(viewer, "away", "back") if viewer.is_shared else viewer.forms("away")
    leaving = _for_each_seat(viewer, "leave") if viewer.is_shared else viewer.forms("leave")
    parts = {
        "gently": Gently(viewer.device_forms("gently")),
        "x-card": _x_card(viewer),
        "limits": LinesAndVeils(*viewer.table.lines_and_veils, adding, viewer.forms("lift")),
        "open-door": WaysOut(stepping, leaving, viewer.forms("end"), viewer.is_shared),
    }
    shown = {name: Piece("safety", part) for name, part in parts.items()}
    # What is unsigned comes first, since it needs nobody to say who they are.
    return shown | seat_picker(viewer, "safety")


def _x_card(viewer: Viewer) -> XCard:
    table, to = viewer.table, viewer.links.to
    latest = {each.id: each for each in (*table.talk, *table.recent)}
    lines = (latest[each] for each in sorted(latest.keys() - table.texts.keys(), reverse=True))
    written = tuple(Written(each.id, each.text) for each in lines if each.text)
    texts = {text: to("entry", f"entry={n}") for n, text in sorted(table.texts.items())[-_NAMES:]}
    players = {name_key(player.name): player for player in table.snapshot.players}
    names = (
        *(Named(*each) for each in reversed(texts.items())),
        *(Named(player.name, to("entry", f"seat={player.id}")) for player in players.values()),
    )
    [strike] = viewer.device_forms("strike")
    offered = (*viewer.forms("strike-secret"), *viewer.device_forms("strike-card"))
    cards = tuple(map(_within_a_page, offered))
    return XCard(written, names, strike, cards, to("story"))


def _within_a_page(form: Form) -> Form:
    """Once a page is full, show only how each further card begins, as it was typed."""
    [pick] = form.offer.fields
    assert isinstance(pick, Pick)
    choices, size = [], 0
    for choice in pick.choices:
        card = choice.card
        size += size_of_card(card) if card else 0
        if card and size > limits.PAGE_CHARACTERS:
            card = card.but(top=card.top[:_START], bottom=card.bottom[:_START], markup=False)
        choices.append(choice.but(card=card))
    return form.but(offer=form.offer.but(fields=(pick.but(choices=tuple(choices)),)))


def _for_each_seat(viewer: Viewer, *actions: str) -> tuple[Form, ...]:
    table = viewer.table
    forms = (
        form_for(each, seat, table.circle.name(seat))
        for seat in viewer.held
        for each in table_offers(table, seat, actions)
    )
    return tuple(form.but(id=f"safety-{form.id}") for form in forms)
