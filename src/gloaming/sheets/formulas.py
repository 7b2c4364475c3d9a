"""Keeps a spreadsheet from running a card's text as a formula.

Text that would start one is given a leading apostrophe. So is text that already looks guarded,
which lets `unguard` undo `guard` exactly.
"""

import re

_RISKY = re.compile(r"'*[-=+@－＝＋＠]")

ERRORS = frozenset(
    {"#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"}
)
"""What a spreadsheet saves in place of text that it mistook for a formula."""


def guard(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguard(text: str) -> str:
    return text.removeprefix("'") if _RISKY.match(text) else text
