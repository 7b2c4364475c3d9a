"""The security headers, and the check of where a request came from."""

from urllib.parse import urlsplit

from gloaming.i18n import _
from gloaming.table.model.refusal import Forbidden
from gloaming.web.settings import Settings

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; frame-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {b"x-content-type-options": b"nosniff", b"cache-control": b"no-store"}
DOCUMENT_HEADERS = {
    **HEADERS,
    b"content-security-policy": POLICY.encode(),
    # Not `no-referrer`, under which browsers send `Origin: null` with our own forms.
    b"referrer-policy": b"same-origin",
}


def check_origin(origin: str | None, fetch_site: str | None, host: str, settings: Settings) -> None:
    """Refuse what another site made a browser send. Programs send neither header."""
    if origin is None:
        ours = fetch_site in (None, "same-origin", "none")
    else:
        netloc = origin.partition("://")[2].lower()
        ours = bool(netloc) and netloc in (host.lower(), urlsplit(settings.public_url).netloc)
    if not ours:
        raise Forbidden(
            "wrong-origin", _("That request came from another site, so it was refused.")
        )
