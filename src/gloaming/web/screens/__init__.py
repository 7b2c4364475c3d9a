"""What each page of a table shows, as pieces. A full page and a live update are made alike."""

from gloaming.web.rendering import Piece
from gloaming.web.screens import around, play
from gloaming.web.screens.chrome import chrome
from gloaming.web.screens.feed import Feed
from gloaming.web.screens.look import Look, Pieces


def compose(look: Look, feed: Feed) -> Pieces:
    pieces = chrome(look)
    if look.page == "screen" or (look.page == "" and not look.held):
        return pieces | around.screen(look) | feed.pieces(look.table)
    match look.page:
        case "":
            pieces |= play.curtain(look) | _main(look) | play.composer(look)
            return pieces | feed.pieces(look.table)
        case "safety" if look.held:
            return pieces | around.safety(look)
        case "table":
            return pieces | play.curtain(look) | around.affairs(look)
    # The other pages are not kept live. They load again if something in them may have been struck.
    return pieces | {"edition": Piece("status", "chrome.edition", (look.table.snapshot.edition,))}


def _main(look: Look) -> Pieces:
    match look.table.snapshot.status:
        case "lobby":
            return around.lobby(look)
        case "finished":
            return around.ending(look)
    return play.play(look)
