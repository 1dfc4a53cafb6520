// The panels over the game. Whatever a player wrote goes in as text.
import type { Actor, Place, Refusal, Rules, Welcome } from "./connection.js";

const LOG_LINES = 4;

const RULES_NOTES: Record<Rules, string> = {
  "2d": "Height is only a picture. Swords reach down cliffs, wolves walk up them, and arrows pass through hills.",
  veto: "The 2D server decides first, and Ledge refuses only what height forbids. Its routes still lead to the foot of a cliff.",
  ledge: "Height counts. Cliffs stop swords and wolves, hills stop arrows, and a long fall kills.",
};
export const ALL_RULES = Object.keys(RULES_NOTES) as Rules[];

const REFUSALS: Partial<Record<string, string>> = {
  too_high: "Too high to walk up. Hold Space to jump onto a table or a rock.",
  no_headroom: "The ceiling is too low.",
  corner: "A corner is in the way.",
  wall: "A wall is in the way.",
  void: "There is nothing to stand on.",
  outside: "The world ends here.",
  surface: "Nobody walks there.",
  out_of_reach: "Out of reach.",
  no_sight: "Something is in the way.",
  too_deep: "That way has a fall that would hurt.",
  nearest: "There is no safe way there, so you go as near as you can.",
  unreachable: "There is no safe way there.",
  budget: "No way found yet. Try somewhere nearer.",
};

export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}.`);
  return found;
}

function write(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

export const rulesButton = (rules: Rules): HTMLButtonElement =>
  element(`rules-${rules}`, HTMLButtonElement);

const describe = ({ x, y, z }: Place): string => `${x}, ${y}, ${z ?? "no z"}`;

/** Shows the way in, with a note, or else the game's panels. */
export function showDoor(note: string | undefined, canJoin = true): void {
  element("door", HTMLElement).hidden = note === undefined;
  for (const id of ["side", "status"]) element(id, HTMLElement).hidden = note !== undefined;
  write("door-note", note ?? "");
  element("join", HTMLButtonElement).disabled = !canJoin;
}

export function showWelcome({ locked, places }: Welcome, travel: (place: number) => void): void {
  for (const rules of ALL_RULES) rulesButton(rules).disabled = locked;
  element("locked", HTMLElement).hidden = !locked;
  element("switch-key", HTMLElement).hidden = locked;
  const buttons = places.map(({ name }, index) => {
    const button = Object.assign(document.createElement("button"), { textContent: name });
    button.onclick = () => {
      travel(index);
      choose(index);
      button.blur(); // or Space, which jumps, would press it again
    };
    return button;
  });
  const choose = (chosen: number): void => {
    buttons.forEach((button, index) => (button.ariaPressed = String(index === chosen)));
    write("place-note", places.at(chosen)?.note ?? "");
  };
  element("place-list", HTMLElement).replaceChildren(...buttons);
  element("places", HTMLElement).hidden = places.length === 0;
  choose(0);
  showDoor(undefined);
}

export function pressPlace(index: number): void {
  [...element("place-list", HTMLElement).querySelectorAll("button")].at(index)?.click();
}

/** From Ledge's rules to the 2D ones, then the veto, and round again. */
export function pressNextRules(): void {
  const now = ALL_RULES.findIndex((rules) => rulesButton(rules).ariaPressed === "true");
  rulesButton(ALL_RULES[(now + 1) % ALL_RULES.length]).click();
}

export function showSilence(silent: boolean): void {
  element("silence", HTMLElement).hidden = !silent;
}

export function showRules(rules: Rules): void {
  for (const each of ALL_RULES) rulesButton(each).ariaPressed = String(each === rules);
  write("rules-note", RULES_NOTES[rules]);
}

export function showPlayer({ health, at }: Actor, rules: Rules): void {
  element("health", HTMLMeterElement).value = health;
  write("position", describe(rules === "2d" ? { ...at, z: undefined } : at));
}

export function showPointer(at: Place | undefined): void {
  write("pointer", at ? describe(at) : "");
}

function whereItStands({ kind, rise }: NonNullable<Refusal["target"]>, cellSize: number): string {
  if (Math.abs(rise) < cellSize) return "";
  const [units, cells] = [Math.abs(rise), Number((Math.abs(rise) / cellSize).toFixed(1))];
  const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? "" : "s"}`;
  return ` The ${kind} is ${count(units, "unit")} (${count(cells, "cell")}) ${rise > 0 ? "above" : "below"} you.`;
}

export function showRefusal({ status, target }: Refusal, cellSize: number): void {
  write("notice", (REFUSALS[status] ?? status) + (target ? whereItStands(target, cellSize) : ""));
  const notice = element("notice", HTMLElement);
  for (const fade of notice.getAnimations()) fade.cancel();
  notice.animate({ opacity: [1, 1, 1, 0] }, 4000);
}

/** Each part stands alone, so that a name in a right-to-left script cannot turn the line round. */
export function log(parts: string[]): void {
  const line = document.createElement("li");
  line.append(
    ...parts.map((textContent) => Object.assign(document.createElement("bdi"), { textContent })),
  );
  const list = element("log", HTMLElement);
  list.replaceChildren(line, ...[...list.children].slice(0, LOG_LINES - 1));
}
