"""No command loses a file."""

import os
import shutil
import stat
import subprocess
import unittest

from harness import LEDGE, LedgeTest

POND = {"ground": [[0, 1, 2], [1, 1, 2]], "surfaces": [{"x": 0, "y": 0, "surface": "water"}]}
COMMANDS = [
    (("bake", "scene.json"), "a.ledge"),
    (("render", "map.ledge"), "a.png"),
    (("audit", "map.ledge", "--from=0,0"), "b.png"),
    *((("export", "map.ledge"), name) for name in ("c.png", "c.csv", "c.h")),
]


class Overwriting(LedgeTest):
    def setUp(self):
        super().setUp()
        self.bake(POND)

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def assert_kept(self, name, *arguments):
        before = self.contents()
        self.assertRegex(self.ledge(*arguments, code=2).stderr, f"^ledge: {name}: .*--force")
        self.assertEqual(self.contents(), before)

    def test_a_command_replaces_an_empty_file_and_its_own(self):
        for command, name in COMMANDS:
            with self.subTest(name):
                path = self.write(name, "")
                self.bake(POND)
                self.ledge(*command, "-o", name)
                first = path.read_bytes()
                self.bake(POND | {"ground": [[0, 1], [1, 1]]})
                self.ledge(*command, "-o", name)
                self.assertNotIn(path.read_bytes(), (b"", first))

    def test_any_other_file_takes_force(self):
        for command, name in COMMANDS:
            with self.subTest(name):
                path = self.write(name, "a week's work")
                self.assert_kept(name, *command, "-o", name)
                self.ledge(*command, "-o", name, "--force")
                self.assertNotEqual(path.read_bytes(), b"a week's work")
        self.write("a.html", "<p>mine")
        self.assert_kept("a.html", "inspect", "map.ledge", "-o", "a.html")

    def test_one_command_keeps_the_picture_of_another(self):
        self.ledge("export", "map.ledge", "-o", "hills.png")
        self.assert_kept("hills.png", "render", "map.ledge", "-o", "hills.png")
        self.ledge("render", "map.ledge", "-o", "a.png")
        self.assert_kept("a.png", "audit", "map.ledge", "--from=0,0", "-o", "a.png")
        self.assert_kept("a.png", "export", "map.ledge", "-o", "a.png")

    def test_an_export_that_was_edited_is_kept_with_all_beside_it(self):
        for name in "a.png", "a.csv", "a.h":
            for ending in "", ".json", ".surfaces.png":
                with self.subTest(name + ending):
                    self.ledge("export", "map.ledge", "-o", name, "--force")
                    edited = bytearray((self.folder / (name + ending)).read_bytes())
                    edited[4] ^= 1
                    self.write(name + ending, bytes(edited))
                    self.assert_kept(r"a\.\S+", "export", "map.ledge", "-o", name)

    def test_a_rebake_goes_through_links_and_keeps_the_mode(self):
        (self.folder / "live").mkdir()
        target, link = self.folder / "live/real.ledge", self.folder / "link.ledge"
        (self.folder / "live/now.ledge").symlink_to("real.ledge")
        link.symlink_to("live/now.ledge")
        self.bake(POND, name=link.name)
        target.chmod(0o640)
        self.bake({"ground": [[7]]}, name=link.name)
        self.assertTrue(link.is_symlink())
        self.assertEqual(self.ask(target, op="info")["max"], 7)
        self.assertEqual(stat.S_IMODE(target.stat().st_mode), 0o640)

    def test_a_link_to_a_source_is_no_way_round(self):
        (self.folder / "a.png").symlink_to("scene.json")
        self.assert_kept("a.png", "render", "map.ledge", "-o", "a.png")
        (self.folder / "loop").symlink_to("loop")
        self.assertIn("links", self.ledge("bake", "scene.json", "-o", "loop", code=3).stderr)

    @unittest.skipUnless(os.geteuid() == 0, "only root can make a file of another's")
    def test_a_rebake_keeps_the_owner(self):
        baked = self.folder / "map.ledge"
        os.chown(baked, 1234, 5678)
        baked.chmod(0o666)
        self.bake({"ground": [[7]]})
        self.assertEqual((baked.stat().st_uid, baked.stat().st_gid), (1234, 5678))

        self.folder.chmod(0o777)
        self.write("scene.json", {"ground": [[9]]}).chmod(0o644)
        command = [shutil.copy(LEDGE, self.folder), "bake", "scene.json", "-qo", "map.ledge"]
        subprocess.run(command, cwd=self.folder, user=4321, group=4321, check=True)
        self.assertEqual((baked.stat().st_uid, self.ask(baked, op="info")["max"]), (1234, 9))
        self.assertEqual(sorted(self.contents()), ["ledge", "map.ledge", "scene.json"])
