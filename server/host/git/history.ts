// What the last commits teach: types, scopes and people. Kept until HEAD moves.
import path from "node:path";
import { CheckError } from "../../core/errors";
import { History } from "../../core/history";
import { cached, type Reads } from "../cache";
import { readIfPresent } from "../files";
import { readCommits, recent } from "./log";
import type { Place, Repository } from "./place";
import { Repo } from "./repo";

export const NO_HISTORY = new History([]);

function watchHead({ gitDir, commonDir }: Repository, reads: Reads): void {
  const head = path.join(gitDir, "HEAD");
  reads.watch(head);
  const ref = /^ref: (.+)/.exec(readIfPresent(head) ?? "")?.[1];
  // With reftable, HEAD is a stub, and the list of tables changes in its place.
  if (ref === "refs/heads/.invalid")
    for (const folder of [gitDir, commonDir]) reads.watch(path.join(folder, "reftable", "tables.list"));
  else if (ref && !reads.watch(path.join(commonDir, ref))) reads.watch(path.join(commonDir, "packed-refs"));
}

/** History only improves suggestions, so where git cannot give it there is none. */
export async function historyOf(place: Place, signal?: AbortSignal): Promise<History> {
  const { repository } = place;
  if (!repository) return NO_HISTORY;
  return cached(`history\0${repository.gitDir}`, signal, async (reads) => {
    watchHead(repository, reads);
    try {
      return new History(await readCommits(new Repo(place, reads.signal), recent));
    } catch (error) {
      if (error instanceof CheckError) return NO_HISTORY;
      throw error;
    }
  });
}
