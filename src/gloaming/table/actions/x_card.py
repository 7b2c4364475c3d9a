"""The X-card: erases words, a card or a name for good, and pauses. It is unsigned."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count, islice

from gloaming import limits
from gloaming.i18n import _, joined, ngettext, translate
from gloaming.kit import Card, Choice, DeckCard, Move, Offer, Pick, Register, Seat, View, Zone
from gloaming.kit.offers import EntryField
from gloaming.table.actions import run_game
from gloaming.table.actions.base import UnsignedAction, pick_seat
from gloaming.table.actions.pause import pause
from gloaming.table.model import events, names, validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.mentions import Search
from gloaming.table.model.names import name_key
from gloaming.table.model.refusal import Illegal, TooOften
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

_FOR_GOOD = _("This pauses the table and erases it for good. Nobody is told who did it.")
_PART_CHARACTERS, _PART_ENTRIES = 200_000, 200
_ENTRY = EntryField("entry")
_WITH_MENTIONS = _("Strike it, and take it out of what mentions it")


def _record_strike(draft: Draft) -> None:
    draft.record(events.Struck())
    draft.update(struck=draft.table.snapshot.struck + 1)
    draft.new_edition()
    draft.erases = True


def is_recent(table: Table, entry: int) -> bool:
    """Tell whether an entry is from this scene or the one before, or is otherwise in view."""
    return entry > table.snapshot.scene_ends[0] or entry in table.texts or entry in table.at_hand


def _older_strikes(table: Table) -> tuple[int, int]:
    hour, (counted_hour, strikes) = int(table.env.now() // 3600), table.snapshot.strikes
    return hour, strikes if counted_hour == hour else 0


def can_reach(table: Table, entry: int) -> bool:
    """The cap keeps one person from erasing a whole story."""
    return is_recent(table, entry) or _older_strikes(table)[1] < limits.STRIKES_AN_HOUR


def _too_many_strikes() -> TooOften:
    message = ngettext(
        "A table can strike {count} thing an hour from its older story. You can still pause, "
        "and strike anything recent.",
        "A table can strike {count} things an hour from its older story. You can still pause, "
        "and strike anything recent.",
        limits.STRIKES_AN_HOUR,
    )
    return TooOften("too-many-strikes", message)


def _count_if_older(draft: Draft, entries: Iterable[int]) -> None:
    counted = draft.search and draft.search.counted
    if not (counted or all(is_recent(draft.before, entry) for entry in entries)):
        hour, strikes = _older_strikes(draft.table)
        draft.update(strikes=(hour, strikes + 1))


def _rewrite(draft: Draft, texts: Mapping[int, str | None]) -> None:
    """Give entries new words, or none."""
    draft.new_texts.update(texts)
    kept = ((key, texts.get(key, text)) for key, text in draft.table.texts.items())
    draft.update_table(texts={key: text for key, text in kept if text is not None})


def _within_reach(table: Table, search: Search) -> Iterator[int]:
    reaches_all = search.counted or can_reach(table, 0)
    return (each for each in reversed(search.mentions) if reaches_all or is_recent(table, each))


def next_part(table: Table, search: Search) -> list[int]:
    """Choose the latest mentions, as many as one commit should reword."""
    part, size = list[int](), 0
    for entry in islice(_within_reach(table, search), _PART_ENTRIES):
        if size > _PART_CHARACTERS:
            break
        part.append(entry)
        size += search.mentions[entry]
    return part


def _mentions(draft: Draft, besides: Container[int] = ()) -> dict[int, str | None]:
    """Give each text of this part as it is without the name, if that was asked for."""
    if (search := draft.search) is None:
        return {}
    texts = ((n, text) for n, text in search.part.items() if text and n not in besides)
    return {n: without for n, text in texts if (without := search.name.taken_out_of(text))}


def _strike_a_part(draft: Draft, reworded: Mapping[int, str | None]) -> bool:
    """Reword this part alone, if there are more.

    The name goes last, so that a strike which is cut short can be made again.
    """
    search = draft.search
    if not search or all(each in search.part for each in _within_reach(draft.before, search)):
        return False
    if not draft.table.snapshot.paused:
        pause(draft)
    _count_if_older(draft, reworded)
    _rewrite(draft, reworded)
    draft.new_edition()
    draft.erases = draft.unfinished = True
    return True


def versions_of(table: Table, entry: Entry, search: Search | None) -> set[int]:
    """Give what is struck with a name or a note: its twins, and what they were corrected from."""
    found = {entry.id}
    if entry.id in table.texts:
        found |= {other for other, text in table.texts.items() if text == entry.text}
    for correction, corrected in sorted(search.replaces.items() if search else (), reverse=True):
        if correction in found:
            found.add(corrected)
    return found


def _strike_offers(table: Table) -> Iterator[Offer]:
    yield Offer("strike", _("Strike these words"), (_ENTRY,), hint=_FOR_GOOD, lasting=True)


def _strike_everywhere_offers(table: Table) -> Iterator[Offer]:
    yield Offer("strike-everywhere", _WITH_MENTIONS, (_ENTRY,), hint=_FOR_GOOD, lasting=True)


def _name_or_note(table: Table, values: Mapping[str, object]) -> str | None:
    return table.texts.get(validation.whole_number(values.get(_ENTRY.name)) or 0)


def _only_corrections(table: Table, values: Mapping[str, object]) -> str | None:
    return _name_or_note(table, values) and ""


def _players_name(table: Table, values: Mapping[str, object]) -> str | None:
    return next((p.name for p in table.snapshot.players if values.get("seat") == [p.id]), None)


def _strike(draft: Draft, move: Move) -> None:
    entry = draft.named_entry
    if entry is None:
        raise Illegal("no-such-entry", _("There is no such entry in this story."))
    if entry.text is None and not entry.struck:
        raise Illegal(
            "no-words", _("That entry holds no player’s words, so there is none to strike.")
        )
    if entry.text is None:
        pause(draft)
        return
    if not can_reach(draft.before, entry.id):
        raise _too_many_strikes()
    struck = versions_of(draft.table, entry, draft.search)
    reworded = _mentions(draft, besides=struck)
    if _strike_a_part(draft, reworded):
        return
    pause(draft)
    _count_if_older(draft, (entry.id, *reworded))
    _rewrite(draft, reworded | dict.fromkeys(struck))
    _record_strike(draft)


def _cards_in(view: View) -> Iterator[Card]:
    for block in view.blocks:
        if isinstance(block, Zone):
            yield from block.cards
        elif isinstance(block, Register):
            yield from (card for item in block.items for card in item.cards)


def _by_index(cards: Iterable[Card]) -> dict[int, Card]:
    """A card that shows both its sides is known by the first."""
    return {card.index: card for card in reversed([*cards]) if card.index is not None}


def _public_cards(table: Table) -> dict[int, Card]:
    told = (card for entry in table.recent for card in table.rules.passage(entry).cards)
    return _by_index((*_cards_in(table.rules.view(None)), *told))


def _card_offers(table: Table, action: str, label: str, seen: dict[int, Card]) -> Iterator[Offer]:
    choices = tuple(
        Choice(
            str(index),
            card.top or card.bottom or card.alt,
            card.but(look="plain", caption="", meaning="", turning=False),
        )
        for index, card in sorted(seen.items())
        if not table.deck.cards[index].struck
    )
    if choices:
        card = Pick("card", choices, _("Which card"))
        yield Offer(action, label, (card,), hint=_FOR_GOOD, lasting=True)


def _strike_card_offers(table: Table) -> Iterator[Offer]:
    if table.state is not None and table.deck.cards:
        yield from _card_offers(table, "strike-card", _("Strike a card"), _public_cards(table))


def _strike_secret_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.state is not None and table.deck.cards:
        own, public = (_by_index(_cards_in(table.rules.view(each))) for each in (seat, None))
        secret = {index: card for index, card in own.items() if index not in public}
        spare = _("Look at your cards afterwards, since you may be given another.")
        for offer in _card_offers(
            table, "strike-secret", _("Strike a secret card of yours"), secret
        ):
            yield offer.but(hint=joined((offer.hint, spare)))


def _words_of(card: DeckCard) -> tuple[str, ...]:
    return tuple(" ".join(side.casefold().split()) for side in (card.top, card.bottom))


def _without(struck: DeckCard, card: DeckCard) -> DeckCard:
    """Erase a struck card's words and its picture from any card that has either."""
    has_picture = bool(struck.picture) and card.picture == struck.picture
    words = _words_of(card)
    if words == _words_of(struck) if any(words) else has_picture:
        return DeckCard(pile=card.pile, struck=True)
    return card.but(picture="", alt="") if has_picture else card


