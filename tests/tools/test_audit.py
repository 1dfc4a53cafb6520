"""ledge audit, on drawn maps."""

import json

from harness import MAPS, ROOT, LedgeTest, needs_shared
from pictures import Picture

KINDS = ["traps", "perches", "unreachable", "deadly_edges"]
PITS = {"ground": [[0, 0, 0, 0, 0, 0], [0, -2, 0, -2, -3, 0], [0, 0, 0, 0, 0, 0]]}
ROCK = {"ground": [[0, 0, 0, 3]]}
LONG_ARMS = ["--reach", "range=9"]


def floors_by_kind(report):
    return {kind: report[kind]["floors"] for kind in KINDS if report[kind]["floors"]}


class AuditTest(LedgeTest):
    def audit(self, scene, *options, start="0,0", code=0):
        baked = self.bake(scene, "-q")
        done = self.ledge("audit", baked, "--from", start, "--json", *options, code=code)
        return json.loads(done.stdout)

    def test_gentle_ground_passes(self):
        report = self.audit({"ground": [[0, 1, 2], [1, "#", None]]}, "--fail-on", "all")
        self.assertEqual((floors_by_kind(report), report["failed"]), ({}, []))
        self.assertEqual((report["player_floors"], report["monster_floors"]), (4, 4))

    def test_each_pit_is_a_region_and_the_largest_comes_first(self):
        report = self.audit(PITS, code=1)
        self.assertEqual(report["failed"], ["traps"])
        self.assertEqual(
            report["traps"]["regions"],
            [
                {"at": [3, 1, -2], "floors": 2, "min": [3, 1, -3], "max": [4, 1, -2]},
                {"at": [1, 1, -2], "floors": 1, "min": [1, 1, -2], "max": [1, 1, -2]},
            ],
        )
        self.assertEqual(floors_by_kind(self.audit(PITS, "--player", "jump=2")), {})

    def test_a_rock_is_a_perch_only_for_who_can_jump_and_out_of_the_monsters_reach(self):
        self.assertEqual(floors_by_kind(self.audit(ROCK)), {"unreachable": 1})
        jumper = ["--player", "jump=3"]
        self.assertEqual(floors_by_kind(self.audit(ROCK, *jumper, code=1)), {"perches": 1})
        self.assertEqual(floors_by_kind(self.audit(ROCK, *jumper, *LONG_ARMS)), {})
        self.assertEqual(floors_by_kind(self.audit(ROCK, *jumper, "--monster", "jump=3")), {})

    def test_a_perch_is_marked_if_the_player_can_hit_from_it(self):
        options = ["--player", "jump=3", "--fail-on", "firing_perches"]
        (perch,) = self.audit(ROCK, *options, code=1)["perches"]["regions"]
        self.assertEqual((perch["can_hit"], perch["from"]), (1, [3, 0, 3]))
        self.assertEqual(perch["to"], [2, 0, 0])  # it leans over the brink
        (perch,) = self.audit(ROCK, *options, "--player-reach", 2)["perches"]["regions"]
        self.assertEqual(perch["can_hit"], 0)

    def test_unreachable_floors_are_those_where_the_player_could_stand(self):
        scene = {
            "ground": [[0, "#", 0, 0, 0]],
            "surfaces": [{"x": 3, "y": 0, "surface": "no_walk"}],
            "boxes": [{"x": 4, "y": 0, "bottom": 1, "top": 2, "surface": "no_walk"}],
        }
        (region,) = self.audit(scene)["unreachable"]["regions"]
        self.assertEqual((region["at"], region["floors"]), ([2, 0, 0], 1))

    def test_storeys_are_regions_of_their_own(self):
        decks = [{"x": 1, "y": 0, "w": 2, "bottom": z, "top": z + 1} for z in (4, 9)]
        report = self.audit({"ground": [[0, 0, 0]], "boxes": decks})
        found = [(each["at"][2], each["floors"]) for each in report["unreachable"]["regions"]]
        self.assertEqual(found, [(5, 2), (10, 2)])

    def test_an_edge_is_deadly_from_the_fatal_fall_on(self):
        cliff = {"ground": [[9, 9, 0], [9, 9, 1], [9, 9, "#"], [9, 9, "#"]]}
        (edge,) = self.audit(cliff, "--player", "fatal_fall=8", "--fail-on", "none")[
            "deadly_edges"
        ]["regions"]
        self.assertEqual((edge["min"], edge["max"]), ([1, 0, 9], [1, 1, 9]))
        self.assertEqual((edge["fall"], edge["from"], edge["to"]), (9, [1, 0, 9], [2, 0, 0]))
        self.audit(cliff, "--player", "fatal_fall=9", "--fail-on", "deadly_edges", code=1)
        self.audit(cliff, "--player", "fatal_fall=10", "--fail-on", "deadly_edges")

    def test_doors_are_shut_unless_asked(self):
        door = {"name": "d", "x": 1, "y": 0, "bottom": 0, "top": 9, "surface": "no_walk"}
        scene = {"ground": [[0, 0, 0]], "doors": [door]}
        self.assertEqual(floors_by_kind(self.audit(scene)), {"unreachable": 1})
        self.assertEqual(floors_by_kind(self.audit(scene, "--open-doors")), {})

    def test_a_ladder_leads_out_of_a_pit_for_those_who_take_it(self):
        ladder = {"from": [1, 0], "to": [0, 0], "kind": 1}
        scene = {"ground": [[0, -9, -9]], "links": [ladder]}
        self.assertEqual(floors_by_kind(self.audit(scene, code=1)), {"traps": 2})
        self.assertEqual(floors_by_kind(self.audit(scene, "--player", "links=1")), {})

    def test_a_wide_player_has_floors_of_its_own(self):
        wide = ["--player", "width=2", *LONG_ARMS]
        report = self.audit({"ground": [[0, 0, 0, 0], [0, -9, 0, 0]]}, *wide)
        self.assertEqual((report["player_floors"], report["monster_floors"]), (3, 8))
        self.assertEqual(floors_by_kind(report), {})  # it is too wide to fall in

    def test_a_hole_too_narrow_for_the_monster_is_a_perch(self):
        scene = {"ground": [[0, 0, 0, 0, 0], [0, 0, "#", "#", "#"]]}
        self.audit(scene)
        (perch,) = self.audit(scene, "--monster", "width=2", code=1)["perches"]["regions"]
        self.assertEqual((perch["min"], perch["max"]), ([3, 0, 0], [4, 0, 0]))
        self.assertEqual(perch["to"], [0, 0, 0])

    def test_a_trap_leads_back_to_none_of_the_starts(self):
        slope = {"ground": [[20, 10, 0, 0, -10]]}
        self.assertEqual(self.audit(slope, code=1)["traps"]["floors"], 4)
        report = self.audit(slope, "--from", "3,0", code=1)
        self.assertEqual([each["at"] for each in report["traps"]["regions"]], [[4, 0, -10]])
        self.assertEqual(report["starts"], [[0, 0, 20], [3, 0, 0]])

    def test_monsters_come_from_every_start(self):
        scene = {"ground": [[0, 3, 3, "#", 0, 9]]}
        options = ["--player", "jump=9", "--from", "4,0", "--fail-on", "none"]
        self.assertEqual(self.audit(scene, *options)["perches"]["floors"], 3)
        (perch,) = self.audit(scene, *options, "--from", "2,0")["perches"]["regions"]
        self.assertEqual(perch["at"], [5, 0, 9])

    def test_ignored_cells_do_not_fail(self):
        self.assertEqual(self.audit(PITS, "--ignore", "3,0,2,3", code=1)["traps"]["floors"], 1)
        self.audit(PITS, "--ignore", "3,0,2,3", "--ignore", "1,1,1,1")

    def test_text_and_picture(self):
        options = ["--from", "0,0", "--list", 1, "-o", "a.png", "--zoom", 96]
        text = self.ledge("audit", self.bake(PITS), *options, code=1).stdout
        self.assertIn("3 floors in 2 regions", text)
        self.assertIn("1  at 3,1,-2: 2 floors, x 3 to 4, y 1, z -3 to -2\n      and 1 more", text)
        self.assertTrue(text.endswith("Failed on traps.\n"))
        picture = Picture(self.folder / "a.png")
        purple = [
            (x, y)
            for y in range(3)
            for x in range(6)
            if (colour := picture.cell(x + 0.7, y + 0.8, 96))[2] > colour[1] + 50
        ]
        self.assertEqual(purple, [(1, 1), (3, 1), (4, 1)])

    def test_the_built_in_level_has_what_its_readme_says(self):
        options = ["--player", "jump=14,fatal_fall=64", "--reach", "range=8,shape=square,up=16"]
        report = self.audit(ROOT / "examples/levels/valley.json", *options, start="22,23", code=1)
        self.assertEqual([each["at"] for each in report["traps"]["regions"]], [[4, 43, -6]])
        self.assertIn([23, 38, 44], [each["min"] for each in report["perches"]["regions"]])

    def test_mistakes_are_named(self):
        baked = self.bake(
            {"ground": [[0, "#"]], "boxes": [{"x": 0, "y": 0, "bottom": 2, "top": 3}]}
        )
        for options, words in [
            ([], "--from X,Y"),
            (["--from", "1,0"], "wall"),
            (["--from", "5,0"], "2 x 1"),
            (["--from", "0,0,-9"], "buried"),
            (["--from", "0,0", "--player", "height=3"], "player cannot start at 0,0,0: no_head"),
            (["--from", "0,0", "--monster", "height=3"], "monster cannot start"),
            (["--from", "0,0", "--player", "jmp=1"], "jmp"),
            (["--from", "0,0", "--fail-on", "trap"], "firing_perches"),
            (["--from", "0,0", "--fail-on", ""], "firing_perches"),
            (["--from", "0,0", "--ignore", "1"], "X,Y,W,H"),
            (["--from", "0,0", "-o", baked], ".png"),
        ]:
            self.assertIn(words, self.ledge("audit", baked, *options, code=2).stderr)

    @needs_shared
    def test_real_terrain_agrees_with_single_questions(self):
        baked = self.bake(MAPS / "elevation/jacksboro_16bit.png", "--cell-size", 12, "-q")
        player = {"jump": 18, "fatal_fall": 40}
        options = ["--from", "0,0", "--player", json.dumps(player), "--json"]
        report = json.loads(self.ledge("audit", baked, *options, code=1).stdout)
        start, bite = report["from"], {"range": 12, "shape": "square"}
        questions = {
            "traps": lambda at: {"from": at, "to": start, "body": player},
            "perches": lambda at: {"from": start, "to": at, "reach": bite},
            "unreachable": lambda at: {"from": start, "to": at, "body": player},
        }
        for kind, question in questions.items():
            asked = [{"op": "path", **question(r["at"])} for r in report[kind]["regions"][:5]]
            statuses = {reply["status"] for reply in self.query(baked, asked)}
            self.assertEqual(statuses, {"unreachable"}, kind)
        edges = report["deadly_edges"]["regions"]
        steps = [
            {"op": "step", "from": a, "by": [b[0] - a[0], b[1] - a[1]], "body": player}
            for a, b in ((edge["from"], edge["to"]) for edge in edges)
        ]
        self.assertEqual({reply["landing"] for reply in self.query(baked, steps)}, {"fatal"})
