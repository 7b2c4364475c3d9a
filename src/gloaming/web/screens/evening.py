"""How the table stands for time, and the story so far when it comes back after a break."""

from gloaming.i18n import _, duration, joined
from gloaming.kit import Digest, Item, Register
from gloaming.kit.pictures import Picture
from gloaming.table.actions import sittings, timekeeping
from gloaming.table.engine import status
from gloaming.table.model.passage import Passage
from gloaming.web.screens.blocks import facts_in
from gloaming.web.screens.forms import Form, Sheet
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer

_FACTS, _LAST_LINES = 4, 3


class Standing(Part, frozen=True):
    macro = "evening.standing"
    text: str
    can_shorten: bool


class StorySoFar(Part, frozen=True):
    macro = "evening.story_so_far"
    where: str
    picture: Picture | None
    people: tuple[Item, ...]
    facts: tuple[Passage, ...]
    last: tuple[Passage, ...]
    story_address: str
    forms: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    return _standing(viewer) | _story_so_far(viewer)


def _standing(viewer: Viewer) -> Pieces:
    over = timekeeping.overrun(viewer.table)
    if over is None:
        return {}
    if over < timekeeping.GRACE:
        return {"standing": Piece("status", Standing(_("At this pace we finish in time."), False))}
    text = _("At this pace we run about {time} over.", time=duration(over))
    forms = () if viewer.only_watches else viewer.device_forms("shorten")
    shown = {"standing": Piece("status", Standing(text, bool(forms)))}
    for form in forms:  # The Table drawer has the same form, under its usual id.
        shown["sheet-shorten"] = Piece("sheets", Sheet(form.offer.label, (form.but(id="in-time"),)))
    return shown


def _story_so_far(viewer: Viewer) -> Pieces:
    table = viewer.table
    if not (sittings.is_resting(table) or table.snapshot.sitting.number):
        return {}
    forms = () if viewer.only_watches else viewer.device_forms("catch-up")
    if not (sittings.is_gathering(table) if viewer.only_watches else forms):
        return {}
    view = status.view(table, None)
    progress = view.progress
    where = joined((progress.title, progress.detail or view.heading), ": ") if progress else ""
    cast = next((each for each in table.rules.appendix if isinstance(each, Register)), None)
    digests = (block for block in view.blocks if isinstance(block, Digest))
    facts = [each for digest in digests for each in facts_in(table, digest)][-_FACTS:]
    told = (table.rules.passage(entry) for entry in table.recent)
    story = [p for p in told if p.style not in ("aside", "talk") and (p.text or p.words)]
    last = [each.but(cards=()) for each in story if each not in facts][-_LAST_LINES:]
    part = StorySoFar(
        where or view.heading,
        cast.picture if cast else None,
        tuple(item.but(cards=()) for item in cast.items) if cast else (),
        tuple(facts),
        tuple(last),
        viewer.links.to("story"),
        forms,
    )
    return {"so-far": Piece("alerts", part)}
