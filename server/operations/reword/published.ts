// Changing commits that a remote has: whether that is allowed and safe, and the push that then replaces them.

import { CheckError } from "../../core/base/errors";
import { allowForcePush } from "../../core/config/general";
import type { Notice } from "../../core/config/settings";
import { gitCommands, type Route } from "../../core/git/commands";
import { shortSha } from "../../core/print/report";
import { howToPull, TAKE_THEIRS } from "../../core/rules/repository/force-push";
import { droppedByPush, isRewordedThere } from "../../host/git/dropped";
import type { Head } from "../../host/git/head";
import { readCommits } from "../../host/git/log";
import { hasPassword } from "../../host/git/remote";
import { rewordsOf } from "../../host/git/twins";
import { ownCommand } from "../../host/own-command";
import { type Context, repoOf } from "../context";
import { type Copy, droppedFrom, knownCopy, nameOf, presentCopy } from "./copy";
import { rewordNotice, type Survey } from "./survey";

const rewordCommand = ({ place }: Context, flags: string): string =>
  `${ownCommand(place.env, place.root)} reword ${flags}`;

/** Where an undo can start: at the head, if a reword left the branch there, else where the last one did. */
export async function rewordedTip(context: Context, { ref, sha }: Head): Promise<string | undefined> {
  const tips = (await rewordsOf(repoOf(context), ref)).flatMap(({ to, isUndo }) => (isUndo ? [] : to));
  return tips.includes(sha) ? sha : tips[0];
}

/** Why a reworded branch must not replace its copy, and the way on. */
export async function whyHeld(
  context: Context,
  head: Head,
  route: Route,
  withdrawn: string | undefined,
  isInEditor = false,
): Promise<string> {
  if (withdrawn)
    return `${nameOf(route)} still has the old messages, so do not pull. It also has commit ${shortSha(withdrawn)}, which this branch has dropped since, so no force push is offered. Cherry-pick it back, or force the push yourself if it is meant to go.`;
  const tip = await rewordedTip(context, head);
  const steps =
    tip === head.sha
      ? `Undo it with ${isInEditor ? "Undo Reword" : `\`${rewordCommand(context, "--undo")}\``}, get their commits,`
      : `Commit or stash your changes. Keep your commits after ${shortSha(tip ?? "")} on another branch, take this one back to there, undo the reword, get their commits, cherry-pick the ones that you kept,`;
  return `Someone has pushed to ${nameOf(route)} since the reword, and the old messages would come back with their commits. ${steps} and reword again.`;
}

async function refuseLoss(
  context: Context,
  { head, isUndo, isInEditor }: Replacement,
  { route, tip }: Copy,
): Promise<void> {
  const repo = repoOf(context);
  if (!tip) return;
  const { reworded, lost, withdrawn } = await droppedByPush(repo, head.ref, head.sha, tip);
  if (!lost) return;
  if (isUndo) throw new CheckError(`Someone has pushed to ${nameOf(route)} since, so it is too late for an undo.`);
  if (reworded) throw new CheckError(await whyHeld(context, head, route, withdrawn, isInEditor));
  if (await isRewordedThere(repo, route, head.sha, tip)) throw new CheckError(TAKE_THEIRS);
  const isBehind = await repo.isAncestor(head.sha, tip);
  const remedy = howToPull(context.policy, { isBehind, from: hasPassword(route.remote) ? undefined : route });
  throw new CheckError(
    `${nameOf(route)} has commits that this branch lacks, and pushing the result would delete them. ${remedy}, then run this again.`,
  );
}

export interface Replacement {
  readonly head: Head;
  /** The commits that would be replaced. */
  readonly shas: readonly string[];
  /** The user said that commits which a remote has may change. */
  readonly isAllowed?: boolean;
  readonly isUndo?: boolean;
  readonly isInEditor?: boolean;
  /** What the user ran, for the remedy. */
  readonly flags: string;
  /** What they must know before they allow it. */
  readonly warnings?: readonly Notice[];
}

/** What a change leaves behind. */
interface Left {
  readonly copy?: Copy;
  /** The replaced commits that a remote has. */
  readonly published: readonly string[];
}

/** @throws CheckError if it may not, or not safely, change what a remote has. */
export async function clearToChange(
  { context, unpublished }: Pick<Survey, "context" | "unpublished">,
  change: Replacement,
): Promise<Left> {
  const { head, shas, isAllowed, flags, warnings = [] } = change;
  const [commits, known] = await Promise.all([
    shas.length ? readCommits(repoOf(context), unpublished) : [],
    knownCopy(context, head),
  ]);
  const own = new Set(commits.map(({ sha }) => sha));
  const published = shas.filter((sha) => !own.has(sha));
  const [first] = published;
  if (!first) return { copy: known, published };
  if (!isAllowed) {
    const facts = [
      `A remote already has commit ${shortSha(first)}, so a change needs a force push.`,
      ...warnings.map(({ message }) => message),
    ];
    const remedy = change.isInEditor
      ? []
      : [`If you mean that, run: ${rewordCommand(context, `${flags} --published`)}`];
    throw new CheckError([...facts, ...remedy].join(" "));
  }
  const copy = known && (await presentCopy(context, known));
  if (copy) await refuseLoss(context, change, copy);
  return { copy, published };
}

const KEPT_ELSEWHERE = rewordNotice("A remote keeps the old commits, on another branch or in a pull request.");

export const NO_FORCE = "The policy forbids force pushes, so push to a new branch.";

function howToPush({ policy }: Context, route: Route, tip: string): string {
  if (!policy.get(allowForcePush)) return NO_FORCE;
  if (hasPassword(route.remote)) return `Replace them by a forced push with a lease on ${tip}.`;
  return `Replace them with \`${gitCommands.replacePushed(route, tip)}\`. If that is refused, run reword again: a pull would bring the old messages back.`;
}

/** What is left to do on the remote, now that the branch is at `head`: after this reword, or an earlier one. */
export async function pushNotices(context: Context, head: Head, { copy, published }: Left): Promise<Notice[]> {
  if (copy && (await droppedFrom(context, head, copy)).reworded) {
    // An earlier reword's push may just have been refused, for a commit that was never fetched.
    const present = published.length ? copy : await presentCopy(context, copy);
    const { route, tip, notices } = present;
    const { reworded, lost, withdrawn } = await droppedFrom(context, head, present);
    if (reworded && lost) return [rewordNotice(await whyHeld(context, head, route, withdrawn))];
    if (reworded && tip)
      return [
        ...notices,
        rewordNotice(`${nameOf(route)} still has the old commits. ${howToPush(context, route, tip)}`),
      ];
  }
  return published.length ? [KEPT_ELSEWHERE] : [];
}

/** What a change that has not been made yet will leave to do. */
export function forecast({ copy, published }: Left): Notice[] {
  if (!published.length) return [];
  return [
    copy?.tip
      ? rewordNotice(`${nameOf(copy.route)} has the old commits, so the result will need a force push.`)
      : KEPT_ELSEWHERE,
  ];
}

/** What would stop a reword of `sha` and all before it, so that the editor can say so before it asks anything. */
export async function refuseEarly(survey: Survey, sha: string): Promise<void> {
  const { context, head } = survey;
  if (!head) return;
  const change = { head, shas: [sha], isAllowed: true, isInEditor: true, flags: "" };
  const { copy } = await clearToChange(survey, change);
  if (
    copy?.tip &&
    (await isRewordedThere(repoOf(context), copy.route, head.sha, copy.tip)) &&
    !(await droppedFrom(context, head, copy)).reworded
  )
    throw new CheckError(TAKE_THEIRS);
}
