"""The table while a game is played, made from the game's view and offers."""

from gloaming.kit import Progress, TitleCard, View
from gloaming.table.engine import status
from gloaming.web.screens import circle, dock, last_call, lesson, placing
from gloaming.web.screens.dock import control_for
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces, Section, SharedSection
from gloaming.web.screens.viewer import Viewer


class ProgressPart(Part, frozen=True):
    macro = "middle.progress"
    progress: Progress


class Heading(Part, frozen=True):
    macro = "middle.heading"
    heading: str
    caption: str = ""
    title_card: TitleCard | None = None


class RulesNow(Part, frozen=True):
    macro = "middle.rules_now"
    rules: tuple[str, ...]


def sections(viewer: Viewer, undo: Form | None) -> tuple[Section, ...]:
    """They are kept while the game stands still, so a vote or a line does not make them again."""
    table, snapshot = viewer.table, viewer.table.snapshot
    facts = viewer.page == "people" and table.facts
    asked = (table.hold, snapshot.roll_call, snapshot.lesson, table.lesson_step)
    version = (table.rules.version, asked, viewer.seat, undo, facts)
    return table.memo.get(("play", viewer.device), version, _sections, viewer, undo)


def heading(viewer: Viewer, view: View) -> Pieces:
    progress = view.progress or Progress(viewer.table.title, 0, 0)
    return {
        "where": Piece("progress", ProgressPart(progress)),
        "heading": Piece("stage", Heading(view.heading, view.caption, view.title_card)),
    }


def _sections(viewer: Viewer, undo: Form | None) -> tuple[Section, ...]:
    table, view = viewer.table, status.view(viewer.table, viewer.seat)
    shared = (view.progress, view.heading, view.caption, view.title_card, view.rules, table.title)
    middle = table.memo.get("middle", shared, _middle, viewer, view)
    placed = placing.place(viewer, view)
    pieces = circle.pieces(viewer, view, placed.on_people)
    pieces |= lesson.pieces(viewer) or dock.guidance(view, asks=not viewer.only_watches)

    controls = [*map(control_for, last_call.answers(viewer)), *placed.controls]
    more = [*placed.more]
    for form in _covers(viewer):
        (more if form.offer.place else controls).append(control_for(form))
    controls += lesson.controls(viewer)
    buttons = dock.buttons(controls, more, undo, shared=viewer.is_shared)
    return middle, Section(pieces), placed.item_sheets, placed.blocks, Section(buttons)


def _middle(viewer: Viewer, view: View) -> Section:
    return SharedSection(
        heading(viewer, view) | {"rules-now": Piece("guide", RulesNow(view.rules))}
    )


def _covers(viewer: Viewer) -> tuple[Form, ...]:
    """Give the moves that are made for someone else."""
    return () if viewer.only_watches or viewer.seat is None else viewer.forms("cover", "end-for")
