"""The latest entries with their moments, and the talk beside them. All viewers share them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter

import msgspec

from gloaming import limits
from gloaming.kit import Moment
from gloaming.table.model import story
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.web.page_size import latest_that_fit, size_of
from gloaming.web.screens.pieces import EMPTY, Part, Piece, Pieces, Section, SharedSection

_ID = attrgetter("id")


class StoryEntry(Part, frozen=True):
    macro = "story.entry"
    passage: Passage
    late: bool
    base: str


class MomentPart(Part, frozen=True):
    macro = "moments.moment"
    moment: Moment
    words: str
    prose: bool


class _Window(msgspec.Struct):
    """The latest entries that fit on a page, while none of them is a late line."""

    entries: Sequence[Entry]
    size: int
    section: SharedSection


def entry_part(table: Table, entry: Entry, base: str) -> StoryEntry:
    return StoryEntry(story.passage(table, entry), story.is_late(entry), base)


def sections(table: Table, base: str) -> tuple[Section, Section]:
    wording, memo = (table.snapshot.edition, table.circle, base), table.memo
    recent, talk = table.recent, table.talk
    return (
        memo.get("feed", (recent, wording), _section, table, "feed", recent, base, wording),
        memo.get("talk", (talk, wording), _section, table, "talk", talk, base, wording),
    )


def _section(
    table: Table, slot: str, entries: Sequence[Entry], base: str, wording: object
) -> Section:
    """Word only the new entries, unless a name or the past has changed, or a line came late."""
    if not entries:
        return EMPTY
    before = table.memo.peek((slot, "window"), wording)
    if not (window := before and _moved_on(table, before, entries, base)):
        shown = latest_that_fit(table, entries)
        # A late line whose scene is further back is read there, among the earlier lines.
        section = SharedSection(_pieces(table, story.in_order(shown, since=shown[0].id), base))
        if any(map(story.is_late, shown)):
            return section
        window = _Window(shown, sum(size_of(table, each) for each in shown), section)
    return table.memo.keep((slot, "window"), wording, window).section


def _moved_on(table: Table, before: _Window, entries: Sequence[Entry], base: str) -> _Window | None:
    """Give `None` unless the entries simply carry on from the window."""
    last = bisect_left(entries, before.entries[-1].id, key=_ID)
    new = entries[last + 1 :]
    if entries[last : last + 1] != before.entries[-1:] or any(map(story.is_late, new)):
        return None
    size, dropped = before.size + sum(size_of(table, each) for each in new), 0
    for first, each in enumerate(before.entries):
        if each.id >= entries[0].id and size <= limits.PAGE_CHARACTERS:
            section = before.section.moved_on(dropped, _pieces(table, new, base))
            return _Window((*before.entries[first:], *new), size, section)
        size -= size_of(table, each)
        dropped += sum(name in before.section.pieces for name in _names(each))
    return None


def _pieces(table: Table, entries: Iterable[Entry], base: str) -> Pieces:
    pieces: Pieces = {}
    for entry in entries:
        part, (line, moment) = entry_part(table, entry, base), _names(entry)
        passage = part.passage
        if passage.text or passage.words or passage.struck:
            pieces[line] = Piece("talk" if passage.style == "talk" else "feed", part)
        if passage.moment:
            pieces[moment] = Piece(
                "moments", MomentPart(passage.moment, passage.words, passage.prose)
            )
    return pieces


def _names(entry: Entry) -> tuple[str, str]:
    return f"e{entry.id}", f"m{entry.id}"
