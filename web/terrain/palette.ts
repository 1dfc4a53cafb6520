import { Color } from "three";
import { CUT, GLASS, PANEL, SMOKE, WALL } from "./columns.js";
import type { Piece } from "./columns.js";

const colors = (...hexes: number[]): Color[] => hexes.map((hex) => new Color(hex));

/** Plain ground, from the lowest floor to the highest. */
const RAMP = colors(0x4f8f4e, 0x7fae58, 0xb1bd6c, 0xcdbb85, 0xe2d9c0);
const EARTH = new Color(0x9a8064);

/** By look. The first is never used, since plain ground has the ramp. */
const LOOKS = colors(
  ...[0x7fae58, 0x9c5a52, 0x3f8fcb, 0xb07d48, 0xa9adb3, 0xdcc98a, 0x7d6a9e, 0x4f9d92],
  ...[0xc9825b, 0x6d7f4b, 0xc48fa8, 0x5e739c, 0xd9dee3, 0x77604f, 0xb8b04e, 0x84b8c4],
);
LOOKS[WALL] = new Color(0x666c7a);
LOOKS[CUT] = new Color(0x3b3f4a);
LOOKS[GLASS] = new Color(0x7fd8ff);
LOOKS[PANEL] = new Color(0xe6dcc8);
LOOKS[SMOKE] = new Color(0x55555c);

export const ONE_WAY = new Color(0xff8a3d);
export const LADDER = new Color(0xe0a94f);
export const PORTAL = new Color(0x35e6d2);

/** `level` runs from 0 at the map's lowest floor to 1 at its highest. */
export function topColor(piece: Piece, level: number): Color {
  if (piece.look !== 0) return LOOKS[piece.look];
  const along = Math.min(Math.max(level, 0), 0.999) * (RAMP.length - 1);
  const index = Math.floor(along);
  return RAMP[index].clone().lerp(RAMP[index + 1], along - index);
}

/** A low step keeps the colour of its top, so that only cliffs show bare earth. */
export function sideColor(piece: Piece, level: number, cellsHigh: number): Color {
  if (piece.look !== 0 && piece.look !== CUT) return LOOKS[piece.look];
  return piece.look === CUT || cellsHigh > 1 ? EARTH : topColor(piece, level);
}
