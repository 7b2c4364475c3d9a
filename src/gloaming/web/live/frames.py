"""What a page is sent to bring it up to date. `static/js/screen.js` is the other half."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from gloaming.table.model.table import Table
from gloaming.web.rendering import Renderer
from gloaming.web.screens.pieces import EMPTY, Hashes, Screen

RELOAD = b'{"reload":true}'


def frame(renderer: Renderer, table: Table, shown: Sequence[Hashes], screen: Screen) -> bytes:
    """Give the pieces to put, each after its neighbour in its slot, and the pieces to drop.

    `shown` is of the screen that the page has. If it is empty, the page is sent the whole.
    """
    put, drop = [], set[str]()
    for hashes, section in zip_longest(shown, screen):
        if section is None:
            drop.update(hashes.names)
        elif section.hashes is not hashes:
            changes = section.changes_since(hashes or EMPTY.hashes)
            drop.update(changes.drop)
            for name, piece, after in changes.put:
                after = after or screen.last_before(section, piece.slot)
                put.append((piece.slot, name, after, renderer.piece(name, piece.part)))
    if drop:  # A piece may have changed its section.
        drop.difference_update([each[1] for each in put])
    message = {
        "revision": table.revision,
        "edition": table.snapshot.edition,
        "whole": not shown,
        "put": put,
        "drop": sorted(drop),
    }
    return msgspec.json.encode(message)
