"""Keeps a spreadsheet from running a card's text as a formula.

Text that would start one is given a leading apostrophe. So is text that already looks guarded,
which lets `unguard` undo `guard` exactly.
"""

import re

_RISKY = re.compile(r"'*[-=+@－＝＋＠]")

_ERROR = re.compile(
    r"""
      \#(N/A|GETTING_DATA|NAME\?)
    | \#(DIV/0|ERROR|NULL|NUM|REF|VALUE|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON)!
    | \#(¿NOMBRE|NOM\s?|NOME|NAAM|NAMN|NAVN|NIMI|NAZWA|NÁZEV|ИМЯ)\?  # NAME? in other languages
    | \#(NV|WERT!|BEZUG!|VALEUR\s?!|¡VALOR!|VALOR!|VALORE!)
    | (Err|Fehler)\s?:\s?5\d\d  # LibreOffice
    """,
    re.VERBOSE,
)


def is_error(text: str) -> bool:
    """Tell whether text is what a spreadsheet saves in place of a formula that failed."""
    return bool(_ERROR.fullmatch(text))


def guard(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguard(text: str) -> str:
    return text.removeprefix("'") if _RISKY.match(text) else text
