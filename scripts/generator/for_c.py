"""The library's names, the command's requests, and the body's fields for the bindings in C."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from description import BODY, KEYS, OPS, Key, Op
from header import LANDINGS, MOVES, STATUSES, Member
from text import NOTICE, lines, quoted


def macro(head: str, rows: Iterable[str]) -> str:
    return " \\\n    ".join([f"#define {head}", *rows])


def macros(*definitions: str) -> str:
    return f"/* {NOTICE} */\n// clang-format off\n\n" + "\n\n".join(definitions) + "\n"


def name_function(noun: str, parameter: str, prefix: str, members: list[Member]) -> str:
    cases = lines(f'    case {prefix}{m.name.upper()}: return "{m.name}";' for m in members)
    return f"""
const char *ledge_{noun}_name({parameter}) {{
    switch ({parameter.split()[1]}) {{
{cases}
    default: return "unknown_{noun}";
    }}
}}
"""


NAMES = f"""/* {NOTICE} */
#include "ledge.h"

const char *ledge_version(void) {{
    return LEDGE_VERSION;
}}
"""
NAMES += name_function("status", "ledge_status status", "LEDGE_", STATUSES)
NAMES += name_function("landing", "int32_t landing", "LEDGE_LANDING_", LANDINGS)
NAMES += name_function("move", "int32_t kind", "LEDGE_MOVE_", MOVES)


def key_row(name: str, key: Key) -> str:
    address = f"{'' if key.kind in ('direction', 'world') else '&'}out->{key.member or name}"
    return f'X(read_{key.kind}, "{name}", {", ".join(filter(None, [key.bounds, address]))})'


def op_row(op: Op) -> str:
    def role(*keys: str) -> str:
        given = [op.roles.get(key, "feet") for key in keys if key in op.required]
        return f"POINT_{given[0].upper() if given else 'CELL'}"

    work = f"work_of_{op.work}" if op.work else "NULL"
    keys = ", ".join(f"{{{quoted(keys) or 'NULL'}}}" for keys in (op.required, op.optional))
    return f'{{"{op.name}", op_{op.name}, {work}, {role("from", "at")}, {role("to")}, {keys}}},'


def files() -> dict[str, str]:
    names = [field.name for field in BODY]
    keys = macro("BODY_KEYS", [quoted(names)])
    help_lines = textwrap.wrap(f"Its keys are {', '.join(names[:-1])} and {names[-1]}.", 90)
    fields = macro("BODY_FIELDS(X)", (f"X({field.kind}, {field.name})" for field in BODY))
    ranges = (f"X({f.kind}, {f.name}, {f.least}, {f.most}, {f.step})" for f in BODY)
    return {
        "src/names.c": NAMES,
        "tools/common/body_fields.h": macros(
            keys,
            macro("BODY_KEYS_HELP", (f'"{line}\\n"' for line in help_lines)),
            "/* X(kind, name, least, most, step) */\n" + macro("BODY_FIELDS(X)", ranges),
        ),
        "tools/query/vocabulary.h": macros(
            macro("REQUEST_KEYS(X)", (key_row(*item) for item in KEYS.items())),
            macro("OP_FUNCTIONS", [", ".join(f"op_{op.name}" for op in OPS)]),
            macro("OP_ROWS", map(op_row, OPS)),
        ),
        "bindings/lua/src/body_fields.h": macros(keys, fields),
        "bindings/python/native/body_fields.h": macros(fields),
    }
