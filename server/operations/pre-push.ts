// What the pre-push hook checks.

import type { Notice } from "../core/config/settings";
import { reviewBranchName } from "../core/engine/branch-review";
import { type CommitReport, isMessageFault } from "../core/engine/commit";
import { isOn } from "../core/engine/finding";
import { exitCodeOf } from "../core/engine/gaps";
import { joinReports, type RangeSummary, type Report } from "../core/engine/verdict";
import { gitCommands } from "../core/git/commands";
import { pushedNames } from "../core/git/push-lines";
import {
  commitLines,
  headline,
  helpLines,
  type Paint,
  rangeClosingLine,
  reportLines,
  shortSha,
  unpainted,
} from "../core/print/report";
import { distinct } from "../core/text/lists";
import { pushedBy, without } from "../host/git/log";
import { placeOf, upstreamOf } from "../host/git/place";
import { remoteTips, trackedRemotes } from "../host/git/remote";
import { leaveRefusal, type Refusal, type RefusedPush, takeRefusalIn } from "../host/refused-push";
import { checkBranch, takenFix } from "./checks/branch";
import type { Reviewed } from "./checks/message";
import { checkPush, deletionAdvice, type Push } from "./checks/push";
import { judgeTags } from "./checks/tags";
import { checkCommits } from "./commits";
import { type Context, repoOf, type Where } from "./context";
import { howToRemake, howToReword, isPushedFromHead } from "./push-remedies";

const MAX_LISTED = 20;

type Remedy = Pick<RefusedPush, "remedy" | "branch">;

export interface PushReport extends Remedy {
  /** On the branches and tags, and on the push itself. */
  readonly refs: Report;
  readonly commits: RangeSummary;
  /** The newest commits that have findings. */
  readonly listed: readonly CommitReport[];
  /** In one line; set if a check failed. */
  readonly refusal?: string;
  readonly nextStep?: string;
}

/** What the remote is taken to have, for a check that may not ask it. */
interface Assumed {
  readonly tips: readonly string[];
  readonly branches: readonly string[];
}

async function checkRefs(context: Context, push: Push, excused: readonly string[] = []): Promise<Report> {
  const { policy } = context;
  const branches: Reviewed[] = [];
  // Help for a name starts git, and a push may have thousands of them.
  const faulty = pushedNames(push.lines, "refs/heads/").filter(
    (name) => !excused.includes(name) && reviewBranchName({ name }, policy).findings.some(({ fault }) => fault),
  );
  for (const name of faulty.slice(0, MAX_LISTED)) branches.push(await checkBranch(context, { name, nameOnly: true }));
  const reports: Partial<Report>[] = [...branches];
  if (isOn("push", policy)) reports.push(await checkPush(context, push));
  if (policy.sections.has("tag")) reports.push(judgeTags(context, pushedNames(push.lines, "refs/tags/")));
  const misnamed = branches.find(({ findings = [] }) => findings.some(({ fault }) => fault));
  return joinReports(policy, [...reports, { advice: deletionAdvice(push) }], misnamed?.review);
}

async function remedyFor(context: Context, { lines }: Push, refs: Report, canReword: boolean): Promise<Remedy> {
  const repo = repoOf(context);
  const branch = await repo.checkedOutBranch();
  const misnamed = refs.findings.find(({ rule, status }) => rule.judges === "branch" && status === "fail")?.text;
  if (misnamed && misnamed === branch && (refs.fixed || refs.choices.length || (await takenFix(context, refs))))
    return { remedy: "rename", branch };
  const isUpstream = branch && misnamed && upstreamOf(repo.settings, branch)?.name === misnamed;
  if (isUpstream && lines.some(({ localRef }) => localRef === `refs/heads/${branch}`))
    return { remedy: "retarget", branch };
  return canReword ? { remedy: "reword", branch } : {};
}

interface Sent {
  readonly commits: RangeSummary;
  readonly listed: CommitReport[];
  readonly firstFailure?: CommitReport;
  readonly toReword?: CommitReport;
  readonly notices?: readonly Notice[];
}

