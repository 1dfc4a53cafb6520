"""Steps and paths among thin walls, against rsmod-pathfinder: a RuneScape server's route finder."""

import json
from collections import Counter

from building import BuildingTest
from harness import ROOT

PEER = ROOT / "bench" / "rsmod"


class Rsmod(BuildingTest):
    def towns(self, count, body):
        """Yields each town's steps and routes, from cells where the body stands on the ground."""
        self.run_program(PEER / "install")
        lines = self.run_program("node", PEER / "answers.js", count, body.get("width", 1))
        for town in map(json.loads, lines.splitlines()):
            baked = self.bake(town["scene"])
            cells = sorted({tuple(cell) for cell, _, _ in town["steps"]})
            floors = self.query(baked, [{"op": "floor", "at": at, "body": body} for at in cells])
            clear = {at for at, floor in zip(cells, floors) if floor.get("at") == [*at, 0]}
            steps = [step for step in town["steps"] if tuple(step[0]) in clear]
            routes = [route for route in town["routes"] if {*map(tuple, route[:2])} <= clear]
            asked = [{"op": "step", "from": at, "by": by, "body": body} for at, by, _ in steps]
            asked += [{"op": "path", "from": at, "to": to, "body": body} for at, to, _ in routes]
            replies = self.query(baked, asked)
            allowed = [reply["status"] == "ok" for reply in replies[: len(steps)]]
            lengths = [
                len(r["steps"]) if r["status"] == "ok" else -1 for r in replies[len(steps) :]
            ]
            yield zip(steps, allowed), zip(routes, lengths)

    def test_a_body_of_one_cell_agrees_on_every_step_and_length(self):
        seen = Counter()
        for steps, routes in self.towns(100, {"diagonal_cost": 70}):
            for (at, by, wanted), allowed in steps:
                self.assertEqual(allowed, wanted, f"from {at} by {by}")
                seen["allowed" if allowed else "refused"] += 1
            for (at, to, wanted), length in routes:
                self.assertEqual(length, wanted, f"from {at} to {to}")
                seen["found" if length > 0 else "unreachable"] += 1
        print(dict(seen))
        self.assertEqual(len(seen), 4)

    def test_a_wide_body_differs_only_in_that_it_may_clip_a_corner(self):
        for width in (2, 3):
            seen = Counter()
            body = {"width": width, "open_sides": 0, "diagonal_cost": 70}
            for steps, routes in self.towns(15, body):
                for (at, by, wanted), allowed in steps:
                    if wanted or 0 in by:
                        self.assertEqual(allowed, wanted, f"width {width}, from {at} by {by}")
                    if 0 not in by:
                        seen["same diagonal" if allowed == wanted else "clipped"] += 1
                for (at, to, most), length in routes:
                    if most > 0:
                        self.assertTrue(0 < length <= most, f"width {width}, from {at} to {to}")
                        seen["found"] += 1
            print(width, dict(seen))
            self.assertGreater(seen["found"], 100)
            self.assertGreater(seen["same diagonal"], 10 * seen["clipped"])
