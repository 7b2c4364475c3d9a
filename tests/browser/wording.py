"""Finding a control by its English words, on a page that may be in another language."""

from gloaming.installed import installed_languages


def on(page, english):
    """`english` is a whole message."""
    return installed_languages()[page.evaluate("document.documentElement.lang")].gettext(english)
