"""The result of a move: the next table, and all that has to be stored with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gloaming.kit import Event
from gloaming.table.model.snapshot import Entry, Step
from gloaming.table.model.table import Table


class Span(NamedTuple):
    """Entries to set aside: all from `first` to `last`, or only those of some kinds."""

    first: int
    last: int
    kinds: tuple[str, ...] | None = None


class SecretLink(NamedTuple):
    """A link that moves a seat to another device, or lets one watch."""

    kind: Literal["move", "watch"]
    secret: str


@dataclass(eq=False)
class Change:
    before: Table
    table: Table
    entries: list[Entry] = field(default_factory=list)
    step: Step | None = None
    """How to undo it, if it can be undone."""
    new_texts: dict[int, str | None] = field(default_factory=dict)
    """New words for old entries. `None` strikes them."""
    new_events: dict[int, Event] = field(default_factory=dict)
    """Lines whose voice has changed."""
    set_aside: list[Span] = field(default_factory=list)
    put_back: list[int] = field(default_factory=list)
    """Entries that were set aside, and are to be in the story again."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those that came with a new deck, by id."""
    erases: bool = False
    """Words have been removed, and must leave the database's files too."""
    unfinished: bool = False
    """It is one part of a large strike, and the same move must be made again."""
    deletes: bool = False
    sequel: Table | None = None
    unsigned: bool = False
    """Nothing may be stored that could tell who made it."""
    link: SecretLink | None = None
    """Only the player who made it is shown it."""

    @property
    def changed(self) -> bool:
        return self.table is not self.before or self.deletes

    @property
    def rewrites(self) -> bool:
        """Old entries have changed, so the table's recent ones must be read again."""
        return bool(self.new_texts or self.new_events or self.set_aside or self.put_back)
