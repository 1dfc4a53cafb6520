"""The JavaScript package's statuses and body, and where WebAssembly keeps each struct's fields."""

from __future__ import annotations

from description import BODY, KEYS, BodyField
from header import FUNCTIONS, REFUSALS, STRUCTS, layout
from text import NOTICE, camel, describe, lines, quoted, with_parts

TYPES = {
    "number": "number",
    "surfaces": "readonly number[]",
    "kinds": "readonly number[]",
    "costs": "Readonly<Partial<Record<number, number>>>",
}
OFFSETS = layout("ledge_body", 4)[0]
SIZES = {struct: layout(struct, 4)[1] for struct in STRUCTS}


def property_of(field: BodyField) -> str:
    return f"  /** {describe(field)} */\n  {camel(field.name)}?: {TYPES[field.kind]};"


def write_field(field: BodyField) -> str:
    name, offset = camel(field.name), OFFSETS[field.name]
    return f'  field.{field.kind}.write(address + {offset}, given.{name}, "body.{name}");'


def read_field(field: BodyField) -> str:
    return f"    {camel(field.name)}: field.{field.kind}.read(address + {OFFSETS[field.name]}),"


def files() -> dict[str, str]:
    def keys(kind: str) -> str:
        return quoted(name for name, key in KEYS.items() if key.kind == kind)

    declarations = f"""// {NOTICE}

/** Why the rules say no. */
export type Refusal =
{lines(f'  | "{status.name}"' for status in REFUSALS)};

/** Who is asking. Lengths are in units, and `Infinity` is no limit. */
export interface Body {{
{lines(map(property_of, BODY))}
}}

export type FunctionName =
{lines(f'  | "{function.name}"' for function in FUNCTIONS)};

/** The size of each struct. */
export const BYTES = {{
{lines(f"  {camel(name.removeprefix('ledge_'))}: {size}," for name, size in SIZES.items())}
}} as const;
"""
    body = f"""// {NOTICE}
import {{ keysOf }} from "./check.js";
import type {{ Body }} from "./declarations.js";
import * as field from "./fields.js";

const checkBody = keysOf<Body>(
  "body",
{lines(f'  "{camel(field.name)}",' for field in BODY)}
);

export function writeBody(address: number, given: Body): void {{
  checkBody(given);
{lines(map(write_field, BODY))}
}}

export function readBody(address: number): Required<Body> {{
  return {{
{lines(map(read_field, BODY))}
  }};
}}
"""
    sizes = lines(f"HAS_BYTES({struct}, {size});" for struct, size in SIZES.items())
    points = f"const POINTS = [{keys('point')}];\nconst POINT_LISTS = [{keys('points')}];"
    return {
        "bindings/js/src/declarations.ts": declarations,
        "bindings/js/src/body.ts": body,
        **with_parts("bindings/js/build/glue.c", sizes=sizes),
        **with_parts("bindings/js/tests/answer.js", keys=points),
    }
