"""A change to a table while it is being made. Nothing in it is real until it is committed."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gloaming import limits
from gloaming.kit import Changes, Event, Seat
from gloaming.table.model import events
from gloaming.table.model.refusal import Conflict
from gloaming.table.model.snapshot import Entry, Knock, Motion, Player, Snapshot, Step
from gloaming.table.model.table import RECENT, Table


class Span(NamedTuple):
    """Entries to set aside: all from `first` to `last`, or only those of some kinds."""

    first: int
    last: int
    kinds: tuple[str, ...] | None = None


@dataclass(eq=False)
class Draft:
    before: Table
    named: Entry | None = None
    """The entry that the move names, fetched beforehand."""
    table: Table = field(init=False)
    entries: list[Entry] = field(default_factory=list)
    step: Step | None = None
    retexted: dict[int, str | None] = field(default_factory=dict)
    """New words for old entries. `None` strikes them."""
    set_aside: list[Span] = field(default_factory=list)
    erases: bool = False
    """Words have been removed, and must leave the database's files too."""
    deletes: bool = False
    sequel: Table | None = None
    receipt: str | None = None
    link: tuple[str, str] | None = None
    """The kind and the secret of a link just made. Only its maker is told."""

    def __post_init__(self) -> None:
        self.table = self.before

    @property
    def changed(self) -> bool:
        return self.table is not self.before or self.deletes

    @property
    def rewrites(self) -> bool:
        """The past has changed, so the table's recent entries must be read again."""
        return bool(self.retexted or self.set_aside)

    def evolve(self, **changes: Changes[Table]) -> None:
        self.table = replace(self.table, revision=self.before.revision + 1, **changes)  # type: ignore[arg-type]

    def update(self, **changes: Changes[Snapshot]) -> None:
        self.evolve(snapshot=self.table.snapshot.but(**changes))

    def update_player(self, seat: Seat, **changes: Changes[Player]) -> None:
        self.evolve(snapshot=self.table.snapshot.with_player(seat, **changes))

    def new_edition(self) -> None:
        self.update(edition=self.table.snapshot.edition + 1)

    def record(self, event: Event, by: Seat | None = None, text: str | None = None) -> Entry:
        table = self.table
        entry = Entry(table.snapshot.entries + 1, event, by, text)
        self.entries.append(entry)
        kept = text and not isinstance(event, events.Line)
        self.evolve(
            snapshot=table.snapshot.but(entries=entry.id),
            recent=(*table.recent[1 - RECENT :], entry),
            texts={**table.texts, entry.id: text} if kept else table.texts,
        )
        return entry

    def seal(self) -> None:
        """Put everything so far beyond undo."""
        self.step = None
        self.evolve(snapshot=self.table.snapshot.but(undo=()), step=None)

    def propose(
        self,
        question: str,
        by: Seat | None,
        subject: Seat | None = None,
        about: str = "",
        knock: Knock | None = None,
    ) -> None:
        """Open a vote. Asking for what is already being voted on is a vote for it."""
        motions = self.table.snapshot.motions
        yes = (by,) if by else ()
        for each in motions:
            if (each.question, each.subject, each.about, each.knock) == (
                question,
                subject,
                about,
                knock,
            ):
                if by and by not in each.yes:
                    joined = each.but(yes=(*each.yes, by), no=tuple(s for s in each.no if s != by))
                    self.update(motions=tuple(joined if m is each else m for m in motions))
                return
        if len(motions) >= limits.OPEN_VOTES:
            raise Conflict("too-many-votes", "The table must finish some of its open votes first.")
        entry = self.record(events.VoteCalled(question), by)
        now = int(self.table.env.now())
        self.update(
            motions=(*motions, Motion(entry.id, question, now, by, subject, about, knock, yes))
        )
