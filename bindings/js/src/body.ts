// Written by scripts/generator/generate.py, from ledge.h and description.py.
import { keysOf } from "./check.js";
import type { Body } from "./declarations.js";
import * as field from "./fields.js";

const checkBody = keysOf<Body>(
  "body",
  "height",
  "eye",
  "step",
  "jump",
  "drop",
  "safeFall",
  "fatalFall",
  "avoid",
  "openSides",
  "jumpCost",
  "width",
  "directions",
  "diagonalCost",
  "hurtCost",
  "links",
  "costs",
);

export function writeBody(address: number, given: Body): void {
  checkBody(given);
  field.number.write(address + 4, given.height, "body.height");
  field.number.write(address + 8, given.eye, "body.eye");
  field.number.write(address + 12, given.step, "body.step");
  field.number.write(address + 16, given.jump, "body.jump");
  field.number.write(address + 20, given.drop, "body.drop");
  field.number.write(address + 24, given.safeFall, "body.safeFall");
  field.number.write(address + 28, given.fatalFall, "body.fatalFall");
  field.surfaces.write(address + 32, given.avoid, "body.avoid");
  field.number.write(address + 36, given.openSides, "body.openSides");
  field.number.write(address + 40, given.jumpCost, "body.jumpCost");
  field.number.write(address + 44, given.width, "body.width");
  field.number.write(address + 48, given.directions, "body.directions");
  field.number.write(address + 52, given.diagonalCost, "body.diagonalCost");
  field.number.write(address + 56, given.hurtCost, "body.hurtCost");
  field.kinds.write(address + 60, given.links, "body.links");
  field.costs.write(address + 64, given.costs, "body.costs");
}

export function readBody(address: number): Required<Body> {
  return {
    height: field.number.read(address + 4),
    eye: field.number.read(address + 8),
    step: field.number.read(address + 12),
    jump: field.number.read(address + 16),
    drop: field.number.read(address + 20),
    safeFall: field.number.read(address + 24),
    fatalFall: field.number.read(address + 28),
    avoid: field.surfaces.read(address + 32),
    openSides: field.number.read(address + 36),
    jumpCost: field.number.read(address + 40),
    width: field.number.read(address + 44),
    directions: field.number.read(address + 48),
    diagonalCost: field.number.read(address + 52),
    hurtCost: field.number.read(address + 56),
    links: field.kinds.read(address + 60),
    costs: field.costs.read(address + 64),
  };
}
