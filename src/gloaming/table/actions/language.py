"""The table's language, which its cards, its shared screen and its webhook follow."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions import lobby
from gloaming.table.actions.base import Action
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.draft import Draft
from gloaming.table.model.table import Table


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    languages = table.env.languages
    if table.snapshot.status == "lobby" and len(languages) > 1:
        choices = tuple(Choice(code, language.name) for code, language in languages.items())
        label = _("The language of the cards and the shared screen")
        pick = Pick("language", choices, label, suggested=(table.language.code,))
        yield Offer("language", _("Change the table’s language"), (pick,))


def _change(draft: Draft, seat: Seat, move: Move) -> None:
    before = draft.table
    draft.update(language=move.one("language"))
    has_the_games_cards = before.deck == default_deck(before.game, before.language)
    translated = default_deck(before.game, draft.table.language)
    if has_the_games_cards and translated != before.deck:
        lobby.use_deck(draft, seat, translated)


ACTIONS = {"language": Action(_offers, _change)}
