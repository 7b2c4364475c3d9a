"""Redealing what a viewer cannot see must change nothing that they are sent."""

from gloaming.kit import Seat
from gloaming.table.actions import run_game
from gloaming.table.engine.offers import awaited, game_offers, table_offers
from gloaming.table.model.memo import Memo
from gloaming.table.model.table import Table
from gloaming.testing.faults import require
from gloaming.testing.states import cards_of


def check_secrecy(table: Table, viewer: Seat | None) -> bool:
    """Tell whether the redeal moved anything: if it never does, this check has proved nothing."""
    state = table.game.redeal(table.state, viewer, run_game.context(table))
    seen = _sent(table, viewer)
    if state == table.state:
        return False
    redealt = table.but(state=state, memo=Memo())
    require(cards_of(redealt) == cards_of(table), "`redeal` makes or loses cards.")
    for part, shown in _sent(redealt, viewer).items():
        fault = f"Hidden cards show in the {part} of {viewer or 'a spectator'}."
        require(shown == seen[part], fault)
    return True


def _sent(table: Table, viewer: Seat | None) -> dict[str, object]:
    rules = table.rules
    return {
        "cast": rules.circle.characters,
        "view": rules.view(viewer),
        "offers": game_offers(table, viewer),
        "X-card": [*table_offers(table, viewer, ["strike-card", "strike-secret"])],
        "voices": rules.voices(viewer) if viewer else (),
        "waiting list": awaited(table),
        "covers": [rules.covers(seat) for seat in table.awaited_by_game],
        "outlook": rules.outlook if table.snapshot.status == "playing" else None,
        "appendix": rules.appendix,
    }
