"""What a message says, apart from how it is worded."""

import re


def places(message):
    """Give the values in the named places of a message from `_` or `ngettext`."""
    return message.arguments[-1]


def numbers_in(message):
    return set(map(int, re.findall(r"\d+", message)))
