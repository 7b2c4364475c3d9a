"""A line on the table, for as long as notices are not getting through."""

from gloaming.i18n import _, word_list
from gloaming.table.engine.calls import calls
from gloaming.web.screens.pieces import Piece, Pieces
from gloaming.web.screens.short_alert import ShortAlert
from gloaming.web.screens.viewer import Viewer


def pieces(viewer: Viewer) -> Pieces:
    part = _most_pressing(viewer)
    return {"failing-notices": Piece("alerts", part)} if part else {}


def _most_pressing(viewer: Viewer) -> ShortAlert | None:
    table, snapshot = viewer.table, viewer.table.snapshot
    failing = [player.id for player in snapshot.players if player.push_failure]
    if not (failing or snapshot.webhook_failure):
        return None
    if viewer.only_watches or viewer.page == "notices" or table.status in ("paused", "finished"):
        return None

    page = viewer.links.to("notices")
    if any(seat in failing for seat in viewer.speaks_for):
        return ShortAlert(_("Notices are not reaching this device."), page)
    if snapshot.webhook_failure:
        return ShortAlert(_("Notices are not reaching the table’s chat."), page)
    # Whoever is not being told is unlikely to look. Only these two reasons may name someone.
    awaited = {call.seat for call in calls(table) if call.reason in ("turn", "wanted")}
    if untold := [table.circle.name(seat) for seat in failing if seat in awaited]:
        names = word_list(untold)
        text = _("Notices are not reaching {names}. You could tell them another way.", names=names)
        return ShortAlert(text, None)
    return None
