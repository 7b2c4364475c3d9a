"""Every distinct screen, the awkward ones too: for the accessibility tests, and for screenshots."""

from gloaming.testing.rehearsal import Rehearsal
from tests.browser import gallery_of_decks
from tests.browser.steps import (
    ask_to_lift,
    catches_up,
    chooses_a_person,
    follows,
    makes_a_link,
    opens,
    presses,
    sees_the_last_card,
    taps_person,
    types_the_name,
    watches,
)
from tests.games.shade.playing import haunted as haunted_by_ana
from tests.support.api import Table, http
from tests.support.browser import click, live, read_the_limits, skip_ahead
from tests.support.positions import (
    ALL,
    LONG_NAMES,
    example_scene,
    in_a_lesson,
    offered,
    people_return,
    renamed,
    scene_of,
    short_of_time,
    with_characters,
    with_people,
    written_scene,
)
from tests.support.staging import reach, stage


def _site(server):
    yield "front", None, "/"
    yield "wrong-code", None, "/join?code=ZZZZZZ"
    yield "game", None, "/games/in-my-shadow"
    yield "help", None, "/help"
    yield "not-found", None, "/nowhere"
    table = Table(server.url, "shade", LONG_NAMES[:4], start=False)
    yield "join", None, f"/t/{table.code}"
    yield "front-with-tables", table[0], "/"
    yield "lobby", table[0], ""
    yield "lobby-screen", table[0], "screen"
    yield "cards", table[0], "cards"
    yield "move-device", None, table[1].do("move-device")["link"].removeprefix(server.url)
    yield "link", table[0], "table", makes_a_link
    yield "seat-key", table[0], "key"
    yield "seat-key-made", table[0], "key", presses("Show my key")
    yield "is-that-you", None, f"/t/{table.code}", types_the_name(LONG_NAMES[1])
    yield "volumes", table[0], "volumes?count=21"
    yield "no-book", table[0], "story.html?framed=1&edition=none"
    yield "join-full", None, f"/t/{Table(server.url, 'shade', 8).code}"
    tablet = stage(server, Rehearsal("shade", 3), together=ALL)
    yield "at-the-door-alone", tablet.join("Ana", instead_of="Ana"), ""
    short = Table(server.url, "shade")
    short[1].do("leave", sure=["yes"])
    yield "join-waiting-seat", None, f"/t/{short.code}"
    yield "lobby-of-one", Table(server.url, "in-my-shadow", 1, start=False)[0], ""
    yield "lobby-of-eight", Table(server.url, "in-my-shadow", LONG_NAMES, start=False)[0], ""
    table[0].do("start")
    for page in ("rules", "table", "notices"):
        yield page, table[0], page
    yield "join-late", None, f"/t/{table.code}"
    yield "at-the-door", table.join("Late"), ""
    yield "knock", table[0], ""
    table.join("Later")
    for seat in table.seats[1:3]:
        seat.do("vote", answer=["yes"])
    yield "one-vote-after-another", table[0], "", watches(table[3], "vote", answer=["yes"])
    table = Table(server.url, "shade", start=False)
    http.post(f"{server.url}/t/{table.code}/watch")
    yield "lobby-vote", table[0], ""
    game = reach("in-my-shadow", 4, lambda game: len(game.state.laid) == 2)
    game.amend(lambda draft: draft.update(webhook_failure="gone"))
    game.amend(lambda draft: draft.update_player("s1", push_failure="gone"))
    table = stage(server, game)
    yield "chat-failing", table[1], ""
    yield "notices-failing", table[0], "notices"


