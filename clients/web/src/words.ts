// Sessions, events and failures in a player's words.

import type { Failure } from "./api";
import type { GameEvent, OfferKind, Session } from "./messages";

const OFFERS: Record<OfferKind, string> = {
  OFFER_KIND_DRAW: "a draw",
  OFFER_KIND_TAKEBACK: "a takeback",
  OFFER_KIND_REMATCH: "a rematch",
};

const TROUBLES: Record<string, string> = {
  UNAUTHENTICATED: "This game needs a valid token.",
  TOKEN_REVOKED: "This token has been revoked.",
  SESSION_NOT_FOUND: "This game does not exist. It may have been deleted.",
};

const CONCESSIONS: Record<string, string> = {
  "resign:1": "resign a single game",
  "resign:2": "resign a gammon",
  "resign:3": "resign a backgammon",
};

/** Turns an id such as `three_in_a_row` or `resign:2` into words. */
export function spoken(id: string): string {
  return CONCESSIONS[id] ?? id.replace(/[_:]/g, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(failure: Failure): string {
  return `${capitalised(failure.message)}.`;
}

export function trouble(failure: Failure): string {
  return TROUBLES[failure.reason] ?? sentence(failure);
}

export function nameOf(session: Session, number: number): string {
  const seat = session.seats[number];
  // The isolates keep a right-to-left name from reordering the sentence around it.
  if (seat?.name) return `\u2068${seat.name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;
  return seat?.side ?? "";
}

export function offered(kind: OfferKind): string {
  return OFFERS[kind] ?? "something new";
}

/** `mine` are the seats that the viewer plays. */
export function status(session: Session, mine: number[]): string {
  const { outcome, position, seats } = session;
  const isYou = (seat?: number) => mine.length === 1 && mine[0] === seat;
  if (session.status === "SESSION_STATUS_ABORTED") return "The game was called off";
  if (session.status === "SESSION_STATUS_WAITING") return "Waiting for players";
  if (outcome) {
    const winners = outcome.winners ?? [];
    const names = winners.map((seat) => (isYou(seat) ? "You" : nameOf(session, seat))).join(" and ");
    const verb = winners.length > 1 || isYou(winners[0]) ? "win" : "wins";
    const result = names ? `${names} ${verb}` : seats.length > 1 ? "Draw" : "Game over";
    return `${result}: ${spoken(outcome.reason)}`;
  }
  return isYou(position.toMove) ? "Your move" : `${nameOf(session, position.toMove ?? 0)} to move`;
}

/** An event in a few words, or none if it is of no interest to players. */
export function told(session: Session, event: GameEvent): string {
  const who = event.seat === undefined ? "" : nameOf(session, event.seat);
  const move = event.label ?? event.move ?? "";
  const words: Record<string, string> = {
    EVENT_TYPE_JOINED: `${who} joined`,
    EVENT_TYPE_MOVED: `${who}: ${CONCESSIONS[move] ?? move}`,
    EVENT_TYPE_CHANCE: capitalised(spoken(move).replace(",", ", ")),
    EVENT_TYPE_RESIGNED: `${who} resigned`,
    EVENT_TYPE_TIMED_OUT: `${who} ran out of time`,
    EVENT_TYPE_TAKEN_BACK: "A move was taken back",
    EVENT_TYPE_OFFER_DECLINED: `${who} ${event.seat === event.offer?.seat ? "withdrew" : "declined"} the offer`,
  };
  return words[event.type] ?? "";
}

/** The points won between two versions of a session, or nothing. */
export function scored(before: Session, after: Session): string {
  const score = ({ position }: Session, seat: number) => position.counters?.[`score_${seat}`] ?? 0;
  return after.seats
    .map((_, seat) => score(after, seat) - score(before, seat))
    .flatMap((points, seat) => (points > 0 ? [`${nameOf(after, seat)} scores ${points}`] : []))
    .join(", ");
}

export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  const padded = (part = 0) => String(part).padStart(2, "0");
  if (days) return `${days}d ${hours}h`;
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
