"""What a page is sent to bring it up to date. `static/js/screen.js` is the other half."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from gloaming.table.model.table import Table
from gloaming.web.rendering import Renderer
from gloaming.web.screens import agreed, feed
from gloaming.web.screens.compose import FEED, compose, steadiness
from gloaming.web.screens.pieces import EMPTY, Hashes, Screen
from gloaming.web.screens.viewer import Viewer

RELOAD = b'{"reload":true}'


class Shown:
    """What one page shows, in just enough detail to tell what it has yet to be sent."""

    __slots__ = ("_hashes", "_renderer", "_steadiness")

    def __init__(self, renderer: Renderer) -> None:
        """It starts as nothing, so that its first frame is the whole screen."""
        self._renderer = renderer
        self._hashes: list[Hashes] = []
        self._steadiness: object = None

    def assume(self, viewer: Viewer) -> None:
        """Take it that the page has this screen already."""
        self._hashes, self._steadiness = compose(viewer).hashes, steadiness(viewer)

    def next_frame(self, viewer: Viewer) -> bytes:
        table, before, self._steadiness = viewer.table, self._steadiness, steadiness(viewer)
        if before is None or before != self._steadiness:
            screen = compose(viewer)
            shown, self._hashes = self._hashes, screen.hashes
            return _frame(self._renderer, table, shown, screen)
        # Only the story has changed, so one frame serves all the table's pages in this language.
        name, version = ("story frame", self._renderer), (table.revision, self._hashes[FEED])
        sent, self._hashes[FEED] = table.memo.get(name, version, self._story_frame, viewer)
        return sent

    def _story_frame(self, viewer: Viewer) -> tuple[bytes, list[Hashes]]:
        """Compare nothing but the feed, so that nothing of this viewer's own can get in."""
        before = agreed.section(viewer)  # The feed's moments follow its own.
        screen = Screen((before, *feed.sections(viewer.table, viewer.links.base)))
        shown = [before.hashes, *self._hashes[FEED]]
        return _frame(self._renderer, viewer.table, shown, screen), screen.hashes[FEED]


def _frame(renderer: Renderer, table: Table, shown: Sequence[Hashes], screen: Screen) -> bytes:
    """Give the pieces to put, each after its neighbour in its slot, and the pieces to drop."""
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