async function checkSent(context: Context, { lines }: Push, published: readonly string[]): Promise<Sent> {
  const listed: CommitReport[] = [];
  let firstFailure: CommitReport | undefined;
  let toReword: CommitReport | undefined;
  // Where a shallow clone's history ends, it came from a remote.
  const selection = without([...repoOf(context).shallowCommits(), ...published], pushedBy(lines, true));
  const commits = await checkCommits(context, selection, (reports) => {
    firstFailure ??= reports.find(({ status }) => status === "fail");
    toReword ??= reports.find(({ findings }) => findings.some(isMessageFault));
    listed.push(...reports.filter(({ findings }) => findings.length).slice(0, MAX_LISTED - listed.length));
  });
  return { commits, listed, firstFailure, toReword };
}

/** Tracking refs may lack a tag or be stale, so the remote is asked before any refusal; and first, if there are none. */
async function checkUnpublished(context: Context, push: Push): Promise<Sent> {
  const { remote, lines } = push;
  const repo = repoOf(context);
  const isNew = lines.some(({ localSha, remoteSha }) => localSha && !remoteSha);
  const asksFirst = remote && isNew && !(await trackedRemotes(repo)).includes(remote);
  const local = asksFirst ? undefined : await checkSent(context, push, []);
  if (local && !(remote && exitCodeOf(local.commits.status, local.commits.gaps, false))) return local;
  const tips = await remoteTips(repo, remote ?? "");
  if (!("noAnswer" in tips)) return checkSent(context, push, tips);
  const sent = local ?? (await checkSent(context, push, []));
  const message = `${tips.noAnswer}, so it may already have some of these commits. \`${gitCommands.fetch()}\` would tell.`;
  return { ...sent, notices: sent.commits.failed ? [{ setting: "push", message }] : [] };
}

export async function checkBeforePush(context: Context, given: Push, assumed?: Assumed): Promise<PushReport> {
  // Notes, a review system's refs and their like hold no history that CI checks.
  const push = { ...given, lines: given.lines.filter(({ remoteRef }) => !/^refs\/(?!heads\/|tags\/)/.test(remoteRef)) };
  const sent = await (assumed ? checkSent(context, push, assumed.tips) : checkUnpublished(context, push));
  const { commits, listed, firstFailure, toReword, notices = [] } = sent;
  const own = await checkRefs(context, push, assumed?.branches);
  const refs = { ...own, notices: distinct([...own.notices, ...commits.notices, ...notices]) };
  const commitRefusal =
    firstFailure && headline(firstFailure.findings, firstFailure.fixed, ` in commit ${shortSha(firstFailure.sha)}`);
  const refusal = headline(refs.findings, refs.fixed) ?? commitRefusal;
  if (!refusal) return { refs, commits, listed };
  const refused = { repo: repoOf(context), lines: push.lines };
  const isOnHead = toReword !== undefined && (await isPushedFromHead(refused, toReword.sha));
  const nextStep = toReword
    ? await howToReword(refused, toReword.sha)
    : firstFailure && (await howToRemake(refused, firstFailure));
  return { refs, commits, listed, refusal, nextStep, ...(await remedyFor(context, push, refs, isOnHead)) };
}

/** All that a reader needs below the refusal. */
export function pushLines({ refs, commits, listed, nextStep, refusal }: PushReport, paint: Paint): string[] {
  const closing = listed.length ? [rangeClosingLine(commits, paint)] : [];
  return [
    ...reportLines(refs, paint),
    ...listed.flatMap((commit) => commitLines(commit, paint)),
    ...closing,
    ...(nextStep ? [nextStep] : []),
    ...helpLines(commits.policy, refusal ? "fail" : "pass"),
  ];
}

/** Only for a push that VS Code itself made, which it marks with this variable. */
export function tellEditor({ place }: Context, report: PushReport): void {
  const { refusal, remedy, branch, commits } = report;
  if (!refusal || !place.repository || !place.env.VSCODE_GIT_COMMAND) return;
  const reason = commits.failed > 1 ? `${commits.failed} commits fail. ${refusal}` : refusal;
  leaveRefusal(place.repository, { reason, remedy, branch, details: pushLines(report, unpainted).join("\n") });
}

export async function takeRefusedPush(where: Where): Promise<Refusal | null> {
  const { repository } = await placeOf(where);
  return (repository && takeRefusalIn(repository)) ?? null;
}
