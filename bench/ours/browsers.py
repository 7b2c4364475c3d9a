"""Players who do what the page's script does, and know only the HTML that they have been sent."""

import re
from collections.abc import Sequence
from html import unescape
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

import msgspec
from aiohttp import ClientSession

from bench import prose
from bench.ours import forms
from bench.table import Screen, Socket, Table

_GAME_MOVES = ("lay", "begin-scene", "end-scene")


class _Frame(msgspec.Struct):
    revision: int
    whole: bool
    put: list[tuple[str, str, str | None, str]]
    drop: list[str]


class _Answer(msgspec.Struct):
    revision: int


class Browser(Screen):
    def __init__(
        self, http: ClientSession, site: str, token: str, language: str, code: str
    ) -> None:
        super().__init__(http)
        self.site, self.page = site, f"{site}/t/{code}"
        self.headers = {"cookie": f"gloaming={token}", "origin": site, "accept-language": language}
        self.pieces: dict[str, str] = {}

    async def connect(self) -> Socket:
        async with self.http.get(self.page, headers=self.headers) as response:
            live = re.findall(r'data-live="([^"]+)"', await response.text())[0]
        address = self.site + unescape(live)
        # A browser has the page's pieces already. Asking for them spares us from parsing it.
        async with self.http.get(address, headers=self.headers) as response:
            self.pieces = {p[1]: p[3] for p in msgspec.json.decode(await response.read())["put"]}
        # Browsers offer to compress frames. It is for the server to accept or not.
        return await self.http.ws_connect(
            address, headers=self.headers, compress=15, decode_text=False
        )

    async def read(self, frame: bytes) -> None:
        change = msgspec.json.decode(frame, type=_Frame)
        for name in [*self.pieces] if change.whole else change.drop:
            del self.pieces[name]
        self.pieces.update((name, html) for _, name, _, html in change.put)
        self.revision = change.revision

    async def post(self, fields: dict[str, str]) -> int:
        headers = {
            **self.headers,
            "accept": "application/json",
            "content-type": "application/x-www-form-urlencoded;charset=UTF-8",
        }
        body = urlencode(fields).encode()
        async with self.http.post(self.page, data=body, headers=headers) as response:
            return msgspec.json.decode(await response.read(), type=_Answer).revision


class Party(Table[Browser]):
    def __init__(
        self,
        browsers: Sequence[Browser],
        lines: int,
        line_actions: Sequence[str],
        mixed: bool,
        seed: int,
    ) -> None:
        super().__init__(browsers, lines)
        self._line_actions, self._mixed, self._random = line_actions, mixed, Random(seed)

    async def send_move(self) -> int:
        plays = self._mixed and self._random.random() < 0.5
        browser, fields = self._choose(_GAME_MOVES if plays else self._line_actions)
        if not plays:
            fields["text.text"] = prose.line(self._random)
            self.lines += 1
        fields["request_id"] = uuid4().hex
        expected = browser.revision + 1
        if await browser.post(fields) != expected:
            raise RuntimeError(f"The move {fields['key']} was answered, but changed nothing")
        return expected

    def _choose(self, actions: Sequence[str]) -> tuple[Browser, dict[str, str]]:
        for action in actions:
            for browser in self._random.sample(self.screens, len(self.screens)):
                form = forms.find(browser.pieces.values(), action)
                if form and (action != "table.write-line" or 'name="pick.voice"' in form):
                    return browser, forms.fill(form, self._random)
        raise LookupError(f"Nobody's screen has a form for any of {actions}")
