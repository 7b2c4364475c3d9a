"""What a page is sent to bring it up to date. `static/js/screen.js` is the other half."""

import msgspec

from gloaming.table.model.table import Table
from gloaming.web.rendering import Renderer
from gloaming.web.screens.pieces import Hashes, Screen

RELOAD = '{"reload":true}'


def frame(renderer: Renderer, table: Table, shown: Hashes | None, screen: Screen) -> str:
    """Give the pieces to put, each after its neighbour in its slot, and the pieces to drop."""
    pieces, hashes = screen
    known = shown or {}
    names = [*pieces]
    put = []
    for place in sorted(names.index(name) for name, _ in hashes.items() - known.items()):
        name, (slot, part, _) = names[place], pieces[names[place]]
        while place and pieces[names[place - 1]].slot != slot:
            place -= 1
        after = names[place - 1] if place else None
        put.append((slot, name, after, renderer.piece(name, part)))
    message = {
        "revision": table.revision,
        "edition": table.snapshot.edition,
        "whole": shown is None,
        "put": put,
        "drop": sorted(known.keys() - hashes.keys()),
    }
    return msgspec.json.encode(message).decode()
