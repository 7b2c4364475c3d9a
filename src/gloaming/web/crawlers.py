"""Keeps tables' codes out of search engines."""

UNINDEXED = ("/t/", "/join", "/api/")
"""How the paths begin that may hold a table's code."""

_PREVIEWERS = (
    "Discordbot",
    "facebookexternalhit",
    "LinkedInBot",
    "Slackbot",
    "Slackbot-LinkExpanding",
    "TelegramBot",
    "Twitterbot",
    "WhatsApp",
)
_SEARCH_ENGINES = ("Bingbot", "Googlebot")
"""One that is kept from a page never sees its `noindex`, and may list its address, code and all."""


def robots_txt(prefix: str) -> str:
    lines = [
        *(f"User-agent: {name}" for name in (*_PREVIEWERS, *_SEARCH_ENGINES)),
        "Allow: /",
        "",
        "User-agent: *",
        *(f"Disallow: {prefix}{path}" for path in UNINDEXED),
    ]
    return "\n".join(lines) + "\n"
