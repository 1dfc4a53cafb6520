"""`ledge query`: each op, bad requests, and the stream itself."""

import json
import subprocess
import sys

from harness import LEDGE, SHARED, LedgeTest, needs_shared

# A ramp up to a cliff of 20 in row 0, and below it a yard with a table and a gate.
SCENE = {
    "cell_size": 4,
    "ground": [[0, 4, 8, 20, 0, 0], [0, 0, 0, 0, 0, "#"], [0, 0, 0, 0, 0, None]],
    "surfaces": [{"x": 0, "y": 2, "surface": "water"}],
    "boxes": [
        {"x": 2, "y": 2, "bottom": 0, "top": 6, "surface": 3},
        {"x": 3, "y": 1, "h": 2, "bottom": 0, "top": 30, "name": "gate"},
    ],
}
BOX = {"x": 1, "y": 1, "bottom": 0, "top": 9}
FAR = {"range": 999}


class QueryTest(LedgeTest):
    def setUp(self):
        super().setUp()
        self.map = self.bake(SCENE)

    def expect(self, *checks):
        """Asks (op, request, fields) in order, on one stream."""
        replies = self.query(self.map, [{"op": op, **request} for op, request, _ in checks])
        for (op, request, fields), reply in zip(checks, replies, strict=True):
            wanted = {"status": "ok", **fields}
            self.assertEqual({key: reply.get(key) for key in wanted}, wanted, (op, request))

    def raw(self, data):
        done = subprocess.run(
            [LEDGE, "query", self.map], input=data, capture_output=True, check=True
        )
        return [json.loads(line) for line in done.stdout.splitlines()]


