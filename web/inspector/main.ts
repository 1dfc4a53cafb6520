// Opens maps: the one in the page, and any that is chosen or dropped.
import { byId, copy, dismiss, reason, tell } from "./dom.js";
import { Inspector } from "./inspector.js";
import { Level } from "./level.js";
import { Stage } from "./stage.js";
import { parseLink, toLink } from "./state.js";
import type { State } from "./state.js";

let stage: Stage | undefined;
let inspector: Inspector | undefined;
/** A link that waits for its map to be opened. */
let waiting: State | undefined;

/** If the file is bad, the map that was open stays. */
async function open(name: string, read: () => Promise<ArrayBuffer>): Promise<void> {
  try {
    const level = new Level(name, await read());
    stage ??= new Stage(byId("stage"));
    const earlier = inspector?.level.isShapedLike(level) ? inspector.state : undefined;
    inspector?.dispose();
    inspector = new Inspector(stage, level);
    if (earlier) inspector.resume(earlier);
    if (waiting?.map === level.hash) follow(toLink(waiting));
  } catch (error) {
    tell(`${name} cannot be shown: ${reason(error)}`, "error");
  }
}

function openFile(file: File | undefined): void {
  if (file) void open(file.name, () => file.arrayBuffer());
}

function follow(link: string): void {
  if (!inspector || !link) return;
  try {
    const state = parseLink(link);
    waiting = state.map === inspector.level.hash ? undefined : state;
    if (!waiting) {
      inspector.follow(state);
      return;
    }
    inspector.keepAddress();
    const name = typeof state.name === "string" ? `${state.name}, ` : "";
    tell(
      `This link is for another map: ${name}with the hash ${state.map}. Open that map, or drop it here, and the link will be followed.`,
      "error",
    );
  } catch (error) {
    tell(`The link cannot be used: ${reason(error)}.`, "error");
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** `ledge inspect` writes the name and the deflated file, both in base64. */
async function openEmbedded(): Promise<void> {
  const { dataset, textContent } = byId("map");
  await open(new TextDecoder().decode(decode(dataset.name ?? "")), async () => {
    try {
      const packed = new Blob([decode(textContent)]).stream();
      return await new Response(
        packed.pipeThrough(new DecompressionStream("deflate")),
      ).arrayBuffer();
    } catch {
      throw new Error("this page is damaged");
    }
  });
  follow(location.hash);
}

const chooser = byId("file") as HTMLInputElement;
chooser.onchange = () => {
  openFile(chooser.files?.[0]);
  chooser.value = ""; // so that the same file can be chosen again after a new bake
};
byId("open").onclick = () => {
  chooser.click();
};
byId("dismiss").onclick = dismiss;
byId("to-map").onclick = () => stage?.focus();
byId("swap").onclick = () => inspector?.swap();
byId("copy-link").onclick = () => inspector && copy(inspector.link, "the link");
addEventListener("hashchange", () => {
  follow(location.hash);
});
addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
void openEmbedded();
