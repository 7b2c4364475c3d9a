"""Notices for a table's chat, as Discord and Slack want them."""

import html
import re
import unicodedata

from gloaming.i18n import encode_json
from gloaming.kit import listed
from gloaming.notices.hosts import AllowList, split
from gloaming.notices.letters import Letter, Notice
from gloaming.table.model.refusal import Illegal

# Nothing may follow the token: with `/slack` there, Discord would not heed `allowed_mentions`.
_DISCORD = re.compile(
    r"/api(?:/v\d+)?(?P<hook>/webhooks/\d+/[\w-]+)(?:\?(?P<thread>thread_id=\d+))?"
)
_SLACK = re.compile(r"/services(?:/[\w-]+){3}")
_NO_PREVIEWS = 1 << 2
_GONE = (401, 403, 404, 410)  # A bad token, a ban, a deleted webhook, an archived channel.
_PARTS_OF_NAMES = "'’-\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def check(address: str, hosts: AllowList) -> None:
    try:
        origin, path = split(address)
    except ValueError:
        raise _not_a_webhook() from None
    if not hosts.allows(address):
        raise Illegal("host-not-allowed", f"This server is not allowed to send to {origin}.")
    if not (_DISCORD.fullmatch(path) or _SLACK.fullmatch(path)):
        raise _not_a_webhook()


def _not_a_webhook() -> Illegal:
    message = "That is not a webhook’s address. Copy the whole of it from Discord or Slack."
    return Illegal("not-a-webhook", message)


def harmless(name: str) -> str:
    """Keep a name's letters, digits and emoji. Every mention, link and markup needs more.

    >>> harmless("@everyone"), harmless("example.org"), harmless("Zoë-Ann")
    ('everyone', 'example org', 'Zoë-Ann')
    """

    def is_kept(character: str) -> bool:
        kind = unicodedata.category(character)
        symbol = kind in ("So", "Sk") and not character.isascii()
        return kind[0] in "LMN" or symbol or character in _PARTS_OF_NAMES

    return " ".join("".join(c if is_kept(c) else " " for c in name).split()) or "a player"


def letter(address: str, notice: Notice, site_url: str) -> Letter:
    where = f"{site_url}/t/{notice.code}" if site_url else f"The table’s code is {notice.code}."
    text = f"{notice.game} is waiting for {listed(map(harmless, notice.names))}. {where}"
    origin, path = split(address)
    message: dict[str, object]
    if discord := _DISCORD.fullmatch(path):
        # Unversioned, Discord gives its waits in milliseconds. Without `wait`, it hides failures.
        query = "&".join(filter(None, ("wait=true", discord["thread"])))
        address = f"{origin}/api/v10{discord['hook']}?{query}"
        message = {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
    else:
        text = html.escape(text, quote=False)
        message = {"text": text, "mrkdwn": False, "link_names": False, "unfurl_links": False}
    headers = {"content-type": "application/json"}
    return Letter(address, headers, encode_json(message), _GONE)
