// The list of moves, and the buttons that step through it.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import type { GameEvent, Session } from "../messages";
import { told } from "../words";

const MOST_LISTED = 200;

/** `look` is given a version, or none for the present. */
export function history(
  session: Session,
  log: GameEvent[],
  version: number | undefined,
  look: (version?: number) => void,
) {
  const moments = log.filter((event) => event.state);
  const last = moments.length - 1;
  const at = version ? moments.findIndex((event) => event.version === version) : last;
  const go = (index: number) => () => look(index < last ? moments[index]?.version : undefined);
  const step = (label: string, sign: string, index: number) =>
    html`<button aria-label=${label} title=${label} ?disabled=${index === at || !moments[index]} @click=${go(index)}>${sign}</button>`;
  const first = Math.max(0, Math.min(at - MOST_LISTED / 2, moments.length - MOST_LISTED));
  const lines = moments.slice(first, first + MOST_LISTED).map(
    (
      event,
      index,
    ) => html`<li><button class="moment" aria-current=${first + index === at} @click=${go(first + index)}
      ${first + index === at ? ref(reveal) : ""}>${told(session, event) || "Start"}</button></li>`,
  );
  return html`<section class="card history" aria-label="History">
    <ol class="moments" start=${first}>${lines}</ol>
    <div class="steps">
      ${step("First position", "«", 0)}${step("Previous position", "‹", at - 1)}
      ${step("Next position", "›", at + 1)}${step("Latest position", "»", last)}
    </div>
  </section>`;
}

/** Scrolls the list alone: scrollIntoView would move the page too, away from the board. */
function reveal(line?: Element): void {
  requestAnimationFrame(() => {
    const list = line?.closest("ol");
    if (list && line instanceof HTMLElement) list.scrollTop = line.offsetTop - list.clientHeight / 2;
  });
}