class Ops(QueryTest):
    def test_the_map(self):
        ground = {"bottom": None, "top": 6, "surface": 3}
        self.expect(
            ("info", {}, {"width": 6, "height": 3, "min": 0, "max": 30, "floors": 16}),
            ("solids", {"at": [2, 2]}, {"solids": [ground]}),
            ("solids", {"at": [5, 2]}, {"solids": []}),
            ("floor", {"at": [0, 2, 50]}, {"at": [0, 2, 0], "surface": 2}),
            ("floor", {"at": [5, 1]}, {"status": "wall"}),
            ("floor", {"at": [5, 2]}, {"status": "void"}),
            ("to_world", {"at": [2, 0]}, {"world": [2.5, 0.5, 2.0]}),
            ("from_world", {"world": [2.9, 0.1, 2]}, {"at": [2, 0, 8]}),
        )

    def test_doors_and_boxes(self):
        through = {"from": [0, 1, 2], "to": [4, 1, 2]}
        self.expect(
            ("sight", through, {"status": "no_sight", "at": [3, 1], "z": 2}),
            ("attack_box", {"from": [0, 1], "name": "gate", "reach": FAR}, {"struck": [3, 1, 6]}),
            ("open_door", {"name": "gate"}, {}),
            ("sight", through, {}),
            ("fits", {"at": [1, 1], "box": BOX}, {"status": "buried"}),
            ("add_box", {"name": "crate", "box": BOX}, {}),
            ("add_box", {"name": "crate", "box": BOX}, {"status": "bad_request"}),
            ("sight", through, {"status": "no_sight", "at": [1, 1]}),
            ("nearest_fit", {"at": [1, 1, 0], "radius": 2}, {"at": [0, 1, 0]}),
            ("remove_box", {"name": "crate"}, {}),
            ("remove_box", {"name": "crate"}, {"status": "bad_request"}),
            ("shut_door", {"name": "gate"}, {}),
            ("sight", through, {"status": "no_sight", "at": [3, 1]}),
        )

    def test_shots(self):
        over = {"from": [0, 1, 2], "to": [4, 1, 2]}
        many = {"from": [0, 1], "targets": [[1, 1], [4, 1], [2, 1, 0]], "reach": FAR}
        self.expect(
            ("lob", {**over, "apex": 80}, {}),
            ("lob", {**over, "apex": 20}, {"status": "no_sight", "at": [3, 1]}),
            ("sight", {**over, "stepped": True}, {"status": "no_sight", "at": [3, 1]}),
            ("attack_many", many, {"hits": [0, 2]}),
            ("attack_many", {**many, "eyes": [6, 500, 6]}, {"hits": [0, 1, 2]}),
            ("attack_many", {**many, "targets": [[0, 0], [5, 1]]}, {"status": "wall", "index": 1}),
            ("cover", {"from": [0, 1, 4], "to": [4, 1]}, {"hidden": 8, "height": 8}),
            ("view", {"from": [0, 1, 6], "radius": 0}, {"count": 1, "floors": [[0, 1, 0]]}),
            ("view", {"from": [0, 1, 6], "radius": 1, "brief": True}, {"count": 4, "floors": None}),
        )

    def test_a_cell_without_a_z_is_an_eye_where_one_looks_or_throws(self):
        gate = {"status": "no_sight", "at": [3, 1], "z": 6}
        self.expect(
            ("sight", {"from": [0, 1], "to": [4, 1]}, gate),
            ("sight", {"from": [0, 1, 0], "to": [4, 1, 0]}, {**gate, "z": 0}),
            ("lob", {"from": [0, 1], "to": [4, 1], "apex": 0}, gate),
            ("cover", {"from": [0, 0], "to": [2, 0], "body": {"eye": 0}}, {"hidden": 1}),
            ("cover", {"from": [0, 0, 6], "to": [2, 0]}, {"hidden": 1}),
        )
        view = self.ask(self.map, op="view", radius=2, **{"from": [0, 0]})
        self.assertEqual(view, self.ask(self.map, op="view", radius=2, **{"from": [0, 0, 6]}))

    def test_moves(self):
        table = {"from": [1, 2], "by": [1, 0], "body": {"jump": 6}}
        frail = {"step": 12, "drop": 4, "fatal_fall": 20}
        line = {"from": [2, 0], "to": [99, 0], "body": frail}
        self.expect(
            ("step", table, {"status": "too_high", "measure": 6}),
            ("step", {**table, "jump": True}, {"at": [2, 2, 6], "surface": 3}),
            ("walk_line", line, {"status": "too_deep", "at": [3, 0, 20], "taken": 1}),
            ("walk_line", {**line, "blocked": [[3, 0]]}, {"status": "filtered", "taken": 0}),
            ("walk_line", {**line, "blocked": [[3, 0, 19]]}, {"status": "too_deep"}),
            ("push_line", line, {"at": [4, 0, 0], "fall": 20, "landing": "fatal"}),
            (
                "check_route",
                {"from": [0, 0], "steps": [[1, 0], [2, 0, 8], [3, 0]]},
                {"status": "too_high", "taken": 2, "at": [2, 0, 8]},
            ),
        )

    def test_searches(self):
        along = {"from": [0, 1], "to": [2, 1]}
        here = {"from": [0, 1], "limit": 0}
        chase = {"to": [2, 1], "limit": 999, "monsters": [[1, 1], [4, 1]]}
        self.expect(
            ("path", {**along, "waypoints": True}, {"cost": 140, "waypoints": [[2, 1, 0]]}),
            ("path", {**along, "brief": True}, {"cost": 140, "steps": None}),
            ("path", {**along, "blocked": [[1, 1]]}, {"cost": 198}),
            ("path", {**along, "reach": {"range": 4}}, {"steps": [[1, 1, 0]]}),
            ("path", {"from": [3, 0, 0], "to": [5, 1]}, {"status": "buried"}),
            ("path", {"from": [0, 1], "to": [4, 1]}, {"status": "unreachable"}),
            ("flood", here, {"count": 1, "floors": [[0, 1, 0]]}),
            ("random_floor", {**here, "seed": -5}, {"at": [0, 1, 0]}),
            ("traps", {"from": [2, 2]}, {"count": 8}),
        )
        near, shut_out = self.ask(self.map, op="field", **chase)["moves"]
        self.assertEqual((near["toward"], near["cost"]), ([2, 1, 0], 70))
        self.assertEqual(shut_out, {"status": "unreachable"})

    def test_a_route_says_what_each_move_is_and_may_end_short(self):
        up = {"from": [0, 2], "to": [2, 2], "body": {"jump": 6}}
        doomed = {"from": [0, 1, 99], "to": [2, 1], "body": {"fatal_fall": 9}}
        wall = {"from": [0, 1], "to": [5, 1], "nearest": True}
        self.expect(
            ("path", up, {"moves": ["step", "jump"], "cost": 280}),
            ("path", {**up, "brief": True}, {"moves": None}),
            ("path", {**doomed, "waypoints": True}, {"waypoints": [[2, 1, 0]]}),
            ("path", {**up, "limit": 279}, {"status": "too_far"}),
            ("move_to", {**up, "from": [1, 2]}, {"at": [2, 2, 6]}),
            ("path", wall, {"status": "nearest", "steps": [[1, 1, 0], [2, 1, 0]]}),
            ("path", {**wall, "reach": FAR}, {"status": "nearest", "cost": 140}),
            ("path", {**wall, "nearest": False}, {"status": "wall"}),
            (
                "moves",
                {"from": [5, 0]},
                {"edges": [{"end": [4, 0, 0], "kind": "step", "cost": 70}]},
            ),
        )

    def test_falls_widths_and_changed_cells(self):
        wide = {"at": [1, 1], "body": {"width": 2}}
        fence = {**BOX, "w": 1, "h": 1, "surface": 0, "see_through": False, "stops": ["sight"]}
        fence |= {"side": [-1, 0], "one_way": False}
        self.expect(
            ("land", {"at": [0, 1, 9], "body": {"safe_fall": 8}}, {"fall": 9, "landing": "hurt"}),
            ("step", {"from": [4, 1, 9], "by": [1, 0]}, {"status": "wall", "fall": 9}),
            ("floor", wide, {"at": [1, 1, 6]}),
            ("floor", {"at": [0, 0, -(2**31)]}, {"at": [0, 0, 0]}),
            ("set_cells", {"x": 2, "y": 2, "ground": 2, "surface": 5}, {}),
            ("floor", wide, {"at": [1, 1, 2]}),
            ("set_cells", {"x": 1, "y": 1, "w": 2, "ground": "#"}, {}),
            ("floor", wide, {"status": "wall"}),
            ("restore_cells", {"x": 0, "y": 0, "w": 6, "h": 3}, {}),
            ("floor", wide, {"at": [1, 1, 6]}),
            ("add_box", {"name": "curtain", "box": fence}, {}),
            ("solids", {"at": [1, 1], "stops": "shots"}, {"thin": [fence]}),
        )

    def test_more_bodies_than_keep_their_tables(self):
        ask = {"op": "path", "from": [0, 0], "to": [3, 0]}
        asks = [{**ask, "body": {"step": step}} for step in range(4, 16) for _ in range(30)] * 2
        costs = [reply.get("cost") for reply in self.query(self.map, asks)]
        self.assertEqual(costs, ([None] * 240 + [210] * 120) * 2)


