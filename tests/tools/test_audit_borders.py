"""What heights break: places that are cut off, the borders that do it, and lists of places."""

import json
import random

from harness import ROOT, LedgeTest
from pictures import Picture

# A gate, stairs that rise 6 against a step of 5, and a town.
TOWN = {"cell_size": 5, "ground": [[0, 0, 6, 12, 18, 18, 18]]}
BORDER = (0xB3, 0x00, 0x1B)


def text_of(point):
    return ",".join(map(str, point))


def random_scene(dice, side=7):
    def cell():
        return {"x": dice.randrange(side), "y": dice.randrange(side)}

    heights = [0, 0, 0, 1, 3, 4, 6, 9, "#"]
    ground = [[dice.choice(heights) for _ in range(side)] for _ in range(side)]
    ground[0][:2] = ground[1][:2] = [0, 0]
    boxes = [{**cell(), "bottom": (z := dice.randint(6, 14)), "top": z + 1} for _ in range(6)]
    boxes += [
        {**cell(), "bottom": 0, "top": dice.randint(3, 12), "side": dice.choice([[1, 0], [0, 1]])}
        | {"one_way": dice.random() < 0.3}
        for _ in range(8)
    ]
    boxes = [box for box in boxes if max(box["x"], box["y"]) > 1]
    ends = [[x, y] for y in range(side) for x in range(side) if ground[y][x] != "#"]
    links = [{"from": dice.choice(ends), "to": dice.choice(ends)} for _ in range(2)]
    return {"cell_size": 2, "ground": ground, "boxes": boxes, "links": links}


