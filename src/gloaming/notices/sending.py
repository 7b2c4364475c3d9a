"""The only place where the server calls another."""

import asyncio
from contextlib import aclosing, suppress
from importlib.metadata import version

import httpx

from gloaming.notices.letters import Letter
from gloaming.notices.retries import Answer

_SECONDS = 10
_BODY_BYTES = 4096


class Sender:
    def __init__(self) -> None:
        # A bare transport, since a client is what follows redirects, reads proxy variables,
        # keeps cookies and logs addresses. Notices are too far apart to keep connections for.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(limits=limits)
        self._agent = f"Gloaming/{version('gloaming')}"

    async def send(self, letter: Letter) -> Answer:
        headers = {**letter.headers, "user-agent": self._agent}
        request = httpx.Request("POST", letter.address, headers=headers, content=letter.body)
        answer = Answer(None)
        with suppress(httpx.TransportError, OSError):  # A timeout is an `OSError` too.
            async with (
                asyncio.timeout(_SECONDS),
                aclosing(await self._transport.handle_async_request(request)) as response,
            ):
                answer = Answer(response.status_code, response.headers.get("retry-after", ""))
                if answer.status == httpx.codes.TOO_MANY_REQUESTS:
                    answer = answer._replace(body=await anext(response.aiter_raw(_BODY_BYTES), b""))
        return answer
