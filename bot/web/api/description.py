"""The OpenAPI document, made from the declarations and models that serve the requests."""

import inspect
from collections.abc import Iterator
from typing import Any

from flask import Response
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from bot.web.api.operations import Operation, operations
from bot.web.api.shapes import Problems

PREFIX = "/api/v1"
IDEMPOTENCY_KEY = "[ -~]{1,255}"

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"
_REFUSALS = {
    400: "The body is not JSON.",
    401: "The key is missing, unknown or revoked.",
    403: "The key lacks a scope.",
    404: "The business has no such thing.",
    409: "It cannot be done as things stand.",
    413: "The body is over 1 MB.",
    422: "A field is missing or wrong.",
    429: "The key is over its rate. Wait for Retry-After.",
    503: "The database is not available. Try again with the same Idempotency-Key.",
}
_ONLY_WITH_A_BODY = (400, 409, 413)


def describe() -> Json:
    given: list[tuple[Any, JsonSchemaMode]] = [(each.body, "validation") for each in operations() if each.body]
    answers = [Problems, *(each.answer for each in operations() if each.answer is not Response)]
    references, schemas = models_json_schema(
        [*given, *((answer, "serialization") for answer in answers)], ref_template=_REFERENCE
    )
    content = {model: {"application/json": {"schema": schema}} for (model, _), schema in references.items()}
    paths: dict[str, Json] = {}
    for each in operations():
        paths.setdefault(each.path, {})[each.method.lower()] = _described(each, content)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Textdesk", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    }


def _described(operation: Operation, content: dict[Any, Json]) -> Json:
    summary, _, more = (inspect.getdoc(operation.perform) or "").partition("\n\n")
    answer = {"description": "Done.", "content": content.get(operation.answer, {"image/*": {}, "application/pdf": {}})}
    refusals = {
        str(status): {"description": about, "content": content[Problems]}
        for status, about in _REFUSALS.items()
        if operation.method == "POST" or status not in _ONLY_WITH_A_BODY
    }
    described: Json = {
        "operationId": operation.perform.__name__,
        "summary": summary,
        "description": f"{more}\n\nNeeds the scope `{operation.scope}`.".strip(),
        "tags": [operation.perform.__module__.rpartition(".")[2]],
        "security": [{"key": [operation.scope]}],
        "parameters": list(_parameters(operation)),
        "responses": {str(operation.status): answer, **refusals, "414": {"description": "The URL is over 4 KB."}},
    }
    if body := operation.body:
        is_required = any(field.is_required() for field in body.model_fields.values())
        described["requestBody"] = {"required": is_required, "content": content[body]}
    return described


def _parameters(operation: Operation) -> Iterator[Json]:
    for name in operation.in_path:
        yield {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
    query = operation.query.model_json_schema() if operation.query else {"properties": {}}
    for name, schema in query["properties"].items():
        # A query has no null: an optional parameter is one that is left out.
        kind = schema["anyOf"][0] if "anyOf" in schema else schema
        about = {"description": schema["description"]} if "description" in schema else {}
        yield {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": kind} | about
    if operation.method == "POST" and not operation.is_repeatable:
        yield {
            "name": "Idempotency-Key",
            "in": "header",
            "description": "For 24 hours, the same request with the same key gives the first answer and does nothing.",
            "schema": {"type": "string", "pattern": f"^{IDEMPOTENCY_KEY}$"},
        }
