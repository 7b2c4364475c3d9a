"""The latest of the story, which is the same for everyone at a table."""

from gloaming.kit import Circle
from gloaming.table.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens.look import Pieces


class Feed:
    """Words each entry once, and all of them again only when a name or the past has changed."""

    def __init__(self) -> None:
        self._revision = -1
        self._wording: tuple[int, Circle] | None = None
        self._pieces: Pieces = {}

    def pieces(self, table: Table) -> Pieces:
        if table.revision == self._revision:
            return self._pieces
        wording = (table.snapshot.edition, table.circle)
        known = self._pieces if wording == self._wording else {}
        self._revision, self._wording, self._pieces = table.revision, wording, {}
        for entry in table.recent:
            name = f"e{entry.id}"
            if name in known:
                self._pieces[name] = known[name]
            elif (passage := table.board.passage(entry)).text or passage.words or passage.struck:
                self._pieces[name] = Piece("feed", "story.passage", (passage,))
        return self._pieces
