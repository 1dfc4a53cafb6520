"""The demo's answers, on the built-in level and on other maps."""

import re
import subprocess
import unittest

from harness import BUILD, MAPS, LedgeTest, needs_shared
from pictures import Picture

DEMO = BUILD / "ledge-demo"
SCENE = re.compile(r"^(\d)\. .* from (\S+) to (\S+)\n +2D: (.*?) +Ledge: (.*)$", re.MULTILINE)
FIGHT, CLIMB, DROP, FALL, JUMP, SHOT, WOLF = range(1, 8)
ACTOR = (0x0B, 0x57, 0xD0)


def point(text):
    return [int(number) for number in text.split(",")]


@unittest.skipUnless(DEMO.exists(), "the examples are not built")
class DemoTest(LedgeTest):
    def demo(self, *arguments, code=0):
        """Returns what it printed, and each scene's (from, to, 2D answer, Ledge's answer)."""
        done = subprocess.run(
            [DEMO, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, code, done.stderr)
        scenes = {
            int(number): (point(start), point(end), flat, answer)
            for number, start, end, flat, answer in SCENE.findall(done.stdout)
        }
        return done.stdout + done.stderr, scenes

    def check_against_queries(self, scenes, cell):
        """Asks `ledge query` each scene's question about the map that the demo baked."""
        wolf = {"safe_fall": 3 * cell, "fatal_fall": 8 * cell}
        player = {**wolf, "jump": 2 * cell - cell // 4}
        sword = {"shape": "square", "range": cell, "up": 2 * cell}
        for number, (start, end, flat, answer) in scenes.items():
            by = [end[0] - start[0], end[1] - start[1]]
            ask = {"from": start, "body": wolf if number == WOLF else player}
            if number in (FIGHT, SHOT):
                reach = sword if abs(sum(by)) == 1 else {"range": 14 * cell}
                ask |= {"op": "attack", "to": end, "reach": reach}
            elif number == WOLF:
                ask |= {"op": "path", "to": end}
            else:
                ask |= {"op": "step", "by": by, "jump": number == JUMP}
            reply = self.ask("demo.ledge", **ask)
            refusal = {FIGHT: "out_of_reach", CLIMB: "too_high", SHOT: "no_sight"}.get(number)
            self.assertEqual(reply["status"], refusal or "ok", number)
            self.assertRegex(flat, "^(hits|walks|runs straight)")
            if refusal:
                self.assertTrue(answer.startswith(refusal), answer)
            elif number == WOLF:
                self.assertEqual(answer, f"goes round in {len(reply['steps'])} steps")
            elif number == JUMP:
                self.assertEqual(
                    answer, f"a step is too_high; jumps up {reply['at'][2] - start[2]}"
                )
            else:
                self.assertEqual(answer, f"falls {reply['fall']} units: {reply['landing']}")
                self.assertEqual(reply["landing"] == "fatal", number == FALL)

    def test_the_built_in_level_plays_every_scene(self):
        _, scenes = self.demo()
        self.assertEqual(len(scenes), 7)
        self.assertEqual(scenes[DROP][3], "falls 30 units: hurt")
        self.assertEqual(scenes[JUMP][1], [51, 19, 34])
        self.check_against_queries(scenes, 8)
        picture = Picture(self.folder / "demo.png")
        for start, *_ in scenes.values():
            self.assertEqual(picture.cell(start[0] + 0.5, start[1] + 0.35, 16), ACTOR)

        _, found = self.demo("demo.ledge")
        self.assertEqual(len(found), 7)
        self.check_against_queries(found, 8)

    def test_answers_follow_the_map_and_missing_scenes_are_told(self):
        ledge = self.write("a ledge.csv", "0,0,5,5\n")
        for options, fall in ([], "5 units: hurt"), (["--scale", 0.4], "2 units: safe"):
            text, scenes = self.demo(ledge, *options)
            self.assertEqual(scenes[DROP][3], f"falls {fall}")
            self.assertIn("The deadly fall: no place found", text)
            self.check_against_queries(scenes, 1)

    def test_a_flat_map_has_no_scenes_and_still_a_picture(self):
        for ground in [[0, "#", 0]], [[None]]:
            text, scenes = self.demo(self.write("flat.json", {"ground": ground}), "-o", "new/out")
            self.assertEqual((scenes, text.count("no place found")), ({}, 7))
            self.assertGreater(Picture(self.folder / "new/out/demo.png").width, 1000)

    def test_heights_that_do_not_fit_get_a_scale_unless_options_are_given(self):
        steep = self.write("steep.csv", "0,0,65535,65535\n")
        text, scenes = self.demo(steep)
        self.assertIn('BAKE="--cell-size 8 --fit 0,1600"', text)
        self.assertEqual(scenes[FALL][3], "falls 1600 units: fatal")
        self.assertIn("--world-size", self.demo(steep, "--cell-size", 4, code=3)[0])

    def test_advice_says_how_to_give_options(self):
        self.assertIn("stretch its heights", self.demo(self.write("low.csv", "0,1\n"))[0])
        self.assertIn('BAKE="..."', self.demo(self.write("a.csv", "1,200;5\n"), code=3)[0])

    def test_mistakes_are_named(self):
        self.assertIn("missing.png", self.demo("missing.png", code=3)[0])
        self.assertIn("--scael", self.demo("--scael", 1, code=2)[0])

    @needs_shared
    def test_real_terrain(self):
        _, scenes = self.demo(MAPS / "heightmaps/panda3d_1024_16bit.png")
        self.assertEqual(len(scenes), 7)
        self.check_against_queries(scenes, 8)
