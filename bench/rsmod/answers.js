// Prints seeded towns with rsmod's answers, one a line. Usage: node answers.js TOWNS WIDTH
import { buildTown, canStep, routeLength, seeded } from "./town.js";

const [SIDE, ROUTES] = [16, 40];
const [towns, width] = process.argv.slice(2).map(Number);
const roll = seeded(width);
const anyCell = () => ({ x: 1 + roll(SIDE - 2), y: 1 + roll(SIDE - 2) });

for (let town = 0; town < towns; town++) {
  const scene = buildTown(roll, SIDE, (2 + roll(30)) / width ** 2);
  const steps = [];
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1; x < SIDE - 1; x++) {
      for (let way = 0; way < 9; way++) {
        const [dx, dy] = [(way % 3) - 1, Math.floor(way / 3) - 1];
        if (dx || dy) steps.push([[x, y], [dx, dy], canStep({ x, y }, dx, dy, width)]);
      }
    }
  }
  const routes = Array.from({ length: ROUTES }, () => [anyCell(), anyCell()])
    .filter(([from, to]) => from.x !== to.x || from.y !== to.y)
    .map(([from, to]) => [[from.x, from.y], [to.x, to.y], routeLength(from, to, width)]);
  console.log(JSON.stringify({ scene, steps, routes }));
}
