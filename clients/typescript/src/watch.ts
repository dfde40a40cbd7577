/** A watch that reconnects and resumes. */

import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { Alarm } from "./alarm.js";
import { typed } from "./errors.js";
import {
  type PlayResponse,
  SessionService,
  type WatchSessionRequest,
  WatchSessionRequestSchema,
  type WatchSessionResponse,
} from "./gen/parlour/v1/session_service_pb.js";
import { checked, only } from "./requests.js";
import { Retry } from "./retry.js";

export interface WatchOptions {
  /** The last version seen; 0 gives the whole log. With none, the watch starts from now. */
  afterVersion?: number;
  /** The time of that version's event. If the store has since lost it, the watch throws `VERSION_AHEAD`. */
  seenTime?: Timestamp;
  /** Whether each `session` has only what is needed to move next. */
  brief?: boolean;
  /** Whether to be given updates that have only `presence`: who is connected. */
  withPresence?: boolean;
  /** Asks for a `sight` with each `session`, for a board that draws for itself. */
  sight?: { seat?: number; allGestures?: boolean; otherSeats?: number[] };
  /** Whether each update has `words`. */
  withWords?: boolean;
  /** Whether each position has `moveLabels`. */
  withLabels?: boolean;
  /** Whether the first `session` comes with a `moveList`. */
  withMoveList?: boolean;
  /** Ends the watch, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** After so long without even a heartbeat, the watch reconnects. By default, three heartbeats. */
  silenceMs?: number;
}

export function watchRequest(sessionId: string, options: WatchOptions): WatchSessionRequest {
  const { signal, silenceMs, ...fields } = options;
  return checked(WatchSessionRequestSchema, { sessionId, ...fields });
}

/** With the time too, so that the server can tell if its store has lost what was seen. */
export function movePast(request: WatchSessionRequest, update: WatchSessionResponse | PlayResponse): void {
  request.afterVersion = update.version;
  const time = update.events.at(-1)?.time ?? update.session?.updateTime;
  if (time) request.seenTime = time;
}

/** The seats' names as one text, if the update has a session. */
export function namesIn({ session }: WatchSessionResponse | PlayResponse): string | undefined {
  return session && JSON.stringify(session.seats.map((seat) => seat.name));
}

/** A watch that has begun is resumed for ever. One that never began gives up as a call does. */
export async function* watch(
  transport: Transport,
  headers: HeadersInit,
  timeoutMs: number,
  sessionId: string,
  options: WatchOptions = {},
): AsyncGenerator<WatchSessionResponse, void> {
  const { signal, silenceMs = 45_000 } = options;
  const method = SessionService.method.watchSession;
  const request = watchRequest(sessionId, options);
  let retry = new Retry(timeoutMs, signal);
  let names: string | undefined;
  for (;;) {
    const alarm = new Alarm(signal).set(Math.min(silenceMs, retry.msLeft()));
    let failure: unknown = new ConnectError("the watch's stream ended", Code.Unavailable);
    try {
      const stream = await transport.stream(method, alarm.signal, undefined, headers, only(request));
      for await (const update of stream.message) {
        retry = new Retry(Infinity, signal);
        // Heartbeats are not news, nor is the session again, unless a player has been anonymised.
        if (update.events.length > 0 || update.presence || (update.session && namesIn(update) !== names)) {
          if (!update.presence) names = namesIn(update);
          movePast(request, update);
          alarm.set(undefined);
          yield update;
        }
        alarm.set(silenceMs);
      }
    } catch (thrown) {
      failure = thrown;
    } finally {
      alarm.close();
    }
    await retry.pauseAfter(typed(failure));
  }
}
