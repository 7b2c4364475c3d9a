"""Asking to be told of one's turn: on this device, or in the table's chat."""

import asyncio
from collections.abc import Callable
from functools import partial

from starlette.responses import Response

from gloaming.notices import push, receivers, webhooks
from gloaming.notices.hosts import split
from gloaming.table.model.refusal import Illegal, Refusal
from gloaming.web.bodies import read_form
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import seated, table_page
from gloaming.web.routing import STATUS, route
from gloaming.web.screens.viewer import Viewer


async def notices(
    ctx: RequestContext,
    push_error: Refusal | None = None,
    webhook_error: Refusal | None = None,
    typed: str = "",
    typed_thread: str = "",
) -> Response:
    viewer = await seated(ctx, "notices")
    webhook, error = viewer.table.snapshot.webhook, push_error or webhook_error
    players = [viewer.table.player(seat) for seat in viewer.speaks_for]
    return table_page(
        ctx,
        viewer,
        "notices",
        STATUS[type(error)] if error else 200,
        public_key=await asyncio.to_thread(ctx.site.pusher.public_key),
        subscribed=any(player.push for player in players),
        push_failure=next((each.push_failure for each in players if each.push_failure), None),
        # Whoever has the whole address can post in that chat, so it is never shown again.
        chat_host=split(webhook)[0].host if webhook else None,
        push_error=push_error,
        webhook_error=webhook_error,
        typed=typed,
        typed_thread=typed_thread,
    )


async def _save(ctx: RequestContext, viewer: Viewer, edit: Callable[..., None]) -> Response:
    holder = ctx.holder_at(viewer.table)
    ctx.site.rate_limits.moves.spend_for_seat(viewer.table, holder)
    await ctx.site.tables.amend(viewer.table.code, partial(edit, holder=holder))
    return ctx.redirect(viewer.links.to("notices"))


async def change_push(ctx: RequestContext) -> Response:
    viewer, form = await seated(ctx, "notices"), await read_form(ctx)
    subscription = None
    if "off" not in form:
        given, hosts = form.one("subscription"), ctx.site.settings.notice_hosts
        try:
            subscription = await asyncio.to_thread(push.accept, given, hosts, ctx.site_url)
        except Illegal as error:
            return await notices(ctx, push_error=error)
    edit = partial(
        receivers.set_push,
        seats=viewer.speaks_for,
        subscription=subscription,
        language=ctx.language.code,
    )
    return await _save(ctx, viewer, edit)


async def change_webhook(ctx: RequestContext) -> Response:
    viewer, form = await seated(ctx, "notices"), await read_form(ctx)
    typed, thread = form.one("address").strip(), form.one("thread").strip()
    try:
        hosts = ctx.site.settings.notice_hosts
        address = None if "off" in form else webhooks.accept(typed, thread, hosts)
        edit = partial(receivers.set_webhook, seat=viewer.speaks_for[0], address=address)
        return await _save(ctx, viewer, edit)
    except Refusal as error:
        return await notices(ctx, webhook_error=error, typed=typed, typed_thread=thread)


ROUTES = [
    route("/t/{code}/notices", get=notices),
    route("/t/{code}/notices/push", post=change_push),
    route("/t/{code}/notices/webhook", post=change_webhook),
]
