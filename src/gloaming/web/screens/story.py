"""How the story is laid out at the table, and when a page must fetch it again."""

from functools import cache

from gloaming.kit import Seat
from gloaming.table.model.events import STORY_LINES
from gloaming.table.model.rules import Rules
from gloaming.table.model.table import Table
from gloaming.web.screens.pieces import Part, Piece, Pieces, Section


class Layout(Part, frozen=True):
    macro = "story.layout"
    written: bool
    """The story is the middle of the table."""
    in_scene: bool
    """It is so on a phone too, which between scenes needs the room for cards."""
    talk_first: bool
    """There is no story yet, and so talk takes its place."""
    talks: bool
    """Talk is typed, and so has a tab. It keeps it for the questions at the end."""


class Edition(Part, frozen=True):
    """On a page that fetches its own content again whenever this changes."""

    macro = "story.edition"
    number: int
    latest: int


def layout(table: Table) -> Section:
    talks = table.snapshot.mode != "spoken"
    written = talks and table.snapshot.status == "playing"
    return _layout(written, written and _is_in_a_scene(table), table.state is None, talks)


@cache
def _layout(written: bool, in_scene: bool, talk_first: bool, talks: bool) -> Section:
    return Section({"layout": Piece("writing", Layout(written, in_scene, talk_first, talks))})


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
