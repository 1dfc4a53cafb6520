"""The statuses, structs and functions that include/ledge.h declares."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
TEXT = (ROOT / "include/ledge.h").read_text(encoding="utf-8")
CODE = re.sub(r"/\*.*?\*/|^#[^\n]*", "", TEXT, flags=re.DOTALL | re.MULTILINE)


class Member(NamedTuple):
    """Of an enum. The name is in lower case, without its prefix."""

    name: str
    value: int
    comment: str


class Variable(NamedTuple):
    """A field, a parameter or a result. `length` is that of an array, or else 0."""

    type: str
    name: str
    const: bool
    pointers: int
    length: int

    @property
    def is_list(self) -> bool:
        """Whether it points to many values, which the header shows by a plural name."""
        plural = self.name.endswith("s") and not self.type.endswith(self.name)
        return self.pointers == 1 and (plural or self.name == "clear")


class Function(NamedTuple):
    name: str
    result: Variable
    parameters: list[Variable]


def enum(first: str, prefix: str = "LEDGE_") -> list[Member]:
    """The numbered members of the enum that begins with `first`."""
    body = TEXT[TEXT.index(f"{first} = ") :].split("};")[0]
    found = re.findall(rf"\b{prefix}(\w+) = (\d+),?[ ]*(?:/\* (.*?) \*/)?", body)
    return [Member(name.lower(), int(value), comment) for name, value, comment in found]


CONSTANTS = {name: int(value) for name, value in re.findall(r"\b(LEDGE_\w+)(?: =)? +(\d+)\b", TEXT)}


def variables(declaration: str) -> list[Variable]:
    """Reads a declaration such as `const int32_t *eyes` or `int32_t x, y`."""
    declaration = re.sub(r"\(\*(\w+)\)\(.*\)", r"*\1", declaration)  # a pointer to a function
    const = declaration.split()[0] == "const"
    kind, names = declaration.strip().removeprefix("const ").split(None, 1)
    return [
        Variable(kind, name, const, len(stars), total(length))
        for stars, name, length in re.findall(r"(\**)(\w+)(?:\[(.*?)\])?", names)
    ]


def total(terms: str) -> int:
    return sum(CONSTANTS.get(term) or int(term) for term in re.findall(r"\w+", terms))


def function(head: str, parameters: str) -> Function:
    result = variables(head)[0]
    listed = [] if parameters == "void" else parameters.split(",")
    return Function(result.name, result, [variables(parameter)[0] for parameter in listed])


STATUSES = enum("LEDGE_OK")
REFUSALS = [status for status in STATUSES if 0 < status.value < CONSTANTS["LEDGE_BAD_ARGUMENT"]]
LANDINGS = enum("LEDGE_LANDING_SAFE", "LEDGE_LANDING_")
MOVES = enum("LEDGE_MOVE_STEP", "LEDGE_MOVE_")
HANDLES = re.findall(r"typedef struct (\w+) \1;", CODE)
STRUCTS = {
    name: [field for line in body.split(";")[:-1] for field in variables(line)]
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", CODE, re.DOTALL)
}
FUNCTIONS = [function(*found) for found in re.findall(r"LEDGE_API ([^(]+)\(([^)]*)\);", CODE)]


def layout(struct: str, pointer_bytes: int) -> tuple[dict[str, int], int, int]:
    """The offset of each field, the size and the alignment, where all is aligned to its size."""
    offsets, end, widest = {}, 0, 1
    for field in STRUCTS[struct]:
        if field.pointers or field.type == "size_t":
            size = alignment = pointer_bytes
        elif field.type in STRUCTS:
            _, size, alignment = layout(field.type, pointer_bytes)
        else:
            size = alignment = int(re.sub(r"\D", "", field.type)) // 8
        offsets[field.name] = end + -end % alignment
        end = offsets[field.name] + size * max(field.length, 1)
        widest = max(widest, alignment)
    return offsets, end + -end % widest, widest
