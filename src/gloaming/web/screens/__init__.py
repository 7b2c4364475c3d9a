"""What each page of a table shows, as pieces. A full page and a live update are made alike."""

from gloaming.table.engine.moves import KeyedOffer
from gloaming.web.rendering import Piece
from gloaming.web.screens import around, shared_device, writing
from gloaming.web.screens.alerts import chrome
from gloaming.web.screens.memory import Memory
from gloaming.web.screens.viewer import Screen, Viewer


def compose(viewer: Viewer, memory: Memory) -> Screen:
    pieces = chrome(viewer)
    if viewer.page == "screen" or (viewer.page == "" and not viewer.held):
        shared = Screen.of(pieces | around.screen(viewer))
        return shared if viewer.table.state is None else shared.then(memory.feed(viewer.table))
    match viewer.page:
        case "":
            return Screen.of(pieces | shared_device.curtain(viewer)).then(*_main(viewer, memory))
        case "safety" if viewer.held:
            return Screen.of(pieces | around.safety(viewer))
        case "table":
            return Screen.of(pieces | shared_device.curtain(viewer) | around.affairs(viewer))
    if not _shows_words(viewer):
        return Screen.of(pieces)
    # These pages are not kept live. They load again if something in them may have been struck.
    edition = Piece("status", "chrome.edition", (viewer.table.snapshot.edition,))
    return Screen.of(pieces | {"edition": edition})


def _shows_words(viewer: Viewer) -> bool:
    return viewer.page in ("story", "entry") or (
        viewer.page == "cards" and viewer.table.state is not None
    )


def _main(viewer: Viewer, memory: Memory) -> tuple[Screen, ...]:
    table = viewer.table
    own: tuple[KeyedOffer, ...] = ()
    if table.snapshot.status == "lobby":
        main = Screen.of(around.lobby(viewer))
    elif table.snapshot.status == "finished":
        main = Screen.of(around.ending(viewer))
    else:
        # A mis-tap is put right where it was made. Other undoing waits under the story.
        makers = (viewer.seat,) if viewer.seat else viewer.held
        own = next(filter(None, (shared_device.own_undo(table, seat) for seat in makers)), ())
        main = memory.game(viewer, own)
    undo = () if own else viewer.offers("undo")
    return main, Screen.of(writing.composer(viewer, undo)), memory.feed(table)
