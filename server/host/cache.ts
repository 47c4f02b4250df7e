// The one cache. An entry holds for as long as the files that it was read from stay as they were.
import { type Stats, statSync } from "node:fs";

const MAX_ENTRIES = 200;
/** A file system's clock moves in ticks, so a second write within one tick would leave the same stamp. */
const TICK_MS = 25;
const COARSE_TICK_MS = 2000;

function stat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A folder counts as changed only if it is replaced: `.git` is touched by every `git status`. */
function isSame(a: Stats | undefined, b: Stats | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.ino === b.ino &&
    a.mode === b.mode &&
    (a.isDirectory() || (a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size))
  );
}

/** What a value was read from. */
export class Reads {
  private readonly started = Date.now();
  private readonly stamps = new Map<string, Stats | undefined>();
  private expires = Infinity;

  constructor(readonly signal: AbortSignal) {}

  /** Makes the value depend on a path, whether or not it exists. */
  watch(path: string): Stats | undefined {
    const stats = stat(path);
    this.stamps.set(path, stats);
    if (stats && !stats.isDirectory()) {
      const tick = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
      if (stats.ctimeMs > this.started - tick && stats.ctimeMs < Date.now() + tick) this.expireAt(0);
    }
    return stats;
  }

  expireAt(time: number): void {
    this.expires = Math.min(this.expires, time);
  }

  get hasExpired(): boolean {
    return Date.now() >= this.expires;
  }

  get hasChanged(): boolean {
    for (const [path, stats] of this.stamps) if (!isSame(stats, stat(path))) return true;
    return false;
  }
}

interface Entry {
  readonly reads: Reads;
  readonly value: Promise<unknown>;
  readonly controller: AbortController;
  settled: boolean;
  waiting: number;
}

const entries = new Map<string, Entry>();

function start(key: string, load: (reads: Reads) => Promise<unknown>): Entry {
  const controller = new AbortController();
  const reads = new Reads(controller.signal);
  const entry: Entry = { reads, value: load(reads), controller, settled: false, waiting: 0 };
  entry.value.then(
    () => {
      entry.settled = true;
    },
    () => entries.get(key) === entry && entries.delete(key),
  );
  entries.delete(key);
  entries.set(key, entry);
  const [oldest] = entries.keys();
  if (oldest && entries.size > MAX_ENTRIES) entries.delete(oldest);
  return entry;
}

/** Callers share a load that is under way. It is cancelled only when all of them have gone. */
async function waitFor(entry: Entry, signal: AbortSignal | undefined): Promise<unknown> {
  const leave = (): void => {
    if (--entry.waiting === 0) entry.controller.abort(signal?.reason);
  };
  entry.waiting++;
  signal?.addEventListener("abort", leave);
  try {
    return await entry.value;
  } finally {
    signal?.removeEventListener("abort", leave);
  }
}

/** A failed load is not kept. */
export function cached<T>(
  key: string,
  signal: AbortSignal | undefined,
  load: (reads: Reads) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const known = entries.get(key);
  const isUsable =
    known && !known.reads.signal.aborted && !(known.settled && known.reads.hasExpired) && !known.reads.hasChanged;
  const entry = isUsable ? known : start(key, load);
  return (entry.settled ? entry.value : waitFor(entry, signal)) as Promise<T>;
}
