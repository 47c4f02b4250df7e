// Which commits a reword replaced. The reflog is its record: git writes that with the move, and keeps the old commits.
import type { Repo } from "./repo";

export const REWORDED_FROM = "commit-check reword: from ";
export const UNDONE = "commit-check reword: undo";
const MAX_MOVES = 20;

export interface Move {
  readonly from: string;
  readonly to: string;
  readonly isUndo: boolean;
}

/** The ref's rewords and their undoings, newest first. */
export async function rewordsOf(repo: Repo, ref: string): Promise<Move[]> {
  const log = ["log", "--walk-reflogs", "--no-show-signature", "--ignore-missing", "--format=%H %gs", ref, "--"];
  const entries = (await repo.lines(log)).map((line) => /^(\w+) (.*)/.exec(line) ?? []);
  return entries.flatMap(([, to = "", reason = ""], index) => {
    const isUndo = reason === UNDONE;
    const from = isUndo ? entries[index + 1]?.[1] : reason.split(REWORDED_FROM)[1];
    return from && /^[\da-f]+$/.test(from) ? { from, to, isUndo } : [];
  });
}

/** A reword keeps the history's shape, so the two sides pair up parent by parent. */
async function pairsOf(repo: Repo, { from, to }: Move): Promise<Map<string, string>> {
  const lines = await repo.lines(["rev-list", "--parents", "--ignore-missing", `${from}...${to}`, "--"]);
  const parents = new Map(lines.map((line) => line.split(" ")).map(([sha, ...rest]) => [sha, rest]));
  const pairs = new Map([[from, to]]);
  for (const [old, now] of pairs)
    for (const [index, parent] of parents.get(old)?.entries() ?? []) {
      const twin = parents.get(now)?.[index];
      if (twin && twin !== parent) pairs.set(parent, twin);
    }
  return pairs;
}

/** For each commit that the ref's rewords replaced, the one that now stands for it. */
export async function twinsOf(repo: Repo, ref: string): Promise<Map<string, string>> {
  const twins = new Map<string, string>();
  for (const move of (await rewordsOf(repo, ref)).slice(0, MAX_MOVES))
    for (const [old, now] of await pairsOf(repo, move)) if (!twins.has(old)) twins.set(old, twins.get(now) ?? now);
  return twins;
}
