"""Spanish words that change with the word after them, which no catalogue can know."""

import re
from collections.abc import Mapping

# Babel's patterns do not say that these give way before their own sound: "Ana e Inés".
_JOINTS = (
    (" y ", " e ", re.compile("(?i)[ií]|h[ií](?![aeo])")),
    (" o ", " u ", re.compile("(?i)h?[oó]")),
)
_BEFORE_A_PLACE = re.compile(r"\b([Aa]|[Dd]e) \{(\w+)\}")


def with_joint_for(pattern: str, last: str) -> str:
    """Give a list's pattern the "y" or "o" that suits its last item."""
    for usual, other, sound in _JOINTS:
        pattern = pattern.replace(usual, other) if sound.match(last) else pattern
    return pattern


def contracted(pattern: str, places: Mapping[str, str]) -> str:
    """Fill in each place that would make "a el" or "de el", with "al" or "del"."""

    def contract(found: re.Match[str]) -> str:
        article, _, rest = places.get(found[2], "").partition(" ")
        if article != "el":
            return found[0]
        return f"{found[1]}l " + rest.replace("{", "{{").replace("}", "}}")

    return _BEFORE_A_PLACE.sub(contract, pattern)
