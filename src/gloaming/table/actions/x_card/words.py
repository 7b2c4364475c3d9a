"""Striking what a player wrote: a line, a note or a character's name."""

from collections.abc import Iterator, Mapping

from gloaming.i18n import _
from gloaming.kit import Move, Offer
from gloaming.kit.offers import EntryField
from gloaming.table.actions.base import UnsignedAction
from gloaming.table.actions.pause import pause
from gloaming.table.actions.x_card.base import FOR_GOOD, WITH_MENTIONS, record_strike
from gloaming.table.actions.x_card.reach import can_reach, count_if_older, too_many_strikes
from gloaming.table.actions.x_card.rewording import rewrite, strike_a_part, without_mentions
from gloaming.table.model import validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.mentions import Search
from gloaming.table.model.refusal import Illegal
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

_ENTRY = EntryField("entry")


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
    yield Offer("strike", _("Strike these words"), (_ENTRY,), hint=FOR_GOOD, lasting=True)


def _strike_everywhere_offers(table: Table) -> Iterator[Offer]:
    yield Offer("strike-everywhere", WITH_MENTIONS, (_ENTRY,), hint=FOR_GOOD, lasting=True)


def _name_or_note(table: Table, values: Mapping[str, object]) -> str | None:
    return table.texts.get(validation.whole_number(values.get(_ENTRY.name)) or 0)


def _only_corrections(table: Table, values: Mapping[str, object]) -> str | None:
    return _name_or_note(table, values) and ""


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
        raise too_many_strikes()
    struck = versions_of(draft.table, entry, draft.search)
    reworded = without_mentions(draft, besides=struck)
    if strike_a_part(draft, reworded):
        return
    pause(draft)
    count_if_older(draft, (entry.id, *reworded))
    rewrite(draft, reworded | dict.fromkeys(struck))
    record_strike(draft)


ACTIONS = {
    "strike": UnsignedAction(_strike_offers, _strike, entry_field=_ENTRY, seeks=_only_corrections),
    "strike-everywhere": UnsignedAction(
        _strike_everywhere_offers, _strike, entry_field=_ENTRY, seeks=_name_or_note
    ),
}
