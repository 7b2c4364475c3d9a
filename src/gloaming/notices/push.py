"""Notices for one seat's browser, by Web Push (RFC 8030). All of this blocks."""

import time
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec

from gloaming.i18n import encode_json
from gloaming.kit import Value
from gloaming.notices.hosts import AllowList, split
from gloaming.notices.letters import Letter, Notice
from gloaming.store import outbox
from gloaming.store.store import Store
from gloaming.table.model.refusal import Illegal

if TYPE_CHECKING:
    from gloaming.notices.sealing import Signer

_KEPT_SECONDS = 7 * 24 * 3600  # How long the push service holds it for a phone that is off.
_GONE = (404, 410)  # Not 401 or 403, which find fault with our signature and not the browser.


class Keys(Value, frozen=True):
    p256dh: str
    auth: str


class Subscription(Value, frozen=True):
    """What a browser gives, and a seat stores."""

    endpoint: str
    keys: Keys
    contact: str = ""
    """The site where it was made. Push services want to know who is writing."""


def accept(given: str, hosts: AllowList, site_url: str) -> str:
    """Check a browser's subscription, and give it as it is to be stored."""
    from gloaming.notices import sealing

    try:
        subscription = msgspec.json.decode(given, type=Subscription)
        origin, _ = split(subscription.endpoint)
        sealing.check_keys(subscription.keys.p256dh, subscription.keys.auth)
    except (ValueError, RecursionError):
        raise Illegal("malformed", "This browser’s subscription could not be read.") from None
    if not hosts.allows(subscription.endpoint):
        message = f"This browser takes notices through {origin}, where this server may not send."
        raise Illegal("host-not-allowed", message)
    contact = f"https://{urlsplit(site_url).hostname}"
    return encode_json(subscription.but(contact=contact)).decode()


class Pusher:
    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def _signer(self) -> "Signer":
        from gloaming.notices import sealing

        return sealing.Signer(outbox.setting(self._store, "vapid", sealing.new_signing_key()))

    def public_key(self) -> str:
        return self._signer.public_key

    def letter(self, stored: str, notice: Notice) -> Letter:
        from gloaming.notices import sealing

        to = msgspec.json.decode(stored, type=Subscription)
        message = {
            "title": f"It is your turn, {notice.names[0]}",
            "body": f"{notice.game}, table {notice.code}",
            "path": f"t/{notice.code}",
        }
        origin, _ = split(to.endpoint)
        headers = {
            "authorization": self._signer.authorization(str(origin), to.contact, time.time()),
            "content-encoding": "aes128gcm",
            "content-type": "application/octet-stream",
            "ttl": str(_KEPT_SECONDS),
        }
        body = sealing.encrypt(encode_json(message), to.keys.p256dh, to.keys.auth)
        return Letter(to.endpoint, headers, body, _GONE)
