// The parts of parlour.v1 that the pages read, as protobuf JSON, which leaves out whatever is empty or zero.

export interface Option {
  name: string;
  description: string;
  defaultValue: string;
  choices?: string[];
  minimum?: number;
  maximum?: number;
}

export interface Game {
  id: string;
  name: string;
  summary: string;
  rules?: string;
  minSeats: number;
  maxSeats: number;
  defaultSeats: number;
  options?: Option[];
}

export interface Position {
  state: string;
  toMove?: number;
  legalMoves?: string[];
  claims?: string[];
  counters?: Record<string, number>;
}

export interface Effect {
  piece: string;
  source?: string;
  target?: string;
}

export interface Steps {
  nextPicks?: { id: string; label?: string }[];
  cells?: string[];
  move?: string;
}

export interface Seat {
  name?: string;
  side?: string;
  bot?: { level?: number };
  open?: boolean;
  out?: boolean;
  seed?: string;
}

export type OfferKind = `OFFER_KIND_${"DRAW" | "TAKEBACK" | "REMATCH"}`;

export interface Offer {
  kind: OfferKind;
  seat: number;
  version: number;
  awaitingSeats?: number[];
}

export interface Session {
  id: string;
  game: string;
  version: number;
  positionVersion: number;
  status: `SESSION_STATUS_${"WAITING" | "ACTIVE" | "FINISHED" | "ABORTED"}`;
  position: Position;
  seats: Seat[];
  outcome?: { reason: string; winners?: number[]; scores?: number[] };
  clock?: { remainingSeconds: number[]; runningSeat?: number; deadline?: string };
  offer?: Offer;
  fairness?: { waitForSeeds?: boolean };
  nextSessionId?: string;
}

export interface GameEvent {
  version: number;
  type: string;
  seat?: number;
  move?: string;
  label?: string;
  effects?: Effect[];
  state?: string;
  offer?: Offer;
}

/** A part of a watch, or the answer to a command. */
export interface Update {
  session?: Session;
  events?: GameEvent[];
}

/** A new session or a rematch, with the tokens that the caller may have. */
export interface Opened {
  session: Session;
  seatTokens?: string[];
  watchToken?: string;
  inviteToken?: string;
}
