"""The values of a game's lobby options."""

from collections.abc import Sequence

from gloaming.i18n import _, word_list
from gloaming.kit import Option, Setting
from gloaming.table.model.refusal import Illegal


def spelling(setting: Setting) -> str:
    """Write a setting as a form's value."""
    return str(setting).lower() if isinstance(setting, bool) else str(setting)


def check_setting(options: Sequence[Option], name: str, value: object) -> Setting:
    """Give a value as one of the named option's choices, or refuse it and say what they are."""
    option = next((option for option in options if option.name == name), None)
    if option is None:
        message = _(
            "There is no option “{name}”. This game has {options}.",
            name=name[:40],
            options=word_list(option.name for option in options) or _("none"),
        )
        raise Illegal("unknown-option", message)
    allowed = [choice[0] for choice in option.choices]
    for each in allowed:
        if each == value and type(each) is type(value):
            return each
    numbers = sorted(each for each in allowed if type(each) is int)
    if len(numbers) > 2 and numbers[-1] - numbers[0] + 1 == len(allowed):
        message = _(
            "The option “{name}” must be a whole number from {least} to {most}.",
            name=name,
            least=numbers[0],
            most=numbers[-1],
        )
    else:
        values = word_list(map(spelling, allowed), "or")
        message = _("The option “{name}” must be {values}.", name=name, values=values)
    raise Illegal("impossible-options", message)