def _strike_card(draft: Draft, move: Move) -> None:
    """Its twins go first, or one of them could be dealt in its place."""
    deck, chosen = draft.table.deck, int(move.one("card"))
    cards = [_without(deck.cards[chosen], card) for card in deck.cards]
    cards[chosen] = DeckCard(pile=cards[chosen].pile, struck=True)
    twins = [n for n, card in enumerate(cards) if card.struck and not deck.cards[n].struck]
    pause(draft)
    _record_strike(draft)
    draft.update_table(deck=deck.but(cards=tuple(cards)))
    for index in twins:
        _take_out_of_play(draft, index)
    draft.seal()


def _take_out_of_play(draft: Draft, index: int) -> None:
    table = draft.table
    if table.snapshot.status == "playing":
        run_game.intervene(draft, lambda ctx: table.game.replace_card(table.state, index, ctx))


def _strike_name_offers(table: Table) -> Iterator[Offer]:
    who = (pick_seat(table, table.circle.names),)
    yield Offer("strike-name", _("Strike a player’s name"), who, hint=_FOR_GOOD, lasting=True)


def _strike_name_everywhere_offers(table: Table) -> Iterator[Offer]:
    for offer in _strike_name_offers(table):
        yield offer.but(action="strike-name-everywhere", label=_WITH_MENTIONS)


