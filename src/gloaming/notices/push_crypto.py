"""The cryptography of Web Push: VAPID signatures (RFC 8292) and message encryption (RFC 8291)."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

import http_ece  # type: ignore[import-untyped]
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02  # type: ignore[import-untyped]

_CURVE = ec.SECP256R1()
_HOUR = 3600
_SECRET_BYTES = 16


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def check_keys(public_key: str, secret: str) -> None:
    """Raise `ValueError` unless a message can be encrypted for a browser with these keys."""
    ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decode(public_key))
    if len(_decode(secret)) != _SECRET_BYTES:
        raise ValueError("The secret has the wrong length")


def encrypt(message: bytes, public_key: str, secret: str) -> bytes:
    ephemeral_key = ec.generate_private_key(_CURVE)
    encrypted: bytes = http_ece.encrypt(
        message, private_key=ephemeral_key, dh=_decode(public_key), auth_secret=_decode(secret)
    )
    return encrypted


def new_signing_key() -> str:
    return f"{ec.generate_private_key(_CURVE).private_numbers().private_value:064x}"


class Signer:
    """The site's VAPID key. Browsers take pushes only under the key they subscribed with."""

    def __init__(self, signing_key: str) -> None:
        key = ec.derive_private_key(int(signing_key, 16), _CURVE)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._vapid = Vapid02(key, conf={"no-strict": True})  # Or a host must have a dot in it.
        self._signed = lru_cache(maxsize=64)(self._sign)

    def authorization(self, audience: str, contact: str, now: float) -> str:
        """Give a token that is reused for six hours: Apple refuses senders who renew it often."""
        return self._signed(audience, contact, int(now) // (6 * _HOUR) * 6 * _HOUR + 12 * _HOUR)

    def _sign(self, audience: str, contact: str, expires: int) -> str:
        headers = self._vapid.sign({"aud": audience, "sub": contact, "exp": expires})
        return str(headers["Authorization"])
