"""Setting up a practice table: one person among stand-ins."""

from string import ascii_uppercase

from gloaming.i18n import ENGLISH, Language, _, translate
from gloaming.kit import Move
from gloaming.table.actions import joining, lobby
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Player


def set_up(draft: Draft, holder: str, language: Language = ENGLISH) -> None:
    """Seat the game's best number of players, and start."""
    joining.sit(draft, Player("s1", translate(_("Visitor"), language), holder))
    for number in range(2, draft.table.game.about.best + 1):
        name = translate(_("Stand-in {letter}", letter=ascii_uppercase[number - 2]), language)
        joining.sit(draft, Player(f"s{number}", name, "", stand_in=True))
    draft.update(practice=True, door_closed=True, first="s1")
    lobby.start(draft, "s1", Move("start"))
