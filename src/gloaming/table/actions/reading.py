"""By post: what each player has yet to read. Only they are told."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Move, Offer, Seat
from gloaming.kit.offers import EntryField
from gloaming.table.actions.base import Action
from gloaming.table.model import story
from gloaming.table.model.draft import Draft
from gloaming.table.model.passage import Passage
from gloaming.table.model.table import RECENT, REMARKS, Table

_MARK_READ, _ENTRY = "mark-read", EntryField("entry")


def keeps_unread(table: Table) -> bool:
    return table.snapshot.mode == "post" and table.state is not None


def is_news(passage: Passage, seat: Seat) -> bool:
    told = bool(passage.words or passage.text) and not passage.struck
    return told and passage.style != "aside" and passage.seat != seat


def unread(table: Table, seat: Seat) -> list[Passage]:
    """List what is new to a seat among the recent entries."""
    seen = table.player(seat).seen
    since = story.passages(table, (e for e in (*table.recent, *table.talk) if e.id > seen))
    return [passage for passage in since if is_news(passage, seat)]


def is_far_behind(table: Table, seat: Seat) -> bool:
    """Tell whether there may be more unread than the recent entries hold."""
    kept = ((table.recent, RECENT), (table.talk, REMARKS))
    return any(
        len(each) == most and each[0].id > table.player(seat).seen + 1 for each, most in kept
    )


def note_move(draft: Draft, seat: Seat, move: Move) -> None:
    """Call it after every signed move. By post, to move is not to have read what others wrote."""
    if move.action != _MARK_READ and not _has_words_to_read(draft.before, seat):
        draft.update_player(seat, seen=draft.table.snapshot.entries)


def _has_words_to_read(table: Table, seat: Seat) -> bool:
    if not keeps_unread(table):
        return False
    return is_far_behind(table, seat) or any(each.words for each in unread(table, seat))


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if keeps_unread(table):
        yield Offer(_MARK_READ, _("I have read this"), (_ENTRY,), lasting=True)


def _read(draft: Draft, seat: Seat, move: Move) -> None:
    through = min(int(move.one("entry")), draft.table.snapshot.entries)
    draft.update_player(seat, seen=max(draft.table.player(seat).seen, through))


ACTIONS = {_MARK_READ: Action(_offers, _read, entry_field=_ENTRY)}
