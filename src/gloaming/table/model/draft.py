"""A change while it is being made, with the methods that actions make it by."""

from collections.abc import Callable

from gloaming import limits
from gloaming.i18n import _
from gloaming.kit import Changes, Event, SceneEnded, Seat
from gloaming.table.model import events
from gloaming.table.model.change import Change
from gloaming.table.model.mentions import Search
from gloaming.table.model.refusal import Conflict
from gloaming.table.model.snapshot import Entry, Knock, Motion, Player, Snapshot
from gloaming.table.model.table import FACT_KINDS, FACTS, RECENT, REMARKS, Table


class Draft(Change):
    """It starts as no change at all. If anything raises, it is simply thrown away."""

    def __init__(
        self,
        table: Table,
        named_entry: Entry | None = None,
        search: Search | None = None,
        utc_offset: int = 0,
    ) -> None:
        super().__init__(before=table, table=table)
        self.named_entry = named_entry
        """The journal entry that the move refers to, which its caller has fetched."""
        self.search = search
        """What its caller has found in the story, if the move needs that."""
        self.utc_offset = utc_offset

    def update_table(self, **changes: Changes[Table]) -> None:
        """Change fields of the table. However often that is done, it gains one revision."""
        self.table = self.table.but(revision=self.before.revision + 1, **changes)

    def update(self, **changes: Changes[Snapshot]) -> None:
        self.update_table(snapshot=self.table.snapshot.but(**changes))

    def update_player(self, seat: Seat, **changes: Changes[Player]) -> None:
        self.update_table(snapshot=self.table.snapshot.with_player(seat, **changes))

    def new_edition(self) -> None:
        """Tell pages that something already in the story has changed."""
        self.update(edition=self.table.snapshot.edition + 1)

    def record(self, event: Event, by: Seat | None = None, text: str | None = None) -> Entry:
        table = self.table
        entry = Entry(table.snapshot.entries + 1, event, by, text)
        self.entries.append(entry)
        # The state may refer to typed text by its entry's id, but never to a line of the story.
        kept = {} if not text or isinstance(event, events.Line) else {entry.id: text}
        if kept:
            _check_room_for_notes(table)
        is_talk = isinstance(event, events.Talk)
        self.update_table(
            snapshot=table.snapshot.but(entries=entry.id),
            recent=table.recent if is_talk else (*table.recent[1 - RECENT :], entry),
            texts={**table.texts, **kept} if kept else table.texts,
            facts=(*table.facts[1 - FACTS :], entry) if event.kind() in FACT_KINDS else table.facts,
            talk=(*table.talk[1 - REMARKS :], entry) if is_talk else table.talk,
        )
        if isinstance(event, SceneEnded):
            self.update(scene_ends=(table.snapshot.scene_ends[1], entry.id))
        return entry

    def seal(self) -> None:
        """Put everything so far beyond undo."""
        self.step = None
        self.update_table(snapshot=self.table.snapshot.but(undo=(), late_lines=()), step=None)

    def drop_motions(self, which: Callable[[Motion], object]) -> None:
        motions = self.table.snapshot.motions
        if len(kept := tuple(each for each in motions if not which(each))) < len(motions):
            self.update(motions=kept)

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
        asked, yes = (question, subject, about, knock), (by,) if by else ()
        for each in motions:
            if (each.question, each.subject, each.about, each.knock) == asked:
                if by and by not in each.yes:
                    joined = each.but(yes=(*each.yes, by), no=tuple(s for s in each.no if s != by))
                    self.update(motions=tuple(joined if m is each else m for m in motions))
                return
        if not knock and sum(each.knock is None for each in motions) >= limits.OPEN_VOTES:
            message = _("The table must finish some of its open votes first.")
            raise Conflict("too-many-votes", message)
        entry = self.record(events.VoteCalled(question), by)
        now = int(self.table.env.now())
        self.update(
            motions=(*motions, Motion(entry.id, question, now, by, subject, about, knock, yes))
        )


def _check_room_for_notes(table: Table) -> None:
    """They are all kept in memory."""
    texts = table.texts.values()
    if len(texts) >= limits.NOTES or sum(map(len, texts)) >= limits.NOTE_CHARACTERS:
        message = _(
            "This table has all the names and notes that it can hold: {notes}, or {characters} "
            "characters. Strike some to make room. You can still write the story.",
            notes=limits.NOTES,
            characters=limits.NOTE_CHARACTERS,
        )
        raise Conflict("too-many-notes", message)
