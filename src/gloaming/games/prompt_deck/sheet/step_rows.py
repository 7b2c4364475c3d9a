"""The rows that begin with `step`: what is done, and with which piles."""

import re
from collections.abc import Mapping, Sequence
from typing import cast, get_args

from gloaming.games.prompt_deck.running_order import Kind, Step
from gloaming.games.prompt_deck.sheet.columns import pile_number
from gloaming.kit import BadSheet, Problem, _, word_list

_KINDS: tuple[Kind, ...] = get_args(Kind)
_NUMBER = r"(?:\s*([1-9][0-9]{0,3})(?:\s*(?:cards?|times?|turns?|rounds?|each))*)?"
_WRITTEN = re.compile(
    rf"({'|'.join(_KINDS)})(?: answers| (?:1 |one )?(?:of|from)(?= [0-9]))?"
    rf"{_NUMBER}(?:\s*[,x×]{_NUMBER})?,?( in order)?"
)
_BETWEEN_PILES = re.compile(r"[,;\n]")


def pile_key(name: str) -> str:
    """Give the one spelling by which a pile's cards and steps find each other."""
    number = pile_number(name)
    return _in_a_list(name).casefold() if number is None else str(number)


def _in_a_list(name: str) -> str:
    return " ".join(_BETWEEN_PILES.sub(" ", name).split())


def is_step(written: str) -> bool:
    return bool(_parsed(written))


def _parsed(written: str) -> re.Match[str] | None:
    return _WRITTEN.fullmatch(" ".join(written[:80].casefold().split()))


def read_step(written: str, named: Sequence[str], piles: Mapping[str, int]) -> Step:
    """`named` is the cells that name its piles. `piles` has each pile's number by its key."""
    found = _parsed(written)
    if not found or (found[3] and found[1] != "choose") or (found[2] and found[1] == "whisper"):
        # Translators: Keep "draw 6" in English: sheets are read by it.
        cause = _(
            "“{text}” is not a step. Write one like “draw 6”, and put its pile in the next cell. "
            "It begins with {words}.",
            text=written[:40],
            words=word_list(_KINDS, "or"),
        )
        raise BadSheet(Problem(cause))
    first, second = (int(each) if each else None for each in (found[2], found[3]))
    step = Step(cast(Kind, found[1]), _piles_in(named, piles), first, in_order=bool(found[4]))
    match step.kind:
        case "read":
            return step.but(in_order=True)
        case "everyone":
            return step.but(turns=first or 1)
        case "choose":
            return step.but(size=first or 0, turns=second)
        case "deal" | "whisper":
            return step.but(size=first or 1, turns=None)
    return step


def _piles_in(named: Sequence[str], piles: Mapping[str, int]) -> tuple[int, ...]:
    numbers = []
    for text in named:
        names = [text] if pile_key(text) in piles else _BETWEEN_PILES.split(text)
        for name in filter(None, map(str.strip, names)):
            if pile_key(name) not in piles:
                raise BadSheet(Problem(_("No card is in a pile called “{name}”.", name=name[:40])))
            numbers.append(piles[pile_key(name)])
    if not numbers and len(piles) != 1:
        raise BadSheet(Problem(_("This step names no pile. Put one in the next cell.")))
    if len({*numbers}) < len(numbers):
        raise BadSheet(Problem(_("This step names the same pile twice.")))
    return tuple(numbers or piles.values())


def write_step(step: Step, names: Sequence[str]) -> list[str]:
    """Give the cells that `read_step` reads."""
    numbers = [] if step.kind == "whisper" else [step.size or "", step.turns or ""]
    counted = " x ".join(map(str, numbers)) if all(numbers) else "".join(map(str, numbers))
    if step.kind == "choose" and step.turns and not step.size:
        counted = f"x {step.turns}"
    order = "in order" if step.in_order and step.kind != "read" else ""
    words = " ".join(filter(None, (step.kind, counted, order)))
    return ["step", words, ", ".join(map(_in_a_list, names))]
