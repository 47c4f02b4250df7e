// The history, the branch and the changed paths. Each is kept until HEAD or the index moves.

import path from "node:path";
import { CheckError } from "../../core/base/errors";
import type { Policy } from "../../core/engine/policy";
import type { Person } from "../../core/git/identity";
import { Evidence, NO_EVIDENCE } from "../../core/suggest/evidence";
import { History } from "../../core/suggest/history";
import type { Change } from "../../core/suggest/work";
import { cached, environmentId, type Reads } from "../cache";
import { watchHead } from "./head-files";
import { exactly, newest, readCommits, recent, stagedFiles } from "./log";
import type { Place } from "./place";
import { Repo } from "./repo";

/** Evidence only improves suggestions, so where git cannot give it there is `none`. */
export function untilHeadMoves<T>(
  name: string,
  place: Place,
  signal: AbortSignal | undefined,
  none: T,
  read: (repo: Repo, reads: Reads) => Promise<T>,
): Promise<T> {
  const { repository } = place;
  if (!repository) return Promise.resolve(none);
  return cached(`${name}\0${repository.gitDir}\0${environmentId(place.env)}`, signal, (reads) => {
    watchHead(repository, reads);
    return read(new Repo(place, reads.signal), reads).catch((error) => {
      if (error instanceof CheckError) return none;
      throw error;
    });
  });
}

/** The same object for as long as HEAD stays where it is. It starts no git. */
export const markOfHead = (place: Place): Promise<object | undefined> =>
  untilHeadMoves<object | undefined>("mark", place, undefined, undefined, async () => ({}));

/** A clone without trees would fetch those of each commit to list its paths. */
const hasTrees = ({ settings }: Repo): boolean =>
  ![...settings].some(([key, filter]) => key.endsWith(".partialclonefilter") && filter.includes("tree:"));

/** The history is read by the policy's form. */
interface Asker {
  readonly place: Place;
  readonly policy: Policy;
  readonly signal?: AbortSignal;
}

/** The history and the branch, with no paths of its own. */
export const pastOf = ({ place, policy: { form }, signal }: Asker): Promise<Evidence> =>
  untilHeadMoves(`history\0${form.shape}`, place, signal, NO_EVIDENCE, async (repo) => {
    const [commits, branch] = await Promise.all([readCommits(repo, recent, hasTrees(repo)), branchOf(place)]);
    return new Evidence(new History(commits, form), [], branch);
  });

export const branchOf = (place: Place, signal?: AbortSignal): Promise<string> =>
  untilHeadMoves(
    "branch",
    place,
    signal,
    "",
    async (repo) => (await repo.checkedOutBranch()) ?? repo.branchBeingRebased() ?? "",
  );

export const stagedChanges = (place: Place, signal?: AbortSignal): Promise<readonly Change[]> =>
  untilHeadMoves<readonly Change[]>("staged", place, signal, [], (repo, reads) => {
    reads.watch(path.join(repo.paths.gitDir, "index"));
    return stagedFiles(repo);
  });

/** For commits that exist, by their ids. */
export async function storedChanges({ place, signal }: Asker, shas: readonly string[]): Promise<Map<string, Change[]>> {
  const repo = new Repo(place, signal);
  return new Map((await readCommits(repo, exactly(shas), hasTrees(repo))).map(({ sha, changes }) => [sha, changes]));
}

export async function storedEvidence(asker: Asker, shas: readonly string[]): Promise<Map<string, Evidence>> {
  if (!shas.length) return new Map();
  const [past, changes] = await Promise.all([pastOf(asker), storedChanges(asker, shas)]);
  return new Map([...changes].map(([sha, own]) => [sha, past.with(own)]));
}

export const authorOfHead = (place: Place, signal?: AbortSignal): Promise<Person | undefined> =>
  untilHeadMoves("head", place, signal, undefined, async (repo) => {
    const [head] = await readCommits(repo, newest(1, { args: ["--ignore-missing", "HEAD"] }));
    return head?.author;
  });
