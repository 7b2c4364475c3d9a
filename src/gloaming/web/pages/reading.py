"""Reading back: the whole story a page at a time, a digest of it, and one entry by itself."""

from starlette.responses import Response

from gloaming.kit import Digest
from gloaming.kit.journal import Passage
from gloaming.table import outlook
from gloaming.table.events import Line
from gloaming.table.forms import whole_number
from gloaming.table.refusal import NotFound
from gloaming.web.pages.looking import admitted, seated, table_page
from gloaming.web.routing import route
from gloaming.web.visit import Visit

_PAGE = 100


async def story(visit: Visit) -> Response:
    look = await admitted(visit, "story")
    table, show = look.table, visit.param("show")
    blocks = outlook.view(table, None).blocks
    digest = next((b for b in blocks if isinstance(b, Digest) and b.id == show), None)
    show = show if digest or show in ("all", "aside") else ""

    after, before = whole_number(visit.param("after")), whole_number(visit.param("before"))
    forwards = after is not None
    entries = await visit.site.tables.entries(
        table,
        after=after or 0,
        before=None if forwards else before or table.snapshot.entries + 1,
        count=_PAGE + 1,
        kinds=digest.kinds if digest else (),
        set_aside=show == "aside",
    )
    more = len(entries) > _PAGE
    entries = entries[:_PAGE] if forwards else entries[-_PAGE:]
    earlier, later = (bool(after), more) if forwards else (more, bool(before))

    def link(query: str) -> str:
        return look.links.to("story", f"show={show}&{query}" if show else query)

    passages = ((entry, table.board.passage(entry)) for entry in entries)
    return table_page(
        visit,
        look,
        "story",
        digest=digest,
        show=show,
        entries=[(entry, told) for entry, told in passages if _is_shown(told, show)],
        first=link("after=0") if earlier else None,
        earlier=link(f"before={entries[0].id}") if earlier and entries else None,
        later=link(f"after={entries[-1].id}") if later and entries else None,
    )


def _is_shown(told: Passage, show: str) -> bool:
    """Bookkeeping is left out unless it is asked for, or has words that may need striking."""
    return bool(told.words or told.struck or (told.text and (show or told.style != "aside")))


async def one_entry(visit: Visit) -> Response:
    look = await seated(visit, "entry")
    table, asked = look.table, visit.param("entry")
    number = (
        table.player(look.seat).last_line if asked == "mine" and look.seat else whole_number(asked)
    )
    entry = await visit.site.tables.entry(table, number)
    if entry is None or entry.text is None:
        raise NotFound("no-words", "Those words are no longer in the story.")
    mine = isinstance(entry.event, Line) and entry.seat == look.seat and not entry.undone
    return table_page(
        visit,
        look,
        "entry",
        passage=table.board.passage(entry),
        correct=look.offers("correct") if mine else (),
        strike=look.anyones("strike"),
    )


ROUTES = [route("/t/{code}/story", get=story), route("/t/{code}/entry", get=one_entry)]
