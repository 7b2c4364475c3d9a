"""Playing through the JSON API, as an outside program would."""

from http.cookiejar import CookieJar, DefaultCookiePolicy
from random import Random
from uuid import uuid4

import httpx

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")

# One client for everything, which keeps no cookie and no connection to a server that may be gone.
http = httpx.Client(
    timeout=60,
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
    limits=httpx.Limits(max_keepalive_connections=0),
)


def fill(offer, random):
    values = {}
    for field in offer["fields"]:
        if field["type"] == "pick":
            chosen = random.sample(field["choices"], field["min"])
            values[field["name"]] = [choice["value"] for choice in chosen]
        elif field["min"]:
            values[field["name"]] = "Some words"
    return values


class Seat:
    def __init__(self, table, name, given):
        self.table, self.name = table, name
        self.id, self.token = given["seat"], given["token"]
        self.url = table.url  # Set it to talk to another server.

    def request(self, method, path="", **more):
        address = f"{self.url}/api/v1/tables/{self.table.code}{path}"
        return http.request(
            method, address, headers={"authorization": f"Bearer {self.token}"}, **more
        )

    def page(self, path=""):
        """Fetch one of the table's pages, as this seat's browser would."""
        address = f"{self.url}/t/{self.table.code}{path}"
        return http.get(address, headers={"cookie": f"gloaming={self.token}"})

    def post(self, form, **headers):
        address = f"{self.url}/t/{self.table.code}"
        return http.post(
            address, data=form, headers={"cookie": f"gloaming={self.token}", **headers}
        )

    def look(self):
        return self.request("GET").raise_for_status().json()

    def offer(self, action):
        return next((each for each in self.look()["offers"] if each["action"] == action), None)

    def send(self, key, values=None, request_id=None):
        move = {"key": key, "values": values or {}, "request_id": request_id or uuid4().hex}
        return self.request("POST", "/moves", json=move)

    def do(self, action, /, **values):
        offer = self.offer(action)
        assert offer, f"{self.name} is not offered {action}"
        answer = self.send(offer["key"], values)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def entries(self, kind=None):
        found, after = [], 0
        while after is not None:
            page = self.request("GET", f"/entries?after={after}").raise_for_status().json()
            found, after = found + page["entries"], page["next"]
        return [entry for entry in found if kind in (None, entry["kind"])]


class Table:
    """A table with its seats taken. `table[0]` is Ana."""

    language = "en"

    def __init__(self, url, game, players=3, mode="spoken", start=True, **options):
        self.url, self.random, self.seats = url, Random(0), []
        made = http.post(
            f"{url}/api/v1/tables",
            json={"game": game, "mode": mode, "options": options, "language": self.language},
        )
        self.code = made.raise_for_status().json()["code"]
        for name in NAMES[:players] if isinstance(players, int) else players:
            self.seats.append(self.join(name))
        if start:
            self[0].do("options", first=[self[0].id])
            self[0].do("start")

    @classmethod
    def existing(cls, url, code, players):
        """Stand for a table that was made some other way. `players` are (id, name, token)."""
        table = cls.__new__(cls)
        table.url, table.code, table.random = url, code, Random(0)
        table.seats = [Seat(table, name, {"seat": s, "token": token}) for s, name, token in players]
        return table

    def __getitem__(self, place):
        return self.seats[place]

    def ask(self, name, **more):
        body = {"name": name, "accept_content_note": True, **more}
        return http.post(f"{self.url}/api/v1/tables/{self.code}/seats", json=body)

    def join(self, name, **more):
        return Seat(self, name, self.ask(name, **more).raise_for_status().json())

    def seat(self, seat_id):
        return next(seat for seat in self.seats if seat.id == seat_id)

    def agree(self):
        for seat in self.seats:
            offer = seat.request("GET").status_code == 200 and seat.offer("vote")
            if offer and len(offer["fields"][0]["choices"]) > 1:
                seat.do("vote", answer=["yes"])

    def play(self, until=lambda seen: False):
        """Make required moves until the game ends, or `until` holds of the table as last seen."""
        seen = self[0].look()
        while seen["status"] != "finished" and not until(seen):
            seat = self.seat(seen["waiting_for"][0])
            offers = (seen if seen["you"] == seat.id else seat.look())["offers"]
            offer = next(each for each in offers if each["required"])
            seen = seat.send(offer["key"], fill(offer, self.random)).raise_for_status().json()
        return seen
