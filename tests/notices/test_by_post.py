"""Being wanted in a scene, and reminders, as they reach phones and chats from real servers."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

from gloaming.i18n import _, translate
from gloaming.installed import installed_languages
from gloaming.notices import receivers
from gloaming.testing.rehearsal import Rehearsal
from tests.notices.helpers import drained, hook, named, subscribe
from tests.notices.mock_receivers import Phone, slack
from tests.support.api import Table, http
from tests.support.server import Server, eventually
from tests.support.staging import stage
from tests.table.helpers import choices


def test_someone_asked_to_stand_is_told_once_and_no_story_is_sent(site, receiver):
    table = Table(site.url, "shade", mode="post")
    table[0].do("begin")
    phones = [subscribe(seat, Phone(receiver)) for seat in table.seats]
    chat = hook(table, slack(receiver))
    table[0].do("invite-as", guest=["s3"], role="The ferryman")
    table[0].do("say", text="The river was high.")
    drained(site, table)
    assert [len(phone.calls) for phone in phones] == [0, 0, 1]
    pushed, [posted] = phones[2].read(phones[2].calls[0]), chat.calls
    assert pushed["title"] == "You are wanted in a scene, Cy"
    assert named(table, posted.json["text"]) == ["Cy"]
    assert "ferryman" not in f"{pushed} {posted.json}"
    assert table[0].look()["waiting_for"] == ["s1"]


def test_a_push_is_in_its_devices_language_and_the_chat_in_the_tables(site, receiver):
    table = Table(site.url, "shade", mode="post", start=False)
    table[0].do("language", language=["nb"])
    table[0].do("options", first=["s1"])
    table[0].do("start")
    table[0].do("begin")
    phone, chat = subscribe(table[2], Phone(receiver)), hook(table, slack(receiver))
    cookie = {"cookie": f"gloaming={table[2].token}"}
    http.post(f"{site.url}/language", data={"language": "es"}, headers=cookie)
    table[0].do("invite", guest=["s3"])
    drained(site, table)
    wanted = _("You are wanted in a scene, {name}", name="Cy")
    assert phone.read(phone.calls[0])["title"] == translate(wanted, installed_languages()["es"])
    assert "scene" in chat.calls[0].json["text"]
    assert "wanted" not in chat.calls[0].json["text"]


def last_week(chat):
    game = Rehearsal("shade", 4, mode="post")
    game.time = time.time() - 7 * 24 * 3600
    game.play("s1", "begin")
    game.play("s1", "invite", guest="s3")
    game.amend(lambda draft: draft.update(webhook=chat.address))
    return game


def test_what_fell_due_with_no_server_running_is_done_once_by_two_that_start(database, receiver):
    chat, other_chat, phone = slack(receiver), slack(receiver), Phone(receiver)
    quiet, closing = last_week(chat), last_week(other_chat)
    subscription = json.dumps({**phone.subscription, "contact": "https://example.org"})
    quiet.amend(lambda draft: receivers.set_push(draft, "Dee", ["s4"], subscription))
    quiet.play("s2", "lift", limit=choices(quiet, "s2", "lift")[0])
    closing.play("s1", "end-scene")
    nowhere = SimpleNamespace(database=database, url="")
    quiet, closing = stage(nowhere, quiet), stage(nowhere, closing)

    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        servers = (Server(database, notice_hosts=receiver.url) for _ in range(2))
        one, two = pool.map(stack.enter_context, servers)
        eventually(lambda: chat.calls and other_chat.calls)
        drained(one, quiet), drained(one, closing)
        one.restart()
        closing[0].url = quiet[0].url = one.url
        quiet.url = two.url
        assert len(closing[0].entries("last-call-ran-out")) == 1
        quiet.join("Eve")  # Those who were reminded are told of this, but not as a reminder.
        drained(one, quiet)
        assert one.log + two.log == ""

    reminder, knock = (call.json["text"] for call in chat.calls)
    assert ("reminder" in reminder, "reminder" in knock) == (True, False)
    assert named(quiet, reminder) == ["Ana", "Cy"]  # Not Dee, who has only the vote to answer.
    pushed = phone.read(phone.calls[0])
    assert (pushed["title"], named(quiet, str(pushed))) == ("A gentle reminder", [])
    assert [named(closing, call.json["text"]) for call in other_chat.calls] == [["Ben"]]
