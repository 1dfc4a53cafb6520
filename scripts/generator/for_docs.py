"""The manual's reference tables."""

from __future__ import annotations

from collections.abc import Iterable

from description import BODY, OPS, Op
from text import lines, with_parts

NOTES = {"eye": " (an eye)", "cell": " (a cell)"}


def table(titles: list[str], rows: Iterable[list[str]]) -> str:
    head, *rest = (f"| {' | '.join(row)} |" for row in [titles, *rows])
    return lines([head, "|---" * len(titles) + "|", *rest])


def request(op: Op) -> str:
    required = [f"`{key}`{NOTES.get(op.roles.get(key, ''), '')}" for key in op.required]
    optional = ", ".join(f"`{key}`" for key in op.optional)
    return ", ".join(required + [f"[{optional}]"] * bool(optional))


def files() -> dict[str, str]:
    body = ([f"`{field.name}`", field.meaning, field.default] for field in BODY)
    ops = ([f"`{op.name}`", request(op), op.reply] for op in OPS)
    return {
        **with_parts("docs/rules.md", body=table(["field", "meaning", "default"], body)),
        **with_parts("docs/requests.md", ops=table(["`op`", "request", "reply"], ops)),
    }
