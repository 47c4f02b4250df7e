// A reword that the branch's copy on the remote has yet to get, and the push that brings it there.

import type { Environment } from "../../core/base/environment";
import { CheckError } from "../../core/base/errors";
import { allowForcePush } from "../../core/config/general";
import { quote } from "../../core/text/wording";
import { pushWithLease } from "../../host/git/branches";
import { neverHeld } from "../../host/git/dropped";
import { type Head, restingHead } from "../../host/git/head";
import { rewordsOf } from "../../host/git/twins";
import { hasHook } from "../../host/git/user-hooks";
import { type Refusal, takeRefusalIn } from "../../host/refused-push";
import { type Context, repoOf } from "../context";
import { findLongLived } from "../long-lived";
import { type Copy, droppedFrom, knownCopy, nameOf, presentCopy } from "./copy";
import { NO_FORCE, rewordedTip, whyHeld } from "./published";

export interface UnpushedReword {
  /** `overtaken`: the copy also has commits that the branch lacks. `barred`: this branch gets no forced push from us. */
  readonly state: "ready" | "overtaken" | "barred";
  /** The copy's name, quoted. */
  readonly copy: string;
  /** What is the case, and what to do. */
  readonly message: string;
  /** The branch is still where the reword left it. */
  readonly canUndo: boolean;
}

export type PushOutcome =
  | { readonly kind: "pushed"; readonly copy: string }
  /** No push was tried, or its lease was refused. */
  | { readonly kind: "held"; readonly unpushed: UnpushedReword }
  /** Our hook left its reason, or that of the user's own. */
  | { readonly kind: "refused"; readonly refusal: Refusal }
  /** `said` is what the hooks, the remote and git printed. */
  | { readonly kind: "failed"; readonly by?: "hook" | "remote"; readonly said: string; readonly canUndo: boolean };

/** Why the editor offers no forced push of the checked-out branch, if it does not. */
export async function barToForce(context: Context): Promise<string | undefined> {
  if (!context.policy.get(allowForcePush)) return NO_FORCE;
  const branch = (await repoOf(context).checkedOutBranch()) ?? "";
  return (await findLongLived(context)).has(branch)
    ? `Others build on ${quote(branch)}, so no force push is offered.`
    : undefined;
}

async function standingAgainst(
  context: Context,
  head: Head,
  present: Copy,
  isOutrun = false,
): Promise<UnpushedReword | undefined> {
  const dropped = await droppedFrom(context, head, present);
  if (!dropped.reworded) return undefined;
  const facts = { copy: nameOf(present.route), canUndo: (await rewordedTip(context, head)) === head.sha };
  if (isOutrun || dropped.lost) {
    const message = await whyHeld(context, head, present.route, dropped.withdrawn, true);
    return { ...facts, state: dropped.withdrawn ? "barred" : "overtaken", message };
  }
  const bar = await barToForce(context);
  const sentences = [
    `${facts.copy} still has the old messages. Do not pull or sync: they would come back.`,
    ...(bar ? [bar] : present.notices.map(({ message }) => message)),
  ];
  return { ...facts, state: bar ? "barred" : "ready", message: sentences.join(" ") };
}

/** It goes by the last fetch, and asks the remote only with `asksRemote`. */
export async function unpushedReword(context: Context, asksRemote = false): Promise<UnpushedReword | undefined> {
  const repo = repoOf(context);
  const branch = await repo.checkedOutBranch();
  const ref = `refs/heads/${branch}`;
  const sha = branch && (await rewordsOf(repo, ref)).length && (await repo.resolve(ref));
  if (!sha) return undefined;
  const head = { ref, sha };
  const known = await knownCopy(context, head);
  return known && standingAgainst(context, head, asksRemote ? await presentCopy(context, known) : known);
}

/** The lease is on a tip of which every commit is in the branch, or has a reworded twin there. */
export async function pushReword(
  context: Context,
  { tip, env }: { readonly tip?: string; readonly env?: Environment },
): Promise<PushOutcome> {
  const repo = repoOf(context);
  const head = await restingHead(repo);
  if (tip && head && (await neverHeld(repo, head.ref, [tip])).length)
    throw new CheckError("Another branch is checked out, so nothing was pushed.");
  const known = head && (await knownCopy(context, head));
  const present = known && (await presentCopy(context, known));
  const unpushed = head && present && (await standingAgainst(context, head, present));
  if (!head || !unpushed || !present?.tip)
    throw new CheckError("No reword of this branch is waiting for a push, so nothing was pushed.");
  if (unpushed.state !== "ready") return { kind: "held", unpushed };
  const isHooked = await hasHook(repo, "pre-push");
  const failure = await pushWithLease(repo, present.route, present.tip, env);
  if (!failure) return { kind: "pushed", copy: unpushed.copy };
  const { cause, said } = failure;
  // A remote that wants a login shows its new commits to nothing but the push.
  const outrun = cause === "lease" && (await standingAgainst(context, head, present, true));
  if (outrun) return { kind: "held", unpushed: outrun };
  const refusal = takeRefusalIn(repo.paths);
  if (refusal) return { kind: "refused", refusal };
  const by = cause === "remote" ? cause : cause === "unsent" && isHooked ? "hook" : undefined;
  return { kind: "failed", by, said, canUndo: unpushed.canUndo };
}
