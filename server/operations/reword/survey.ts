// The commits that may be reworded, each with its verdict.

import { CheckError } from "../../core/base/errors";
import type { Notice } from "../../core/config/settings";
import { CommitJudge, type CommitReport, isMessageFault, storedText } from "../../core/engine/commit";
import type { Person } from "../../core/git/identity";
import { shellWord } from "../../core/text/shell";
import { plural, quote } from "../../core/text/wording";
import { type Head, restingHead } from "../../host/git/head";
import {
  asLines,
  fetchedCommits,
  inRange,
  newest,
  outgoing,
  readCommits,
  type Selection,
  without,
} from "../../host/git/log";
import { fetchedTips, REQUEST_REFS, remoteNames, remoteTips, trackedRemotes } from "../../host/git/remote";
import type { Repo } from "../../host/git/repo";
import { UNREADABLE } from "../../host/git/rewrite";
import { twinsOf } from "../../host/git/twins";
import { checkCommits } from "../commits";
import { type Context, repoOf, writerOf } from "../context";
import { findLongLived, ownCommits, pushedRangeNotices } from "../long-lived";

export interface Surveyed extends CommitReport {
  /** The author that is stored, if `commit` has the user's present name in its place. */
  readonly formerAuthor?: Person;
}

export interface Survey {
  readonly context: Context;
  /** Undefined before the first commit. */
  readonly head: Head | undefined;
  /** Parents before their children. */
  readonly commits: readonly Surveyed[];
  /** The commits on HEAD that no remote has. */
  readonly unpublished: Selection;
  /** `commits` may hold others than those. */
  readonly mayHavePublished: boolean;
  /** The commits that earlier rewords replaced, and those that now stand for them. */
  readonly twins: ReadonlyMap<string, string>;
  readonly range?: string;
  readonly notices: readonly Notice[];
}

export const rewordNotice = (message: string): Notice => ({ setting: "reword", message });

/** It asks only the remotes of which the tracking refs cannot tell: all of them, if HEAD has someone else's commits. */
export async function findUnpublished(
  repo: Repo,
  head: Head | undefined,
): Promise<Pick<Survey, "unpublished" | "notices">> {
  const tracked =
    remoteNames(repo).length && !(await fetchedCommits(repo, ["HEAD"])).length ? await trackedRemotes(repo) : [];
  const untracked = remoteNames(repo).filter((name) => !tracked.includes(name));
  const answers = await Promise.all(untracked.map((remote) => remoteTips(repo, remote, REQUEST_REFS)));
  const fetched = head ? await fetchedTips(repo, head.ref) : [];
  return {
    unpublished: without([...fetched, ...answers.flatMap((answer) => ("noAnswer" in answer ? [] : answer))], outgoing),
    notices: answers.flatMap((answer) =>
      "noAnswer" in answer ? rewordNotice(`${answer.noAnswer}, and it may already have some of these commits.`) : [],
    ),
  };
}

/** An offer made from a text that git could not read would replace the author's characters. */
export const withoutLossyOffers = (report: CommitReport): CommitReport =>
  report.commit.message.includes(UNREADABLE) ? { ...report, fixed: "", choices: [] } : report;

/** From a long-lived branch, a range means this branch's own commits, and none that it merged from another. */
async function selectionOf(context: Context, head: Head | undefined, range: string): Promise<Selection> {
  const { has, branches } = await findLongLived(context);
  const base = range.split("..", 1).join();
  const isOwnRange =
    !has(head?.ref.replace("refs/heads/", "") ?? "") && (has(base) || branches.some(({ name }) => name === base));
  // `without` would pass over a range that git does not know.
  const others = isOwnRange ? branches.filter(({ name, branch }) => name !== branch) : [];
  const { args } = inRange(range);
  return others.length
    ? { args: ["--stdin", ...args], input: asLines(others.map(({ sha }) => `^${sha}`)), range }
    : inRange(range);
}

function doubleNotices(commits: readonly Surveyed[], twins: Survey["twins"]): Notice[] {
  const shas = new Set(commits.map(({ sha }) => sha));
  const back = [...twins].filter(([old, now]) => old !== now && shas.has(old) && shas.has(now));
  const cause = `A merge has brought back ${plural(back.length, "commit")} that an earlier reword replaced`;
  return back.length ? [rewordNotice(`${cause}, so the history has both versions. A reword keeps both.`)] : [];
}

