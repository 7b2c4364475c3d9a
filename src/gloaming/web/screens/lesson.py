"""A lesson's step, which takes the place of the game's own guidance."""

from gloaming.i18n import _
from gloaming.kit import LEARNER
from gloaming.table.engine import status
from gloaming.table.model import lessons
from gloaming.web.screens.dock import Control, control_for
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer

_WATCH = _("The stand-ins take their turns. They tell no story, so it is quick.")
_PAUSED = _("This is what everyone sees in a pause. After ten seconds, anyone can resume.")


class StepPart(Part, frozen=True):
    macro = "lesson.step"
    name: str
    place: tuple[int, int] | None
    """Its number, out of how many."""
    text: str
    example: str = ""
    skip: tuple[Form, ...] = ()


class ToSafety(Part, frozen=True):
    macro = "lesson.to_safety"
    address: str


class Introduction(Part, frozen=True):
    macro = "lesson.introduction"
    title: str
    paragraphs: tuple[str, ...]


class AtTheXCard(Part, frozen=True):
    macro = "lesson.at_the_x_card"
    forms: tuple[Form, ...]


class WaysOn(Part, frozen=True):
    macro = "lesson.ways_on"
    forms: tuple[Form, ...]
    real_table: str


class AtTheEnd(WaysOn, frozen=True):
    macro = "lesson.at_the_end"


def is_introducing(viewer: Viewer) -> bool:
    return viewer.seat == LEARNER and viewer.table.lesson_step is lessons.INTRODUCTION


def real_table(viewer: Viewer) -> str:
    """Give the address at which this game is played with friends."""
    snapshot = viewer.table.snapshot
    listed = snapshot.way_back.startswith("/games/")
    return _root(viewer) + (snapshot.way_back if listed else f"/games/{snapshot.game}")


def own_table(viewer: Viewer) -> str:
    """Give the table whose cards are being tried, if any, and only to whoever came from it."""
    way_back = viewer.table.snapshot.way_back
    return _root(viewer) + way_back if way_back.startswith("/t/") and LEARNER in viewer.held else ""


def _root(viewer: Viewer) -> str:
    return viewer.links.base.removesuffix(f"/t/{viewer.table.code}")


def pieces(viewer: Viewer) -> Pieces:
    table, step = viewer.table, viewer.table.lesson_step
    if table.lesson is None or viewer.seat != LEARNER:
        return {}
    if step is None and LEARNER in table.awaited_by_game:  # They have strayed, as into a trade.
        part = StepPart("own-move", None, status.view(table, LEARNER).guidance)
    elif step is None or table.hold:
        part = StepPart("", None, _PAUSED if table.snapshot.paused else _WATCH)
    else:
        steps = lessons.all_steps(table.lesson)
        skip = tuple(form for form in viewer.forms("lesson") if not form.offer.required)
        place = (steps.index(step) + 1, len(steps))
        part = StepPart(step.name, place, step.text, step.example, skip)
    # Each step is a new piece, so that it is announced.
    shown = {f"lesson-{part.name or table.hold or 'watch'}": Piece("prompt", part)}
    ways_on = viewer.forms("free-play"), real_table(viewer)
    if part.name == lessons.OVER.name:
        return shown | {"lesson-moves": Piece("moves", AtTheEnd(*ways_on))}
    if part.name == lessons.X_CARD.name:
        shown["lesson-moves"] = Piece("moves", ToSafety(viewer.links.to("safety")))
    if part.name == lessons.INTRODUCTION.name:
        about = table.about
        shown["introduction"] = Piece("alerts", Introduction(about.title, about.introduction))
    return shown | {"sheet-lesson": Piece("sheets", WaysOn(*ways_on))}


def controls(viewer: Viewer) -> list[Control]:
    """The step at the X-card is gone past in its drawer."""
    if viewer.table.lesson_step in (None, lessons.X_CARD):
        return []
    return [control_for(form) for form in viewer.forms("lesson") if form.offer.required]


def at_the_x_card(viewer: Viewer) -> Pieces:
    if viewer.seat != LEARNER or viewer.table.lesson_step is not lessons.X_CARD:
        return {}
    return {"lesson-in-safety": Piece("safety", AtTheXCard(viewer.forms("lesson")))}
