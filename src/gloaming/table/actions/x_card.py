"""The X-card: erases words, a card or a name for good, and pauses. It is unsigned."""

from collections.abc import Iterator
from itertools import count

from gloaming import limits
from gloaming.i18n import ENGLISH, _, ngettext, translate
from gloaming.kit import Card, Choice, DeckCard, Move, Offer, Pick, Register, Seat, Zone
from gloaming.kit.offers import EntryField
from gloaming.table.actions import run_game
from gloaming.table.actions.base import UnsignedAction, pick_seat
from gloaming.table.actions.pause import pause
from gloaming.table.model import events, names
from gloaming.table.model.draft import Draft
from gloaming.table.model.names import name_key
from gloaming.table.model.refusal import Illegal, TooOften
from gloaming.table.model.table import Table

_FOR_GOOD = _("This pauses the table and erases it for good. Nobody is told who did it.")
_ENTRY = EntryField("entry")


def _begin_strike(draft: Draft, move: Move) -> None:
    """Do what every strike needs: count it, pause, and mark the change as erasing."""
    hour = int(draft.table.env.now() // 3600)
    counted_hour, strikes = draft.table.snapshot.strikes
    strikes = strikes if counted_hour == hour else 0
    if strikes >= limits.STRIKES_AN_HOUR:
        message = ngettext(
            "A table can strike {count} thing an hour. You can still pause.",
            "A table can strike {count} things an hour. You can still pause.",
            strikes,
        )
        raise TooOften("too-many-strikes", message)
    draft.update(strikes=(hour, strikes + 1))
    if draft.table.snapshot.paused:  # It gets a pause of its own, which an earlier tap cannot lift.
        draft.update(pauses=draft.table.snapshot.pauses + 1)
        draft.update_table(paused_at=draft.table.env.now())
    pause(draft, move)
    draft.record(events.Struck())
    draft.new_edition()
    draft.erases = True


def _strike_offers(table: Table) -> Iterator[Offer]:
    yield Offer("strike", _("Strike these words"), (_ENTRY,), hint=_FOR_GOOD, lasting=True)


def _strike(draft: Draft, move: Move) -> None:
    entry, texts = draft.named_entry, draft.table.texts
    if entry is None:
        raise Illegal("no-such-entry", _("There is no such entry in this story."))
    if entry.struck:
        return
    if entry.text is None:
        raise Illegal(
            "no-words", _("That entry holds no player’s words, so there is none to strike.")
        )
    _begin_strike(draft, move)
    # A name may have been written down twice, and must not survive as its twin.
    twins = [other for other, text in texts.items() if entry.id in texts and text == entry.text]
    draft.new_texts.update(dict.fromkeys([entry.id, *twins]))
    draft.update_table(
        texts={key: text for key, text in texts.items() if key not in draft.new_texts}
    )


def _cards_seen(table: Table) -> Iterator[Card]:
    for block in table.rules.view(None).blocks:
        if isinstance(block, Zone):
            yield from block.cards
        elif isinstance(block, Register):
            yield from (card for item in block.items for card in item.cards)
    for entry in table.recent:
        yield from table.rules.passage(entry).cards


def _strike_card_offers(table: Table) -> Iterator[Offer]:
    if table.state is None or not table.deck.cards:
        return
    seen = {card.index: card for card in _cards_seen(table) if card.index is not None}
    choices = tuple(
        Choice(
            str(index),
            card.top or card.bottom,
            card.but(look="plain", caption="", meaning="", turning=False),
        )
        for index, card in sorted(seen.items())
        if not table.deck.cards[index].struck
    )
    if choices:
        card = Pick("card", choices, _("Which card"))
        yield Offer("strike-card", _("Strike a card"), (card,), hint=_FOR_GOOD, lasting=True)


def _strike_card(draft: Draft, move: Move) -> None:
    _begin_strike(draft, move)
    index, table = int(move.one("card")), draft.table
    cards = [*table.deck.cards]
    cards[index] = DeckCard(pile=cards[index].pile, struck=True)
    draft.update_table(deck=table.deck.but(cards=tuple(cards)))
    if table.snapshot.status == "playing":
        run_game.intervene(draft, lambda ctx: table.game.replace_card(table.state, index, ctx))
    draft.seal()


def _strike_name_offers(table: Table) -> Iterator[Offer]:
    who = pick_seat(table, table.circle.names)
    yield Offer("strike-name", _("Strike a player’s name"), (who,), hint=_FOR_GOOD, lasting=True)


def _strike_name(draft: Draft, move: Move) -> None:
    _begin_strike(draft, move)
    # The same name may also be at the door, or on a seat that its owner had before.
    snapshot, struck = draft.table.snapshot, name_key(draft.table.player(move.one("seat")).name)
    others = (m for m in snapshot.motions if not (m.knock and name_key(m.knock.name) == struck))
    draft.update(motions=tuple(others))
    for player in snapshot.players:
        if name_key(player.name) == struck:
            draft.update_player(player.id, name=_plain_name(draft.table, player.id))


def _plain_name(table: Table, seat: Seat) -> str:
    numbered = (_("Player {number}", number=number) for number in count(int(seat[1:])))
    return translate(next(n for n in numbered if names.is_free(table, n, besides=seat)), ENGLISH)


ACTIONS = {
    "strike": UnsignedAction(_strike_offers, _strike, entry_field=_ENTRY),
    "strike-card": UnsignedAction(_strike_card_offers, _strike_card),
    "strike-name": UnsignedAction(_strike_name_offers, _strike_name),
}
