"""docs/porting.md shows code that the tests run, and shows every recipe."""

import re

from building import fenced
from formats import gat, l2j
from harness import ROOT, LedgeTest

GUIDE = ROOT / "docs" / "porting.md"
SHOWN = [code for code, _ in fenced(GUIDE, "c") if "int main(" not in code]
RECIPES = "".join(path.read_text() for path in sorted(ROOT.glob("examples/recipes/*.c")))
ARENA = (ROOT / "examples" / "arena" / "game" / "rules_ledge.c").read_text()


class Porting(LedgeTest):
    def test_each_piece_of_code_is_real(self):
        pieces = [piece for code in SHOWN for piece in code.split("\n\n")]
        self.assertEqual([piece for piece in pieces if piece not in RECIPES + ARENA], [])

    def test_each_recipe_is_shown(self):
        functions = re.findall(r"^\w.*?^}$", RECIPES, re.MULTILINE | re.DOTALL)
        self.assertTrue(functions)
        self.assertEqual([code for code in functions if code not in "".join(SHOWN)], [])

    def run_command_for(self, source):
        [command] = [code for code, _ in fenced(GUIDE, "sh") if source in code]
        words = command.split()
        self.ledge(*words[1:])
        return self.folder / words[words.index("-o") + 1]

    def test_a_blocked_cell_has_a_height_and_stops_nothing(self):
        source = self.write("prontera.gat", gat([[(-10, -10, -10, -10, t) for t in (0, 1, 5, 0)]]))
        heights = self.run_command_for("prontera.gat")
        self.assertEqual(self.ask(heights, op="floor", at=[1, 0])["at"], [1, 0, 10])
        across = {"from": [0, 0], "to": [3, 0]}
        for op in ["sight", "walk_line"]:
            self.assertEqual(self.ask(heights, op=op, **across)["status"], "ok")

        options = re.search(r"bake with `(--cell-size .*?)`", GUIDE.read_text())[1]
        finer = self.bake(source, *options.split())
        self.assertEqual(self.ask(finer, op="floor", at=[0, 0])["at"], [0, 0, 32])

    def test_the_lineage_body_passes_no_closed_exit(self):
        all_but_east = 14
        self.write("20_18.l2j", l2j({(2047, 1): [(0, all_but_east)]}))
        self.write("21_18.l2j", l2j(flat=24))
        world = self.run_command_for("20_18.l2j")
        [recipe] = [code for code in SHOWN if "lineage_body" in code]
        body = {key: int(value) for key, value in re.findall(r"body\.(\w+) = (\d+)", recipe)}
        steps = [{"op": "step", "from": [2047, y], "by": [1, 0], "body": body} for y in (0, 1)]
        self.assertEqual([reply["status"] for reply in self.query(world, steps)], ["ok", "wall"])
