"""The Java binding's JNI functions, struct layouts, statuses and body."""

from __future__ import annotations

from description import BODY, BodyField
from header import FUNCTIONS, STATUSES, STRUCTS, Function, Variable, layout
from text import NOTICE, camel, describe, lines, pascal, sentence

# Enums have names already, and the others are special cases of functions that Java calls.
NEEDLESS = """status_name landing_name move_name map_open
    attack attack_many floor lowest_floor surface"""
CALLED = [f for f in FUNCTIONS if f.name.removeprefix("ledge_") not in NEEDLESS.split()]
SCALARS = {"void": "void", "bool": "boolean", "int32_t": "int", "ledge_status": "int"}
# For each kind of field: what its getter gives, what its `with` takes, and its value by default.
FIELDS = {
    "number": ("int", "int", "LedgeMap.DEFAULT"),
    "surfaces": ("int[]", "int...", ""),
    "kinds": ("int[]", "int...", "0"),
    "costs": ("Map<Integer, Integer>", "Map<Integer, Integer>", "Map.of()"),
}


def java_type(variable: Variable) -> str:
    return "long" if variable.pointers else SCALARS.get(variable.type, "long")


def crossing(p: Variable) -> tuple[list[tuple[str, str]], str]:
    """The Java parameters that carry one of C's, and the C expression that they make."""
    if p.type == "ledge_point" and not p.pointers:
        parts = [f"{p.name}_{axis}" for axis in "xyz"]
        return [("int", part) for part in parts], f"(ledge_point){{{', '.join(parts)}}}"
    if p.type == "ledge_filter":
        return [("Filter", "filter")], "FILTER(env, filter)"
    if p.type == "ledge_search_options":
        given = [("long", "options"), ("Filter", "filter")]
        return given, "with_filter(pointer(options), FILTER(env, filter))"
    return [(java_type(p), p.name)], f"pointer({p.name})" if p.pointers or p.length else p.name


def parameters(function: Function) -> list[tuple[str, str]]:
    return [
        ("long" if p.length else kind, name)
        for p in function.parameters
        for kind, name in crossing(p)[0]
    ]


def method(function: Function) -> str:
    return camel(function.name.removeprefix("ledge_"))


def declaration(function: Function) -> str:
    listed = ", ".join(f"{kind} {camel(name)}" for kind, name in parameters(function))
    return f"    static native {java_type(function.result)} {method(function)}({listed});"


def definition(function: Function) -> str:
    def jni(kind: str) -> str:
        return {"void": "void", "Filter": "jobject"}.get(kind, f"j{kind}")

    returns = jni(java_type(function.result))
    listed = "".join(f", {jni(kind)} {name}" for kind, name in parameters(function))
    call = f"{function.name}({', '.join(crossing(p)[1] for p in function.parameters)})"
    if function.result.pointers:
        call = f"(intptr_t){call}"
    if any(p.name == "path" for p in function.parameters):
        call = f"or_errno({call})"
    return f"""JNIEXPORT {returns} JNICALL Java_ledge_Native_{method(function)}(
    JNIEnv *env, jclass owner{listed}) {{
    {"" if returns == "void" else "return "}{call};
}}"""


def offsets(struct: str) -> str:
    fields, size, _ = layout(struct, 8)
    prefix = struct.removeprefix("ledge_").upper()
    return lines(
        f"    static final int {prefix}_{name.upper()} = {value};"
        for name, value in (fields | {"sizeof": size}).items()
    )


def accessors(field: BodyField) -> str:
    name, kind, at = pascal(field.name), pascal(field.kind), f"Layout.BODY_{field.name.upper()}"
    gives, takes, _ = FIELDS[field.kind]
    most = "Integer.MAX_VALUE" if field.most == 2**31 - 1 else field.most
    bounds = f", {field.least}, {most}, {field.step}" if field.kind == "number" else ""
    return f"""    /** {describe(field).replace("`no_walk`", "NO_WALK")} */
    public Body with{name}({takes} value) {{
        return new Body(fields.with{kind}({at}, "{camel(field.name)}", value{bounds}));
    }}

    /** See {{@link #with{name}}}. */
    public {gives} get{name}() {{
        return fields.get{kind}({at});
    }}
"""


def reading(field: BodyField) -> str:
    reader = "numbers" if field.kind in ["surfaces", "kinds"] else field.kind
    changed = f'body.with{pascal(field.name)}(Question.{reader}(json.get("{field.name}")))'
    return f'        body = json.has("{field.name}") ? {changed} : body;'


def files() -> dict[str, str]:
    statuses = ",\n".join(
        f"    /** {sentence(status.comment)} */\n    {status.name.upper()}({status.value})"
        for status in STATUSES
    )
    defaults = (f"        .with{pascal(f.name)}({FIELDS[f.kind][2]})" for f in BODY)
    head = f"// {NOTICE}\npackage ledge;\n"
    return {
        "bindings/java/native/calls.c": f"""/* {NOTICE} */
#include "binding.h"

/* clang-format off */
{lines(map(definition, CALLED))}
""",
        "bindings/java/src/ledge/Native.java": f"""{head}
/** The functions of ledge.h. A pointer is a long, and a point is three ints. */
final class Native {{
    static {{
        Library.load();
    }}

    private Native() {{ }}

{lines(map(declaration, CALLED))}
}}
""",
        "bindings/java/src/ledge/Layout.java": f"""{head}
/** Where the fields of ledge.h's structs lie, with pointers of 64 bits. */
final class Layout {{
{lines(map(offsets, STRUCTS))}

    private Layout() {{ }}
}}
""",
        "bindings/java/src/ledge/Status.java": f"""{head}
/** The answer to a question. Those from BAD_ARGUMENT on are thrown, not returned. */
public enum Status {{
{statuses};

    private static final Status[] BY_CODE = new Status[{STATUSES[-1].value + 1}];

    static {{
        for (Status status : values()) {{
            BY_CODE[status.code] = status;
        }}
    }}

    private final int code;

    Status(int code) {{
        this.code = code;
    }}

    static Status of(int code) {{
        return BY_CODE[code];
    }}

    /** Its number in ledge.h, which never changes. */
    public int getCode() {{
        return code;
    }}
}}
""",
        "bindings/java/src/ledge/Body.java": f"""{head}
import java.util.Map;

/**
 * Who is asking. A body never changes: make one for each kind of character, as in
 * {{@code Body.DEFAULT.withJump(8)}}, and keep it. A number that was not given reads as
 * {{@link LedgeMap#DEFAULT}}, until {{@link LedgeMap#resolve}} fills it in.
 */
public final class Body {{
    /** Every field at its default. Null means the same. */
    public static final Body DEFAULT = new Body(BodyFields.blank())
{lines(defaults)};

    final BodyFields fields;

    Body(BodyFields fields) {{
        this.fields = fields;
    }}

{lines(map(accessors, BODY))}
    @Override
    public boolean equals(Object other) {{
        return other instanceof Body && fields.equals(((Body) other).fields);
    }}

    @Override
    public int hashCode() {{
        return fields.hashCode();
    }}
}}
""",
        "bindings/java/tests/Bodies.java": f"""// {NOTICE}
import com.google.gson.JsonObject;
import ledge.Body;

/** Reads the body of a shared question. */
final class Bodies {{
    private Bodies() {{ }}

    static Body read(JsonObject json) {{
        Body body = Body.DEFAULT;
{lines(map(reading, BODY))}
        return body;
    }}
}}
""",
    }
