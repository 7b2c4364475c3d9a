"""A table's screens, without a server."""

from gloaming.web.screens.viewer import Links, Viewer


def viewer(table, seat, page="", held=None):
    """Look from a device that holds one seat, several, or with `None`, none."""
    held = held or ((seat,) if seat else ())
    return Viewer(table, page, held, seat, Links("/t/CODE"), "/t/CODE")


def every_viewer(table):
    """Each seat's own device, a spectator, and one device that holds every seat."""
    seats = table.circle.seats
    yield from (viewer(table, seat) for seat in (None, *seats))
    for seat in seats[:1]:
        yield from (viewer(table, seat, page) for page in ("safety", "table"))
        yield from (viewer(table, shown, held=seats) for shown in (None, seat))
