"""An alert of one sentence, which may lead to a page."""

from gloaming.web.screens.pieces import Part


class ShortAlert(Part, frozen=True):
    macro = "alerts.short_alert"
    text: str
    address: str | None
    """Of the page that says more. `None` if there is nothing for this player to do."""
