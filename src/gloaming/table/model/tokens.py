"""Codes, which may be said aloud, and tokens, which are kept only as hashes."""

import hashlib
import secrets

# No vowels, so that no code is a word, and nothing that looks like something else.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """Forgive case, spaces and dashes. Give `None` for what cannot be a code."""
    code = typed.upper().replace(" ", "").replace("-", "")
    return code if len(code) == _LENGTH and all(c in _ALPHABET for c in code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]
