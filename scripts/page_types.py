"""Writes the page's types from the structs that it is sent and sends. Run it when one changes."""

from pathlib import Path

import msgspec
from msgspec import inspect

from playsnap.decks.link import Lesson
from playsnap.decks.lists import Reading
from playsnap.page import Catalogue, Edit
from playsnap.page.listing import Listing
from playsnap.page.sharing import Sharing
from playsnap.table.messages import Request
from playsnap.table.summary import Score
from playsnap.table.views import News, View

TYPES = Path(__file__).parents[1] / "src/playsnap/web/client/types.js"
UNIONS = {"Request": Request, "Edit": Edit, "News": News}
HEADING = (
    "/** Written by scripts/page_types.py: do not edit. docs/protocol.md gives the meanings. */"
)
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
    unions = [
        f"/** @typedef {{{_type(inspect.type_info(union), structs)}}} {name} */"
        for name, union in UNIONS.items()
    ]
    for root in (Catalogue, Score, Reading, Listing, Lesson, Sharing):
        _type(inspect.type_info(root), structs)

    typedefs = [_typedef(struct, structs) for _, struct in sorted(structs.items())]
    return "\n\n".join([HEADING, *unions, *typedefs, _view_defaults(structs["View"])]) + "\n"


def _type(kind: inspect.Type, structs: Structs) -> str:
    """The type in JSDoc. Each struct that it reaches is added to `structs`."""
    match kind:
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


def _typedef(struct: inspect.StructType, structs: Structs) -> str:
    lines = [f"@typedef {{object}} {struct.cls.__name__}"]
    if struct.tag:
        lines.append(f"@property {{{_json(struct.tag)}}} {struct.tag_field}")

    for field in struct.fields:
        kind, name = _type(field.type, structs), field.encode_name
        omits = struct.cls.__struct_config__.omit_defaults and not field.required
        if omits and not (struct.cls is View and field.default == ()):
            kind = kind.removesuffix(" | null") if field.default is None else kind
            name = f"[{name}]"
        lines.append(f"@property {{{kind}}} {name}")

    return "\n".join(["/**", *(f" * {line}" for line in lines), " */"])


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
