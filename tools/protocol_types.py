"""Write the page's TypeScript types from the server's msgspec schemas.

`hearthside.protocol` becomes `web/src/protocol/types.gen.ts`, and each bundled game's `view` module becomes
`view.gen.ts` in its folder under `web/src/games/`.
"""

import importlib
import json
from pathlib import Path

from msgspec import Struct, inspect

ROOT = Path(__file__).resolve().parent.parent
PLAIN: dict[type[inspect.Type], str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


def spell(kind: inspect.Type, declared: dict[type, str]) -> str:
    """The TypeScript for a type. Each Struct met on the way is added to `declared`."""
    match kind:
        case inspect.Metadata():
            return spell(kind.type, declared)
        case inspect.LiteralType():
            return " | ".join(json.dumps(value) for value in kind.values)
        case inspect.UnionType():
            return " | ".join(spell(member, declared) for member in kind.types)
        case inspect.CollectionType():
            return f"Array<{spell(kind.item_type, declared)}>"
        case inspect.TupleType():
            return f"[{', '.join(spell(item, declared) for item in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {spell(kind.value_type, declared)}>"
        case inspect.StructType():
            declare(kind, declared)
            return kind.cls.__name__
        case _:
            return PLAIN[type(kind)]


def declare(struct: inspect.StructType, declared: dict[type, str]) -> None:
    if struct.cls in declared:
        return
    declared[struct.cls] = ""
    lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag_field else []
    for field in struct.fields:
        spelled = spell(field.type, declared)
        if struct.cls.__struct_config__.omit_defaults and not field.required:
            spelled = spelled.removesuffix(" | null") if field.default is None else spelled
            lines.append(f"  {field.encode_name}?: {spelled};")
        else:
            lines.append(f"  {field.encode_name}: {spelled};")
    declared[struct.cls] = "\n".join([f"export interface {struct.cls.__name__} {{", *lines, "}"])


def write(module: str, target: Path) -> None:
    declared: dict[type, str] = {}
    for value in vars(importlib.import_module(module)).values():
        if isinstance(value, type) and issubclass(value, Struct) and value.__module__ == module:
            spell(inspect.type_info(value), declared)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n\n".join([f"// Generated from {module}.", *declared.values()]) + "\n", "utf-8")


if __name__ == "__main__":
    write("hearthside.protocol", ROOT / "web/src/protocol/types.gen.ts")
    write("hearthside.server.notices.routes", ROOT / "web/src/protocol/notices.gen.ts")
    for view in sorted(ROOT.glob("src/hearthside/games/*/view.py")):
        game = view.parent.name
        write(
            f"hearthside.games.{game}.view", ROOT / "web/src/games" / game.replace("_", "-") / "view.gen.ts"
        )
