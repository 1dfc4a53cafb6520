"""What the writers of every language share."""

from __future__ import annotations

import re
from collections.abc import Iterable

from description import BodyField
from header import ROOT

NOTICE = "Written by scripts/generator/generate.py, from ledge.h and description.py."


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."


def describe(field: BodyField) -> str:
    return f"{sentence(field.meaning)} Default: {field.default}."


def lines(items: Iterable[str]) -> str:
    return "\n".join(items)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def with_parts(path: str, **parts: str) -> dict[str, str]:
    """A hand-written file, with the lines between `generated: NAME` and `end of NAME` renewed."""
    text = (ROOT / path).read_text(encoding="utf-8")
    for name, part in parts.items():
        found = re.search(rf"generated: {name}\b.*\n((?s:.*?))^.*end of {name}\b", text, re.M)
        if not found:
            raise SystemExit(f'{path}: the marks "generated: {name}" and "end of {name}" are gone')
        text = f"{text[: found.start(1)]}{part}\n{text[found.end(1) :]}"
    return {path: text}
