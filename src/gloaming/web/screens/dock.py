"""The dock's buttons: one main move, a few others in view, and the rest a tap away."""

from collections.abc import Sequence
from typing import Literal

from gloaming.kit import Value, View, Zone
from gloaming.web.screens.forms import Form, Sheet, element_id
from gloaming.web.screens.pieces import Part, Piece, Pieces

_IN_VIEW, _IN_VIEW_SHARED = 2, 3
"""A phone's one row holds two moves. A shared device has a row more, for its several seats'."""
_BY_EFFORT = ("button", "submit", "sheet")


class Control(Value, frozen=True):
    form: Form
    kind: Literal["button", "sheet", "submit"]
    """It makes its move, opens a sheet to be filled in, or sends a form that is drawn elsewhere."""


class Guidance(Part, frozen=True):
    macro = "dock.guidance"
    text: str
    has_questions: bool


class Questions(Part, frozen=True):
    macro = "dock.questions"
    questions: tuple[str, ...]


class Buttons(Part, frozen=True):
    macro = "dock.buttons"
    main: Control | None
    others: tuple[Control, ...]
    undo: Form | None
    has_more: bool


class MoreSheet(Part, frozen=True):
    macro = "dock.more_sheet"
    controls: tuple[Control, ...]


class Controls(Part, frozen=True):
    macro = "dock.controls"
    controls: tuple[Control, ...]


class HandButton(Part, frozen=True):
    macro = "dock.hand_button"
    title: str
    sheet: str


class FoldedHand(Part, frozen=True):
    macro = "dock.folded_hand"
    zone: Zone
    controls: tuple[Control, ...]


def folded_hand(zone: Zone, controls: tuple[Control, ...]) -> Pieces:
    sheet = element_id("sheet-b", zone.id)
    return sheets(controls) | {
        element_id("b", zone.id): Piece("hand", HandButton(zone.title, sheet)),
        sheet: Piece("sheets", FoldedHand(zone, controls)),
    }


def guidance(view: View, *, asks: bool) -> Pieces:
    """Asking for questions is no move, so nobody else knows who was stuck."""
    questions = view.questions if asks and view.guidance else ()
    shown = {"guidance": Piece("prompt", Guidance(view.guidance, bool(questions)))}
    return shown | {"sheet-stuck": Piece("sheets", Questions(questions))} if questions else shown


def control_for(form: Form) -> Control:
    return Control(form, "sheet" if form.offer.fields or form.confirmation else "button")


def sheets(controls: Sequence[Control]) -> Pieces:
    """A sheet stays where it is wherever its button goes, so what is being typed is never lost."""
    return {
        f"sheet-{form.id}": Piece("sheets", Sheet(form.offer.label, (form,)))
        for form in (control.form for control in controls if control.kind == "sheet")
    }


def buttons(
    controls: Sequence[Control], more: Sequence[Control], undo: Form | None, *, shared: bool
) -> Pieces:
    main = next(
        (each for each in controls if each.form.offer.required and not each.form.owner), None
    )
    rest = sorted((each for each in controls if each is not main), key=_prominence)
    in_view = _IN_VIEW_SHARED if shared else _IN_VIEW - bool(main)
    hidden = (*rest[in_view:], *more)
    pieces = {"buttons": Piece("moves", Buttons(main, tuple(rest[:in_view]), undo, bool(hidden)))}
    if hidden:
        pieces["sheet-more"] = Piece("sheets", MoreSheet(hidden))
    return pieces | sheets((*controls, *more))


def _prominence(control: Control) -> tuple[bool, int, bool]:
    offer = control.form.offer
    return not offer.required, _BY_EFFORT.index(control.kind), offer.lasting
