// The board's own words, which are of sessions and gestures. What belongs to a game comes from the server.

import type { Outcome, Session, Words } from "@parlour/client";
import type { Piles, Shift } from "./cells";
import { isolated, type Language } from "./language";
import type { Frame } from "./playback";
import type { Viewer } from "./viewer";

const MOST_SHIFTS_TOLD = 4;

/** Who plays, and what the game calls them. */
export interface Players {
  session?: Session;
  words?: Words;
}

/** In English, as the server gives it. `Language.name` translates this and the next. */
export function sideOf({ session, words }: Players, seat: number): string {
  return words?.sides[seat] ?? session?.seats[seat]?.side ?? "";
}

export function nameOf(players: Players, seat: number, longest = Infinity): string {
  const name = players.session?.seats[seat]?.name;
  if (!name) return sideOf(players, seat);
  const letters = [...name];
  return isolated(letters.slice(0, longest).join("") + (letters.length > longest ? "…" : ""));
}

/** What a button or a claim says. */
export function labelled({ language, words }: Viewer, id: string, otherwise = id): string {
  return language.said(words?.labels.find((label) => label.id === id)?.sentence) || language.term(otherwise);
}

/** `player` is named only where several play at one screen. */
export function resigning(viewer: Viewer, player: string, outcome?: Outcome): string {
  const { say } = viewer.language;
  const question = say(player ? "resign.ask.named" : "resign.ask", { player });
  if (viewer.session?.seats.length === 1) return question;
  if (!outcome) return `${question} ${say("resign.others")}`;
  const winner = outcome.winners.map((seat) => nameOf(viewer, seat));
  const scores = outcome.scores.toSorted((one, other) => other - one);
  // Nobody wins 0-0.
  const hasScore = viewer.session?.position?.counters.score_0 !== undefined && scores[0];
  const score = hasScore ? ` ${scores.join("-")}` : "";
  const price = winner[1] ? "resign.shared" : winner[0] ? "resign.win" : "resign.draw";
  return `${question} ${say(price, { winner, score })}`;
}

export function status(viewer: Viewer, session: Session): string {
  const { language, ownSeats, playback, words } = viewer;
  const isYou = (seat?: number) => ownSeats.length === 1 && ownSeats[0] === seat;
  const { actor } = playback;
  if (actor !== undefined)
    return language.say(isYou(actor) ? "moving.you" : "moving", { player: nameOf(viewer, actor) });
  return language.said((isYou(session.position?.toMove) && words?.prompt) || words?.status);
}

/** What takes the place of the prompt part of the way through a move, such as "Mill! Take a black man". */
export function midway(viewer: Viewer): string {
  const [{ open, held }, { say, said }] = [viewer.input, viewer.language];
  const { grave, button, label } = open?.last ?? {};
  if (grave) return button ? say("ask", { action: labelled(viewer, button, label) }) : say("ends_game");
  const picks = [...(open?.fork?.picks ?? []), ...(held && held !== open?.goingOn ? [held] : [])];
  return open ? said(viewer.words?.midwayPrompts.find(({ id }) => id === picks.join(" "))?.sentence) : "";
}

/** How to go on, where the board alone does not make it plain. */
export function advice({ input: { open, selection }, language: { say } }: Viewer): string {
  if (selection.is === "premove") return say("advice.premove");
  if (!open?.taken.length) return "";
  if (open.move) return say(open.fork ? "advice.stop" : "advice.confirm");
  return open.last?.die ? say("advice.die") : "";
}

/** The position, for those who cannot see the picture. */
export function described(
  { say, term }: Language,
  { stage, dice }: Frame,
  piles: Piles,
  shifts: Shift[],
): string {
  const name = (space: string) => term(stage.spots.find((spot) => spot.space === space)?.name ?? space);
  const moved = shifts.slice(0, MOST_SHIFTS_TOLD).map(({ source, target }) => {
    const key = source ? (target ? "seen.moved" : "seen.taken") : "seen.placed";
    return say(key, { source: name(source), target: name(target) });
  });
  const standing = stage.pieceKinds.map(({ id, name: kind }) => {
    const own = [...piles].filter(([, pile]) => pile.kind === id);
    const places = own.map(([space, { count }]) => name(space) + (count > 1 ? ` (${count})` : ""));
    return places.length && say("seen.pieces", { piece: term(kind), places: places.join(", ") });
  });
  const thrown = dice && !dice.isOld && say("seen.dice", { dice: dice.faces.join(" ") });
  const last = moved.length && say("seen.last", { changes: moved.join(", ") });
  return `${[term(stage.name), thrown, last, ...standing].filter(Boolean).join(". ")}.`;
}

export function clockFace({ say }: Language, seconds: number): string {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  const padded = (part = 0) => String(part).padStart(2, "0");
  if (days) return say("days", { days, hours });
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
