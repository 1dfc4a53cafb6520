"""The generated files are those that ledge.h and the description give."""

import shutil
import subprocess
import sys

from harness import ROOT, LedgeTest


def check(root):
    command = [sys.executable, root / "scripts/generator/generate.py", "--check"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class Generated(LedgeTest):
    def test_none_is_stale(self):
        done = check(ROOT)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_new_body_field_needs_its_description_and_then_reaches_every_language(self):
        skipped = shutil.ignore_patterns("node_modules", "dist", "bin", "obj", "images", "core")
        for folder in ["bindings", "docs", "include", "scripts"]:
            shutil.copytree(ROOT / folder, self.folder / folder, ignore=skipped)

        def insert(path, line, before):
            self.write(path, (self.folder / path).read_text().replace(before, line + before, 1))

        insert("include/ledge.h", "int32_t stamina;\n", "} ledge_body;")
        self.assertIn("BODY must list", check(self.folder).stderr)
        field = 'BodyField("stamina", "how far it runs", "0"),\n'
        insert("scripts/generator/description.py", field, "]\n# fmt: on")
        stale = check(self.folder).stderr
        for part in [
            "lua/",
            "python/ledge",
            "js/src/body",
            "Body.Fields",
            "questions/",
            "rules.md",
        ]:
            self.assertIn(part, stale)
