"""Reading back: the story a page at a time, by scene or by search; its talk; what is unread."""

from collections import deque
from typing import NamedTuple

from starlette.responses import Response

from gloaming import limits
from gloaming.kit import Digest
from gloaming.table.actions import reading
from gloaming.table.engine import status
from gloaming.table.engine.offers import table_offers
from gloaming.table.model import codec
from gloaming.table.model.events import STORY_LINES, Line
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.story import in_order, passages, place_of
from gloaming.table.model.table import Table
from gloaming.table.model.validation import whole_number
from gloaming.web.context import RequestContext
from gloaming.web.page_size import one_page
from gloaming.web.pages.access import admitted, table_page
from gloaming.web.pages.search import Finder, Hit
from gloaming.web.routing import route
from gloaming.web.screens.feed import StoryEntry, entry_part
from gloaming.web.screens.forms import Form, form_for
from gloaming.web.screens.viewer import Viewer

_PAGE, _GROWTH = 100, 4
"""A page that is open grows with the story, so that its reader is not moved."""
_ENDS = ("scene-ended", "game-ended")
_SHOWS = ("all", "aside", "talk", "new")


class Row(NamedTuple):
    part: StoryEntry
    put_back: Form | None


async def story(ctx: RequestContext) -> Response:
    viewer = await admitted(ctx, "story")
    if ctx.param("find").strip():
        return await _found(ctx, viewer, ctx.param("find"))
    table, show = viewer.table, ctx.param("show")
    blocks = status.view(table, None).blocks
    digest = next((b for b in blocks if isinstance(b, Digest) and b.id == show), None)
    show = show if digest or show in _SHOWS else ""

    after, before = whole_number(ctx.param("after")), whole_number(ctx.param("before"))
    read = viewer.forms("mark-read") if show == "new" else ()
    if viewer.seat and read and after is None and before is None:
        after = table.player(viewer.seat).seen
    forwards, grown = after is not None, _GROWTH if ctx.param("open") else 1
    which = {
        "kinds": digest.kinds if digest else ("talk",) * (show == "talk"),
        "without": () if show else ("talk",),
        "set_aside": show == "aside",
    }
    entries = ctx.journal(table, after=after or 0, before=before, backwards=not forwards, **which)
    page, more = await one_page(table, entries, _PAGE * grown, limits.PAGE_CHARACTERS * grown)
    page.sort(key=lambda entry: entry.id)
    if forwards and before and not more:
        more = bool(await anext(ctx.journal(table, after=before - 1, **which), None))
    earlier, later = (bool(after) and not read, more) if forwards else (more, bool(before))

    def link(query: str) -> str:
        return viewer.links.to("story", f"show={show}&{query}" if show else query)

    start = page[0].id - 1 if page and earlier else after or 0
    end = f"&before={page[-1].id + 1}" if page and later else ""
    late, too_many = ([], False) if show or not page else await _late_lines(ctx, table, page)
    told = page if show else [each for each in page if place_of(each) >= page[0].id] + late
    parts = ((each, entry_part(table, each, viewer.links.base)) for each in in_order(told))
    return table_page(
        ctx,
        viewer,
        "story",
        digest=digest,
        show=show,
        rows=[
            Row(part, _put_back(viewer, e)) for e, part in parts if _is_shown(part.passage, show)
        ],
        contents=() if show else await _contents(ctx, viewer),
        rest=viewer.links.to("story", f"show=all&after={late[-1].id}") if too_many else None,
        refresh=link(f"open=yes&after={start}{end}"),
        first=link("after=0") if earlier else None,
        earlier=link(f"before={page[0].id}") if earlier and page else None,
        later=link(f"after={page[-1].id}") if later and page else None,
        read=read if viewer.seat and reading.keeps_unread(table) else (),
        through=page[-1].id if page and later else table.snapshot.entries,
    )


async def _late_lines(
    ctx: RequestContext, table: Table, page: list[Entry]
) -> tuple[list[Entry], bool]:
    """A late line is on the page of its scene's end, wherever it is in the journal."""
    if not any(each.event.kind() in _ENDS for each in page):
        return [], False
    first, last = page[0].id, page[-1].id
    next_end = await anext(ctx.journal(table, after=last, kinds=_ENDS), None)
    later = ctx.journal(table, after=last, before=next_end and next_end.id, kinds=STORY_LINES)
    return await one_page(table, (e async for e in later if first <= place_of(e) <= last), _PAGE)


async def _contents(ctx: RequestContext, viewer: Viewer) -> list[Passage]:
    known = codec.kinds(viewer.table.game)
    kinds = [kind for kind, event in known.items() if event.style in ("chapter", "scene")]
    if not kinds:
        return []
    latest = ctx.journal(viewer.table, backwards=True, kinds=kinds)
    headings, _more = await one_page(viewer.table, latest, limits.CONTENTS)
    return [each for each in passages(viewer.table, headings) if each.text]


async def _found(ctx: RequestContext, viewer: Viewer, wanted: str) -> Response:
    table, count = viewer.table, 0
    finder, latest = Finder(wanted, table.circle), deque[Hit](maxlen=_PAGE)
    async for entry in ctx.journal(table):
        if hit := finder.hit_in(entry):
            latest.append(hit)
            count += 1
    contents = await _contents(ctx, viewer)
    return table_page(
        ctx,
        viewer,
        "found",
        wanted=wanted,
        found=[(table.rules.passage(hit.entry), hit, _above(hit, contents)) for hit in latest],
        count=count,
    )


def _above(hit: Hit, contents: list[Passage]) -> list[str]:
    """Name the chapter and the scene that a hit is in."""
    place = hit.place
    above = [each for each in contents if each.id <= place]
    chapter = [each.text for each in above if each.style == "chapter"][-1:]
    return chapter + [each.text for each in above[-1:] if each.style == "scene"]


def _put_back(viewer: Viewer, entry: Entry) -> Form | None:
    if not (entry.undone and entry.text and isinstance(entry.event, Line)):
        return None
    if entry.seat is None or entry.seat not in viewer.held:
        return None
    [offer] = table_offers(viewer.table, entry.seat, ("put-back",))
    return form_for(offer, entry.seat).but(id=f"put-back-{entry.id}")


def _is_shown(told: Passage, show: str) -> bool:
    """Bookkeeping is left out unless it is asked for, or has words that may need striking."""
    is_bookkeeping = told.style == "aside" and show in ("", "new")
    return bool(told.words or told.struck or (told.text and not is_bookkeeping))


ROUTES = [route("/t/{code}/story", get=story)]
