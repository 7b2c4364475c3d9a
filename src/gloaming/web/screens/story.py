"""The story at the table: its latest entries, their moments, and the talk beside them."""

from functools import reduce
from operator import ior

from gloaming.kit import Moment, Seat
from gloaming.table.model import story
from gloaming.table.model.events import STORY_LINES
from gloaming.table.model.passage import Passage
from gloaming.table.model.rules import Rules
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.web.page_size import latest_that_fit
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


class Layout(Part, frozen=True):
    macro = "story.layout"
    written: bool
    """The story is the middle of the table."""
    in_scene: bool
    """It is so on a phone too, which between scenes needs the room for cards."""
    talk_first: bool
    """There is no story yet, and so talk takes its place."""


class Edition(Part, frozen=True):
    """On a page that fetches its own content again whenever this changes."""

    macro = "story.edition"
    number: int
    latest: int


def entry_part(table: Table, entry: Entry, base: str) -> StoryEntry:
    return StoryEntry(story.passage(table, entry), story.place_of(entry) != entry.id, base)


def feed(table: Table, base: str) -> Section:
    """Give the latest entries and their moments, which are the same for every viewer."""
    wording = (table.snapshot.edition, table.circle, base)
    return table.memo.get("feed", (table.snapshot.entries, wording), _feed, table, base, wording)


def _feed(table: Table, base: str, wording: object) -> Section:
    """Word only the new entries, unless a name or the past has changed."""
    known: dict[int, Pieces] = table.memo.peek("feed entries", wording) or {}
    # A late line whose scene is further back is read there, among the earlier lines.
    recent, talk = latest_that_fit(table, table.recent), latest_that_fit(table, table.talk)
    shown = (*story.in_order(recent, since=recent[0].id if recent else 0), *talk)
    latest = {e.id: known[e.id] if e.id in known else _entry(table, e, base) for e in shown}
    table.memo.keep("feed entries", wording, latest)
    return SharedSection(reduce(ior, latest.values(), {}))


def _entry(table: Table, entry: Entry, base: str) -> Pieces:
    part, pieces = entry_part(table, entry, base), {}
    passage = part.passage
    if passage.text or passage.words or passage.struck:
        pieces[f"e{entry.id}"] = Piece("talk" if passage.style == "talk" else "feed", part)
    if passage.moment:
        moment = MomentPart(passage.moment, passage.words, passage.prose)
        pieces[f"m{entry.id}"] = Piece("moments", moment)
    return pieces


def layout(table: Table) -> Pieces:
    written = table.snapshot.mode != "spoken" and table.snapshot.status == "playing"
    part = Layout(written, written and _is_in_a_scene(table), table.state is None)
    return {"layout": Piece("writing", part)}


def _has_a_scene_to_write(rules: Rules, seat: Seat) -> bool:
    """A seat that is called on to write before it moves has one, though another may end it."""
    offers = rules.offers(seat)
    if any(each.required and not each.fields for each in offers):
        return any(each.closes for each in offers) or any(v.called_for for v in rules.voices(seat))
    return any(each.closes for each in offers)


def _is_in_a_scene(table: Table) -> bool:
    def find() -> bool:
        return any(_has_a_scene_to_write(table.rules, seat) for seat in table.circle.seats)

    if table.hold:  # The game is asked nothing then, but a pause must not hide a line half written.
        since = (each for each in table.recent if table.snapshot.is_in_this_scene(each.id))
        return any(each.event.style in ("scene", *STORY_LINES) for each in since)
    return table.memo.get("in a scene", table.rules.version, find)


def edition(table: Table, follows_lines: bool) -> Pieces:
    told = (each.id for each in (*table.recent, *table.talk[-1:]) if each.event.style != "aside")
    latest = max(told, default=0) if follows_lines else 0
    return {"edition": Piece("status", Edition(table.snapshot.edition, latest))}
