"""Puts together the screen of whichever page a viewer has open."""

from gloaming.table.engine.shared_device import own_undo
from gloaming.web.screens import (
    agreed,
    alerts,
    composer,
    ending,
    evening,
    feed,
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

_DRAWERS_THAT_FOLLOW_LINES = ("people", "safety", "table")
"""What is in these changes with every line, so it is sent only while they are open."""


def compose(viewer: Viewer) -> Screen:
    table = viewer.table
    if viewer.page not in TABLE_PAGES:
        return Screen([Section(alerts.pieces(viewer) | _edition(viewer))])
    if viewer.page in _DRAWERS_THAT_FOLLOW_LINES or not (steady := situation(table)):
        around = _around_the_story(viewer)
    else:
        name, seat = ("around the story", viewer.device), viewer.seat
        version = (steady, seat, seat and table.player(seat).has_written)
        around = table.memo.get(name, version, _around_the_story, viewer)
    if lesson.is_introducing(viewer):  # The first moment would cover the introduction.
        return Screen(around)
    return Screen((*around, *feed.sections(table, viewer.links.base)))


def _edition(viewer: Viewer) -> Pieces:
    table, page = viewer.table, viewer.page
    if page in ("story", "entry", "book") or (page == "cards" and table.state is not None):
        return story.edition(table, follows_lines=page in ("story", "book"))
    return {}


def _around_the_story(viewer: Viewer) -> tuple[Section, ...]:
    table, undo = viewer.table, _own_undo(viewer)
    pieces, kept = alerts.pieces(viewer), [story.layout(table)]
    if table.snapshot.status == "playing":
        kept += play.sections(viewer, undo)
        pieces |= evening.pieces(viewer)
    else:
        kept.append(Section((lobby if table.state is None else ending).pieces(viewer)))
    if not viewer.only_watches:
        kept.append(composer.boxes(viewer))
        pieces |= shared_device.hand_over(viewer)
        # One's own step is undone in the dock. Any other undo is offered under the story.
        pieces |= composer.tools(viewer, offers_undo=not undo) | recap.pieces(viewer)
        if viewer.page == "safety":
            pieces |= lesson.at_the_x_card(viewer) | safety.pieces(viewer)
        elif viewer.page == "table":
            pieces |= settings.pieces(viewer)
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
