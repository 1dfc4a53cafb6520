#!/usr/bin/env python3
"""Writes the tutorial's terrain as Unity's Export Raw would: 64 m a side and 20 m high."""

import math
import struct
import sys

SAMPLES = 65
FULL_HEIGHT = 20


def height(x: int, z: int) -> float:
    """In metres, from the terrain's corner."""
    meadow = 2 + 0.3 * math.sin(x / 5) * math.cos(z / 7)
    hill = 7 * math.exp(-((x - 46) ** 2 + (z - 18) ** 2) / 70)
    mesa = 8 if 10 <= x <= 26 and 36 <= z <= 54 else 0
    ramp = 8 - (x - 26) / 3 if x > 26 and 49 <= z <= 54 else 0
    return max(meadow + hill, mesa, ramp)


if __name__ == "__main__":
    for row in range(SAMPLES):
        samples = (round(height(x, row) / FULL_HEIGHT * 65536) for x in range(SAMPLES))
        sys.stdout.buffer.write(struct.pack(f"<{SAMPLES}H", *samples))
