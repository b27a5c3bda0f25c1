"""Writes the page's types from the structs that it is sent and sends. Run it when one changes."""

from pathlib import Path
from typing import get_type_hints

import msgspec
from msgspec import inspect

from playsnap.game.rules import Rules
from playsnap.page import CALLS, Catalogue
from playsnap.page.calls import parameters_of
from playsnap.page.planning import Edit
from playsnap.session import PageNews
from playsnap.table.messages import Change, Request
from playsnap.table.plan import Order
from playsnap.table.views import View

TYPES = Path(__file__).parents[1] / "web/net/types.ts"
UNIONS = {"Request": Request, "Change": Change, "Edit": Edit, "News": PageNews}
HEADING = "/** Written by scripts/page_types.py from Python's structs: do not edit. */"
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}

Structs = dict[str, inspect.StructType]


def source() -> str:
    structs: Structs = {}

    def type_of(annotation: object) -> str:
        return _type(inspect.type_info(annotation), structs)

    for root in (Catalogue, Order):
        type_of(root)
    unions = [f"export type {name} = {type_of(union)};" for name, union in UNIONS.items()]
    calls = "".join(
        f"  {name}: {{ given: {type_of(parameters_of(name))}; "
        f"answer: {type_of(get_type_hints(call)['return'])} }};\n"
        for name, call in CALLS.items()
    )

    interfaces = [_interface(struct, structs) for _, struct in sorted(structs.items())]
    parts = [HEADING, *unions, f"export interface Calls {{\n{calls}}}", *interfaces]
    return "\n\n".join([*parts, _view_defaults(structs["View"])]) + "\n"


def _type(kind: inspect.Type, structs: Structs) -> str:
    """The type in TypeScript. Each struct that it reaches is added to `structs`."""
    match kind:
        case inspect.Metadata(type=inner):
            return _type(inner, structs)
        case inspect.StructType(cls=cls, fields=fields):
            if structs.setdefault(cls.__name__, kind).cls is not cls:
                raise TypeError(f"two structs are called {cls.__name__}")
            for field in fields:
                _type(field.type, structs)
            return cls.__name__
        case inspect.UnionType(types=types):
            return " | ".join(_type(one, structs) for one in types)
        case inspect.LiteralType(values=values):
            return " | ".join(map(_json, values))
        case inspect.TupleType(item_types=items):
            return f"[{', '.join(_type(item, structs) for item in items)}]"
        case inspect.CollectionType(item_type=item):
            name = _type(item, structs)
            return f"({name})[]" if " | " in name else f"{name}[]"
        case inspect.DictType(key_type=key, value_type=value):
            return f"Record<{_type(key, structs)}, {_type(value, structs)}>"
    return PLAIN[type(kind)]


def _interface(struct: inspect.StructType, structs: Structs) -> str:
    lines = [f"{struct.tag_field}: {_json(struct.tag)};"] if struct.tag else []

    for field in struct.fields:
        kind, name = _type(field.type, structs), field.encode_name
        omits = struct.cls.__struct_config__.omit_defaults and not field.required
        is_unset = field.default is field.default_factory and not field.required
        if is_unset and struct.cls is not Rules:  # rules fill in what was left unset
            name = f"{name}?"
        elif omits and not (struct.cls is View and field.default == ()):
            kind = kind.removesuffix(" | null") if field.default is None else kind
            name = f"{name}?"
        lines.append(f"{name}: {kind};")

    body = "".join(f"  {line}\n" for line in lines)
    return f"export interface {struct.cls.__name__} {{\n{body}}}"


def _view_defaults(view: inspect.StructType) -> str:
    lists = "".join(f"  {field.encode_name}: [],\n" for field in view.fields if field.default == ())
    return (
        "/** A view is sent without its empty lists, and is a `View` once they are put back. */\n"
        f"export const VIEW_DEFAULTS = {{\n{lists}}};"
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


if __name__ == "__main__":
    TYPES.write_text(source(), encoding="utf-8", newline="\n")
