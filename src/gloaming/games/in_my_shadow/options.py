"""What the lobby can choose."""

from gloaming.games.in_my_shadow.about import ABOUT
from gloaming.games.in_my_shadow.pack import MOST_CARDS
from gloaming.games.in_my_shadow.script import LAST_ACT
from gloaming.kit import Mode, Option, counted

_LENGTHS = {3: "Short", 8: "Standard", 12: "Long"}
_MINUTES_A_SCENE = {"spoken": 4, "written": 8}


def _length(scenes: int, mode: Mode) -> str:
    label = f"{counted(scenes, 'scene')} an act"
    if mode in _MINUTES_A_SCENE:
        minutes = scenes * LAST_ACT * _MINUTES_A_SCENE[mode]
        hours = counted(round(minutes / 60), "hour")
        label += f", about {minutes} minutes" if minutes < 60 else f", about {hours}"
        label += " aloud" * (mode == "spoken")  # The first form shows these for every mode.
    else:
        label += f", {scenes * LAST_ACT} in all"
    return f"{_LENGTHS[scenes]}: {label}" if scenes in _LENGTHS else label.capitalize()


def options(mode: Mode) -> tuple[Option, ...]:
    counts = dict.fromkeys([*_LENGTHS, *range(1, MOST_CARDS // ABOUT.fewest + 1)])
    lengths = tuple((scenes, _length(scenes, mode)) for scenes in counts)
    trading = (
        ("majority", "If more than half agree"),
        ("unanimous", "Only if everyone agrees"),
        ("none", "Never"),
    )
    picking = ((False, "Chosen for us"), (True, "We pick them by hand"))
    return (
        Option("scenes_per_act", "Length", lengths, default=3 if mode == "post" else 8),
        Option("trading", "Trading cards", trading, default="majority"),
        Option("pick_cards", "Cards left out of the deck", picking, default=False),
    )
