"""What a page is sent to bring it up to date. `static/js/screen.js` is the other half."""

import msgspec

from gloaming.table.model.table import Table
from gloaming.web.rendering import Renderer
from gloaming.web.screens.viewer import Marks, Screen

RELOAD = '{"reload":true}'


def frame(renderer: Renderer, table: Table, shown: Marks | None, screen: Screen) -> str:
    """Give the pieces to put, each after its neighbour in its slot, and the pieces to drop."""
    pieces, marks = screen
    known = shown or {}
    names = [*pieces]
    put = []
    for place in sorted(names.index(name) for name, _ in marks.items() - known.items()):
        name, piece = names[place], pieces[names[place]]
        while place and pieces[names[place - 1]].slot != piece.slot:
            place -= 1
        after = names[place - 1] if place else None
        put.append((piece.slot, name, after, renderer.piece(name, piece)))
    drop = sorted(known.keys() - marks.keys())
    message = {
        "revision": table.revision,
        "edition": table.snapshot.edition,
        "whole": shown is None,
        "put": put,
        "drop": drop,
    }
    return msgspec.json.encode(message).decode()