class BordersTest(LedgeTest):
    def audit(self, baked, *options, code=1):
        done = self.ledge("audit", baked, "--json", "--fail-on", "none", *options, code=code)
        return json.loads(done.stdout)

    def reason(self, scene, place, body="jump=0"):
        """The audit's reason for a place, which `ledge path` must give too."""
        baked = self.bake(scene, "-q")
        report = self.audit(baked, "--from", "0,0", "--must-reach", place, "--player", body)
        self.assertEqual(report["failed"], ["must_reach"])
        (found,) = report["must_reach"]
        said = self.ledge("path", baked, "0,0", place, "--body", body, code=1).stdout
        self.assertTrue(said.endswith(f"; {found['why']}\n"), said)
        return found

    def test_stairs_that_cut_a_town_off(self):
        found = self.reason(TOWN, "6,0")
        self.assertEqual(
            found,
            {
                "at": [6, 0, 18],
                "reached": False,
                "cause": "rise",
                "border": {"from": [1, 0, 0], "to": [2, 0, 6]},
                "status": "too_high",
                "measure": 6,
                "step": 6,
                "jump": 6,
                "why": "from 1,0,0 to 2,0,6 the rise is 6; a step or a jump of 6 would mend it",
            },
        )
        options = ["--from", "0,0", "--must-reach", "6,0", "--player", "step=6"]
        self.assertTrue(self.audit(self.bake(TOWN), *options, code=0)["must_reach"][0]["reached"])

    def test_a_parted_area_is_told_unasked_and_can_fail_the_audit(self):
        baked = self.bake(TOWN)
        (area,) = self.audit(baked, "--from", "0,0", code=0)["parted"]["regions"]
        self.assertEqual((area["floors"], area["step"], area["border"]["to"]), (5, 6, [2, 0, 6]))
        text = self.ledge("audit", baked, "--from", "0,0").stdout
        self.assertIn("the rise is 6; a step or a jump of 6", text)
        self.assertIn("Passed, but heights part the map", text)
        self.ledge("audit", baked, "--from", "0,0", "--fail-on", "parted", code=1)

    def test_what_walls_part_is_not_laid_to_heights(self):
        wall = {"x": 0, "y": 0, "bottom": 0, "top": 32000, "side": [1, 0]}
        for scene in {"ground": [[0, "#", 9]]}, {"ground": [[0, 0, 9]], "boxes": [wall]}:
            found = self.reason(scene, "2,0")
            self.assertEqual(
                (found["cause"], found["status"], found["jump"]), ("blocked", "wall", None)
            )
            self.assertEqual(found["border"], {"from": [0, 0, 0], "to": [1, 0, 0]})
            self.assertEqual(
                self.audit(self.bake(scene), "--from", "0,0", code=0)["parted"]["floors"], 0
            )

    def test_the_border_is_the_highest_on_the_easiest_way(self):
        found = self.reason({"ground": [[0, 20], [2, "#"], [7, "#"], [10, "#"]]}, "0,3")
        self.assertEqual((found["jump"], found["border"]["to"]), (5, [0, 2, 7]))
        found = self.reason({"ground": [[0, 9], [3, 6]]}, "1,0")
        self.assertEqual(found["jump"], 3)

    def test_each_cause(self):
        row = {"ground": [[0, 0, 0]]}
        middle = {"x": 1, "y": 0}
        lintel = {**middle, "bottom": 1, "top": 32000}
        deck = {"x": 0, "y": 0, "bottom": 8, "top": 9}
        for scene, place, body, words in [
            (
                row | {"boxes": [lintel]},
                "2,0",
                "height=3",
                "1,0,0 the ceiling is too low: the gap is 1",
            ),
            (
                row | {"boxes": [lintel]},
                "1,0",
                "height=3",
                "the ceiling there is too low: the gap is 1",
            ),
            ({"ground": [[9, 0]]}, "1,0", "drop=8", "the drop is 9, which is more than"),
            ({"ground": [[9, 0]]}, "1,0", "fatal_fall=9", "the drop is 9, which would kill it"),
            ({"ground": [[0, None, 0]]}, "2,0", "jump=0", "to 1,0 there is nothing to stand on"),
            (
                row | {"surfaces": [middle | {"surface": 2}]},
                "2,0",
                "avoid=2",
                "not enter the surface",
            ),
            (row | {"surfaces": [middle | {"surface": 1}]}, "1,0", "jump=0", "there is no_walk"),
            (row | {"boxes": [deck]}, "0,0,9", "jump=0", "; a jump of 9 would"),
            ({"ground": [[0]], "boxes": [deck]}, "0,0,9", "jump=0", "0,0,0, on another storey"),
            (
                row | {"boxes": [middle | {"bottom": 0, "top": 2, "side": [1, 0]}]},
                "2,0",
                "jump=0",
                "a thin wall is in the way; a step or a jump of 2",
            ),
            (
                row | {"doors": [middle | {"bottom": 0, "top": 9, "name": "gate"}]},
                "2,0",
                "jump=0",
                'at the shut door "gate"',
            ),
        ]:
            with self.subTest(words):
                self.assertIn(words, self.reason(scene, place, body)["why"])

    def test_under_the_valleys_bridge_the_ceiling_is_too_low(self):
        baked = self.bake(ROOT / "examples/levels/valley.json", "-q")
        said = self.ledge("path", baked, "19,14", "31,23,4", "-b", "height=26", code=1).stdout
        self.assertIn("the ceiling there is too low", said)

    def test_a_path_to_attack_needs_only_a_floor_in_reach(self):
        baked = self.bake({"ground": [[0, 3, 3, 3, 30, "#", 0]]})
        for target, words in ("3,0", "a step or a jump of 3"), ("6,0", "no floor"):
            self.assertIn(words, self.ledge("path", baked, "0,0", target, "-r", 1, code=1).stdout)

    def test_a_place_with_no_floor_is_cut_off(self):
        options = ["--from", "0,0", "--must-reach", "1,0", "--must-reach", "9,9,9"]
        places = self.audit(self.bake({"ground": [[0, "#"]]}), *options)["must_reach"]
        found = [(each["at"], each["status"], each["border"]) for each in places]
        self.assertEqual(found, [([1, 0], "wall", None), ([9, 9, 9], "outside", None)])

    def test_starts_that_are_parted_are_told_in_either_order(self):
        baked = self.bake(TOWN)
        for first, second in ("0,0", "6,0"), ("6,0", "0,0"):
            report = self.audit(baked, "--from", first, "--from", second, code=0)
            (start,) = report["parted_starts"]
            self.assertEqual(
                (start["from"], start["at"], start["step"]), ([0, 0, 0], [6, 0, 18], 6)
            )
            self.ledge(
                "audit", baked, "--from", first, "--from", second, "--fail-on=parted", code=1
            )

    def test_the_picture_shows_the_border(self):
        scene = TOWN | {"ground": TOWN["ground"] + [["#"] * 7] * 2}
        self.ledge("audit", self.bake(scene), "--from", "0,0", "-o", "a.png", "--zoom", 96)
        picture = Picture(self.folder / "a.png")
        self.assertEqual([x for x in range(1, 7) if picture.cell(x, 0.9, 96) == BORDER], [2])

    def test_mends_and_traps_agree_with_single_searches_on_random_maps(self):
        mends = 0
        for seed in range(24):
            dice = random.Random(seed)
            baked = self.bake(random_scene(dice), "-q")
            body = {
                "width": 1 + seed % 3 // 2,
                "jump": seed % 2 * 3,
                "fatal_fall": 9 + seed % 4 * 9,
            }
            anyone = {**body, "jump": 99}
            (flood,) = self.query(
                baked, [{"op": "flood", "from": [0, 0], "limit": 10**9, "body": anyone}]
            )
            floors = flood["floors"]
            starts = [[0, 0, 0], *dice.choices(floors, k=seed % 4)]
            options = [f"--from={text_of(start)}" for start in starts]
            options += [f"--must-reach={text_of(floor)}" for floor in floors]
            options += ["--player", json.dumps(body), "--monster", "height=1"]
            report = self.audit(baked, *options, "--must-reach=-1,0")

            def floods(origins, change, baked=baked, body=body):
                asked = [
                    {"op": "flood", "from": at, "limit": 10**9, "body": body | change}
                    for at in origins
                ]
                return [{tuple(at) for at in reply["floors"]} for reply in self.query(baked, asked)]

            def reached(starts=starts, **change):
                return set().union(*floods(starts, change))

            by_jump = {}
            for place in report["must_reach"][:-1]:
                by_jump.setdefault((place.get("jump"), place.get("step")), set()).add(
                    tuple(place["at"])
                )
            self.assertEqual(by_jump.pop((None, None)), reached(), seed)
            for (jump, step), places in by_jump.items():
                self.assertLessEqual(places, reached(jump=jump), seed)
                self.assertFalse(places & reached(jump=jump - 1), seed)
                self.assertLessEqual(places if step else set(), reached(step=jump), seed)
                mends += len(places)
            onward = floods([list(at) for at in reached()], {})
            traps = sum(not any(tuple(start) in each for start in starts) for each in onward)
            self.assertEqual(report["traps"]["floors"], traps, seed)
        self.assertGreater(mends, 100)


