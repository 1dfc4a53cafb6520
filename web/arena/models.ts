// The characters, built of boxes. Each faces +Z, with its feet at the origin; a unit is a cell.
import {
  BoxGeometry,
  Color,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from "three";
import type { Kind } from "./connection.js";

type Triple = [number, number, number];

export interface Model {
  object: Group;
  height: number;
  width: number;
  /** These swing as it walks, each against the one before. */
  legs: Group[];
  /** This swings as it attacks. */
  weapon: Group;
}

const CUBE = new BoxGeometry();
const GHOST = new MeshBasicMaterial({
  color: 0xffe28a,
  depthFunc: GreaterDepth,
  depthWrite: false,
});
const paints = new Map<number, MeshLambertMaterial>();
const [SKIN, LEATHER, STEEL, WOOD, DARK] = [0xf0c8a0, 0x4a3a30, 0xe4eaf0, 0x8a5a2b, 0x1d1d24];

export function block(color: number, size: Triple, centre: Triple): Mesh {
  const paint = paints.get(color) ?? new MeshLambertMaterial({ color });
  paints.set(color, paint);
  const mesh = new Mesh(CUBE, paint);
  mesh.scale.set(...size);
  mesh.position.set(...centre);
  mesh.castShadow = true;
  return mesh;
}

function joint(at: Triple, ...parts: Mesh[]): Group {
  const group = new Group().add(...parts);
  group.position.set(...at);
  return group;
}

function person(cloth: number, hat: number, held: Mesh[]): Model {
  const arm = (): Mesh => block(cloth, [0.18, 0.6, 0.2], [0, -0.25, 0]);
  const legs = [-0.15, 0.15].map((x) =>
    joint([x, 0.65, 0], block(LEATHER, [0.24, 0.65, 0.26], [0, -0.32, 0])),
  );
  const weapon = joint([-0.4, 1.3, 0], arm(), ...held);
  const object = new Group().add(
    block(cloth, [0.62, 0.76, 0.38], [0, 1.02, 0]),
    block(LEATHER, [0.64, 0.1, 0.4], [0, 0.8, 0]),
    block(SKIN, [0.44, 0.42, 0.44], [0, 1.61, 0]),
    block(hat, [0.52, 0.2, 0.52], [0, 1.86, 0]),
    block(hat, [0.52, 0.36, 0.2], [0, 1.6, -0.16]),
    ...[-0.1, 0.1].map((x) => block(DARK, [0.07, 0.08, 0.02], [x, 1.63, 0.22])),
    joint([0.4, 1.3, 0], arm()),
    weapon,
    ...legs,
  );
  return { object, height: 2, width: 1, legs, weapon };
}

function wolf(): Model {
  const [fur, mane, pale] = [0x5d6270, 0x464a57, 0xc9ccd4];
  const corners = [
    [-0.16, 0.34],
    [0.16, 0.34],
    [-0.16, -0.4],
    [0.16, -0.4],
  ];
  const legs = corners.map(([x, z]) =>
    joint([x, 0.4, z], block(mane, [0.14, 0.4, 0.15], [0, -0.2, 0])),
  );
  const weapon = joint(
    [0, 0.75, 0.45],
    block(fur, [0.4, 0.36, 0.34], [0, 0.05, 0.15]),
    block(pale, [0.2, 0.17, 0.28], [0, -0.03, 0.44]),
    ...[-0.13, 0.13].flatMap((x) => [
      block(mane, [0.11, 0.18, 0.08], [x, 0.3, 0.06]),
      block(0xffd23c, [0.08, 0.06, 0.02], [x, 0.12, 0.32]),
    ]),
  );
  const object = new Group().add(
    block(fur, [0.42, 0.38, 0.95], [0, 0.57, -0.05]),
    block(mane, [0.52, 0.5, 0.4], [0, 0.62, 0.28]),
    block(pale, [0.14, 0.14, 0.48], [0, 0.62, -0.72]).rotateX(-0.4),
    weapon,
    ...legs,
  );
  return { object, height: 1.1, width: 1, legs, weapon };
}

function ogre(): Model {
  const [hide, belly] = [0x8f7fa8, 0xb9abc9];
  const arm = (): Mesh => block(hide, [0.55, 1.6, 0.6], [0, -0.7, 0]);
  const legs = [-0.48, 0.48].map((x) =>
    joint([x, 1, 0], block(hide, [0.7, 1, 0.75], [0, -0.5, 0])),
  );
  const weapon = joint(
    [-1.2, 2.6, 0],
    arm(),
    block(WOOD, [0.22, 0.22, 0.8], [0, -1.35, 0.5]),
    block(WOOD, [0.5, 0.5, 0.8], [0, -1.35, 1.2]),
  );
  const object = new Group().add(
    block(hide, [1.9, 1.5, 1.3], [0, 2.05, 0]),
    block(belly, [1.4, 0.9, 0.3], [0, 1.8, 0.7]),
    block(LEATHER, [1.95, 0.5, 1.4], [0, 1.1, 0]),
    block(hide, [0.85, 0.75, 0.8], [0, 3.1, 0.3]),
    ...[-0.22, 0.22].flatMap((x) => [
      block(DARK, [0.13, 0.1, 0.02], [x, 3.25, 0.71]),
      block(0xffffff, [0.1, 0.24, 0.08], [x, 2.95, 0.73]),
    ]),
    joint([1.2, 2.6, 0], arm()),
    weapon,
    ...legs,
  );
  return { object, height: 3.5, width: 3, legs, weapon };
}

/** Shows a model through what hides it. Its ghost is drawn after the terrain, and before itself. */
export function addSilhouette({ object }: Model): void {
  for (const part of object.getObjectsByProperty("isMesh", true)) {
    part.renderOrder = 2;
    part.add(Object.assign(new Mesh(CUBE, GHOST), { renderOrder: 1 }));
  }
}

export function buildModel(kind: Kind, id: number): Model {
  if (kind === "wolf") return wolf();
  if (kind === "ogre") return ogre();
  if (kind === "archer")
    return person(0xa8322d, 0x6e1f1e, [
      block(WOOD, [0.07, 0.6, 0.07], [0, -0.45, 0.32]),
      block(WOOD, [0.07, 0.42, 0.07], [0, 0.02, 0.22]).rotateX(-0.5),
      block(WOOD, [0.07, 0.42, 0.07], [0, -0.92, 0.22]).rotateX(0.5),
      block(STEEL, [0.02, 1.3, 0.02], [0, -0.45, 0.11]),
    ]);
  // Any hue but the archers' red.
  const cloth = new Color().setHSL(0.1 + ((0.65 + id * 0.382) % 1) * 0.75, 0.8, 0.3).getHex();
  return person(cloth, 0xb9c2cc, [
    block(STEEL, [0.05, 0.12, 0.85], [0, -0.5, 0.58]),
    block(0xd9a93a, [0.09, 0.32, 0.07], [0, -0.5, 0.16]),
  ]);
}