def _strike_name(draft: Draft, move: Move) -> None:
    reworded = _mentions(draft)
    if _strike_a_part(draft, reworded):
        return
    name = draft.search.name.text if draft.search else draft.table.player(move.one("seat")).name
    pause(draft)
    before, struck = draft.table.snapshot, name_key(name)
    # The same name may also be at the door, or on a seat that its owner had before.
    draft.drop_motions(lambda motion: motion.knock and name_key(motion.knock.name) == struck)
    for player in before.players:
        if name_key(player.name) == struck:
            draft.update_player(player.id, name=_plain_name(draft.table, player.id))
    _count_if_older(draft, reworded)
    _rewrite(draft, reworded)
    if draft.new_texts or draft.table.snapshot != before:
        _record_strike(draft)


def _plain_name(table: Table, seat: Seat) -> str:
    numbered = (_("Player {number}", number=number) for number in count(int(seat[1:])))
    plain = (translate(name, table.language) for name in numbered)
    return next(name for name in plain if names.is_free(table, name, besides=seat))


ACTIONS = {
    "strike": UnsignedAction(_strike_offers, _strike, entry_field=_ENTRY, seeks=_only_corrections),
    "strike-everywhere": UnsignedAction(
        _strike_everywhere_offers, _strike, entry_field=_ENTRY, seeks=_name_or_note
    ),
    "strike-card": UnsignedAction(_strike_card_offers, _strike_card),
    "strike-secret": UnsignedAction(
        lambda table: (), _strike_card, own_offers=_strike_secret_offers
    ),
    "strike-name": UnsignedAction(_strike_name_offers, _strike_name),
    "strike-name-everywhere": UnsignedAction(
        _strike_name_everywhere_offers, _strike_name, seeks=_players_name
    ),
}
