"""The check-in: a game holds still until everyone has said that they are ready to go on."""

from gloaming.i18n import _
from gloaming.kit import Choice, Offer, Pick
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import RollCall

_HOW = Pick("how", (Choice("ready", _("I am ready")), Choice("gently", _("Go on, but gently"))))


def offer(call: RollCall) -> Offer:
    hint = _("Nobody is told which you chose. If you would rather not go on, press Pause.")
    return Offer("ready", _("How are you?"), (_HOW,), True, str(call.id), hint, instant=True)


def settle(draft: Draft, call: RollCall) -> None:
    table = draft.table
    if table.hold == "check-in" and table.present and not table.unheard:
        draft.update(roll_call=None, gently=call.gently)
        draft.record(events.CheckedIn(call.gently))
