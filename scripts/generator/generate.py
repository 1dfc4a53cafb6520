#!/usr/bin/env python3
"""Writes all that follows from ledge.h and description.py. Each for_*.py writes one language."""

from __future__ import annotations

import argparse
import importlib
import sys
from pathlib import Path

from header import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    check = parser.parse_args().check
    stale = []
    for writer in sorted(Path(__file__).parent.glob("for_*.py")):
        for name, text in importlib.import_module(writer.stem).files().items():
            path = ROOT / name
            if path.exists() and path.read_text(encoding="utf-8") == text:
                continue
            stale.append(name)
            if not check:
                path.write_bytes(text.encode())
    if check and stale:
        sys.exit(f"Run scripts/generator/generate.py, since these are stale: {', '.join(stale)}")


if __name__ == "__main__":
    main()