/** Without either, the commits that no remote has. */
export interface Extent {
  readonly range?: string;
  /** A feature branch's own commits, the pushed ones too. */
  readonly withPushed?: boolean;
}

export async function surveyBranch(context: Context, { range, withPushed }: Extent): Promise<Survey> {
  const { policy } = context;
  const [gap] = policy.gaps;
  if (gap) throw new CheckError(`A correction needs the whole policy. ${gap.reason}`);
  const repo = repoOf(context);
  const head = await restingHead(repo);
  const [{ unpublished, notices }, twins] = await Promise.all([
    findUnpublished(repo, head),
    twinsOf(repo, head?.ref ?? "HEAD"),
  ]);
  const own = withPushed ? await ownCommits(context) : undefined;
  const selection = range === undefined ? (own ?? unpublished) : await selectionOf(context, head, range);
  const commits: Surveyed[] = [];
  const take = (reports: readonly CommitReport[]): unknown => commits.push(...reports.map(withoutLossyOffers));
  await checkCommits(context, { ...selection, args: ["--topo-order", ...selection.args] }, take, Infinity);
  if (commits.length && commits[0]?.sha !== head?.sha) throw notFromHead(range);
  // A pull request's commits look outgoing, and a hook may have refused them.
  const leavesSomeOut = async (): Promise<boolean> =>
    !commits.length ||
    (unpublished !== outgoing &&
      (await readCommits(repo, newest(commits.length + 1, outgoing))).length > commits.length);
  const remedy = (pushed: string): string => `To reword them, pass \`--range ${shellWord(pushed)} --published\`.`;
  const hints = selection === unpublished && (await leavesSomeOut()) ? await pushedRangeNotices(context, remedy) : [];
  const allNotices = [...policy.notices, ...notices, ...hints, ...doubleNotices(commits, twins)];
  const mayHavePublished = selection !== unpublished;
  return {
    context,
    head,
    commits: commits.reverse(),
    unpublished,
    mayHavePublished,
    twins,
    range,
    notices: allNotices,
  };
}

export const notFromHead = (range: string | undefined): CheckError =>
  new CheckError(
    range === undefined
      ? "The branch has moved meanwhile."
      : `The range ${quote(range)} must end at HEAD and hold only its history, as \`main..HEAD\` does.`,
  );

export function commitNamed({ commits, range, twins }: Survey, id: string): Surveyed {
  const isNamed = (sha: string): boolean => /^[\da-f]{4,}$/i.test(id) && sha.startsWith(id.toLowerCase());
  const successors = [...twins].flatMap(([old, now]) => (isNamed(old) ? now : []));
  // A pull may have brought a replaced commit back, beside its successor.
  const named = commits.filter(({ sha }) => isNamed(sha));
  const [found, other] = named.length ? named : commits.filter(({ sha }) => successors.includes(sha));
  if (other) throw new CheckError(`Several commits start with ${quote(id)}. Give more of the id.`);
  if (found) return found;
  const among =
    range === undefined ? "the commits of this branch that no remote has" : `the commits of ${quote(range)}`;
  throw new CheckError(`${quote(id, 80)} is not the id of one of ${among}.`);
}

/** The verdict on a commit, were this its message. */
export function judgeAs({ context }: Survey, { commit, review }: CommitReport, message: string): CommitReport {
  const judge = new CommitJudge(context.policy, writerOf(context.place));
  const { evidence, around } = review?.circumstances ?? {};
  return judge.judge({ ...commit, message }, { evidence, around });
}

/** Why a message cannot be that commit's, if it cannot. */
export function objectionTo(survey: Survey, surveyed: Surveyed, message: string): string | undefined {
  if (!storedText(message)) return "The message is empty.";
  if (message.includes("\0")) return "Git stores no message with a NUL character.";
  const { findings, review, fixed } = judgeAs(survey, surveyed, message);
  if (!review) return findings[0]?.reason;
  const [first] = findings.filter(isMessageFault);
  const remedy = fixed && !fixed.includes("\n") ? `Use "${fixed}".` : first?.fault?.suggest;
  return first && `${first.rule.id}: ${first.fault?.error} ${remedy}`;
}
