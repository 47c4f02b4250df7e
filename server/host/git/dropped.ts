// What a forced push would take from a remote, and whether the branch has something in its place.

import type { Route } from "../../core/git/commands";
import { asLines } from "./log";
import { remoteNames } from "./remote";
import type { Repo } from "./repo";
import { twinsOf } from "./twins";

const REFLOG_DEPTH = 500;

const commitsIn = (repo: Repo, revisions: readonly string[]): Promise<string[]> =>
  repo.lines(["rev-list", "--ignore-missing", "--stdin"], { input: asLines(revisions) });

/** Those commits that the ref never had. HEAD's reflog would also count a look at one, or an aborted rebase. */
export async function neverHeld(repo: Repo, ref: string, revisions: readonly string[]): Promise<string[]> {
  const past = await repo.lines(["rev-list", "--walk-reflogs", `-${REFLOG_DEPTH}`, "--ignore-missing", ref, "--"]);
  return commitsIn(repo, [...revisions, ...past.map((old) => `^${old}`)]);
}

/** A reword, an amend and a rebase all keep the author and their date. */
interface Likeness {
  readonly sha: string;
  readonly authored: string;
  readonly tree: string;
  readonly subject: string;
}

async function likenessOf(repo: Repo, shas: readonly string[]): Promise<Likeness[]> {
  if (!shas.length) return [];
  const log = [
    "log",
    "--no-walk",
    "--no-show-signature",
    "--ignore-missing",
    "--format=%H%x00%at %ae%x00%T%x00%s",
    "--stdin",
  ];
  return (await repo.lines(log, { input: asLines(shas) })).map((line) => {
    const [sha = "", authored = "", tree = "", subject = ""] = line.split("\0");
    return { sha, authored, tree, subject };
  });
}

/** Those of `shas` that have a version of their own among `others`, which is the same in one of `parts`. */
async function withVersionIn(
  repo: Repo,
  shas: readonly string[],
  others: readonly string[],
  parts: readonly ("tree" | "subject")[],
): Promise<string[]> {
  const free = await likenessOf(repo, others);
  return (await likenessOf(repo, shas)).flatMap((own) => {
    const at = free.findIndex(
      (other) => other.authored === own.authored && parts.some((part) => other[part] === own[part]),
    );
    return at >= 0 && free.splice(at, 1) ? own.sha : [];
  });
}

export interface Dropped {
  /** The branch has each of these under another message. */
  readonly reworded: number;
  readonly lost: number;
  /** One of the lost commits, if after a reword the branch itself dropped them all. Else someone has pushed. */
  readonly withdrawn?: string;
}

/** What a push of the ref's `tip` over `theirs` would drop. After a reword, an amend or a rebase loses nothing either. */
export async function droppedByPush(repo: Repo, ref: string, tip: string, theirs: string): Promise<Dropped> {
  const [dropped, twins] = await Promise.all([commitsIn(repo, [theirs, `^${tip}`]), twinsOf(repo, ref)]);
  const standIn = (sha: string): string => twins.get(sha) ?? sha;
  const isReworded = (sha: string): boolean => standIn(sha) !== sha;
  if (!dropped.some(isReworded)) return { reworded: 0, lost: dropped.length };
  const foreign = new Set((await neverHeld(repo, ref, [theirs, `^${tip}`])).filter((sha) => !twins.has(sha)));
  const own = dropped.filter((sha) => !foreign.has(sha));
  const standIns = new Set(own.map(standIn));
  const gone = (await commitsIn(repo, [...standIns, `^${tip}`])).filter((sha) => standIns.has(sha));
  const added = gone.length ? (await commitsIn(repo, [tip, `^${theirs}`])).filter((sha) => !standIns.has(sha)) : [];
  const remade = new Set(await withVersionIn(repo, gone, added, ["tree", "subject"]));
  const missing = new Set(gone.filter((sha) => !remade.has(sha)));
  const kept = own.filter((sha) => !missing.has(standIn(sha)));
  return {
    reworded: kept.filter(isReworded).length,
    lost: dropped.length - kept.length,
    withdrawn: foreign.size ? undefined : own.find((sha) => missing.has(standIn(sha))),
  };
}

/** Whether someone has replaced commits of ours on the remote, each by one with the same files. */
export async function isRewordedThere(
  repo: Repo,
  { remote, name }: Omit<Route, "branch">,
  ours: string,
  theirs: string,
): Promise<boolean> {
  if (!remoteNames(repo).includes(remote)) return false;
  const onlyOurs = [ours, `^${theirs}`];
  const unpushed = new Set(await neverHeld(repo, `refs/remotes/${remote}/${name}`, onlyOurs));
  const replaced = (await commitsIn(repo, onlyOurs)).filter((sha) => !unpushed.has(sha));
  if (!replaced.length) return false;
  const versions = await withVersionIn(repo, replaced, await commitsIn(repo, [theirs, `^${ours}`]), ["tree"]);
  return versions.length === replaced.length;
}
