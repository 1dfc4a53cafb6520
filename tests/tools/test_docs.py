"""The manual's examples run as they are written, and its links lead somewhere."""

import json
import re
import shlex
import subprocess

from building import VALLEY, BuildingTest, compiler_command, fenced
from harness import BUILD, LEDGE, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(BuildingTest):
    def setUp(self):
        super().setUp()
        self.map = self.bake(VALLEY, name="valley.ledge")
        (self.folder / "examples").symlink_to(ROOT / "examples")

    def blocks(self, language):
        pages = [page for page in PAGES if page.name != "tutorial.md"]  # which has its own test
        found = [(page.name, *block) for page in pages for block in fenced(page, language)]
        self.assertTrue(found)
        return found

    def test_each_c_program_prints_what_follows_it(self):
        programs = [block for block in self.blocks("c") if "int main(" in block[1]]
        self.assertEqual(programs[0][0], "README.md")
        for page, code, output in programs:
            with self.subTest(page):
                source = self.write("example.c", code)
                self.run_program(
                    *compiler_command(), "-I", ROOT / "include", source, BUILD / "libledge.a"
                )
                self.assertEqual(self.run_program("./a.out"), output)

    def test_each_request_gets_the_reply_below_it(self):
        for page, text, _ in self.blocks("jsonl"):
            lines = [json.loads(line) for line in text.splitlines()]
            self.assertEqual(self.query(self.map, lines[::2]), lines[1::2], page)

    def test_each_command_prints_what_is_shown(self):
        for page, text, _ in self.blocks("console"):
            for command, shown in re.findall(
                r"^\$ ledge (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE
            ):
                done = subprocess.run(
                    [LEDGE, *shlex.split(command)],
                    cwd=self.folder,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                    check=False,
                )
                self.assertEqual(done.stdout, shown, (page, command))

    def test_links(self):
        for page in [*PAGES, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("bindings/*/README.md"))]:
            prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme], [])

    def test_measured_tables_stand_once_and_a_benchmark_prints_each(self):
        shown = [
            (page.name, name)
            for page in PAGES
            for name in re.findall(r"^<!-- table: (\S+)", page.read_text(), re.MULTILINE)
        ]
        self.assertEqual([t for t in shown if t[0] != "speed.md"], [("README.md", "headline")])
        self.assertEqual(len(shown), len(set(shown)))
        files = [path for path in ROOT.glob("bench/*/*") if path.suffix in (".c", ".py", ".js")]
        sources = "".join(path.read_text() for path in files)
        self.assertEqual([name for _, name in shown if f'"{name}"' not in sources], [])
