"""Mocks on loopback of a push service, Discord and Slack."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import eventually

CURVE = ec.SECP256R1()


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


class Call(NamedTuple):
    path: str
    headers: Message
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class Inbox:
    """One address at a receiver. It takes every call, unless told how to `answer`."""

    def __init__(self, receiver, path):
        self.secret = secrets.token_hex(8)
        self.address = receiver.url + path.format(self.secret)
        self.calls, self.answers = [], deque()
        self.answering = threading.Event()  # Clear it to keep callers waiting.
        self.answering.set()
        receiver.inboxes.append(self)

    def answer(self, status, headers=None, body=b""):
        """Queue an answer. A status of `None` hangs up."""
        self.answers.append((status, headers or {}, body))

    def wait(self, count=1):
        eventually(lambda: len(self.calls) >= count)
        return self.calls[count - 1]


def discord(receiver):
    return Inbox(receiver, "/api/webhooks/123/{}")


def slack(receiver):
    return Inbox(receiver, "/services/T01/B02/{}")


class Phone(Inbox):
    """A browser's subscription. It reads pushes by the RFCs, and not by the server's libraries."""

    def __init__(self, receiver):
        super().__init__(receiver, "/push/{}")
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        public = self._key.public_key()
        self._point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encode(self._point), "auth": encode(self._auth)}
        self.subscription = {"endpoint": self.address, "expirationTime": None, "keys": keys}

    def read(self, call):
        salt, theirs, encrypted = call.body[:16], call.body[21:86], call.body[86:]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs)
        shared = self._key.exchange(ec.ECDH(), sender)
        about = b"WebPush: info\0" + self._point + theirs
        secret = HKDF(SHA256(), 32, self._auth, about).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, encrypted, None).rstrip(b"\0")[:-1])


def signed_claims(call, public_key):
    """Give the claims of a push's VAPID token. Raise unless `public_key` signed them."""
    token, _, named = call.headers["authorization"].removeprefix("vapid t=").partition(",k=")
    assert named == public_key
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decode(public_key))
    key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(decode(signed.partition(".")[2]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = next(each for each in self.server.inboxes if each.secret in self.path)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, headers, reply = inbox.answers.popleft() if inbox.answers else (201, {}, b"")
        inbox.calls.append(Call(self.path, self.headers, body, time.time()))
        inbox.answering.wait(30)
        if status is None:
            return
        with suppress(ConnectionError):  # A test may have killed the caller.
            self.send_response(status)
            for name, value in {**headers, "content-length": len(reply)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(reply)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Use it in `with`."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.inboxes = f"http://127.0.0.1:{self.server_port}", []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
