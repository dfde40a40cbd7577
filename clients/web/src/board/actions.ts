// The last row: offers and their answers, resigning, and the viewer's own settings. It shows only what can work.

import { OfferKind, type Session, type Stage } from "@parlour/client";
import { html } from "lit";
import { button } from "./buttons";
import type { Language } from "./language";
import { type Question, questions, seatThatMay } from "./questions";
import type { Viewer } from "./viewer";

/** What the panels need of the element. */
export interface Controls {
  /** The id of the question that the viewer is being asked. */
  asking?: string;
  invite?: string;
  isMuted: boolean;
  isMirrored: boolean;
  ask(id?: string): void;
  flip(): void;
  toggleSound(): void;
  mirror(): void;
  lookAt(version?: number): void;
  followRematch(): void;
}

export function actions(viewer: Viewer, session: Session, stage: Stage, controls: Controls) {
  const askable = questions(viewer, session, stage);
  const question = askable.get(controls.asking ?? "");
  if (question) return confirmation(viewer.language, question, controls);
  // It must not come back unasked when it next could be.
  if (controls.asking) controls.ask();
  const settings = [...viewButtons(viewer.language, stage, controls), soundSwitch(viewer.language, controls)];
  return html`${offer(viewer, session, askable, controls)}
    <div class="buttons actions" part="actions">
      ${available(viewer, session, askable, controls).filter(Boolean)}<span class="settings">${settings}</span>
    </div>`;
}

/** How the board lies before the viewer. */
export function viewButtons(
  { say }: Language,
  { turns, mirrors }: Stage,
  controls: Pick<Controls, "flip" | "mirror" | "isMirrored">,
) {
  const label = say("home");
  return [
    turns && button("flip", say("flip"), () => controls.flip()),
    mirrors &&
      html`<button type="button" part="button home" aria-label=${label} title=${label} aria-pressed=${controls.isMirrored}
        @click=${() => controls.mirror()}><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M7 4 3 8l4 4M3 8h16m-2 4 4 4-4 4m4-4H5"/></svg></button>`,
  ].filter(Boolean);
}

function soundSwitch({ say }: Language, controls: Controls) {
  const waves = controls.isMuted ? "M15 9l6 6m0-6-6 6" : "M15 9q3 3 0 6m3-9q6 6 0 12";
  return html`<button type="button" part="button sound" aria-label=${say("sound")} title=${say("sound")} aria-pressed=${!controls.isMuted}
    @click=${() => controls.toggleSound()}><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9h3l5-4v14l-5-4H3z${waves}"/></svg></button>`;
}

function available(viewer: Viewer, session: Session, askable: Map<string, Question>, controls: Controls) {
  const [{ takebackSeat }, { say }] = [viewer, viewer.language];
  const rematching = seatThatMay(viewer, session, "offerRematch");
  const rematch = say(session.seats.length > 1 ? "rematch" : "rematch.alone");
  if (session.nextSessionId)
    return [button("rematch", say("rematch.follow"), () => controls.followRematch(), "main")];
  if (rematching !== undefined)
    return [button("rematch", rematch, () => viewer.commands.offer(OfferKind.REMATCH, rematching), "main")];
  if (viewer.past) return [];
  return [
    ...[...askable].map(
      ([id, { label }]) => label && button(id.replace(/ .*/, ""), label, () => controls.ask(id)),
    ),
    takebackSeat !== undefined &&
      button("takeback", say("takeback"), () => viewer.commands.offer(OfferKind.TAKEBACK, takebackSeat)),
  ];
}

/** The question takes the place of the button that led here, so a second click there presses nothing. */
function confirmation({ say }: Language, { text, answers }: Question, controls: Controls) {
  const answering = ([label, act, look = "costly"]: Question["answers"][0]) => {
    const answer = () => {
      if (typeof act === "string") return controls.ask(act);
      controls.ask();
      act();
    };
    return button("yes", label, answer, look);
  };
  return html`<div class="buttons actions" part="actions">
    <span class="question" role="status">${text}</span>${button("no", say("play_on"), () => controls.ask())}${answers.map(answering)}
  </div>`;
}

/** It takes the row of the actions, with its answers at the end where the costly ones were. */
function offer(viewer: Viewer, session: Session, askable: Map<string, Question>, controls: Controls) {
  const [{ offer, allowed }, { say, said }] = [session, viewer.language];
  if (!offer?.awaitingSeats.length) return undefined;
  const asked = viewer.ownSeats.filter((seat) => allowed[seat]?.answerOffer);
  const owner = viewer.ownSeats.filter((seat) => allowed[seat]?.withdrawOffer);
  const id = `offer ${offer.version}`;
  const accept = () => (askable.has(id) ? controls.ask(id) : viewer.commands.answer(true));
  const answers = asked.length
    ? [
        button("accept", say("accept"), accept, offer.kind === OfferKind.REMATCH ? "main" : "main costly"),
        button("decline", say("decline"), () => viewer.commands.answer(false)),
      ]
    : owner.map(() => button("withdraw", say("withdraw"), () => viewer.commands.answer(false)));
  return html`<div class="offer actions">
    <div class="buttons">${answers}</div><span>${said(viewer.words?.offer)}</span>
  </div>`;
}
