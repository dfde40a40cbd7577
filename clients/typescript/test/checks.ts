/** Assertions that run in a browser as well as in Node. */

const text = (value: unknown) =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : sorted(part)));

function sorted(part: unknown): unknown {
  return part?.constructor === Object
    ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
    : part;
}

export function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [text(actual), text(expected)];
  if (got !== wanted) throw new Error(`expected ${wanted}, not ${got}`);
}

export function given<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("expected a value");
  return value;
}

/** What some work throws, which must be exactly of this class. */
export async function thrown<E>(kind: new (...parts: never[]) => E, work: () => unknown): Promise<E> {
  try {
    await work();
  } catch (error) {
    if (error?.constructor === kind) return error as E;
    throw new Error(`expected another kind of error than ${error}`);
  }
  throw new Error("expected an error");
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}
