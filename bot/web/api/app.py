"""The API's routes: who is calling, whether what they sent is well formed, and the answer as JSON."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from flask import Blueprint, Response, jsonify, request
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from bot.features.connect.keys import key_for
from bot.runtime.runtime import Runtime
from bot.web.api.caller import AlreadyAnswered, Caller, digest
from bot.web.api.description import IDEMPOTENCY_KEY, PREFIX, describe
from bot.web.api.operations import Operation, operations
from bot.web.api.rates import Rates
from bot.web.api.shapes import ApiError, Problem, Shape
from storage.database import UNAVAILABLE

_MOST_PROBLEMS = 20
_HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "5"}}
_REWORDED = {
    "missing": "This is required",
    "extra_forbidden": "There is no such field",
    "string_pattern_mismatch": "This has a character that is not allowed",
}


def api_routes(runtime: Runtime) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix=PREFIX)
    rates, described = Rates(), cache(describe)

    def serve(operation: Operation, /, **path: str) -> Response:
        caller = _caller(runtime, rates)
        caller.needs(operation.scope)
        try:
            answer = operation.perform(caller, **_arguments(operation, path))
        except AlreadyAnswered as earlier:
            return _json(earlier.body, operation.status, {"Idempotent-Replayed": "true"})
        return answer if isinstance(answer, Response) else _json(answer.model_dump_json(), operation.status)

    for each in operations():
        rule = each.path.replace("{", "<").replace("}", ">")
        routes.add_url_rule(rule, each.name, partial(serve, each), methods=[each.method])

    @routes.get("/openapi.json")
    def description() -> Response:
        return jsonify(described() | {"servers": [{"url": request.script_root + PREFIX}]})

    @routes.before_app_request
    def refuse_an_unknown_route() -> Response | None:
        """No blueprint's own handler hears of a request that matched no route."""
        error = request.routing_exception
        return _http_error(error) if error and request.path.startswith(f"{PREFIX}/") else None

    routes.register_error_handler(ApiError, _refusal)
    routes.register_error_handler(HTTPException, _http_error)
    unavailable = ApiError(503, "server", "The database is not available")
    for kind in UNAVAILABLE:
        routes.register_error_handler(kind, lambda _: _refusal(unavailable))
    return routes


def _caller(runtime: Runtime, rates: Rates) -> Caller:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    with runtime.database.autocommit() as db:
        key = key_for(db, token.strip()) if scheme.lower() == "bearer" else None
    if key is None or key.business not in runtime.tenants:
        raise ApiError(401, "Authorization", "Send 'Bearer' and a key of a business served here that is not revoked")
    if not rates.admit(key, runtime.clock()):
        raise ApiError(429, "Authorization", f"This key is over its limit of {key.per_second} requests a second")
    tenant, given = runtime.tenants[key.business], request.headers.get("Idempotency-Key")
    if given is None or request.method != "POST":
        return Caller(runtime, tenant, key)
    if not re.fullmatch(IDEMPOTENCY_KEY, given):
        raise ApiError(422, "Idempotency-Key", "Use 1 to 255 printable ASCII characters")
    return Caller(runtime, tenant, key, given, digest(request.path, request.get_data()))


def _arguments(operation: Operation, path: Mapping[str, str]) -> dict[str, Any]:
    arguments: dict[str, Any] = dict(path)
    for name, value in path.items():
        if not value.isprintable():
            raise ApiError(422, name, _REWORDED["string_pattern_mismatch"])
    for name, values in request.args.lists():
        if len(values) > 1:
            raise ApiError(422, name, "This is given more than once")
    try:
        query = (operation.query or Shape).model_validate(request.args.to_dict())
        if operation.query:
            arguments["query"] = query
        if operation.body:
            sent = request.get_data().removeprefix(BOM_UTF8) or b"{}"
            arguments["body"] = operation.body.model_validate_json(sent, strict=True)
    except ValidationError as error:
        first, *more = map(_problem, error.errors()[:_MOST_PROBLEMS])
        is_json = error.errors()[0]["type"] != "json_invalid"
        raise ApiError(422 if is_json else 400, first.field, first.message, *more) from None
    return arguments


def _problem(error: ErrorDetails) -> Problem:
    message = _REWORDED.get(error["type"]) or error["msg"].removeprefix("Value error, ")
    return Problem(field=".".join(map(str, error["loc"])) or "body", message=message)


def _json(body: str, status: int, headers: Mapping[str, str] | None = None) -> Response:
    return Response(body, status, {"Cache-Control": "no-store", **(headers or {})}, content_type="application/json")


def _refusal(refusal: ApiError) -> Response:
    return _json(refusal.problems.model_dump_json(), refusal.status, _HEADERS_BY_STATUS.get(refusal.status))


def _http_error(error: HTTPException) -> Response:
    field, message = {
        404: ("path", f"There is no such path. They are listed at {PREFIX}/openapi.json"),
        405: ("method", "This path does not take that method"),
        413: ("body", "The body is over the limit of 1 MB"),
    }.get(error.code or 0, ("request", str(error.description)))
    response = _refusal(ApiError(error.code or 400, field, message))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response
