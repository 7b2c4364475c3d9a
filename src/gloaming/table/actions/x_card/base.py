"""What every kind of strike shares."""

from gloaming.i18n import _
from gloaming.table.model import events
from gloaming.table.model.draft import Draft

FOR_GOOD = _("This pauses the table and erases it for good. Nobody is told who did it.")
WITH_MENTIONS = _("Strike it, and take it out of what mentions it")


def record_strike(draft: Draft) -> None:
    draft.record(events.Struck())
    draft.update(struck=draft.table.snapshot.struck + 1)
    draft.new_edition()
    draft.erases = True
