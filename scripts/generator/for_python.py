"""The Python package's statuses and body, and what the shared questions must cover."""

from __future__ import annotations

from description import BODY, KEYS, OPS
from header import STATUSES
from text import NOTICE, lines, with_parts

# The places of the tuple, which never change. Any other field has only its name.
PLACES = "height eye step jump drop safe_fall fatal_fall open_sides jump_cost avoid".split()
TYPES = {
    "number": "int | None = None",
    "surfaces": "Collection[int] = ()",
    "kinds": "Collection[int] | None = None",
    "costs": "Mapping[int, int] | None = None",
}
RECORDS = {"body": "Body", "reach": "Reach", "box_value": "Box"}


def body_class() -> str:
    fields = {field.name: f"{field.name}: {TYPES[field.kind]}" for field in BODY}
    placed = [fields.pop(name) for name in PLACES]
    parameters = ["cls", *placed, "*", *fields.values()]
    return f'''class _Body(NamedTuple):
{lines(f"    {field}" for field in placed)}


class Body(_Growing, _Body):
    """Who is asking. Lengths are in units, and None gives the default."""

{lines(f"    {field}" for field in fields.values())}

    if TYPE_CHECKING:

        def __new__(
{lines(f"            {parameter}," for parameter in parameters)}
        ) -> Body: ...

'''


def vocabulary() -> str:
    numbers = [field for field in BODY if field.kind == "number"]
    ranges = (
        f'    "{f.name}": range({f.sample[0]}, {f.sample[1] + 1}, {f.step}),' for f in numbers
    )
    keys = (f'    "{op.name}": "{" ".join(op.required + op.optional)}",' for op in OPS)
    return f'''"""{NOTICE}"""

BODY_NUMBERS = {{
{lines(ranges)}
}}
OP_KEYS = {{
{lines(keys)}
}}
'''


def files() -> dict[str, str]:
    statuses = lines(f'    {status.name.upper()} = "{status.name}"' for status in STATUSES)
    records = lines(
        f'    "{name}": ledge.{RECORDS[key.kind]},'
        for name, key in KEYS.items()
        if key.kind in RECORDS
    )
    return {
        **with_parts("bindings/python/ledge/_values.py", statuses=statuses, body=body_class()),
        **with_parts("bindings/python/tests/answer.py", records=records),
        "bindings/questions/vocabulary.py": vocabulary(),
    }
