"""The C# package's extern declarations, statuses and body, and its reader of shared questions."""

from __future__ import annotations

from description import BODY, KEYS, BodyField
from header import FUNCTIONS, HANDLES, STATUSES, STRUCTS, Function, Variable
from text import NOTICE, camel, describe, lines, pascal, sentence

SCALARS = {
    "void": "byte",
    "char": "byte",
    "bool": "byte",
    "uint8_t": "byte",
    "int16_t": "short",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "nuint",
}
ENUMS = {"surface": "Surface", "stops": "Stops"}  # by the name of a parameter
# The other structs never change, and are public types that cross to C as they are.
PRIVATE = "body fault map_options info door targets search_options floors route".split()
OPTIONAL = {("ledge_fits", "extra"), ("ledge_attack_wide", "hit")}
# The type of each kind of field, and how the test driver reads it from `b`.
FIELDS = {
    "number": ("int?", "Number"),
    "surfaces": ("IEnumerable<Surface>?", "List<Surface>"),
    "kinds": ("IEnumerable<int>?", "List<int>"),
    "costs": ("IReadOnlyDictionary<Surface, int>?", "Costs"),
}
# The same for each kind of key in a question.
READERS = {
    "point": ("Point", "Point"),
    "direction": ("Point", "Point"),
    "points": ("Point[]", "Points"),
    "body": ("Body?", "BodyOf"),
    "reach": ("Reach?", "ReachOf"),
    "box_value": ("Box?", "BoxOf"),
    "name": ("string", "Text"),
    "bool": ("bool", "Flag"),
    "height": ("short", "Height"),
    "stopped": ("Stops", "Named<Stops>"),
    "lengths": ("int[]?", "List<int>"),
    "world": ("double[]?", "List<double>"),
}


def base_type(variable: Variable) -> str:
    return SCALARS.get(variable.type) or pascal(variable.type.removeprefix("ledge_"))


def plain_type(variable: Variable) -> str:
    if variable.type in [*HANDLES, "ledge_filter"]:
        return "IntPtr"
    return base_type(variable) + "*" * variable.pointers


def parameter_type(function: Function, variable: Variable) -> str:
    kind = ENUMS.get(variable.name) or base_type(variable)
    if variable.pointers == 2:
        return "out IntPtr"
    if variable.type == "char":
        return "byte[]"
    if variable.name == "world":
        return f"{'in' if variable.const else 'out'} WorldPosition"
    if variable.length or (function.name, variable.name) in OPTIONAL:
        return f"{kind}*"
    if not variable.pointers:
        return kind
    if variable.is_list or plain_type(variable) == "IntPtr":
        return plain_type(variable)
    if variable.const:
        return f"in {kind}"
    sized = variable.type in STRUCTS and STRUCTS[variable.type][0].name == "size"
    lowered = "floor" in function.name and variable.name == "point"
    return f"{'ref' if sized or lowered else 'out'} {kind}"


def extern(function: Function) -> str:
    result = function.result
    returns = "void" if result.type == "void" else plain_type(result)
    parameters = ", ".join(
        f"{parameter_type(function, p)} {'made' if p.name == 'out' else camel(p.name)}"
        for p in function.parameters
    )
    return f"""    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern {returns} {function.name}({parameters});"""


def struct(name: str) -> str:
    fields = (
        f"        public fixed {plain_type(field)} {pascal(field.name)}[{field.length}];"
        if field.length
        else f"        public {plain_type(field)} {pascal(field.name)};"
        for field in STRUCTS[f"ledge_{name}"]
    )
    return f"""    [StructLayout(LayoutKind.Sequential)]
    public struct {pascal(name)}
    {{
{lines(fields)}
    }}
"""


def body_property(field: BodyField) -> str:
    name, kind = pascal(field.name), pascal(field.kind)
    get, put = f"To{kind}(fields.{name})", f"fields.{name} = From{kind}(value)"
    if field.kind == "costs":
        get, put = "ToCosts(fields)", "FromCosts(ref fields, value)"
    return f"""    /// <summary>{describe(field).replace("`no_walk`", "NoWalk")}</summary>
    public {FIELDS[field.kind][0]} {name} {{ get => {get}; init => {put}; }}"""


def key_property(name: str, kind: str) -> str:
    returns, reader = READERS.get(kind, FIELDS["number"])
    return f'    public {returns} {pascal(name)} => {reader}("{name}");'


def files() -> dict[str, str]:
    statuses = (
        f"    /// <summary>{sentence(status.comment)}</summary>\n"
        f"    {pascal(status.name)} = {status.value},"
        for status in STATUSES
    )
    plain = [field for field in BODY if field.kind != "costs"]
    defaults = (f"        {pascal(f.name)} = From{pascal(f.kind)}(null)," for f in plain)
    reads = (f'        {pascal(f.name)} = b.{FIELDS[f.kind][1]}("{f.name}"),' for f in BODY)
    return {
        "bindings/csharp/src/Native.Declarations.cs": f"""// {NOTICE}
using System.Runtime.InteropServices;

namespace Ledge;

internal static unsafe partial class Native
{{
{lines(map(struct, PRIVATE))}
{lines(map(extern, FUNCTIONS))}
}}
""",
        "bindings/csharp/src/Status.cs": f"""// {NOTICE}
namespace Ledge;

/// <summary>The answer to a question. Those from BadArgument up are thrown, not returned.</summary>
public enum Status
{{
{lines(statuses)}
}}
""",
        "bindings/csharp/src/Body.Fields.cs": f"""// {NOTICE}
namespace Ledge;

public sealed partial class Body
{{
{lines(map(body_property, BODY))}

    private static Native.Body Defaults() => new()
    {{
        Size = Native.SizeOf<Native.Body>(),
{lines(defaults)}
    }};
}}
""",
        "bindings/csharp/tests/Answers/Request.Keys.cs": f"""// {NOTICE}
using Ledge;

internal sealed partial class Request
{{
{lines(key_property(name, key.kind) for name, key in KEYS.items())}

    private static Body ToBody(Request b) => new()
    {{
{lines(reads)}
    }};
}}
""",
    }
