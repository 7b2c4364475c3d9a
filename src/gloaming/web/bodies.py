"""Reading what a request carries, within limits: bytes, a form, or JSON of a known shape."""

from typing import TypeVar
from urllib.parse import parse_qs

import msgspec
from starlette.requests import Request

from gloaming import limits
from gloaming.i18n import _
from gloaming.table.model.refusal import Illegal, TooLarge
from gloaming.web.context import RequestContext

T = TypeVar("T")


class Form(dict[str, list[str]]):
    def one(self, name: str) -> str:
        return self.get(name, [""])[0]


async def read_body(ctx: RequestContext, most: int = limits.BODY_BYTES) -> bytes:
    assert isinstance(ctx.connection, Request)
    declared = ctx.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise _too_large(most)
    body = bytearray()
    async for chunk in ctx.connection.stream():
        body += chunk
        if len(body) > most:
            raise _too_large(most)
    return bytes(body)


def _too_large(most: int) -> TooLarge:
    return TooLarge("too-large", _("That is too large: {size} KB is the most.", size=most // 1024))


async def read_form(ctx: RequestContext) -> Form:
    try:
        text = (await read_body(ctx)).decode()
        return Form(parse_qs(text, keep_blank_values=True, errors="strict", max_num_fields=500))
    except ValueError:
        raise Illegal("malformed", _("That form could not be read.")) from None


async def read_json(ctx: RequestContext, shape: type[T]) -> T:
    try:
        loose = msgspec.json.decode(await read_body(ctx))
        if _depth(loose) > limits.JSON_DEPTH:
            raise RecursionError
        return msgspec.convert(loose, shape)
    except RecursionError:
        message = _("The JSON is nested over {depth} deep.", depth=limits.JSON_DEPTH)
        raise Illegal("malformed", message) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        message = _("The body could not be read: {cause}.", cause=str(error)[:200])
        raise Illegal("malformed", message) from None


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = [*value.values()]
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
