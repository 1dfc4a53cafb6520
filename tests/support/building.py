"""For tests that compile something."""

import re
import subprocess

from harness import BUILD, ROOT, LedgeTest

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
VALLEY = ROOT / "examples" / "levels" / "valley.json"


def fenced(page, language):
    """Each block of that language in a page, with the ```text block that follows it, or None."""
    pattern = rf"^```{language}\n((?:(?!```).*\n)*)```\n(?:\s*```text\n((?:(?!```).*\n)*)```)?"
    return [found.groups() for found in re.finditer(pattern, page.read_text(), re.MULTILINE)]


def compiler_command():
    """The build's own compiler and sanitizers, with which a program can link its library."""
    cache = (BUILD / "CMakeCache.txt").read_text()
    compiler = re.search(r"^CMAKE_C_COMPILER:\w+=(.*)", cache, re.MULTILINE)[1]
    sanitize = [f"-fsanitize={names}" for names in re.findall(r"LEDGE_SANITIZE:\w+=(.+)", cache)]
    return [compiler, "-std=c11", *STRICT, *sanitize]


class BuildingTest(LedgeTest):
    def run_program(self, *command, code=0, **options):
        """Returns its standard output."""
        options.setdefault("cwd", self.folder)
        done = subprocess.run(
            list(map(str, command)),
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
            **options,
        )
        self.assertEqual(
            done.returncode, code, f"{command}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
        )
        return done.stdout

    def amalgamate(self):
        """Writes ledge.c and ledge.h into the test's folder."""
        self.run_program("cmake", "-DOUT=.", "-P", ROOT / "cmake" / "Amalgamate.cmake")
