// Under the board: what to do, what happened, and the buttons of a move.

import { type Sentence, type Session, SessionStatus } from "@parlour/client";
import { html, nothing } from "lit";
import type { Controls } from "./actions";
import { button } from "./buttons";
import { deadline } from "./clocks";
import { sentence } from "./language";
import type { Log } from "./log";
import { named } from "./outbox";
import type { Viewer } from "./viewer";
import { advice, labelled, midway, status } from "./words";

/** Enough for a move by each of five other seats. */
const MOST_TOLD = 5;

export function prompt(viewer: Viewer, session: Session, controls: Controls, log: Log) {
  const { input, past, offline, words, language } = viewer;
  const { say, said } = language;
  const draft = past ? undefined : input.open;
  const { roundEnd } = viewer.playback.frame ?? {};
  const present = said(roundEnd?.result) || midway(viewer) || status(viewer, session);
  const what = named(viewer.commands.outbox.waiting, language);
  const isWaiting = what.length > 0;
  const waiting = isWaiting ? ` ${sentence(say("unsent.waiting", { what }))}` : "";
  const warning = offline ? say("offline") + waiting : viewer.refusal;
  const due = deadline(viewer);
  const isLate = controls.invite && !viewer.ownSeats.length && !session.seats.some((seat) => seat.open);
  const note = isLate && !isWaiting ? say("join.late") : advice(viewer);
  const { curtain } = viewer;
  const [{ fresh }, result] = [viewer.news, said(viewer.news.result)];
  const told = (sentences: Sentence[]) => sentences.map(said).join(". ");
  const lines = curtain.isDrawn
    ? []
    : viewer.news.lines.map(({ key, sentences }) => ({ key, text: told(sentences) }));
  const latest = lines
    .filter(({ text }) => text !== result && text !== present)
    .slice(
      result || session.outcome
        ? -1
        : -Math.min(MOST_TOLD, Math.max(2, viewer.ownSeats.length ? fresh - 1 : 0)),
    );
  // At one screen the headline says whose turn it is, so what they must do goes under it.
  const task =
    draft && !draft.last && viewer.ownSeats.length > 1 && words?.prompt?.key !== "prompt.move"
      ? said(words?.prompt)
      : "";
  const news = [
    !roundEnd && result,
    ...latest.slice(task && fresh < 3 ? -1 : 0).map(({ text }) => !task.startsWith(text) && text),
    task,
  ]
    .filter(Boolean)
    .map((line) => html`<span>${line} </span>`)
    .reverse();
  const buttons = draft?.ways.filter(({ gesture }) => gesture.button && !gesture.piece) ?? [];
  const pressing = (costly: boolean) =>
    buttons
      .filter(({ gesture }) => gesture.costly === costly)
      .map((way, index) =>
        button(
          `move ${way.gesture.button.replace(/\W/g, "-")}`,
          labelled(viewer, way.gesture.button, way.gesture.label),
          () => input.push(way),
          costly ? "costly" : index ? "" : "main",
        ),
      );
  // Costly buttons have the left to themselves, and routine ones the right.
  return html`<div class="prompt" part="status">
      <div class="buttons stakes">${pressing(true)}</div>
      <div class="words">
        <span role="status"><b class="status">${past ? `${say("looking_back")} · ${present}` : present}</b>
          ${isWaiting && !offline ? html`<span class="sending">${say("sending")}</span>` : nothing}</span>
        ${due ? html`<span class="deadline" role="timer">${due}</span>` : nothing}
        <span role="alert">${warning ? html`<span class="warning">${warning}</span>` : nothing}</span>
        ${warning ? nothing : html`<span class="news">${past && !curtain.isDrawn ? told(past.news) : note || news}</span>`}
        <small class="keys">${past ? say("keys.past") : say("keys") + (draft?.canSwap ? ` ${say("keys.swap")}` : "")}</small>
      </div>
      <div class="buttons picks">
        ${draft?.taken.length ? button("undo", say("undo"), () => input.undo()) : nothing}
        ${pressing(false)}
        ${draft?.move ? button("confirm", say(draft.fork ? "stop" : "confirm"), () => input.confirm(), "main") : nothing}
        ${draft?.taken.length && !draft.move && !buttons.length ? html`<span class="gap"></span>` : nothing}
        ${curtain.awaited === undefined ? nothing : button("uncover", say("curtain.lift"), () => curtain.lift(), "main")}
        ${past ? button("back", say("back"), () => controls.lookAt(undefined), "main") : nothing}
      </div>
    </div>
    ${log.show(lines)}
    ${controls.invite && !viewer.ownSeats.length && !isLate && session.status === SessionStatus.WAITING ? joining(viewer) : nothing}`;
}

/** In place of the board. */
export function message(text: string) {
  return html`<p class="message" part="message" role="status">${text}</p>`;
}

function joining(viewer: Viewer) {
  const { say } = viewer.language;
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    viewer.commands.join(`${new FormData(event.target as HTMLFormElement).get("name")}`.trim());
  };
  return html`<form class="offer" @submit=${join}>
    <input name="name" maxlength="40" placeholder=${say("join.name")} aria-label=${say("join.name")} autocomplete="nickname">
    <button class="main" part="button join">${say("join")}</button>
  </form>`;
}
