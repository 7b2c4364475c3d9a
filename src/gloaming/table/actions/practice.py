"""Setting up a practice table: one person among stand-ins, with the game's lesson if it has one."""

from string import ascii_uppercase

from gloaming.i18n import ENGLISH, Language, _, translate
from gloaming.kit import LEARNER, Move
from gloaming.kit.game import lesson_of
from gloaming.table.actions import joining, lobby
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Player


def set_up(draft: Draft, holder: str, language: Language = ENGLISH) -> None:
    about, lesson = draft.table.about, lesson_of(draft.table.game)
    joining.sit(draft, Player(LEARNER, translate(_("Visitor"), language), holder))
    for number in range(2, (lesson.players if lesson else about.best) + 1):
        name = translate(_("Stand-in {letter}", letter=ascii_uppercase[number - 2]), language)
        joining.sit(draft, Player(f"s{number}", name, "", stand_in=True))
    draft.update(practice=True, door_closed=True, first=LEARNER)
    if lesson:
        draft.update(lesson=(), options=lesson.options)
    lobby.start(draft, LEARNER, Move("start"))
