"""Turns each language's times into multiples of the time of a single call from C."""

import json
import sys


def main() -> None:
    cells = [json.loads(line) for line in sys.stdin if line.startswith("{")]
    from_c = {cell["column"]: cell["value"] for cell in cells if cell["row"] == "C"}
    for cell in cells:
        if cell["row"] != "C":
            single = from_c["step" if cell["column"] == "step" else "sight"]
            print(json.dumps({**cell, "value": cell["value"] / single, "unit": "×"}))


if __name__ == "__main__":
    main()
