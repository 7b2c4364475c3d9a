"""What goes into the store, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class TableRow(NamedTuple):
    code: str
    game: str
    status: str
    revision: int
    touched: int
    snapshot: bytes
    state: bytes | None
    due: float | None = None


class EntryRow(NamedTuple):
    id: int
    kind: str
    seat: str | None
    event: bytes
    text: str | None
    pinned: bool
    struck: bool
    undone: bool


class Unread(NamedTuple):
    """Which entries of one table to count: those with words, of some kinds, by other seats."""

    code: str
    after: int
    kinds: tuple[str, ...]
    own_seats: tuple[str, ...]


class StoredTable(NamedTuple):
    """One table, as it stood at one instant."""

    table: TableRow
    deck: bytes
    texts: dict[int, str]
    recent: list[EntryRow]


@dataclass(slots=True)
class Write:
    """All that one revision of one table changes. Revision 0 makes the table."""

    table: TableRow
    receipt: str | None = None
    step: bytes | None = None
    deck: bytes | None = None
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    dropped_pictures: list[str] = field(default_factory=list)
    """They go before any are added."""
    entries: list[EntryRow] = field(default_factory=list)
    holders: list[str] = field(default_factory=list)
    retexted: dict[int, str | None] = field(default_factory=dict)
    revoiced: dict[int, tuple[str, bytes]] = field(default_factory=dict)
    """New kinds and events for old entries."""
    set_aside: list[tuple[int, int, tuple[str, ...] | None]] = field(default_factory=list)
    put_back: list[int] = field(default_factory=list)
    notices: list[tuple[str, str]] = field(default_factory=list)
    """Each is a channel, and the seats that it is about."""
    reminds: bool = False
    """Its notices are reminders. Nobody has moved, so the table is not counted as touched."""
    replaced: list[tuple[str, str | None]] = field(default_factory=list)
    """Receivers whose queued notices are dropped: a channel, and its seat if it has one."""
    sequel: "Write | None" = None
    """It is given a copy of this table's pictures."""
    erases: bool = False
    deletes: bool = False
