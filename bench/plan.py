"""How much of everything is measured."""

from typing import NamedTuple

SEATS = 5
SHORT, MIDDLING, LONG = 10, 500, 5_000
"""Stories, in lines."""
MOVES_A_ROUND = 10
"""For each table. So few that a short story stays short."""


class Plan(NamedTuple):
    tables_a_round: int
    warm_rounds: int
    rounds: int
    live_tables: int
    moves_a_second: int
    live_seconds: int
    idle_tables: int
    idle_seconds: float
    deserted_seconds: int
    """Longer than a server keeps a table that nobody is using."""
    mischief_seconds: int
    database_bytes: int
    shared_moves_a_second: int
    """With PostgreSQL. Few enough for two servers on one core."""
    shared_seconds: int
    book_lines: tuple[int, ...]
    page_samples: int
    tap_samples: int


FULL = Plan(
    tables_a_round=100,
    warm_rounds=1,
    rounds=8,
    live_tables=200,
    moves_a_second=100,
    live_seconds=20,
    idle_tables=1_000,
    idle_seconds=5,
    deserted_seconds=140,
    mischief_seconds=10,
    database_bytes=186_000_000,
    shared_moves_a_second=50,
    shared_seconds=10,
    book_lines=(LONG, 10 * LONG),
    page_samples=5,
    tap_samples=5,
)
QUICK = Plan(
    tables_a_round=5,
    warm_rounds=1,
    rounds=2,
    live_tables=10,
    moves_a_second=50,
    live_seconds=1,
    idle_tables=30,
    idle_seconds=0.5,
    deserted_seconds=0,
    mischief_seconds=2,
    database_bytes=5_000_000,
    shared_moves_a_second=20,
    shared_seconds=1,
    book_lines=(MIDDLING,),
    page_samples=1,
    tap_samples=1,
)
