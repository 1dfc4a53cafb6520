"""Paths against the lengths that are published with the Moving AI benchmarks."""

import math

from harness import MAPS, LedgeTest, needs_shared

NAMES = ("Paris_1_512", "Shanghai_0_512", "maze512-32-0")


def read_scenarios(name):
    """Each as a request, and the length of the shortest path."""
    for line in (MAPS / "movingai" / f"{name}.map.scen").read_text().splitlines()[1:]:
        *_, x0, y0, x1, y1, length = line.split()
        ends = {"from": [int(x0), int(y0)], "to": [int(x1), int(y1)]}
        yield {"op": "path", "brief": True, **ends}, float(length)


def cost_of(length):
    """A published length is a whole number of straight steps and one of diagonal steps."""
    for diagonals in range(int(length) + 1):
        straight = length - diagonals * math.sqrt(2)
        if abs(straight - round(straight)) < 2e-5:
            return 70 * round(straight) + 99 * diagonals
    raise ValueError(length)


@needs_shared
class PublishedLengths(LedgeTest):
    def check(self, every, *options):
        for name in NAMES:
            with self.subTest(name):
                requests, lengths = zip(*list(read_scenarios(name))[::every])
                baked = self.bake(MAPS / "movingai" / f"{name}.map")
                costs = [reply["cost"] for reply in self.query(baked, requests, *options)]
                self.assertEqual(costs, [cost_of(length) for length in lengths])

    def test_all_with_tables(self):
        self.check(1)

    def test_a_sample_without_tables(self):
        self.check(40, "--no-tables")


class Preparing(LedgeTest):
    def test_query_prepares_for_a_body_once_its_searches_have_cost_as_much(self):
        """Only tables can tell, with no search at all, that a long wall parts two rooms."""
        baked = self.bake({"ground": [[0] * 20 + [100] + [0] * 20] * 40})
        ask = {"op": "path", "from": [0, 0], "to": [40, 39]}
        hurried = {**ask, "budget": 0}
        asks = [hurried, *[ask] * 200, hurried, {**hurried, "body": {"step": 2}}]
        for options, later in (((), "unreachable"), (("--no-tables",), "budget")):
            statuses = [reply["status"] for reply in self.query(baked, asks, *options)]
            self.assertEqual(statuses, ["budget", *["unreachable"] * 200, later, "budget"])
