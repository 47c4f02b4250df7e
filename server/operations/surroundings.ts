// The costly facts, gathered only if a rule that is on declares them.

import type { Surroundings } from "../core/engine/facts";
import { type Circumstances, type MessageReview, reviewMessage } from "../core/engine/review";
import { branchFromCi } from "../core/git/ci-branch";
import type { Change } from "../core/suggest/work";
import { once } from "../core/text/memoize";
import { branchOf, stagedChanges, storedChanges } from "../host/git/evidence";
import { foldersMatching } from "../host/git/folders";
import { releaseSetupOf } from "../host/release-setup";
import type { Context } from "./context";

/** `isOnBranch`: the commits are the current branch's own, so its name tells of them. */
export async function surroundingsOf(
  { place, policy: { needs }, signal }: Context,
  isOnBranch = true,
): Promise<Surroundings | undefined> {
  if (!needs.length) return undefined;
  const globs = needs.flatMap(({ folders = [] }) => folders);
  const [own, matches] = await Promise.all([
    needs.some((need) => need.branch) ? branchOf(place, signal) : undefined,
    globs.length ? foldersMatching(place, globs, signal) : undefined,
  ]);
  return {
    branch: own === "" ? (branchFromCi(place.env) ?? "") : isOnBranch ? own : undefined,
    folders: matches?.flat(),
    unmatched: matches && globs.flatMap(({ source }, index) => (matches[index]?.length ? [] : source)),
  };
}

export const withPaths = (around: Surroundings | undefined, changes: readonly Change[] = []): Surroundings => ({
  ...around,
  paths: changes.map(({ path }) => path),
});

/** A message's review, with the costly facts. `sha` is its commit; with none, it is for what is staged. */
export async function reviewIn(
  context: Context,
  text: string,
  given: Circumstances,
  sha?: string,
): Promise<MessageReview> {
  const { place, policy, signal } = context;
  const circumstances = { ...given, releaseSetup: once(() => (place.root ? releaseSetupOf(place.root) : undefined)) };
  if (!policy.needs.length) return reviewMessage(text, circumstances);
  const around = await surroundingsOf(context);
  const review = reviewMessage(text, { ...circumstances, around });
  if (!review.needsPaths) return review;
  const changes = sha ? (await storedChanges(context, [sha])).get(sha) : await stagedChanges(place, signal);
  return review.knowing({ around: withPaths(around, changes) });
}
