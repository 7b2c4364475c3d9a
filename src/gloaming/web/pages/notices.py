"""Asking to be told of one's turn: on this device, or in the table's chat."""

import asyncio
from collections.abc import Callable
from functools import partial

from starlette.responses import Response

from gloaming.kit import Seat
from gloaming.notices import push, receivers, webhooks
from gloaming.notices.hosts import split
from gloaming.table.refusal import Illegal, Refusal
from gloaming.web.bodies import read_form
from gloaming.web.pages.looking import seated, table_page
from gloaming.web.routing import STATUS, route
from gloaming.web.screens.look import Look
from gloaming.web.visit import Visit


def _seats(look: Look) -> tuple[Seat, ...]:
    """A shared device with its curtain drawn speaks for all its seats."""
    return (look.seat,) if look.seat else look.held


async def notices(
    visit: Visit,
    push_error: Refusal | None = None,
    webhook_error: Refusal | None = None,
    typed: str = "",
) -> Response:
    look = await seated(visit, "notices")
    webhook, error = look.table.snapshot.webhook, push_error or webhook_error
    return table_page(
        visit,
        look,
        "notices",
        STATUS[type(error)] if error else 200,
        public_key=await asyncio.to_thread(visit.site.pusher.public_key),
        subscribed=any(look.table.player(seat).push for seat in _seats(look)),
        # Whoever has the whole address can post in that chat, so it is never shown again.
        chat_host=split(webhook)[0].host if webhook else None,
        push_error=push_error,
        webhook_error=webhook_error,
        typed=typed,
    )


async def _save(visit: Visit, look: Look, edit: Callable[..., None]) -> Response:
    holder = visit.holder_at(look.table)
    visit.site.throttles.moves.spend(f"{holder} {_seats(look)[0]}")
    await visit.site.tables.change(look.table.code, partial(edit, holder=holder))
    return visit.redirect(look.links.to("notices"))


async def change_push(visit: Visit) -> Response:
    look, form = await seated(visit, "notices"), await read_form(visit)
    subscription = None
    if "off" not in form:
        given, hosts = form.one("subscription"), visit.site.settings.notice_hosts
        try:
            subscription = await asyncio.to_thread(push.accept, given, hosts, visit.site_url)
        except Illegal as error:
            return await notices(visit, push_error=error)
    edit = partial(receivers.set_push, seats=_seats(look), subscription=subscription)
    return await _save(visit, look, edit)


async def change_webhook(visit: Visit) -> Response:
    look, form = await seated(visit, "notices"), await read_form(visit)
    address = None if "off" in form else form.one("address").strip()
    try:
        if address is not None:
            webhooks.check(address, visit.site.settings.notice_hosts)
        edit = partial(receivers.set_webhook, seat=_seats(look)[0], address=address)
        return await _save(visit, look, edit)
    except Refusal as error:
        return await notices(visit, webhook_error=error, typed=form.one("address"))


ROUTES = [
    route("/t/{code}/notices", get=notices),
    route("/t/{code}/notices/push", post=change_push),
    route("/t/{code}/notices/webhook", post=change_webhook),
]
