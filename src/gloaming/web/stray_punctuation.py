"""Mends a link that has a slash, or the punctuation of a chat message, left on its end."""

import re
from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.types import Scope

from gloaming.table.model.tokens import new_token

_SECRET = re.compile(rf"[\w-]{{{len(new_token())}}}", re.ASCII)


def mended(path: str) -> str:
    """Give the path that was meant: `/t/BCDFGH` for `/t/BCDFGH/).`"""
    # A program's address is exact. A redirect to `//host` would lead to another site.
    if not path.startswith("/") or path.startswith(("/api/", "//")):
        return path
    # Underscores mark italics in a chat, but elsewhere they may end a game's name.
    kept = "" if path.startswith(("/t/", "/host/")) else "_-"
    end = len(path)
    while end > 1 and not (path[end - 1].isalnum() or path[end - 1] in kept):
        end -= 1
    # A secret may itself end in `_` or `-`, so it is known by its length.
    secret = _SECRET.match(path, path.rfind("/", 0, end) + 1)
    return path[: max(end, secret.end() if secret else 0)]


def redirect_if_stray(scope: Scope, prefix: str) -> RedirectResponse | None:
    path = mended(scope["path"])
    if path == scope["path"]:
        return None
    # With punctuation straight after it, the prefix was not recognised.
    address = prefix + ("/" if path == prefix else quote(path))
    query = scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{address}?{query}" if query else address, 303)
