"""Puts together the screen of whichever page a viewer has open."""

from gloaming.table.engine.offers import KeyedOffer
from gloaming.table.engine.shared_device import own_undo
from gloaming.web.screens import (
    alerts,
    ending,
    lobby,
    play,
    safety,
    settings,
    shared_device,
    shared_screen,
    story,
)
from gloaming.web.screens.pieces import Piece, Screen
from gloaming.web.screens.viewer import Viewer


def compose(viewer: Viewer) -> Screen:
    table, pieces = viewer.table, alerts.pieces(viewer)
    if viewer.page == "screen" or (viewer.page == "" and not viewer.held):
        shared = Screen.of(pieces | shared_screen.pieces(viewer))
        return shared if table.state is None else shared.then(story.feed(table))
    match viewer.page:
        case "":
            return Screen.of(pieces | shared_device.curtain(viewer)).then(*_main_page(viewer))
        case "safety" if viewer.held:
            return Screen.of(pieces | safety.pieces(viewer))
        case "table":
            return Screen.of(pieces | shared_device.curtain(viewer) | settings.pieces(viewer))
    if viewer.page in ("story", "entry") or (viewer.page == "cards" and table.state is not None):
        # These pages are not kept live. They load again if something in them may have been struck.
        pieces["edition"] = Piece("status", story.Edition(table.snapshot.edition))
    return Screen.of(pieces)


def _main_page(viewer: Viewer) -> tuple[Screen, ...]:
    table = viewer.table
    own: tuple[KeyedOffer, ...] = ()
    if table.snapshot.status == "lobby":
        main = Screen.of(lobby.pieces(viewer))
    elif table.snapshot.status == "finished":
        main = Screen.of(ending.pieces(viewer))
    else:
        # One's own step is undone where it was made. Any other undo is offered under the story.
        makers = (viewer.seat,) if viewer.seat else viewer.held
        own = next(filter(None, (own_undo(table, seat) for seat in makers)), ())
        main = play.screen(viewer, own)
    undo = () if own else viewer.offers("undo")
    return main, Screen.of(story.composer(viewer, undo)), story.feed(table)
