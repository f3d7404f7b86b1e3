"""JSON Schemas for editors' completion, made from the same declarations that read the files."""

import json
from collections import ChainMap
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator

from bot.business.settings import Business
from bot.engine.actions import Action, EventKind
from bot.registry import declared
from bot.workspace.flow_file import FlowFile
from bot.workspace.folder import extras
from bot.workspace.key_meanings import MEANINGS

Schema = dict[str, Any]

FOLDER = ".schemas"
MODELS: dict[str, type[BaseModel]] = {"business": Business, "flow": FlowFile}

_FILES = {"business": ["business.yaml"], "flow": ["flows/*.yaml", "flows/*.yml"]}
_SETTINGS = ".vscode/settings.json"
# Every value is read as the text that was typed, but an editor takes 20 for a number and yes for true.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}


def schema_for(name: str) -> Schema:
    sections: dict[str, Schema] = {}
    _section(MODELS[name], sections)
    root = sections.pop(MODELS[name].__name__)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Textdesk {name}",
        **root,
        "definitions": sections,
    }


def write_schemas(folder: Path) -> Iterator[Path]:
    """Also write the setting that points Visual Studio Code at them, unless the folder has settings already."""
    texts = {f"{FOLDER}/{name}.json": schema_for(name) for name in MODELS}
    if not (folder / _SETTINGS).exists():
        texts[_SETTINGS] = {"yaml.schemas": {f"{FOLDER}/{name}.json": files for name, files in _FILES.items()}}
    for name, content in texts.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
        yield folder / name


def _section(model: type[BaseModel], sections: dict[str, Schema]) -> Schema:
    if model.__name__ not in sections:
        schema = sections[model.__name__] = {"type": "object", "additionalProperties": False}
        fields = {field.alias or name: field for name, field in model.model_fields.items() if not field.exclude}
        schema["properties"] = {
            key: _shape(field.annotation, field.metadata, sections) | _help(model, key) for key, field in fields.items()
        }
        schema["required"] = [key for key, field in fields.items() if field.is_required()]
        if any(each.info.mode == "before" for each in model.__pydantic_decorators__.model_validators.values()):
            schema["type"] = ["object", *_TEXT["type"]]  # It has a short form, such as a step's name for a branch.
        if "do" in fields:
            schema["properties"]["do"] |= {
                "enum": sorted(declared(Action)),
                "enumDescriptions": [declared(Action)[name].about for name in sorted(declared(Action))],
            }
            schema["allOf"] = [{"$ref": "#/definitions/Outcomes"}]
            sections["Outcomes"] = {"allOf": [_outcomes(name) for name in sorted(declared(Action))]}
    return {"$ref": f"#/definitions/{model.__name__}"}


def _outcomes(action: str) -> Schema:
    offered: Schema = {"properties": {outcome: {} for outcome in declared(Action)[action].outcomes}}
    chosen = {"type": "object", "properties": {"do": {"const": action}}, "required": ["do"]}
    return {"if": chosen, "then": {"properties": {"outcomes": offered}}}


def _help(model: type[BaseModel], key: str) -> Schema:
    meanings = ChainMap(*(MEANINGS.get(kind.__name__, {}) for kind in model.__mro__))
    schema: Schema = {"description": meanings[key]} if key in meanings else {}
    if key in ("event", "ends_on", "extras"):
        schema["examples"] = list(extras()) if key == "extras" else sorted(map(str, declared(EventKind)))
    return schema


def _shape(annotation: Any, metadata: list[Any], sections: dict[str, Schema]) -> Schema:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if any(isinstance(each, PlainValidator) for each in metadata):
        return {}  # It is written in its own way, which `textdesk check` explains better than a pattern could.
    if any(isinstance(each, BeforeValidator) for each in metadata):
        lone_item = [{"type": "object"}] if origin in (list, tuple) else []
        return {"anyOf": [_shape(annotation, [], sections), _TEXT, *lone_item]}
    if origin is Annotated:
        return _shape(arguments[0], list(arguments[1:]), sections)
    if origin in (Union, UnionType):
        return {"anyOf": [_shape(each, [], sections) for each in arguments if each is not NoneType]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (list, tuple):
        return {"type": "array", "items": _shape(arguments[0], [], sections)}
    if origin is dict:
        entries = {"anyOf": [_shape(arguments[1], [], sections), {"type": "null"}]}
        return {"type": ["object", "array"], "additionalProperties": entries}  # Staff may be a bare list of names.
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {"allOf": [_section(annotation, sections)]}
    return _TEXT | ({"examples": ["yes", "no"]} if annotation is bool else {})
