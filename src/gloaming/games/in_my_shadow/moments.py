"""How the events that matter most are presented, as they happen."""

from gloaming.games.in_my_shadow.script import ACTS, act_name
from gloaming.kit import Moment, Telling


def act_opens(number: int) -> Moment:
    act = ACTS[number - 1]
    return Moment(act.title, act.setting, act_name(number))


def in_passing(text: str) -> Telling:
    """Tell something in the middle of the table too, without stopping play."""
    return Telling(text, moment=Moment(text, large=False))