def _in_my_shadow(server):
    def staged(players=4, moment=lambda game: True, **options):
        return stage(server, reach("in-my-shadow", players, moment, options=options))

    table = staged()
    yield "shadow-hand", table[1], ""
    yield "shadow-opening-screen", table[1], "screen"
    table = staged(moment=lambda game: game.state.scene == 2 and len(game.state.laid) == 3)
    yield "shadow-laying", table.seat(table[0].look()["waiting_for"][0]), ""
    yield "shadow-hand-of-17", staged(3, scenes_per_act=17)[0], ""
    yield "shadow-choosing", staged(pick_cards=True)[0], ""
    yield "shadow-trade-vote", staged(moment=offered("vote-trade"))[0], ""
    yield "shadow-passing", staged(moment=offered("pass"))[0], ""
    table = stage(server, example_scene())
    yield "shadow-director", table[0], ""
    yield "shadow-recasting", table[0], "", taps_person("Marit")
    yield "shadow-more", table[0], "", follows("More")
    yield "shadow-stuck", table[0], "", follows("Stuck?")
    table[0].do("begin-scene")
    yield "shadow-screen", table[0], "screen"
    table = staged(moment=offered("enter", "s2"), scenes_per_act=3)
    yield "shadow-joker", table[1], ""
    yield "shadow-entrance", table[0], "", watches(table[1], "enter")
    table = staged(moment=offered("end-scene"), scenes_per_act=1)
    yield "shadow-new-act", table[1], "", watches(table[0], "end-scene")
    crowd = stage(server, renamed(reach("in-my-shadow", 8, offered("end-scene"))))
    yield "shadow-eight", crowd[0], ""
    yield "shadow-eight-screen", crowd[0], "screen"
    crowd = stage(server, renamed(Rehearsal("in-my-shadow", 8)))
    yield "shadow-eight-opening-screen", crowd[0], "screen"
    crowd = stage(server, renamed(reach("in-my-shadow", 8, lambda game: len(game.state.laid) == 7)))
    yield "shadow-eight-laying", crowd.seat(crowd[0].look()["waiting_for"][0]), ""
    table = staged(moment=lambda game: game.table.hold == "check-in", scenes_per_act=2)
    yield "check-in", table[0], ""
    table.play()
    yield "shadow-end", table[0], "", catches_up
    table[0].do("again")
    yield "playing-again-screen", table[1], "screen"

    yield "shadow-casting", stage(server, example_scene("written"))[0], ""
    table = stage(server, written_scene())
    yield "shadow-written", table[1], ""
    yield "story", table[1], "story"
    yield "found", table[1], "story?find=coffee"
    yield "talk", table[1], "talk"
    yield "whole-scene", table[1], "", lambda page: click(page.locator(".unfold input"))
    yield "facts", table[1], "story?show=facts"
    yield "entry", table[1], "entry?entry=mine"
    yield "safety", table[1], "safety"
    yield "book", table[1], "book"
    table[0].do("mode", mode=["post"])
    yield "vote", table[1], ""
    yield "vote-screen", table[1], "screen"
    table.agree()
    table[0].do("say", text="Neither of them drinks the coffee.")
    table[0].do("end-scene")
    yield "last-call", table[1], ""
    table[2].do("away")
    yield "away", table[2], ""
    table[0].do("pause")
    yield "paused", table[1], ""
    yield "paused-screen", table[1], "screen"


def _shade(server):
    def staged(moment, players=5):
        game = with_characters(reach("shade", players, moment))
        return game, stage(server, game)

    def haunted(game):
        return (
            scene_of("life")(game)
            and offered("manifest")(game)
            and game.state.phase.seat != game.state.opener
            and not game.state.phase.guest("s1")
            and len(game.state.phase.hauntings) == 1
            and len(game.state.life("s1").hand) > 2
        )

    def crowded(game):
        return scene_of("fading")(game) and len(game.state.ghosts_of(game.state.phase.seat)) >= 4

    def with_a_guest(game):
        return game.state.stage == 2 and scene_of("life")(game) and offered("dismiss")(game)

    def opening(game):
        return scene_of("life")(game) and game.state.drawn and game.state.ghosts

    table = stage(server, reach("shade", 5, offered("begin")))
    yield "shade-dealt", table[0], ""
    yield "shade-naming", table[0], "", follows("Name your character")
    yield "shade-open-hand", table[0], "", taps_person("Ben")
    game, table = staged(with_a_guest)
    yield "shade-director", table[0], ""
    yield "shade-guest", table.seat(game.state.phase.guests[0].seat), ""
    yield "shade-written", stage(server, reach("shade", 5, with_a_guest, mode="written"))[0], ""
    game, table = staged(opening)
    yield "shade-opening", table.seat(game.state.phase.seat), ""
    yield "shade-opening-screen", table[0], "screen"
    yield "shade-drawer", staged(offered("choose-drawer"))[1][0], ""
    game, table = staged(lambda game: game.state.drawn and offered("draw")(game))
    yield "shade-draw", table[0], ""
    yield "shade-draw-screen", table[0], "screen"
    yield "shade-volunteer", staged(offered("volunteer"))[1][0], ""
    yield "shade-trait-drawn", table[1], "", sees_the_last_card
    table = staged(offered("bring-in"))[1]
    yield "shade-death", table[0], ""
    yield "shade-death-drawn", table[0], "", sees_the_last_card
    game, table = staged(lambda game: game.state.stage > 2 and haunted(game))
    yield "shade-ghost", table[0], ""
    yield "shade-screen", table[0], "screen"
    yield "shade-people", table[0], "", follows("People")
    yield "spectator-screen", None, table[0].do("watch-link")["link"].removeprefix(server.url)
    game = renamed(reach("shade", 8, crowded))
    table = stage(server, game)
    yield "shade-fading", table.seat(game.state.phase.seat), ""
    yield "shade-fading-screen", table[0], "screen"
    crowd = stage(server, with_characters(renamed(reach("shade", 8, with_a_guest))))
    yield "shade-eight", crowd[0], ""
    yield "shade-eight-screen", crowd[0], "screen"
    game, table = staged(offered("set-epilogue"))
    yield "shade-epilogue", table[0], ""
    table.play()
    yield "shade-end", table[0], "", catches_up
    yield "shade-end-screen", table[0], "screen"
    table = Table(server.url, "shade")
    table[2].do("leave", sure=["yes"])
    yield "too-few", table[0], ""


