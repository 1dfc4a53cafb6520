"""Lineage 2 geodata."""

import random

from baking import BakeTest
from formats import l2j

EAST, WEST, SOUTH, NORTH, OPEN = 1, 2, 4, 8, 15
EXITS = {(1, 0): EAST, (-1, 0): WEST, (0, 1): SOUTH, (0, -1): NORTH}
BODY = {"step": 24, "height": 32}


def step(x, y, z, by):
    return {"op": "step", "from": [x, y, z], "by": by, "body": BODY}


def look(one, other, op="sight"):
    return {"op": op, "from": one, "to": other} | ({"apex": 0} if op == "lob" else {})


class Geodata(BakeTest):
    def bake_region(self, cells, *options):
        return self.bake(self.write("20_18.l2j", l2j(cells)), "--quiet", *options)

    def statuses(self, baked, *requests):
        return [reply["status"] for reply in self.query(baked, requests)]

    def test_each_type_of_block_gives_its_heights(self):
        layers = [(200, OPEN), (-64, OPEN), (208, OPEN), (200, 0)]
        cells = {(1, 10): [(-16384, 0)], (2, 9): [(16376, OPEN)], (17, 2): layers}
        data = l2j(cells, flat=-8)[:-3] + b"\0\x05\x01"  # a flat height is not packed
        baked = self.bake(self.write("20_18.l2j", data), "--quiet")
        places = [1, 10], [2, 9], [10, 1], [2047, 2047], [17, 2], [17, 2, 200], [17, 2, 999]
        replies = self.query(baked, [{"op": "floor", "at": at} for at in places])
        self.assertEqual([r["at"][2] for r in replies], [-16384, 16376, -8, 261, -64, 200, 208])
        self.assertEqual(self.ask(baked, **step(17, 2, 208, [1, 0]))["status"], "ok")

    def test_steps_agree_with_the_exits_of_each_storey(self):
        rng = random.Random(1)

        def layer(storey):
            return storey * 160 + rng.choice([0, 8, 16]), rng.choice([OPEN, rng.randrange(16)])

        storeys = range(3)
        cells = {(x, y): [layer(n) for n in storeys] for x in range(18) for y in range(18)}

        def is_open(x, y, storey, dx, dy):
            if dx and dy:
                legs = (x, y, dx, 0), (x, y, 0, dy), (x + dx, y, 0, dy), (x, y + dy, dx, 0)
                return all(is_open(a, b, storey, *by) for a, b, *by in legs)
            return bool(cells[x, y][storey][1] & EXITS[dx, dy])

        ways = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        inner = range(1, 17)
        moves = [(x, y, n, *by) for x in inner for y in inner for n in storeys for by in ways]
        requests = [step(x, y, cells[x, y][n][0], by) for x, y, n, *by in moves]
        statuses = self.statuses(self.bake_region(cells), *requests)
        wrong = [move for move, got in zip(moves, statuses) if (got == "ok") != is_open(*move)]
        self.assertEqual(wrong, [])
        heights_alone = self.bake_region(cells, "--no-walls")
        self.assertEqual(set(self.statuses(heights_alone, *requests)), {"ok"})

    def test_a_closed_exit_stops_sight_up_to_the_next_floor_beyond_it(self):
        cells = {
            (4, 1): [(8, OPEN - EAST)],  # outside a house
            (5, 1): [(0, OPEN), (200, OPEN)],
            (4, 3): [(8, OPEN - EAST)],  # a kerb under the sky
            (4, 5): [(8, OPEN)],  # a doorway
            (5, 5): [(0, OPEN), (200, OPEN)],
            (4, 7): [(8, OPEN - EAST), (104, OPEN)],  # a balcony above a wall
            (5, 7): [(0, OPEN), (200, OPEN)],
        }
        wall = [look([2, 1, 40], [7, 1, 40], op) for op in ("sight", "lob")]
        wall += [look([7, 1, 40], [2, 1, 40]), look([2, 7, 40], [7, 7, 40])]
        clear = [look([2, y, z], [7, y, z]) for y, z in [(1, 200), (3, 40), (5, 40), (7, 140)]]
        baked = self.bake_region(cells)
        self.assertEqual(self.statuses(baked, *wall), ["no_sight"] * 4)
        self.assertEqual(self.statuses(baked, *clear, step(5, 1, 0, [-1, 0])), ["ok"] * 5)
        self.assertEqual(self.statuses(self.bake_region(cells, "--no-walls"), *wall), ["ok"] * 4)

    def test_regions_join_in_any_order_and_lie_where_the_game_has_them(self):
        self.write("19_20.l2j", l2j({(2047, 1): [(8, OPEN - EAST)]}))
        self.write("20_20.l2j", l2j({(0, 1): [(0, OPEN), (200, OPEN)]}))
        self.write("20_21 copy.L2J", l2j(flat=16))
        baked = self.bake("20_21 copy.L2J", "19_20.l2j", "20_20.l2j", "--quiet")
        seam = step(2047, 0, 0, [1, 0]), step(2047, 1, 8, [1, 0]), step(2048, 2047, 0, [0, 1])
        across, gap = look([2046, 1, 40], [2049, 1, 40]), {"op": "floor", "at": [0, 2048]}
        self.assertEqual(
            self.statuses(baked, *seam, across, gap), ["ok", "wall", "ok", "no_sight", "void"]
        )
        self.assertEqual(
            self.ask(baked, op="to_world", at=[0, 1, -40])["world"], [-32760, 65560, -40]
        )
        self.assertEqual(
            self.ask(baked, op="from_world", world=[17, 98304, 16])["at"], [2049, 2048, 16]
        )

    def test_a_scene_puts_doors_on_several_regions(self):
        names = [self.write(f"20_{y}.l2j", l2j()).name for y in (18, 19)]
        door = {"name": "gate", "x": 1, "y": 4000, "bottom": 0, "top": 99, "side": [1, 0]}
        baked = self.bake({"ground": {"file": names}, "doors": [door]}, "--quiet")
        self.assertEqual(self.statuses(baked, step(1, 4000, 0, [1, 0])), ["wall"])

    def test_bad_files(self):
        whole = l2j({(2047, 2047): [(0, OPEN), (64, 0)], (9, 9): [(8, 1)]})
        for size in 1, 3, 800, 100_000, len(whole) - 5, len(whole) - 1:
            self.assert_refused("20_18.l2j", whole[:size], "cut off")
        for content, cause in [
            (whole + b"\0", "too long"),
            (whole[:3] + b"\3" + whole[4:], "block 0,1 at byte 3: its type is 3"),
            (b"\2\0" + whole, "block 0,0 .*0 layers"),
            (b"\2\x7e" + whole, "126 layers"),
            (l2j(flat=32001), "32001 is out of the range"),
        ]:
            self.assert_refused("20_18.l2j", content, cause)
        self.assert_refused("town.l2j", whole, "name must begin with its region's numbers")
        self.assert_refused("20_18.l2j", whole, "can only be 16", "--cell-size=8")
        self.assert_refused("20_18.l2j", whole, "does not apply", "--scale=2", code=2)

    def test_bad_company(self):
        self.write("20_18.l2j", l2j())
        for name, content, message, code in [
            ("20_19.l2j", l2j()[:-1], "^ledge: 20_19.l2j: the file is cut off", 3),
            ("20_18_old.l2j", l2j(), "20_18_old.l2j: it is the same region as 20_18.l2j", 3),
            ("28_26.l2j", l2j(), "from 20_18 to 28_26 do not fit", 3),
            ("a.csv", "1,2\n", "a.csv: it is a CSV, and only .l2j", 2),
        ]:
            self.write(name, content)
            done = self.ledge("bake", "20_18.l2j", name, "-o", "map.ledge", code=code)
            self.assertRegex(done.stderr, message)
        self.ledge("bake", "28_26.l2j", "20_18.l2j", "-o", "20_18.l2j", "--force", code=2)
        self.assertEqual((self.folder / "20_18.l2j").read_bytes(), l2j())
