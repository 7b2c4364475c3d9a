"""Tells Story Synth's formats apart by their look, since its sheets do not name them.

When in doubt it says Shuffled, which points out any text that it does not read.
"""

import re
from collections.abc import Sequence

from gloaming.games.prompt_deck.sheet.columns import cell, headed, is_setting, key, keys_of
from gloaming.games.prompt_deck.sheet.story_synth import FIRST_CATEGORY, SHUFFLED, split_header
from gloaming.kit import Row

_OPTIONS = {
    "hexflower": r"startinghex.*|hexwarp|hexorientation|fogofwar|randomizehexes",
    "phases": r"phasehelptext|showpastprompts|pastprompt.*",
    "generator": r"generatorrowlayout|hidelabels|rerollbutton|defaultselections",
}
"""Options that only one format has."""


def guess_format(rows: Sequence[Row]) -> str:
    header, numbered = split_header(rows)
    if any(key(row.cells[0]) == "step" for row in rows if row is not header):
        return SHUFFLED
    settings = [row for row in rows if is_setting(row)]
    if not numbered:
        has_extensions = any(key(row.cells[0]) == "extension" for row in settings)
        return "sandbox" if has_extensions and len(rows) <= len(settings) + 1 else SHUFFLED
    headings = keys_of(header) if header else []
    options = [key(cell(row, 1)) for row in settings]
    cards = [row for _number, row in numbered]
    if len(headings) > 2 and _is_timed(headings, cards):
        return "timed"
    own = headed(header)
    has_roles = _any("public.*", headings[1:2]) or _all(r"(player|role)(\d|[a-h])", headings[2:])
    if has_roles and len(headings) > 3 and own.text in (None, 1):
        return "secrets"
    if _any("archetype|characterquestion|keyquestion", headings):
        return "monster"
    if own.text != 2 and _is_monster(numbered):
        return "monster"
    # The formats that are left have their prompts beside an empty header and body.
    aside = [row for row in cards if len(row.cells) > FIRST_CATEGORY and _has_no_face(row)]
    if not aside or own.picture is not None or own.back == FIRST_CATEGORY:
        return SHUFFLED
    by_option = (name for name, pattern in _OPTIONS.items() if _any(pattern, options))
    return next(by_option, "") or _by_columns(headings, numbered, aside)


def _by_columns(headings: list[str], numbered: list[tuple[int, Row]], aside: list[Row]) -> str:
    ones = [row for number, row in numbered if number == 1]
    if _any("hex.*|probabilit.*", headings) and len(ones) == 1:
        return "hexflower"
    if 2 * len({*ones} & {*aside}) <= len(ones):
        return SHUFFLED
    if _any("phase.*", headings):
        return "phases"
    if _any("(wheel|slot|reel).*", headings):
        return "slot-machine"
    if len(ones) == len(numbered):
        return "generator"
    texts = [text for row in ones for text in row.cells[FIRST_CATEGORY:] if text]
    sentences = [text for text in texts if text[0].isupper() and text.endswith(tuple(".?!"))]
    return "phases" if 3 * len(sentences) > 2 * len(texts) else "slot-machine"


def _has_no_face(row: Row) -> bool:
    return all(cell(row, column).casefold() in ("", "n/a", "blank", "ignore") for column in (1, 2))


def _is_timed(headings: list[str], cards: Sequence[Row]) -> bool:
    """Each role's column says with 1 or 0 whether a text is for them."""
    marks = {cell(row, column) for row in cards for column in range(2, len(row.cells))}
    return "1" in marks and marks <= {"", "0", "1"} and _any("time.*|second.*", headings[:1])


def _is_monster(numbered: Sequence[tuple[int, Row]]) -> bool:
    """Several rounds hold cards with two questions, each followed by its details."""
    asks = (n for n, row in numbered if cell(row, 3).endswith("?") and cell(row, 5).endswith("?"))
    return len({*asks}) > 1


def _any(pattern: str, keys: Sequence[str]) -> bool:
    return any(re.fullmatch(pattern, each) for each in keys)


def _all(pattern: str, keys: Sequence[str]) -> bool:
    return len(keys) > 1 and all(re.fullmatch(pattern, each) for each in keys)
