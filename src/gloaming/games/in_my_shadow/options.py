"""What the lobby can choose."""

from functools import cache

from gloaming.games.in_my_shadow.about import ABOUT
from gloaming.games.in_my_shadow.pack import MOST_CARDS
from gloaming.games.in_my_shadow.script import LAST_ACT
from gloaming.kit import Mode, Option, _, capitalised, ngettext, number_word

_LENGTHS = {3: _("Short"), 8: _("Standard"), 12: _("Long")}
_MINUTES_A_SCENE = {"spoken": 4, "written": 8}


def _label(scenes: int, mode: Mode) -> str:
    length = _length(scenes, mode)
    if scenes in _LENGTHS:
        # Translators: Such as "Short: three scenes an act, about one hour".
        return _("{name}: {length}", name=_LENGTHS[scenes], length=length)
    return capitalised(length)


def _length(scenes: int, mode: Mode) -> str:
    count, total = number_word(scenes), scenes * LAST_ACT
    if mode == "post":
        return ngettext(
            "{count} scene an act, {total} in all",
            "{count} scenes an act, {total} in all",
            scenes,
            count=count,
            total=total,
        )
    time = _duration(total * _MINUTES_A_SCENE[mode])
    if mode == "spoken":  # The first form shows these for every mode.
        return ngettext(
            "{count} scene an act, about {time} aloud",
            "{count} scenes an act, about {time} aloud",
            scenes,
            count=count,
            time=time,
        )
    return ngettext(
        "{count} scene an act, about {time}",
        "{count} scenes an act, about {time}",
        scenes,
        count=count,
        time=time,
    )


def _duration(minutes: int) -> str:
    if minutes < 60:
        return ngettext("{count} minute", "{count} minutes", minutes)
    hours = round(minutes / 60)
    return ngettext("{count} hour", "{count} hours", hours, count=number_word(hours))


@cache
def options(mode: Mode) -> tuple[Option, ...]:
    counts = dict.fromkeys([*_LENGTHS, *range(1, MOST_CARDS // ABOUT.fewest + 1)])
    lengths = tuple((scenes, _label(scenes, mode)) for scenes in counts)
    trading = (
        ("majority", _("If more than half agree")),
        ("unanimous", _("Only if everyone agrees")),
        ("none", _("Never")),
    )
    picking = ((False, _("Chosen for us")), (True, _("We pick them by hand")))
    return (
        Option("scenes_per_act", _("Length"), lengths, default=3 if mode == "post" else 8),
        # Translators: Swapping cards between players, not cards that are collected.
        Option("trading", _("Trading cards"), trading, default="majority"),
        Option("pick_cards", _("Cards left out of the deck"), picking, default=False),
    )
