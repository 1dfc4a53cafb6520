"""The command's frame, `ledge info` and the one-line questions."""

import re

from harness import LedgeTest

SCENE = {
    "cell_size": 4,
    "ground": [[0, 20, 0, 0], [0, 0, "#", None]],
    "surfaces": [{"x": 0, "y": 1, "surface": "water"}],
    "boxes": [{"x": 3, "y": 0, "bottom": 5, "top": 7, "name": "hatch\x1b"}],
}


class Ask(LedgeTest):
    def setUp(self):
        super().setUp()
        self.map = self.bake(SCENE)

    def asked(self, line, code):
        command, *words = line.split()
        done = self.ledge(command, self.map, *words, code=code)
        return done.stdout + done.stderr

    def test_yes(self):
        for line, words in [
            ("floor 3,0", "floor at 0, surface plain, headroom 5"),
            ("reach 0,0 1,1 -r range=4,shape=square", "4.0 units across and 0 up"),
            ("sight 0,0 0,1", "from 0,0,6 to 0,1,6 is clear"),
            ("sight 0,0,20 2,0,20", "is clear"),
            ("path 0,0,50 0,0", "0 steps to 0,0,0,"),
            ("step 2,0 3,0,0 --jump -b height=5,jump=7", "ends at 3,0,0,"),
            ("step 1,0 0,0 -b safe_fall=19", "a fall of 20 (hurt)"),
            ('step 0,0 1,0 --jump -b {"jump":20}', "ends at 1,0,20"),
            (
                "path 0,0 2,0 -b jump=20",
                "cost of 280 (4.0 cells)\n  step 1 to 1,0,20: a jump of 20",
            ),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.asked(line, 0))

    def test_a_refusal_has_its_numbers(self):
        for line, words in [
            ("floor 4,0", "outside: 4,0 is off the map, whose cells run from 0,0 to 3,1"),
            ("floor 2,1", "wall: 2,1"),
            ("floor 3,1", "void: 3,1"),
            ("attack 0,0 1,0 --range 20", "that is 20.40 in all, and the range is 20"),
            ("attack 0,0 2,0 --range 20", "in cell 1,0, at height 6, by ground that rises to 20"),
            ("sight 2,0 3,0", "by a solid from 5 to 7"),
            ("sight 0,0,9 9,0,9", "outside: 9,0"),
            ("step 0,0 1,0", "the rise is 20, and the body steps up 4 and jumps 0"),
            ("step 2,0 3,0", "the gap is 5 high, and the body needs 8"),
            ("step 1,0 0,0 -b drop=19", "the drop is 20, and the body takes at most 19"),
            ("step 0,0 0,1 -b avoid=water+5", "does not enter surface water"),
            ("step 0,0 1,1", "needs 2 open, and has 1"),
            ("path 1,0,0 0,0", "buried: 1,0,0 is inside a solid whose top is at 20"),
            ("path 0,0 2,0", "unreachable: no way leads from 0,0,0 to 2,0,0"),
            ("path 2,0 3,0", "jumps 0; the ceiling there is too low"),
            ("path 0,0 0,1 -b avoid=water", "jumps 0; it avoids the surface there"),
            ("step 1,0 0,0,20", "not_a_move: it ends at 0,0,0, not at height 20"),
            ("floor -- -1,0", "outside: -1,0"),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.asked(line, 1))

    def test_bad_usage(self):
        for line, words in [
            ("sight 0,0", "usage: ledge sight MAP FROM TO"),
            ("sight 0,0 1;1", "TO must be X,Y or X,Y,Z"),
            ("sight 0,0 1,1 --jump", "--jump: unknown option"),
            ("attack 0,0 1,1", "--range"),
            ("step 0,0 2,0", "neighbours"),
            ("path 0,0 1,1 -b stride=2", 'unknown key "stride"'),
            ("path 0,0 1,1 -b step=1,step=2", '"step" is given twice'),
            ("reach 0,0 1,1 --range=-1", 'in "--range"'),
            ("reach 0,0 1,1 --range 1 --reach 2", "give --range or --reach"),
            ("floor -1,0", "put -- before the arguments"),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.asked(line, 2))

    def test_thin_boxes_links_and_wide_bodies(self):
        window = {"x": 0, "y": 0, "bottom": 0, "top": 9, "side": [1, 0], "name": "window"}
        self.map = self.bake(
            {
                "cell_size": 4,
                "ground": [[0, 0, 0, 0, 30], [0, 0, 0, 0, "#"], [0, 0, 0, 0, 0]],
                "doors": [{**window, "stops": ["bodies", "shots"]}],
                "links": [{"from": [3, 0], "to": [4, 0], "kind": 1}],
            }
        )
        glass = "a thin box between 0,0 and 1,0, at heights 0 to 9, which stops bodies and shots"
        ladder = "from 3,0,0 to 4,0,30, of kind 1, at a cost of 70"
        for line, code, words in [
            ("info", 0, "thin      1 boxes on the borders of cells\n  format    version 2"),
            ("info", 0, "from 0,0, thin, on side 1,0, at heights 0 to 9, which stops bodies and"),
            ("info", 0, f"link      {ladder}"),
            ("floor 1,0", 0, glass),
            ("floor 4,0", 0, ladder),
            ("floor 0,0 -b width=2", 0, "a body 2 wide rests at 0,0,9"),
            ("floor 0,1 -b width=3", 1, "outside: part of a body 3 wide at 0,1 is off the map"),
            (
                "land 1,1,12 -b safe_fall=11",
                0,
                "ends at 1,1,0, on surface plain, after a fall of 12 (hurt)",
            ),
            ("sight 0,0 2,0", 0, "is clear"),
            ("attack 0,0 2,0 -r 40", 1, f"in cell 1,0, at height 6, by {glass}"),
            ("attack 2,0 0,0 -r 40", 1, f"in cell 0,0, at height 6, by {glass}"),
            ("attack 0,2 2,1 -r 3 -b width=1 --target-width 2", 1, "takes a range of 8, and"),
            ("step 1,0 0,0", 1, f"that steps up 4\n  {glass}"),
            ("step 1,1 2,2 -b directions=4", 1, "takes no diagonal step"),
            ("step 2,1 3,1 -b width=2", 1, "wall: part of a body 2 wide at 3,1 is in a wall"),
            ("path 2,0 4,0 -b links=0+1", 0, "step 2 to 4,0,30: a link"),
            ("path 0,0 1,0 -b jump=9,jump_cost=0", 0, "1,0,0: a jump over a thin box"),
            ("path 4,0 3,0 -b safe_fall=9", 0, "a drop of 30, which hurts"),
            ("path 0,2 2,2 -b costs=plain:200+5:150", 0, "at a cost of 280"),
            ("path 0,2 2,2 --limit 139", 1, "too_far: no way there costs 139 or less"),
            ("path 1,1 4,1 --nearest", 1, "nearest: as near as it can get is 2 steps to 3,1,0"),
            ("path 0,2 2,2 -b costs=plain", 2, "costs=water:300"),
            ("attack 0,0 2,0 -r 4 --target-width 17", 2, '"--target-width" must be'),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.asked(line, code))

    def test_info(self):
        text = self.asked("info", 0)
        self.assertIn("4 x 2 cells, cell_size 4\n  heights   0 to 20\n  floors    7\n", text)
        self.assertIn(self.ask(self.map, op="info")["hash"], text)
        self.assertIn('"hatch\\u001B"', text)

    def test_every_command_has_help(self):
        commands = re.findall(r"^  ([a-z]+) ", self.ledge("--help").stdout, re.MULTILINE)
        self.assertIn("bake", commands)
        for command in commands:
            self.assertIn(f"Usage: ledge {command} ", self.ledge(command, "--help").stdout)
        self.assertRegex(self.ledge("--version").stdout, r"^ledge \d+\.\d+\.\d+\n$")
        self.assertIn("no command", self.ledge("fly", code=2).stderr)
