"""What each page of a table shows, as pieces. A full page and a live update are made alike."""

from gloaming.table.moves import Open
from gloaming.web.rendering import Piece
from gloaming.web.screens import around, sharing, writing
from gloaming.web.screens.chrome import chrome
from gloaming.web.screens.look import Look, Screen
from gloaming.web.screens.memory import Memory


def compose(look: Look, memory: Memory) -> Screen:
    pieces = chrome(look)
    if look.page == "screen" or (look.page == "" and not look.held):
        shared = Screen.of(pieces | around.screen(look))
        return shared if look.table.state is None else shared.then(memory.feed(look.table))
    match look.page:
        case "":
            return Screen.of(pieces | sharing.curtain(look)).then(*_main(look, memory))
        case "safety" if look.held:
            return Screen.of(pieces | around.safety(look))
        case "table":
            return Screen.of(pieces | sharing.curtain(look) | around.affairs(look))
    if not _shows_words(look):
        return Screen.of(pieces)
    # These pages are not kept live. They load again if something in them may have been struck.
    edition = Piece("status", "chrome.edition", (look.table.snapshot.edition,))
    return Screen.of(pieces | {"edition": edition})


def _shows_words(look: Look) -> bool:
    return look.page in ("story", "entry") or (
        look.page == "cards" and look.table.state is not None
    )


def _main(look: Look, memory: Memory) -> tuple[Screen, ...]:
    table = look.table
    own: tuple[Open, ...] = ()
    if table.snapshot.status == "lobby":
        main = Screen.of(around.lobby(look))
    elif table.snapshot.status == "finished":
        main = Screen.of(around.ending(look))
    else:
        # A mis-tap is put right where it was made. Other undoing waits under the story.
        makers = (look.seat,) if look.seat else look.held
        own = next(filter(None, (sharing.own_undo(table, seat) for seat in makers)), ())
        main = memory.game(look, own)
    undo = () if own else look.offers("undo")
    return main, Screen.of(writing.composer(look, undo)), memory.feed(table)
