"""Setting up a practice table: one person among stand-ins, with the game's lesson if it has one."""

from string import ascii_uppercase

from gloaming.i18n import _, translate
from gloaming.kit import LEARNER, Move
from gloaming.kit.game import lesson_of
from gloaming.table.actions import joining, lobby
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Player
from gloaming.table.model.table import Table


def set_up(draft: Draft, holder: str, way_back: str = "", teach: bool = True) -> None:
    lesson, language = lesson_of(draft.table.game) if teach else None, draft.table.language
    joining.sit(draft, Player(LEARNER, translate(_("Visitor"), language), holder))
    for number in range(2, (lesson.players if lesson else _players(draft.table)) + 1):
        name = translate(_("Stand-in {letter}", letter=ascii_uppercase[number - 2]), language)
        joining.sit(draft, Player(f"s{number}", name, "", stand_in=True))
    draft.update(practice=True, door_closed=True, first=LEARNER, way_back=way_back)
    if lesson:
        draft.update(lesson=(), options=lesson.options)
    lobby.start(draft, LEARNER, Move("start"))


def _players(table: Table) -> int:
    """Give the best number, or as near to it as the cards allow."""
    about, obstacle = table.about, table.game.obstacle
    counts = range(min(about.best, 1 + len(ascii_uppercase)), about.fewest, -1)
    return next((n for n in counts if not obstacle(n, table.options, table.deck)), about.fewest)
