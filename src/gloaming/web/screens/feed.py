"""The latest entries with their moments, and the talk beside them. All viewers share them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import attrgetter, ior

import msgspec

from gloaming.kit import Moment
from gloaming.table.model import story
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.web.page_size import how_many_fit, size_of
from gloaming.web.screens.pieces import Part, Piece, Pieces, Section, SharedSection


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


class _Worded(msgspec.Struct, gc=False):
    """All that is needed of one entry, worked out when it arrives."""

    order: story.Order
    size: int
    pieces: Pieces


def entry_part(table: Table, entry: Entry, base: str) -> StoryEntry:
    return StoryEntry(story.passage(table, entry), story.place_of(entry) != entry.id, base)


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
    """Word only the new entries, unless a name or the past has changed."""
    known: dict[int, _Worded] = table.memo.peek(("worded", slot), wording) or {}
    worded = table.memo.keep(("worded", slot), wording, dict[int, _Worded]())

    def sizes() -> Iterator[int]:
        for entry in reversed(entries):
            worded[entry.id] = found = known.get(entry.id) or _word(table, slot, entry, base)
            yield found.size

    count = how_many_fit(sizes())
    # A late line whose scene is further back is read there, among the earlier lines.
    since = entries[-count].id if entries else 0
    in_order = sorted([*worded.values()][:count], key=attrgetter("order"))
    pieces = [each.pieces for each in in_order if each.order[0] >= since]
    return SharedSection(reduce(ior, pieces, {}))


def _word(table: Table, slot: str, entry: Entry, base: str) -> _Worded:
    part, pieces = entry_part(table, entry, base), {}
    passage = part.passage
    if passage.text or passage.words or passage.struck:
        pieces[f"e{entry.id}"] = Piece(slot, part)
    if passage.moment:
        moment = MomentPart(passage.moment, passage.words, passage.prose)
        pieces[f"m{entry.id}"] = Piece("moments", moment)
    return _Worded(story.order_of(entry), size_of(table, entry), pieces)
