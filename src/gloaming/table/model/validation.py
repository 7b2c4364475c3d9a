"""Checking what was submitted against what was offered. This is the only test of legality."""

import re
import unicodedata
from collections.abc import Mapping

from gloaming import limits
from gloaming.kit import Move, Offer, Pick, Text, counted
from gloaming.kit.offers import EntryField
from gloaming.table.model.refusal import Illegal

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Letters and marks that print nothing: fillers, joiners and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that pass for Latin ones, in one case or the other.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def check(offer: Offer, values: Mapping[str, object]) -> Move:
    if unknown := sorted(values.keys() - {field.name for field in offer.fields}):
        raise Illegal("unknown-field", f"This move has no field called “{unknown[0][:40]}”.")
    picks, texts = {}, {}
    for field in offer.fields:
        value = values.get(field.name)
        match field:
            case Pick():
                picks[field.name] = _picked(field, [] if value is None else value)
            case Text():
                texts[field.name] = _typed(field, "" if value is None else value)
            case EntryField():
                picks[field.name] = (_entry(field, value),)
    return Move(offer.action, offer.about, picks, texts)


def _picked(field: Pick, value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise Illegal("bad-value", f"“{field.name}” must be a list of the choices’ values.")
    offered = {choice.value for choice in field.choices}
    if not offered.issuperset(value):
        raise Illegal("not-a-choice", f"That is not one of the choices for “{field.name}”.")
    if len(set(value)) < len(value):
        raise Illegal("repeated-choice", f"The same choice was given twice for “{field.name}”.")
    if not field.min <= len(value) <= field.max:
        wanted = str(field.min) if field.min == field.max else f"{field.min} to {field.max}"
        message = f"Choose {wanted} for “{field.name}”. You chose {len(value)}."
        raise Illegal("wrong-count", message)
    return tuple(value)


def _typed(field: Text, value: object) -> str:
    if not isinstance(value, str):
        raise Illegal("bad-value", f"“{field.name}” must be text.")
    text = _CONTROLS.sub("", value.replace("\r\n", "\n").replace("\r", "\n")).strip()
    if not field.long:
        text = " ".join(text.split())
    if len(text) > field.max:
        message = f"That is too long: {len(text):,} characters, and {field.max:,} is the most."
        raise Illegal("too-long", message)
    if len(text) < field.min:
        short = f"“{field.name}” needs {counted(field.min, 'character')} or more."
        raise Illegal("too-short", short if text else f"The {field.name} is empty.")
    return text


def _entry(field: EntryField, value: object) -> str:
    number = whole_number(value)
    if number is None:
        raise Illegal("bad-value", f"“{field.name}” must be the id of an entry in the story.")
    return str(number)


def whole_number(value: object) -> int | None:
    """Read an id or a count, which a form or an address gives as text."""
    text = str(value) if type(value) in (int, str) else ""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def clean_name(typed: str) -> str:
    name = _typed(Text("name", max=limits.NAME), _DIRECTIONS.sub("", typed))
    if not name_key(name):
        raise Illegal("too-short", "The name is empty.")
    return unicodedata.normalize("NFC", name)


def name_key(name: str) -> str:
    """Reduce a name to what people would see, so that two seats cannot look alike."""
    folded = _BLANKS.sub("", unicodedata.normalize("NFKD", name)).casefold()
    seen = (letter for letter in folded if unicodedata.category(letter) not in ("Cf", "Zs"))
    return "".join(seen).translate(_LOOK_ALIKES)