class BadRequests(QueryTest):
    def test_each_names_its_cause_and_keeps_its_id(self):
        step = {"op": "step", "from": [0, 0], "by": [1, 0]}
        reach = {"op": "reach", "from": [9, 9], "to": [0, 0]}
        add = {"op": "add_box", "name": "a"}
        for request, words in [
            ({}, '"op" is missing'),
            ({"op": "fly"}, "sight, attack"),
            ({**step, "bye": 1}, 'unknown key "bye"'),
            ({**step, "by": [0, 0]}, "neighbour"),
            ({**step, "from": [0.5, 0]}, '"x" must be a 32-bit integer'),
            ({**step, "from": [0, 2**31]}, '"y" must be a 32-bit integer'),
            ({**step, "from": [0, 10**30]}, "too big"),
            ({**step, "from": [0, True]}, '"y"'),
            ({**step, "from": [0]}, "[x, y]"),
            ({**step, "jump": 1}, "true or false"),
            ({**step, "body": {"step": -(2**31)}}, '"step"'),
            ({**step, "body": {"height": 0}}, '"height"'),
            ({**step, "body": {"avoid": ["lava"]}}, '"avoid"'),
            ({**step, "body": {"width": 17}}, '"width" must be an integer from 1 to 16'),
            ({**step, "body": {"directions": 6}}, '"directions" must be 4 or 8'),
            ({**step, "body": {"diagonal_cost": 69}}, '"diagonal_cost"'),
            ({**step, "body": {"hurt_cost": -1}}, '"hurt_cost"'),
            ({**step, "body": {"links": [32]}}, '"links"'),
            ({**step, "body": {"costs": {"water": 99}}}, 'in "costs": "water"'),
            ({**step, "body": {"costs": {"16": 200}}}, 'in "costs": "surface"'),
            ({**step, "body": {"costs": {"2": 200, "water": 300}}}, "twice"),
            ({**reach, "op": "attack", "reach": FAR, "target_width": 0}, '"target_width"'),
            ({**reach, "op": "path", "limit": -1}, '"limit"'),
            ({**reach, "op": "path", "nearest": 1}, '"nearest"'),
            ({"op": "set_cells", "x": 0, "y": 0}, '"ground" is missing'),
            ({"op": "set_cells", "x": 0, "y": 0, "ground": 32767}, '"ground"'),
            ({"op": "restore_cells", "x": 5, "y": 0, "w": 2}, "not wholly on the map"),
            ({**add, "box": {**BOX, "stops": []}}, '"stops"'),
            ({**add, "box": {**BOX, "stops": ["sight"], "see_through": True}}, "disagree"),
            ({**add, "box": {**BOX, "side": [0, 0]}}, '"side"'),
            ({**add, "box": {**BOX, "one_way": True}}, 'needs a "side"'),
            ({**reach, "reach": {"range": 1, "up": 1}}, "sphere"),
            ({**reach, "reach": {"range": -1}}, '"range"'),
            (reach, '"reach" is missing'),
            ({"op": "view", "from": [0, 0], "radius": 1025}, "1024"),
            ({"op": "add_box", "name": "", "box": BOX}, '"name"'),
            ({"op": "add_box", "name": "a\0b", "box": BOX}, "u0000"),
            ({"op": "add_box", "name": "a", "box": {**BOX, "top": 0}}, "empty"),
            ({"op": "add_box", "name": "a", "box": {**BOX, "w": 6}}, "not wholly on the map"),
            ({"op": "add_box", "name": "gate", "box": BOX}, "taken"),
            ({"op": "open_door", "name": "a"}, "unknown"),
        ]:
            with self.subTest(request):
                bad, info = self.query(self.map, [{**request, "id": 7}, {"op": "info"}])
                self.assertEqual((bad["status"], bad["id"], info["floors"]), ("bad_request", 7, 16))
                self.assertIn(words, bad["message"])

    def test_broken_lines_leave_the_stream_going(self):
        lines = [b"{", b"[]", b"\xff\xfe", b"\0", b'{"op":"info","op":"info"}', b"[" * 99999]
        replies = self.raw(b"\n".join([*lines, b'{"op":"info"}']))
        self.assertEqual([reply["status"] for reply in replies], ["bad_request"] * 6 + ["ok"])

    def test_a_request_is_at_most_one_mebibyte(self):
        sizes = [2**20, 2**20 + 1, 2**24, 20]
        replies = self.raw(b"".join(b'{"op":"info"}'.rjust(size) + b"\r\n" for size in sizes))
        self.assertEqual([reply["status"] == "ok" for reply in replies], [True, False, False, True])


class Stream(QueryTest):
    def test_a_file_as_windows_saves_it(self):
        line = '{"op": "floor", "at": [1, 0], "id": "é"}'.encode()
        self.assertEqual(self.raw(b"\xef\xbb\xbf" + line + b"\r\n\r\n"), self.raw(line))

    def test_no_reply_waits_for_more_input(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen([LEDGE, "query", self.map], **pipes) as child:
            child.stdin.write(b'{"op": "floor", "at": [1, 0]}\n{"op":')
            self.assertEqual(json.loads(child.stdout.readline())["at"], [1, 0, 4])
            child.communicate()

    def test_a_damaged_map_is_named(self):
        self.write("cut.ledge", self.map.read_bytes()[:-1])
        self.assertRegex(
            self.ledge("query", "cut.ledge", code=3).stderr, "cut.ledge: .*damaged_map"
        )


@needs_shared
class RequiredCases(LedgeTest):
    def test_all_pass(self):
        command = [sys.executable, SHARED / "check_cases.py", LEDGE]
        command += [SHARED / "cases" / folder for folder in ["", "baking", "corrections", "worlds"]]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
