"""Making a seat key, and getting seats back with one."""

from starlette.responses import Response

from gloaming.server import seat_keys
from gloaming.table.model import keyring
from gloaming.table.model.refusal import NotFound, only_watching
from gloaming.table.model.snapshot import Player
from gloaming.table.model.tokens import digest, key_from, new_token, spell_key
from gloaming.web.bodies import read_form
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import admitted, table_page
from gloaming.web.routing import route
from gloaming.web.screens.viewer import Viewer


async def _player(ctx: RequestContext) -> Viewer:
    viewer = await admitted(ctx, "key")
    if not viewer.table.players_of(ctx.token_hash):
        raise only_watching()
    return viewer


def _hashes(players: list[Player]) -> set[str]:
    return {player.key for player in players if player.key}


def _fingerprint(hashes: set[str]) -> str:
    return digest(" ".join(sorted(hashes)))


async def key_page(ctx: RequestContext) -> Response:
    viewer, holder = await _player(ctx), ctx.token_hash
    keyed = await seat_keys.players_with_keys(ctx.site.tables, holder)
    return table_page(
        ctx,
        viewer,
        "key",
        key="",
        owners=[*dict.fromkeys(player.name for player in keyed)],
        is_covered=keyring.covers(viewer.table, holder),
        replaces=_fingerprint(_hashes(keyed)),
        nonce=new_token(),
    )


async def make_key(ctx: RequestContext) -> Response:
    """A reload gives the same key, and an older form none, so neither spoils the one just saved."""
    viewer, form, holder = await _player(ctx), await read_form(ctx), ctx.token_hash
    ctx.site.rate_limits.keys.spend(ctx.address)
    key = key_from(f"{ctx.token} {form.one('nonce')} {form.one('replaces')}")
    hashes = _hashes(await seat_keys.players_with_keys(ctx.site.tables, holder))
    if digest(key) not in hashes and form.one("replaces") != _fingerprint(hashes):
        return ctx.redirect(viewer.links.to("key"))
    await seat_keys.replace(ctx.site.tables, holder, digest(key), hashes - {digest(key)})
    return table_page(ctx, await _player(ctx), "key", key=spell_key(key))


async def use_key(ctx: RequestContext, key: str, wanted: str = "") -> Response:
    """Go on to the table that was `wanted`, or the key's only one, or else the list of them."""
    rate_limits = ctx.site.rate_limits
    rate_limits.guesses.check(ctx.address)
    rate_limits.keys.check(ctx.address)
    try:
        codes = await seat_keys.restore(ctx.site.tables, ctx.token_hash, digest(key))
    except NotFound:
        rate_limits.guesses.spend(ctx.address)
        raise
    rate_limits.keys.spend(ctx.address)
    code = wanted if wanted in codes else codes[0] if len(codes) == 1 else None
    address = ctx.address_of(code) if code else f"{ctx.site.settings.prefix}/"
    return ctx.with_token(ctx.redirect(address))


ROUTES = [
    route("/t/{code}/key", get=key_page),  # A post to a table's page is a move, such as a pause.
    route("/t/{code}/key/new", get=key_page, post=make_key),
]
