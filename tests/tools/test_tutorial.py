"""The tutorial's commands, run in order by a shell, print what it shows."""

import os
import re
import shlex

from building import BuildingTest, compiler_command, fenced
from harness import BUILD, ROOT

PAGE = ROOT / "docs" / "tutorial.md"


class Tutorial(BuildingTest):
    def test_from_the_terrain_to_the_check(self):
        (self.folder / "build").mkdir()
        (self.folder / "build" / "release").symlink_to(BUILD)
        for name in ("examples", "include"):
            (self.folder / name).symlink_to(ROOT / name)
        [(program, _)] = fenced(PAGE, "c")
        self.write("check.c", program)
        environment = {**os.environ, "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}

        session = "".join(text for text, _ in fenced(PAGE, "console"))
        steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
        self.assertIn("./check", [command for command, _ in steps])
        for command, shown in steps:
            line = re.sub(r"^cc\b", lambda _: shlex.join(compiler_command()), command)
            refused = shown.startswith(("out_of_reach", "too_high"))
            printed = self.run_program("sh", "-c", line, code=int(refused), env=environment)
            self.assertEqual(printed, shown, command)
