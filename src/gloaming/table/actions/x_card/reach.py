"""How far back a strike can reach: anything recent, and so much of the older story an hour."""

from collections.abc import Iterable, Iterator

from gloaming import limits
from gloaming.i18n import ngettext
from gloaming.table.model.draft import Draft
from gloaming.table.model.mentions import Search
from gloaming.table.model.refusal import TooOften
from gloaming.table.model.table import Table


def is_recent(table: Table, entry: int) -> bool:
    """Tell whether an entry is from this scene or the one before, or is otherwise in view."""
    return entry > table.snapshot.scene_ends[0] or entry in table.texts or entry in table.at_hand


def _older_strikes(table: Table) -> tuple[int, int]:
    hour, (counted_hour, strikes) = int(table.env.now() // 3600), table.snapshot.strikes
    return hour, strikes if counted_hour == hour else 0


def can_reach(table: Table, entry: int) -> bool:
    """The cap keeps one person from erasing a whole story."""
    return is_recent(table, entry) or _older_strikes(table)[1] < limits.STRIKES_AN_HOUR


def too_many_strikes() -> TooOften:
    message = ngettext(
        "A table can strike {count} thing an hour from its older story. You can still pause, "
        "and strike anything recent.",
        "A table can strike {count} things an hour from its older story. You can still pause, "
        "and strike anything recent.",
        limits.STRIKES_AN_HOUR,
    )
    return TooOften("too-many-strikes", message)


def count_if_older(draft: Draft, entries: Iterable[int]) -> None:
    counted = draft.search and draft.search.counted
    if not (counted or all(is_recent(draft.before, entry) for entry in entries)):
        hour, strikes = _older_strikes(draft.table)
        draft.update(strikes=(hour, strikes + 1))


def within_reach(table: Table, search: Search) -> Iterator[int]:
    reaches_all = search.counted or can_reach(table, 0)
    return (each for each in reversed(search.mentions) if reaches_all or is_recent(table, each))
