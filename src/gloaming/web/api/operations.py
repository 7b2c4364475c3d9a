"""The API's routes and its OpenAPI description, both from one list, so they cannot disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from starlette.responses import Response
from starlette.routing import Route

from gloaming.sheets import ENCODINGS
from gloaming.web.api import handlers, shapes
from gloaming.web.context import RequestContext
from gloaming.web.downloads import BOOK_FORMS, EDITIONS, PAPERS
from gloaming.web.routing import STATUS, Handler, route

BASE = "/api/v1"
_JSON = "application/json"
_TEXT = {"type": "string"}


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    handler: Handler
    gives: type | tuple[str, ...]
    """A shape, or the media types of a file."""
    takes: type | None = None
    status: int = 200
    needs_token: bool = True
    parameters: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


_TABLE = "/tables/{code}"
OPERATIONS = (
    Operation("post", f"{_TABLE}/moves", handlers.make_move, shapes.TableShown, shapes.NewMove),
    Operation("get", "/games", handlers.list_games, shapes.Games, needs_token=False),
    Operation(
        "post", "/tables", handlers.make_table, shapes.TableMade, shapes.NewTable, 201, False
    ),
    Operation(
        "post", f"{_TABLE}/seats", handlers.take_seat, shapes.SeatGiven, shapes.NewSeat, 201, False
    ),
    Operation(
        "get",
        f"{_TABLE}/invitation",
        handlers.read_invitation,
        shapes.Invitation,
        needs_token=False,
    ),
    Operation("get", _TABLE, handlers.see_table, shapes.TableShown),
    Operation(
        "get",
        f"{_TABLE}/entries",
        handlers.read_entries,
        shapes.Entries,
        parameters={"after": {"type": "integer", "minimum": 0, "maximum": 999_999_999}},
    ),
    Operation(
        "get",
        f"{_TABLE}/story.{{form}}",
        handlers.read_book,
        tuple(BOOK_FORMS.values()),
        parameters={
            "form": {"enum": [*BOOK_FORMS]},
            "edition": {"enum": [*EDITIONS], "default": "transcript"},
            "paper": {"enum": [*PAPERS], "default": "a4"},
            "language": _TEXT,
            "volume": {"type": "integer", "minimum": 1, "maximum": 999_999_999},
        },
    ),
    Operation("get", f"{_TABLE}/deck", handlers.read_deck, ("text/csv", "application/zip")),
    Operation(
        "get",
        f"{_TABLE}/pictures/{{picture}}",
        handlers.read_picture,
        ("image/jpeg",),
        parameters={"picture": _TEXT},
    ),
    Operation(
        "put",
        f"{_TABLE}/deck",
        handlers.bring_deck,
        shapes.TableShown,
        bytes,
        parameters={"encoding": {**_TEXT, "examples": [*ENCODINGS]}, "format": _TEXT},
    ),
)


def _described(operation: Operation, schemas: Mapping[type, object]) -> dict[str, Any]:
    def content(shape: type | tuple[str, ...]) -> dict[str, object]:
        if shape is bytes:
            return {"application/octet-stream": {"schema": {**_TEXT, "format": "binary"}}}
        if isinstance(shape, tuple):
            return {media_type: {} for media_type in shape}
        return {_JSON: {"schema": schemas[shape]}}

    named = {"code": _TEXT} if "{code}" in operation.path else {}
    described: dict[str, Any] = {
        "operationId": operation.handler.__name__,
        "summary": operation.handler.__doc__,
        "security": [{"token": []}] if operation.needs_token else [],
        "parameters": [
            {
                "name": name,
                "in": "path" if in_path else "query",
                "required": in_path,
                "schema": schema,
            }
            for name, schema in {**named, **operation.parameters}.items()
            for in_path in [f"{{{name}}}" in operation.path]
        ],
        "responses": {
            str(operation.status): {"description": "Done.", "content": content(operation.gives)},
            **{
                str(status): {
                    "description": refusal.__doc__ or "",
                    "content": content(shapes.Error),
                }
                for refusal, status in STATUS.items()
            },
        },
    }
    if operation.takes:
        described["requestBody"] = {"required": True, "content": content(operation.takes)}
    return described


@cache
def description(prefix: str) -> dict[str, Any]:
    used = [shape for each in OPERATIONS for shape in (each.takes, each.gives)]
    types = [
        *dict.fromkeys(s for s in (*used, shapes.Error) if isinstance(s, type) and s is not bytes)
    ]
    references, components = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )
    schemas = dict(zip(types, references, strict=True))
    paths: dict[str, dict[str, Any]] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method] = _described(operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gloaming", "version": version("gloaming")},
        "servers": [{"url": prefix + BASE}],
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


async def _describe(ctx: RequestContext) -> Response:
    return ctx.json(description(ctx.site.settings.prefix))


def routes() -> list[Route]:
    by_path: dict[str, dict[str, Handler]] = {"/openapi.json": {"get": _describe}}
    for operation in OPERATIONS:
        by_path.setdefault(operation.path, {})[operation.method] = operation.handler
    return [route(BASE + path, **methods) for path, methods in by_path.items()]
