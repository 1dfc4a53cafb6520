"""`ledge worker` against a real broker."""

import json
import random
import signal

from cluster import PATIENCE, ClusterTest, Process
from harness import LEDGE, ROOT

VALLEY = ROOT / "examples" / "levels" / "valley.json"
THROUGH_GATE = {"op": "sight", "map": "valley", "from": [45, 18, 30], "to": [47, 18, 30]}


class Worker(ClusterTest):
    def setUp(self):
        super().setUp()
        self.map = self.bake(VALLEY, name="valley.ledge")
        self.start_broker("max_payload: 20000")
        self.client = self.connect()

    def paths(self, count):
        """Requests, and what `ledge query` replies to them."""
        numbers = random.Random(1)

        def cell():
            return [numbers.randrange(64), numbers.randrange(48)]

        asks = [{"op": "path", "from": cell(), "to": cell(), "id": i} for i in range(count)]
        wanted = self.query(self.map, asks, "--no-tables")
        return [{**ask, "map": "valley"} for ask in asks], wanted

    def test_a_request_carries_its_doors_and_leaves_no_trace(self):
        self.start_worker(self.map, "--prepare", "jump=14")
        crate = {"x": 47, "y": 18, "bottom": 0, "top": 50}
        opened = {**THROUGH_GATE, "open": ["gate"]}
        self.assertEqual(self.client.ask(opened), {"status": "ok"})
        self.assertEqual(self.client.ask({**opened, "boxes": [crate]})["at"], [47, 18])
        self.assertEqual(self.client.ask(opened), {"status": "ok"})
        self.assertEqual(self.client.ask(THROUGH_GATE)["at"], [46, 18])
        path = {"op": "path", "from": [12, 10], "to": [23, 38], "body": {"jump": 14}}
        self.assertEqual(
            self.client.ask({**path, "map": "valley"})["cost"], self.ask(self.map, **path)["cost"]
        )

    def test_bad_requests(self):
        self.start_worker(self.map)
        for request, words in [
            (b"", "byte 0"),
            ({"op": "info"}, '"map" is missing'),
            ({"op": "info", "map": "../valley"}, "a map of this worker's"),
            ({"op": "open_door", "map": "valley", "name": "gate"}, "keeps no state"),
            ({**THROUGH_GATE, "open": ["hatch"]}, 'in "open", at index 0'),
            ({**THROUGH_GATE, "boxes": [{"x": 1}]}, '"y" is missing'),
        ]:
            with self.subTest(request):
                reply = self.client.ask(request)
                self.assertEqual(reply["status"], "bad_request")
                self.assertIn(words, reply["message"])

    def test_the_ceiling(self):
        self.start_worker(self.map, "--ceiling", "100")
        start = {"map": "valley", "from": [22, 23]}
        whole = {"x": 0, "y": 0, "w": 64, "h": 48, "bottom": 200, "top": 201}
        for request, status in [
            ({"op": "flood", "limit": 100}, "ok"),
            ({"op": "flood", "limit": 10**9, "budget": 10**9}, "budget"),
            ({"op": "path", "to": [12, 10]}, "budget"),
            ({"op": "traps"}, "budget"),
            ({"op": "view", "radius": 1024}, "budget"),
            ({"op": "flood", "limit": 1, "boxes": [whole]}, "bad_request"),
        ]:
            self.assertEqual(self.client.ask({**start, **request})["status"], status, request)

    def test_the_ceiling_counts_all_that_a_request_carries(self):
        self.start_worker(self.map, "--ceiling", "3000")
        flood = {"map": "valley", "op": "flood", "from": [22, 23], "limit": 1000, "brief": True}
        self.assertEqual(self.client.ask(flood)["status"], "ok")
        crate = {"x": 0, "y": 0, "bottom": 200, "top": 201}
        shelves = [{**crate, "bottom": 200 + 2 * i, "top": 201 + 2 * i} for i in range(40)]
        siege = {"op": "attack_box", "from": [40, 18], "reach": {"range": 300}, "map": "valley"}
        dome = {**crate, "name": "dome", "w": 30, "h": 30}
        for request, status in [
            ({**flood, "boxes": [crate] * 200}, "bad_request"),
            ({**flood, "open": ["gate"] * 200}, "bad_request"),
            ({**flood, "cells": [{"x": 0, "y": 0, "w": 64, "h": 48, "ground": 0}]}, "bad_request"),
            ({**flood, "boxes": shelves}, "budget"),
            ({**flood, "blocked": [[0, i] for i in range(1500)]}, "budget"),
            ({**siege, "name": "dome", "boxes": [dome]}, "budget"),
            ({**siege, "name": "gate"}, "ok"),
        ]:
            self.assertEqual(self.client.ask(request)["status"], status, str(request)[:200])

    def test_each_large_change_makes_a_floor_dearer(self):
        strip = self.bake({"ground": [[0] * 700] * 40}, name="strip.ledge")
        self.start_worker(strip, "--ceiling", "100000")
        flood = {"map": "strip", "op": "flood", "from": [0, 0], "limit": 10**9, "brief": True}
        beams = [{"x": 0, "y": y, "w": 700, "bottom": 50, "top": 51} for y in range(3)]
        self.assertEqual(self.client.ask({**flood, "boxes": beams})["status"], "budget")
        short = [{**beam, "w": 600} for beam in beams]
        self.assertEqual(self.client.ask({**flood, "boxes": short})["status"], "ok")

    def test_a_reply_too_large_for_the_broker(self):
        self.start_worker(self.map)
        flood = {"op": "flood", "map": "valley", "from": [22, 23], "limit": 10**9, "id": 4}
        reply = self.client.ask(flood)
        self.assertEqual((reply["status"], reply["id"]), ("reply_too_large", 4))
        self.assertIn("max_payload is 20000", reply["message"])
        self.assertGreater(self.client.ask({**flood, "brief": True})["count"], 2000)

    def test_counts_and_latencies(self):
        worker = self.start_worker(self.map, "--report", "1")
        for request in [THROUGH_GATE, THROUGH_GATE, b"?"]:
            self.client.ask(request)
        stats = self.client.ask(b"", subject="ledge.stats")
        self.assertEqual(stats["statuses"], {"no_sight": 2, "bad_request": 1})
        latency = stats["latency_us"]
        self.assertTrue(0 < latency["p50"] <= latency["p99"] <= latency["max"], latency)
        self.assertEqual(json.loads(worker.wait_for('"requests": 3'))["event"], "stats")

    def test_sighup_reloads_and_a_bad_file_keeps_the_old_map(self):
        worker = self.start_worker(self.map)
        info = {"op": "info", "map": "valley"}
        self.write("valley.ledge", b"junk")
        worker.child.send_signal(signal.SIGHUP)
        self.assertIn("not_a_map", worker.wait_for("reload_failed"))
        self.assertEqual(self.client.ask(info)["width"], 64)
        self.map.unlink()
        self.bake({"ground": [[1, 2, 3]]}, name="valley.ledge")
        worker.child.send_signal(signal.SIGHUP)
        worker.wait_for("reloaded")
        self.assertEqual(self.client.ask(info)["width"], 3)

    def test_sigterm_answers_what_was_taken_on(self):
        worker = self.start_worker(self.map)
        asks, wanted = self.paths(2000)
        self.client.send(dict(enumerate(asks)))
        # The worker has every request by the time that it answers this, which follows them.
        self.client.send({len(asks): b""}, subject="ledge.stats")
        replies = {}
        while len(replies) <= len(asks):
            number, replies[number] = self.client.receive()
            if number == len(asks):
                worker.child.terminate()
        self.assertEqual([i for i in range(len(asks)) if replies[i] != wanted[i]], [])
        self.assertEqual(worker.child.wait(PATIENCE), 0)

    def test_a_killed_worker_and_a_restarted_broker_lose_no_answer(self):
        doomed, survivor = self.start_worker(self.map), self.start_worker(self.map)
        asks, wanted = self.paths(1500)

        def restart_broker():
            self.broker.kill()
            self.start_broker(port=self.port)

        disasters = {400: doomed.kill, 800: restart_broker}
        replies = self.client.ask_with_retries(asks, lambda done: disasters.pop(done, int)())
        self.assertEqual([i for i in range(len(asks)) if replies[i] != wanted[i]], [])
        self.assertEqual(disasters, {})
        survivor.wait_for("reconnected")

    def test_it_stops_while_the_broker_is_away(self):
        worker = self.start_worker(self.map)
        self.broker.kill()
        worker.wait_for("disconnected")
        worker.child.terminate()
        self.assertEqual(worker.child.wait(PATIENCE), 0)

    def test_it_waits_for_a_broker_that_is_not_up_yet(self):
        self.broker.kill()
        patient, stopped = (
            Process(self, LEDGE, "worker", "--nats", self.url, self.map) for _ in "ab"
        )
        patient.wait_for('"waiting"')
        stopped.wait_for('"waiting"')
        stopped.child.terminate()
        self.assertEqual(stopped.child.wait(PATIENCE), 0)
        self.start_broker(port=self.port)
        patient.wait_for('"ready"')
        self.assertEqual(self.connect().ask(THROUGH_GATE)["status"], "no_sight")

    def test_an_empty_message_with_a_503_header_ends_no_thread(self):
        self.start_worker(self.map, "--threads", "1")
        self.client.send({})
        header = b"NATS/1.0 503\r\n\r\n"
        self.client.socket.sendall(b"HPUB ledge 16 16\r\n%s\r\n" % header * 5)
        self.assertEqual(self.client.ask(THROUGH_GATE)["status"], "no_sight")

    def test_a_request_carries_changed_cells(self):
        self.start_worker(self.map)
        floor = {"op": "floor", "map": "valley", "at": [22, 23]}
        pit = {"x": 21, "y": 23, "w": 2, "ground": -5, "surface": "water"}
        before = self.client.ask(floor)
        dug = self.client.ask({**floor, "cells": [pit]})
        self.assertEqual(dug, {"status": "ok", "at": [22, 23, -5], "surface": 2})
        walled = self.client.ask({**floor, "cells": [pit, {**pit, "ground": "#"}]})
        self.assertEqual((walled["status"], self.client.ask(floor)), ("wall", before))

    def test_tables_are_kept_between_starts_and_made_again_when_they_are_no_good(self):
        def saved():
            options = ["--nats", self.url, "--prepare", "jump=14", "--tables", "kept", self.map]
            worker = Process(self, LEDGE, "worker", *options)
            first = json.loads(worker.wait_for("event"))
            worker.kill()
            return first.get("message", first["event"])

        self.assertIn("(new)", saved())
        self.assertEqual(saved(), "ready")
        (file,) = (self.folder / "kept").iterdir()
        file.write_bytes(file.read_bytes()[:-1])
        self.assertIn("(damaged_tables)", saved())
        self.bake({"ground": [[1, 2, 3]]}, name="valley.ledge")
        self.assertIn("(stale_tables)", saved())
        self.assertEqual(saved(), "ready")

    def test_quick_requests_overtake_slow_ones(self):
        plain = self.bake({"ground": [[0] * 600] * 600}, name="plain.ledge")
        self.start_worker(plain, "--threads", "1")
        start = {"map": "plain", "from": [0, 0], "brief": True}
        slow = [{**start, "op": "flood", "limit": 10**9}] * 12
        quick = [{**start, "op": "sight", "to": [9, 9]}, {**start, "op": "path", "to": [9, 5]}]
        quick.append({**slow[0], "budget": 50})
        self.client.send(dict(enumerate(slow + quick)))
        replies = dict(self.client.receive() for _ in slow + quick)
        self.assertEqual(set(list(replies)[-10:]), set(range(2, 12)))
        self.assertEqual({replies[i]["count"] for i in range(12)}, {600 * 600})
        self.assertEqual([replies[i]["status"] for i in (12, 13, 14)], ["ok", "ok", "budget"])
