#!/usr/bin/env python3
"""Writes a seeded map, questions of every kind about it, and the C library's answers."""

from __future__ import annotations

import argparse
import json
import math
import random
import subprocess
from pathlib import Path
from typing import Any, Callable

from vocabulary import BODY_NUMBERS, OP_KEYS

Json = dict[str, Any]
WIDTH, HEIGHT, CELL = 40, 32, 4
DOORS = ["gate", "hatch", "tür"]
STOPS = ["bodies", "sight", "shots"]
BOXES = ["crate", "barricade", "门"]


class Dice:
    """Draws scenes and the parts of requests."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.x = self.y = 0
        self.doors: list[Json] = [{"name": name} | self.box() for name in DOORS]
        self.boxes = [self.box() for _ in range(50)]
        self.links = [self.link() for _ in range(80)]

    def between(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def some(self, **fields: Any) -> Json:
        """About half of the fields, so that their defaults are asked about as well."""
        return {key: value for key, value in fields.items() if self.chance(50)}

    @staticmethod
    def hill(x: int, y: int) -> int:
        return round(5 * math.sin(x / 5) + 4 * math.cos(y / 4)) + (12 if x > 30 else 0)

    def ground(self, x: int, y: int) -> int | str | None:
        if self.chance(5):
            return self.random.choice(["#", None])
        return self.hill(x, y) + (self.between(-9, 9) if self.chance(6) else 0)

    def box(self, x: int = -1, y: int = -1) -> Json:
        """At the cell given, if there is room, or else anywhere."""
        if not (0 <= x <= WIDTH - 4 and 0 <= y <= HEIGHT - 4):
            x, y = self.between(0, WIDTH - 4), self.between(0, HEIGHT - 4)
        bottom = self.hill(x, y) + self.random.choice([-4, -4, 5, 10])
        box = {"x": x, "y": y, "bottom": bottom, "top": bottom + self.between(1, 12)}
        size = self.some(w=self.between(1, 4), h=self.between(1, 4), surface=self.between(0, 4))
        return box | size | self.make()

    def make(self) -> Json:
        """What a box stops, and whether it is thin."""
        thin = {"side": self.by()} if self.chance(40) else {}
        if thin and self.chance(30):
            return thin | {"one_way": True}
        if self.chance(40):
            return thin | {"stops": self.random.sample(STOPS, self.between(1, 3))}
        return thin | self.some(see_through=self.chance(40))

    def link(self) -> Json:
        def end() -> list[int]:
            x, y = self.between(0, WIDTH - 1), self.between(0, HEIGHT - 1)
            return [x, y, self.hill(x, y)]

        traits = {"kind": self.random.choice([0, 1, 31]), "cost": self.between(1, 300)}
        return {"from": end(), "to": end()} | self.some(**traits, both_ways=True)

    def cells(self) -> Json:
        x, y, _ = self.point()
        return {"x": x, "y": y} | self.some(w=self.between(1, 3), h=self.between(1, 3))

    def new_ground(self) -> Json:
        ground = self.random.choice(["#", None, self.between(-9, 9), self.between(-9, 9)])
        return self.cells() | {"ground": ground} | self.some(surface=self.between(0, 4))

    def scene(self) -> Json:
        patches = [self.box() for _ in range(20)]
        return {
            "cell_size": CELL,
            "ground": [[self.ground(x, y) for x in range(WIDTH)] for y in range(HEIGHT)],
            "surfaces": [
                {"x": p["x"], "y": p["y"], "w": 3, "h": 2, "surface": self.between(1, 3)}
                for p in patches
            ],
            "boxes": self.boxes,
            "doors": self.doors,
            "links": self.links,
        }

    def point(self) -> list[int]:
        """Anywhere, and now and then off the map."""
        self.x, self.y = self.between(-1, WIDTH), self.between(0, HEIGHT - 1)
        return self.near(0)

    def near(self, cells: int = 7) -> list[int]:
        """Close to the last point."""
        x, y = self.x + self.between(-cells, cells), self.y + self.between(-cells, cells)
        return [x, y, self.hill(x, y) + self.random.choice([0, 0, 0, 2, 6, 14, -3])]

    def pair(self) -> Json:
        return {"from": self.point(), "to": self.near()}

    def by(self) -> list[int]:
        return self.random.choice([[x, y] for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])

    def body(self) -> Json:
        numbers = {name: self.random.choice(span) for name, span in BODY_NUMBERS.items()}
        return self.some(
            **numbers,
            avoid=self.random.sample([2, 3, 4], self.between(0, 2)),
            links=self.random.sample([0, 1, 31], self.between(0, 3)),
            costs={str(s): self.between(100, 900) for s in self.random.sample([0, 2, 3, 15], 2)},
        )

    def reach(self) -> Json:
        shape = self.random.choice(["sphere", "cylinder", "square"])
        limits = self.some(up=self.between(0, 12), down=self.between(0, 12))
        return {"shape": shape, "range": self.between(4, 40)} | (
            {} if shape == "sphere" else limits
        )

    def who(self) -> Json:
        return {"body": self.body()} if self.chance(80) else {}

    def target_eye(self) -> Json:
        return self.some(target_eye=self.between(0, 12))

    def attack(self) -> Json:
        width = self.some(target_width=self.between(1, 4))
        return {"reach": self.reach()} | self.who() | self.target_eye() | width

    def crowd(self, count: int, cells: int = 7) -> list[list[int]]:
        return [self.near(cells) for _ in range(count)]

    def mover(self) -> Json:
        return self.who() | self.some(blocked=self.crowd(20, 3))

    def searcher(self) -> Json:
        return self.mover() | ({"budget": self.between(1, 60)} if self.chance(25) else {})

    def bounds(self) -> Json:
        return self.some(limit=self.between(0, 900), nearest=self.chance(80))

    def limit(self) -> Json:
        return {"limit": self.between(0, 500)} | self.searcher()

    def line(self) -> Json:
        return {"from": self.point(), "to": self.near()[:2]} | self.mover()

    def claim(self) -> Json:
        start = self.point()
        x, y, steps, size = start[0], start[1], [], self.between(2, 3)
        for dx, dy in (self.by() for _ in range(self.between(0, 6))):
            x, y = x + dx, y + dy
            steps.append([x, y, self.hill(x, y)][:size])
        return {"from": start, "steps": steps} | self.mover()

    def blast(self) -> Json:
        count = self.between(0, 20)
        eyes = self.some(eyes=[self.between(0, 12) for _ in range(count)])
        return {"from": self.point(), "targets": self.crowd(count)} | self.attack() | eyes

    def siege(self) -> Json:
        door = self.random.choice(self.doors)
        self.x, self.y = door["x"], door["y"]
        return {"from": self.near(), "name": door["name"], "reach": self.reach()} | self.who()

    def over_a_link(self) -> Json:
        link = self.random.choice(self.links)
        return {"from": link["from"], "to": link["to"]} | self.who()

    def onto_a_box(self) -> Json:
        box = self.random.choice(self.boxes)
        self.x, self.y = box["x"], box["y"]
        return {"from": self.near(2), "to": [box["x"], box["y"], box["top"]], "body": {"jump": 20}}

    def audit(self) -> Json:
        return {"from": self.point(), "reach": self.reach()} | self.some(
            player=self.body(), monster=self.body()
        )

    def name(self, names: list[str]) -> Json:
        return {"name": self.random.choice(names)}


def kinds(d: Dice) -> list[tuple[str, int, Callable[[], Json]]]:
    """Each op, how many times it is asked, and how to draw the rest of a request."""
    return [
        ("info", 10, dict),
        ("solids", 200, lambda: {"at": d.point()[:2]} | d.some(stops=d.random.choice(STOPS))),
        ("to_world", 30, lambda: {"at": d.point()}),
        ("from_world", 30, lambda: {"world": [n + d.between(-8, 8) / 8 for n in d.point()]}),
        ("add_box", 40, lambda: d.name(BOXES) | {"box": d.box()}),
        ("remove_box", 40, lambda: d.name(BOXES)),
        ("open_door", 15, lambda: d.name([*DOORS, "none"])),
        ("shut_door", 40, lambda: d.name([*DOORS, "none"])),
        ("set_cells", 30, d.new_ground),
        ("restore_cells", 30, d.cells),
        ("reach", 100, lambda: d.pair() | {"reach": d.reach()}),
        ("sight", 300, lambda: d.pair() | d.some(stepped=d.chance(70))),
        ("lob", 100, lambda: d.pair() | {"apex": d.between(0, 20)}),
        ("attack", 300, lambda: d.pair() | d.attack()),
        ("attack_box", 100, d.siege),
        ("attack_many", 60, d.blast),
        ("view", 40, lambda: {"from": d.point(), "radius": d.between(0, 6)} | d.target_eye()),
        ("cover", 100, lambda: d.pair() | d.who()),
        ("floor", 100, lambda: {"at": d.point()} | d.who()),
        ("fits", 100, lambda: {"at": d.point()} | d.who() | d.some(box=d.box(d.x, d.y))),
        ("nearest_fit", 60, lambda: {"at": d.point(), "radius": d.between(0, 3)} | d.who()),
        ("step", 600, lambda: {"from": d.point(), "by": d.by()} | d.who() | d.some(jump=True)),
        ("land", 100, lambda: {"at": d.point()} | d.who()),
        (
            "move_to",
            200,
            lambda: {"from": d.point(), "to": d.near(1)[: d.between(2, 3)]} | d.mover(),
        ),
        ("moves", 100, lambda: {"from": d.point()} | d.who()),
        ("walk_line", 100, d.line),
        ("push_line", 100, d.line),
        ("check_route", 100, d.claim),
        ("path", 150, lambda: d.pair() | d.searcher() | d.bounds() | d.some(waypoints=True)),
        ("path", 30, lambda: d.pair() | d.who() | {"brief": True}),
        ("path", 80, lambda: d.pair() | d.attack() | d.searcher() | d.bounds()),
        ("path", 40, d.over_a_link),
        ("move_to", 40, d.over_a_link),
        ("path", 40, d.onto_a_box),
        ("solids", 40, lambda: {"at": d.onto_a_box()["to"][:2]}),
        ("flood", 40, lambda: {"from": d.point()} | d.limit()),
        ("random_floor", 40, lambda: {"from": d.point(), "seed": d.between(0, 9999)} | d.limit()),
        ("field", 40, lambda: {"to": d.point(), "monsters": d.crowd(8, 4)} | d.limit()),
        ("traps", 15, lambda: {"from": d.point()} | d.who() | d.some(budget=99999)),
        ("perches", 15, lambda: d.audit() | d.some(budget=99999)),
        # Nonsense, which must raise an error.
        ("attack", 3, lambda: d.pair() | {"reach": {"shape": "sphere", "range": 8, "up": 1}}),
        ("step", 3, lambda: {"from": d.point(), "by": [2, 0]}),
        ("path", 3, lambda: d.pair() | {"body": {"height": -d.between(0, 2)}}),
        ("step", 3, lambda: {"from": d.point(), "by": d.by(), "body": {"costs": {"2": 65736}}}),
        ("step", 3, lambda: {"from": d.point(), "by": d.by(), "body": {"costs": {"2": 0}}}),
        ("step", 3, lambda: {"from": d.point(), "by": d.by(), "body": {"links": [32]}}),
        ("add_box", 3, lambda: {"name": "x", "box": d.box() | {"side": [4, 0]}}),
        ("add_box", 3, lambda: {"name": "x", "box": d.box() | {"side": [0, 0]}}),
        ("add_box", 3, lambda: {"name": "x", "box": d.box() | {"stops": []}}),
    ]


def check_coverage(requests: list[Json]) -> None:
    asked = {(request["op"], key) for request in requests for key in request}
    known = {(op, key) for op, keys in OP_KEYS.items() for key in ["op", *keys.split()]}
    if known - asked:
        raise SystemExit(f"no question has these ops and keys: {sorted(known - asked)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ledge", help="the built ledge command")
    parser.add_argument("folder", type=Path, help="where the files go")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folder: Path = options.folder
    folder.mkdir(parents=True, exist_ok=True)

    dice = Dice(options.seed)
    scene, baked = folder / "scene.json", folder / "map.ledge"
    scene.write_text(json.dumps(dice.scene()))
    subprocess.run([options.ledge, "bake", scene, "-o", baked], check=True, stdout=subprocess.PIPE)

    requests = [{"op": op} | draw() for op, times, draw in kinds(dice) for _ in range(times)]
    check_coverage(requests)
    dice.random.shuffle(requests)
    lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
    (folder / "questions.jsonl").write_bytes(lines)
    replies = subprocess.check_output([options.ledge, "query", baked, "--no-tables"], input=lines)
    (folder / "answers.jsonl").write_bytes(replies)


if __name__ == "__main__":
    main()
