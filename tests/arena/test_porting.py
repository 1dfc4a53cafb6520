"""docs/porting.md shows code that the tests run, and shows every recipe."""

import re
import unittest

from building import fenced
from harness import ROOT

GUIDE = ROOT / "docs" / "porting.md"
SHOWN = [code for code, _ in fenced(GUIDE, "c") if "int main(" not in code]
RECIPES = "".join(path.read_text() for path in sorted(ROOT.glob("examples/recipes/*.c")))
ARENA = (ROOT / "examples" / "arena" / "game" / "rules_ledge.c").read_text()


class Porting(unittest.TestCase):
    def test_each_piece_of_code_is_real(self):
        pieces = [piece for code in SHOWN for piece in code.split("\n\n")]
        self.assertEqual([piece for piece in pieces if piece not in RECIPES + ARENA], [])

    def test_each_recipe_is_shown(self):
        functions = re.findall(r"^\w.*?^}$", RECIPES, re.MULTILINE | re.DOTALL)
        self.assertTrue(functions)
        self.assertEqual([code for code in functions if code not in "".join(SHOWN)], [])
