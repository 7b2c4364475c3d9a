"""Checks what was submitted against what was offered. This is the only test of legality."""

import re
from collections.abc import Mapping

from gloaming.i18n import _, ngettext, number_word
from gloaming.kit import Move, Offer, Pick, Text
from gloaming.kit.offers import EntryField
from gloaming.table.model.refusal import Illegal

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# A field's name is not translated, so those that players often leave blank have whole sentences.
_EMPTY = {
    "name": _("The name is empty."),
    "note": _("The text is empty."),
    "text": _("The text is empty."),
}


def check(offer: Offer, values: Mapping[str, object]) -> Move:
    """Turn values into a move, or refuse them with the cause."""
    if unknown := sorted(values.keys() - {field.name for field in offer.fields}):
        message = _("This move has no field called “{field}”.", field=unknown[0][:40])
        raise Illegal("unknown-field", message)
    picks, texts = {}, {}
    for field in offer.fields:
        value = values.get(field.name)
        match field:
            case Pick():
                picks[field.name] = _check_pick(field, [] if value is None else value)
            case Text():
                texts[field.name] = check_text(field, "" if value is None else value)
            case EntryField():
                picks[field.name] = (_check_entry(field, value),)
    return Move(offer.action, offer.about, picks, texts)


def _check_pick(field: Pick, value: object) -> tuple[str, ...]:
    name = field.name
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        message = _("“{field}” must be a list of the choices’ values.", field=name)
        raise Illegal("bad-value", message)
    if not {choice.value for choice in field.choices}.issuperset(value):
        message = _("That is not one of the choices for “{field}”.", field=name)
        raise Illegal("not-a-choice", message)
    if len(set(value)) < len(value):
        message = _("The same choice was given twice for “{field}”.", field=name)
        raise Illegal("repeated-choice", message)
    if not field.min <= len(value) <= field.max:
        places = {"least": field.min, "most": field.max, "field": name, "chosen": len(value)}
        exactly = _("Choose {least} for “{field}”. You chose {chosen}.", **places)
        between = _("Choose {least} to {most} for “{field}”. You chose {chosen}.", **places)
        raise Illegal("wrong-count", exactly if field.min == field.max else between)
    return tuple(value)


def tidied(field: Text, typed: str) -> str:
    """Give the text without control characters or stray white space."""
    text = _CONTROLS.sub("", typed.replace("\r\n", "\n").replace("\r", "\n")).strip()
    return text if field.long else " ".join(text.split())


def check_text(field: Text, value: object) -> str:
    """Give the text as it is to be stored, which is what its limits apply to."""
    if not isinstance(value, str):
        raise Illegal("bad-value", _("“{field}” must be text.", field=field.name))
    text = tidied(field, value)
    if len(text) > field.max:
        message = ngettext(
            "That is too long: {count} character, and {most} is the most.",
            "That is too long: {count} characters, and {most} is the most.",
            len(text),
            most=field.max,
        )
        raise Illegal("too-long", message)
    if field.min and not text:
        message = _EMPTY.get(field.name) or _("The {field} is empty.", field=field.name)
        raise Illegal("too-short", message)
    if len(text) < field.min:
        message = ngettext(
            "“{field}” needs {count} character or more.",
            "“{field}” needs {count} characters or more.",
            field.min,
            field=field.name,
            count=number_word(field.min),
        )
        raise Illegal("too-short", message)
    return text


def _check_entry(field: EntryField, value: object) -> str:
    number = whole_number(value)
    if number is None:
        message = _("“{field}” must be the id of an entry in the story.", field=field.name)
        raise Illegal("bad-value", message)
    return str(number)


def whole_number(value: object) -> int | None:
    """Read an id or a count, which a form or an address gives as text."""
    text = str(value) if type(value) in (int, str) else ""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None