def _shared_device(server):
    game = Rehearsal("in-my-shadow", 3)
    table = stage(server, game, together=ALL)
    yield "curtain", table[0], ""
    yield "behind-the-curtain", table[0], "?as=s2"
    yield "shared-framing", stage(server, example_scene(), (*ALL, "s4"))[0], ""
    table = stage(server, reach("in-my-shadow", 3, offered("enter")), together=ALL)
    yield "shared-scene", table[0], ""
    table[0].do("end")
    yield "shared-vote", table[0], ""
    yield "shared-shade", stage(server, haunted_by_ana(3), ALL)[0], "?as=s2"
    yield "shared-lobby", stage(server, Rehearsal("shade", 3, start=False), ALL)[0], ""
    game = reach("prompt-deck", 3, lambda game: game.state.prompts == 2)
    yield "prompt", stage(server, game, together=ALL)[0], f"?as={game.awaited[0]}"


def _evening(server):
    table = stage(server, people_return())
    yield "person-in-hand", table[0], "", chooses_a_person
    yield "person-laid-screen", table[0], "screen"
    yield "shadow-people", table[0], "people"
    yield "person", table[0], "people", taps_person("Marit")
    crowd = with_people(
        reach("in-my-shadow", 8, lambda game: game.state.act > 2 and len(game.state.pictures) > 3)
    )
    crowd.run(until=lambda: crowd.state.all_laid)
    yield "people-of-eight-screen", stage(server, crowd)[0], "screen"
    table = stage(server, short_of_time(people_return()))
    yield "short-of-time", table[0], ""
    yield "shortening", table[0], "", follows("Shorten it")
    table = stage(server, people_return(), hours_ago=20)
    yield "story-so-far", table[0], ""
    yield "story-so-far-screen", table[0], "screen"
    for name, steps in (
        ("in-my-shadow", ("introduction", "tie", "over")),
        ("shade", ("x-card", "traits", "haunt")),
    ):
        for step in steps:
            yield f"lesson-{step}", stage(server, in_a_lesson(name, step))[0], "", catches_up


def _care(server):
    game = written_scene()
    table = stage(server, game)
    yield "limits-on-arriving", table[0], ""
    read = watches(table[1], "add-line", text="Anything that happens to the dog")
    yield "added-line", table[0], "", read
    yield "limits-screen", table[0], "screen"
    marit = game.state.person("QH").name
    yield "strike-a-name", table[0], f"entry?entry={marit}"
    yield "names-to-strike", table[0], "safety", opens("Strike a name or a note")
    yield "removing", table[0], "table", opens("Remove someone")
    ask_to_lift(table[0])
    table[1].do("vote", answer=["yes"])
    table[2].do("gently")
    yield "lifting", table[1], ""
    for action in ("pause", "pause"):
        table[0].do(action)
    table[0].do("add-veil", text="Hospitals")
    yield "paused-again", table[1], ""
    table = Table(server.url, "shade", start=False)
    yield "lobby-added-line", table[0], "", watches(table[1], "add-veil", text="Hospitals")
    table[0].do("remove", seat=["s3"])
    table.agree()
    yield "removed", table[2], ""
    table = stage(server, Rehearsal("in-my-shadow", 3), together=ALL)
    yield "shared-safety", table[0], "safety", opens("Step away", "Leave the table")
    ask_to_lift(table[0])
    yield "shared-lifting", table[0], ""
    checking_in = reach("in-my-shadow", 3, lambda game: game.table.hold == "check-in")
    yield "shared-check-in", stage(server, checking_in, together=ALL)[0], ""
    table = Table(server.url, "shade", mode="written")
    table[0].do("begin")
    table[0].do("say", text="She counts the stairs, as she always does.")
    table[0].do("undo")
    yield "set-aside", table[0], "story?show=aside"


PARTS = {
    "site": _site,
    "in-my-shadow": _in_my_shadow,
    "shade": _shade,
    "shared": _shared_device,
    "evening": _evening,
    "care": _care,
    "decks": gallery_of_decks.screens,
}


def visit(server, page, part, only="", language="en"):
    """Open each screen of one part in turn on `page`, giving its name once it is there."""
    for name, seat, path, *steps in PARTS[part](server):
        if only not in name:
            continue
        page.context.clear_cookies()
        page.context.add_cookies(
            [{"name": "gloaming-language", "value": language, "url": server.url}]
        )
        if seat:
            page.context.add_cookies([{"name": "gloaming", "value": seat.token, "url": server.url}])
        if not path.startswith("/"):
            path = f"/t/{seat.table.code}{'/' * path[:1].isalpha()}{path}"
        page.goto(server.url + path)
        if page.locator("[data-live]").count() and not name.startswith("at-the-door"):
            live(page)
            if not name.startswith("limits"):
                read_the_limits(page)
        for step in steps:
            step(page)
        skip_ahead(page)
        yield name
