"""Puts together the screen of whichever page a viewer has open."""

from gloaming.table.actions import undo
from gloaming.table.engine.shared_device import own_undo
from gloaming.web.screens import (
    agreed,
    alerts,
    composer,
    ending,
    evening,
    feed,
    last_call,
    lesson,
    lobby,
    play,
    recap,
    safety,
    settings,
    shared_device,
    story,
)
from gloaming.web.screens.forms import Form, form_for
from gloaming.web.screens.pieces import Pieces, Screen, Section
from gloaming.web.screens.situation import situation
from gloaming.web.screens.viewer import TABLE_PAGES, Viewer

FEED = slice(-2, None)
"""Where `feed.sections` are in any screen that has `steadiness`, as a lesson's never has."""
_STEADY_PAGES = frozenset(TABLE_PAGES) - {"people", "safety", "table"}
"""The three that are left out change with every line, and are sent only while they are open."""


def compose(viewer: Viewer) -> Screen:
    table = viewer.table
    if viewer.page not in TABLE_PAGES:
        return Screen(
            [Section(alerts.pieces(viewer) | last_call.pieces(viewer) | _edition(viewer))]
        )
    if steady := _version(viewer):
        name = ("around the story", viewer.device)
        around = table.memo.get(name, steady, _around_the_story, viewer)
    else:
        around = _around_the_story(viewer)
    # The first moment would cover the introduction.
    told = () if lesson.is_introducing(viewer) else feed.sections(table, viewer.links.base)
    return Screen((composer.last_line(viewer), *around, *told))


def steadiness(viewer: Viewer) -> object | None:
    """Give a value that stays equal while a screen changes in nothing but its `FEED`."""
    version, seat = _version(viewer), viewer.seat
    return version and (version, seat and viewer.table.player(seat).has_written)


def _version(viewer: Viewer) -> object | None:
    if viewer.page in _STEADY_PAGES and (steady := situation(viewer.table)):
        return steady, viewer.seat, undo.bearing_of_lines(viewer.table, viewer.held)
    return None


def _edition(viewer: Viewer) -> Pieces:
    table, page = viewer.table, viewer.page
    if page in ("story", "entry", "book") or (page == "cards" and table.state is not None):
        return story.edition(table, follows_lines=page in ("story", "book"))
    return {}


def _around_the_story(viewer: Viewer) -> tuple[Section, ...]:
    table, own_step = viewer.table, _own_undo(viewer)
    pieces, kept = alerts.pieces(viewer), [story.layout(table)]
    if table.snapshot.status == "playing":
        kept += play.sections(viewer, own_step)
        pieces |= evening.pieces(viewer)
    else:
        kept.append(Section((lobby if table.state is None else ending).pieces(viewer)))
    if not viewer.only_watches:
        kept.append(composer.boxes(viewer))
        pieces |= shared_device.hand_over(viewer)
        # One's own step is undone in the dock. Any other undo is offered under the story.
        pieces |= composer.tools(viewer, offers_undo=not own_step) | recap.pieces(viewer)
        if viewer.page == "safety":
            pieces |= lesson.at_the_x_card(viewer) | safety.pieces(viewer)
        elif viewer.page == "table":
            pieces |= settings.pieces(viewer)
    pieces |= last_call.pieces(viewer)
    if not lesson.is_introducing(viewer):
        kept.append(agreed.section(viewer))
    return Section(pieces), *kept


def _own_undo(viewer: Viewer) -> Form | None:
    """On a shared device, anyone's last step can be undone without going back to their seat."""
    if viewer.only_watches or viewer.table.snapshot.status != "playing":
        return None
    for seat in viewer.held:
        for each in own_undo(viewer.table, seat):
            return form_for(each, seat if viewer.is_shared else "")
    return None
