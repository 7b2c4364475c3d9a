"""The parts of a table's screens that most moves leave as they were."""

from gloaming.kit import Circle
from gloaming.table.engine.moves import KeyedOffer
from gloaming.table.model.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens import play
from gloaming.web.screens.viewer import Screen, Viewer


class Memory:
    """It only saves work: a fresh one gives the same screens."""

    def __init__(self) -> None:
        self._revision = -1
        self._wording: tuple[int, Circle] | None = None
        self._feed = Screen.of({})
        self._games: dict[object, tuple[object, Screen]] = {}

    def game(self, viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Screen:
        """A line of the story leaves the game as it was."""
        table, who = viewer.table, (viewer.seat, viewer.held, viewer.links)
        moment = (table.rules, table.hold, table.snapshot.roll_call, undo)
        if who not in self._games or self._games[who][0] != moment:
            self._games[who] = moment, Screen.of(play.play(viewer, undo))
        return self._games[who][1]

    def feed(self, table: Table) -> Screen:
        """Word each entry once, and all again only when a name or the past has changed."""
        if table.revision == self._revision:
            return self._feed
        wording = (table.snapshot.edition, table.circle)
        known = self._feed if wording == self._wording else Screen.of({})
        self._revision, self._wording, self._feed = table.revision, wording, Screen.of({})
        pieces, marks = self._feed
        for entry in table.recent:
            name = f"e{entry.id}"
            if name in known.pieces:
                pieces[name], marks[name] = known.pieces[name], known.marks[name]
            elif (passage := table.rules.passage(entry)).text or passage.words or passage.struck:
                pieces[name] = Piece("feed", "story.passage", (passage,))
                marks[name] = hash(pieces[name])
        return self._feed