class PlaceFilesTest(LedgeTest):
    def audit(self, content, code=1):
        self.write("places.csv", content)
        options = ["--from", "0,0", "--must-reach-file", "places.csv", "--json"]
        return self.ledge("audit", self.bake(TOWN), *options, code=code)

    def test_the_forms_that_people_save(self):
        for content in [
            "1,0,gate\n6,0,18,Café",
            "sep=;\n1;0;;gate\n6;0;18;Café",
            "# y,x,z,name\n0,1,,gate\n0,6,18,Café",
            "# x, y, and the rest\n1,0,,gate\n6,0,18,Café",
            "# warps\n1,0,,gate\n\n6, 0, 1.8e+01, Café\n",
            '\ufeffNAME;Y;X;Z;level\r\ngate;0;1;;3\r\n"Café";0;6,0;18;4\r\n;;;;\r\n',
            "Warps, of the town\n\nx\ty\tz\tname\n1.0\t0\t\tgate\n6\t0\t18\tCafé\n".encode(
                "utf-16"
            ),
        ]:
            places = json.loads(self.audit(content).stdout)["must_reach"]
            found = [(each["name"], each["at"], each["reached"]) for each in places]
            self.assertEqual(found, [("gate", [1, 0, 0], True), ("Café", [6, 0, 18], False)])

    def test_mistakes_name_the_file_and_the_line(self):
        for content, words in [
            ("1,0\n2,o\n", 'line 2: y must be a whole number, but is "o"'),
            ("1.000,0\n", "line 1: x must be a whole"),
            ("1,0,2.5\n", "line 1: z must be a whole"),
            ("east,south\n1,0\n", "line 1: x must be a whole number"),
            ("x,y\n1,000,0\n", "line 2: it has 3 values"),
            ("x,y,x\n1,0,2\n", "line 1: two columns are called x"),
            ("x,y,Height\n1,0,2\n", "line 1: call the column Height z"),
            ('1,0,"gate\n', "line 1: a quote"),
            (b"1,0,Caf\xe9\n", "line 1: the name is not UTF-8"),
            ("x,y\n", "it lists no place"),
        ]:
            self.assertIn(f"places.csv: {words}", self.audit(content, code=3).stderr)

    def test_files_and_options_add_up(self):
        baked = self.bake({"ground": [[0, "#", 0, "#", 0]]})
        files = [f"--from-file={self.write(f'{x}.csv', f'{x},0')}" for x in (2, 4, 1)]
        text = self.ledge("audit", baked, "--from", "0,0", *files[:2]).stdout
        self.assertIn("from 3 starts the player can get to 3 floors", text)
        done = self.ledge("audit", baked, *files, code=3)
        self.assertIn("1.csv: line 1: the player has no floor at 1,0 (wall)", done.stderr)
