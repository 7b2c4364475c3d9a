"""`gloaming serve`."""

import ipaddress
import os
import re
import time
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gloaming.cli import network, open_files
from gloaming.cli.arguments import Database, database_or_default, fail
from gloaming.notices import contact
from gloaming.notices.hosts import AllowList
from gloaming.table.model.environment import Environment
from gloaming.table.model.tokens import new_token

_AUTHORITY = r"(?:[^/?#\s\[\]]|\[[0-9A-Fa-f:.]+\])+"
_PATH = r"(?:/[\w.~-]+)*"


def _option(name: str, text: str, **more: Any) -> Any:
    return typer.Option(help=text, envvar=f"GLOAMING_{name}", **more)


def serve(
    port: Annotated[
        int | None,
        _option("PORT", "0 takes any free port.", min=0, max=65535, show_default="$PORT, or 8000"),
    ] = None,
    lan: Annotated[bool, _option("LAN", "Let other devices on this network join.")] = False,
    share: Annotated[bool, _option("SHARE", "Let friends anywhere join, by a tunnel.")] = False,
    tunnel: Annotated[
        Literal["tailscale", "ngrok", "cloudflared"] | None,
        _option("TUNNEL", "The tunnel for --share.", show_default="the first of these that works"),
    ] = None,
    host: Annotated[str, _option("HOST", "The address to listen on. Loopback if not given.")] = "",
    database: Database = "",
    public_url: Annotated[str, _option("PUBLIC_URL", "The address that players use.")] = "",
    prefix: Annotated[str, _option("PREFIX", "The site's path behind a proxy, like /story.")] = "",
    trust_proxy: Annotated[
        str, _option("TRUST_PROXY", "Addresses whose X-Forwarded-* headers to believe.")
    ] = "",
    passphrase: Annotated[str, _option("PASSPHRASE", "Ask for this to make a table.")] = "",
    keep_days: Annotated[
        int | None, _option("KEEP_DAYS", "Delete stories this long after their last move.", min=1)
    ] = None,
    decks: Annotated[
        Path | None,
        _option("DECKS", "A folder of sheets, each offered as a game.", metavar="FOLDER"),
    ] = None,
    help_lines: Annotated[
        Path | None,
        _option("HELP_LINES", 'A TOML file of Country = "number".', exists=True, dir_okay=False),
    ] = None,
    notice_hosts: Annotated[
        str, _option("NOTICE_HOSTS", "Where notices may go: hosts with commas, default, or none.")
    ] = "default",
    notice_contact: Annotated[
        str, _option("NOTICE_CONTACT", "Your mailto: or https: address, for push services.")
    ] = "",
    pause_seconds: Annotated[
        float, _option("PAUSE_SECONDS", "How long before a pause can be lifted.", min=0)
    ] = Environment.pause_seconds,
    stand_in_seconds: Annotated[
        float, _option("STAND_IN_SECONDS", "How long a stand-in takes to move.", min=0)
    ] = Environment.stand_in_seconds,
    rate_limits: Annotated[
        Literal["on", "off"], _option("RATE_LIMITS", "Turn off only for load tests.")
    ] = "on",
) -> None:
    """Serve the tables."""
    from gloaming.cli import running  # Other commands need not wait for the server to load.
    from gloaming.installed import installed_languages
    from gloaming.web.help_lines import HELP_LINES
    from gloaming.web.settings import Settings

    if share and (public_url or trust_proxy):
        given = "--public-url" if public_url else "--trust-proxy"
        fail(f"--share finds the public address and its visitors by itself. Leave out {given}.")
    if tunnel and not share:
        fail("--tunnel only chooses how to share. Add --share.")
    public_url, prefix = _public_url_and_prefix(public_url, prefix)
    _warn_of_bad_proxies(trust_proxy)
    try:
        allowed = AllowList.read(notice_hosts)
    except ValueError as error:
        fail(f"{error}. Notice hosts look like: default,*.example.org,http://chat.lan:8065")
    if notice_contact and not contact.is_public(notice_contact):
        fail(
            "The notice contact must be at a public domain, "
            "like mailto:you@example.org or https://example.org."
        )

    own_decks = running.decks_in(decks) if decks else {}

    if port is None:
        port = _default_port(only_local=not (host or lan or share))
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    open_files.raise_limit()
    listener = network.listen(host, port)
    port = listener.getsockname()[1]
    urls = [f"http://{each}:{port}{prefix}" for each in network.reached_at(host)]
    settings = Settings(
        database=database_or_default(database),
        prefix=prefix,
        public_url=public_url,
        lan_url=urls[0] if lan else "",
        passphrase=passphrase,
        shared=share,
        host_key=new_token() if share and not passphrase else "",
        keep_days=keep_days,
        notice_hosts=allowed,
        notice_contact=notice_contact,
        rate_limits=rate_limits == "on",
        help_lines=_help_lines(help_lines) if help_lines else HELP_LINES,
        decks=own_decks,
        env=Environment(
            time.time,
            languages=installed_languages(),
            pause_seconds=pause_seconds,
            stand_in_seconds=stand_in_seconds,
            monotonic=time.monotonic,
        ),
    )
    with listener:
        if share:
            running.run_shared(settings, listener, tunnel, urls[0])
        else:
            running.run(settings, listener, trust_proxy, [public_url] if public_url else urls, lan)


def _default_port(only_local: bool) -> int:
    """Hosting services set PORT. So do some people's shells, so it never widens who can connect."""
    given = os.environ.get("PORT", "").strip()
    if not given:
        return 8000
    if not re.fullmatch("[0-9]{1,5}", given) or int(given) > 65535:
        fail(f"PORT must be a number from 0 to 65535, not “{given}”. Unset it, or give --port.")
    if only_local:
        advice = "On a hosting service, set GLOAMING_HOST=0.0.0.0."
        typer.echo(f"PORT is {given}, and only this machine can connect. {advice}", err=True)
    return int(given)


def _public_url_and_prefix(public_url: str, prefix: str) -> tuple[str, str]:
    """Check both. If only one of them has the site's path, copy it to the other."""
    public_url, prefix = public_url.rstrip("/"), f"/{prefix.strip('/')}".rstrip("/")
    if public_url:
        found = re.fullmatch(rf"(https?://{_AUTHORITY})({_PATH})", public_url)
        if not found:
            fail("The public URL must look like https://example.org or https://example.org/story.")
        origin, path = found.groups()
        public_url, prefix = origin + (path or prefix), prefix or path
    if not re.fullmatch(_PATH, prefix, re.ASCII):
        fail("The prefix must be a plain path, like /story.")
    return public_url, prefix


def _warn_of_bad_proxies(trust_proxy: str) -> None:
    """uvicorn silently ignores a bad entry, and then all visitors have the proxy's address."""
    for entry in map(str.strip, trust_proxy.split(",")):
        try:
            if entry and trust_proxy != "*":
                ipaddress.ip_network(entry)
        except ValueError:
            like = "Give addresses or networks, like 127.0.0.1,10.0.0.0/8."
            typer.echo(f"--trust-proxy ignores “{entry}”. {like}", err=True)


def _help_lines(file: Path) -> dict[str, str]:
    try:
        lines = tomllib.loads(file.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        fail(f"{file} is not TOML in UTF-8: {error}")
    if not lines or not all(isinstance(number, str | int) for number in lines.values()):
        fail(f'{file} must have a line for each place, like: "New Zealand" = "1737"')
    return {place: str(number) for place, number in lines.items()}
