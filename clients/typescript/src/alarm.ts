import { Code, ConnectError } from "@connectrpc/connect";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A signal that aborts when the caller's does, when its time is up, or when it is closed. */
export class Alarm {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(outer: AbortSignal | undefined) {
    if (outer?.aborted) this.#controller.abort(outer.reason);
    outer?.addEventListener("abort", () => this.#controller.abort(outer.reason), { signal: this.signal });
  }

  /** Replaces any earlier time. With none, the alarm is off. */
  set(ms: number | undefined): this {
    clearTimeout(this.#timer);
    if (ms !== undefined) {
      const ring = () =>
        this.#controller.abort(new ConnectError(`no answer in ${Math.round(ms)} ms`, Code.DeadlineExceeded));
      this.#timer = setTimeout(ring, Math.min(ms, LONGEST_TIMER_MS));
    }
    return this;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
