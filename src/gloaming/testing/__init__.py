"""Tools for testing a game. Everything named here is public API, and none of it needs pytest."""

from gloaming.testing.conformance import check_game
from gloaming.testing.faults import Nonconformance
from gloaming.testing.golden import check_playthrough, playthrough
from gloaming.testing.rehearsal import Rehearsal

__all__ = ["Nonconformance", "Rehearsal", "check_game", "check_playthrough", "playthrough"]
