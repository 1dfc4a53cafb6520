// The panel of answers.
import type { LedgeMap } from "ledge";
import type { Answers, Card } from "./ask.js";
import { byId, element } from "./dom.js";
import { drawProfile } from "./profile.js";
import type { Question } from "./state.js";

export type Topic = keyof Answers;

/** The cards stay while their text changes, so that a button keeps the focus and the click. */
export class Cards {
  readonly #fill: Record<Topic, (card: Card | undefined, ...more: Node[]) => void>;

  constructor(copyRequest: (topic: Topic) => void, overlayControls: HTMLElement) {
    byId("answers").replaceChildren();
    const add = (topic: Topic, ...fixed: Node[]) => {
      const [title, status] = [element("h2", {}), element("output", {})];
      const [text, extra] = [element("p", {}), element("div", {})];
      const button = element("button", { className: "small" }, "Copy request");
      // A press must not end the typing in a field yet: new answers could move the button away.
      button.onmousedown = (press) => {
        press.preventDefault();
      };
      button.onclick = () => {
        copyRequest(topic);
      };
      const heading = element("div", { className: "heading" }, title, status, button);
      const section = element("section", { hidden: true }, heading, text, extra, ...fixed);
      byId("answers").append(section);
      return (card: Card | undefined, ...more: Node[]): void => {
        section.hidden = !card;
        section.id = card ? `answer-${card.request.op}` : "";
        title.textContent = card?.request.op ?? "";
        Object.assign(status, { className: `status ${card?.status}`, value: card?.status ?? "" });
        text.textContent = card?.text ?? "";
        extra.replaceChildren(...more);
      };
    };
    this.#fill = {
      attack: add("attack"),
      reach: add("reach"),
      sight: add("sight"),
      path: add("path", element("div", { id: "path-controls" })),
      overlay: add("overlay", overlayControls),
    };
  }

  show(map: LedgeMap, question: Question, answers: Answers): void {
    this.#fill.attack(answers.attack);
    this.#fill.reach(answers.reach);
    this.#fill.sight(answers.sight, drawProfile(map, question, answers.sight));
    this.#fill.path(answers.path);
    this.#fill.overlay(answers.overlay);
  }

  clear(): void {
    for (const fill of Object.values(this.#fill)) fill(undefined);
  }
}
