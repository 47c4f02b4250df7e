// Many commits: one `git log`, judged as it streams.

import { type Commit, CommitJudge, type CommitReport, type Listing, type Standing } from "../core/engine/commit";
import { noticesOf } from "../core/engine/facts";
import { gapsOf, isOn } from "../core/engine/finding";
import { type Overall, statusOf } from "../core/engine/gaps";
import { needsEvidence } from "../core/engine/repair";
import type { RangeSummary } from "../core/engine/verdict";
import { type Release, releaseOf } from "../core/message/release";
import { quote } from "../core/text/wording";
import { storedChanges, storedEvidence } from "../host/git/evidence";
import { inRange, outgoing, readLog, type Selection } from "../host/git/log";
import type { LoggedCommit } from "../host/git/log-reader";
import { tooShallow } from "../host/git/repo";
import { withSharedLimit } from "../host/time-limit";
import { measure } from "./checks/files";
import { type Context, repoOf, writerOf } from "./context";
import { pushedRangeNotices } from "./long-lived";
import { withoutOldHistory } from "./since";
import { surroundingsOf, withPaths } from "./surroundings";

/** How many of the newest commits with findings get evidence and choices. */
const MOST_HELPED = 50;
/** Paths cost a git process for each batch. Batches this large take 15% off such a range. */
const BYTES_FOR_A_QUESTION = 512 * 1024;

/** A revision range; with none, the commits on HEAD that no remote has. */
const commitsOf = (range: string | undefined): Selection =>
  range === undefined ? { ...outgoing, namesPushedRange: true } : inRange(range);

async function measured(context: Context, batch: readonly LoggedCommit[]): Promise<Commit[]> {
  const changes = batch.flatMap((commit) => commit.changes);
  const filesOf = await measure(repoOf(context), changes, context.policy);
  return batch.map((commit) => ({ ...commit, files: filesOf(commit.changes) }));
}

/** Judges those of the reports that are `helped` again, now with their choices. */
async function withChoices(
  context: Context,
  judge: CommitJudge,
  reports: CommitReport[],
  helped: ReadonlySet<CommitReport>,
): Promise<CommitReport[]> {
  const unsure = [...helped].flatMap(({ sha, review }) => (review && needsEvidence(review) ? sha : []));
  const evidence = await storedEvidence(context, unsure);
  const again = ({ commit, sha, review }: CommitReport): CommitReport =>
    judge.judge(commit, { evidence: evidence.get(sha), around: review?.circumstances.around });
  return reports.map((report) => (helped.has(report) ? again(report) : report));
}

/** Judges again those commits on which a rule could not do without their paths. */
async function withOwnPaths(context: Context, judge: CommitJudge, reports: CommitReport[]): Promise<CommitReport[]> {
  const asking = reports.flatMap(({ sha, review }) => (review?.needsPaths ? sha : []));
  const changes = await storedChanges(context, asking);
  const again = ({ commit, sha, review }: CommitReport): CommitReport =>
    judge.judge(commit, { around: withPaths(review?.circumstances.around, changes.get(sha)) });
  return reports.map((report) => (changes.has(report.sha) ? again(report) : report));
}

/** Hands each batch of reports to `take`, and keeps only their counts. */
export async function checkCommits(
  context: Context,
  asked: Selection,
  take: (reports: readonly CommitReport[]) => unknown,
  helped = MOST_HELPED,
  standing?: Standing,
): Promise<RangeSummary> {
  const { policy, place } = context;
  const isOnBranch = asked.range ? /\.\.(?:HEAD)?$/.test(asked.range) : !asked.sample && asked.args.includes("HEAD");
  const [around, { selection, notices }] = await Promise.all([
    surroundingsOf(context, isOnBranch),
    withoutOldHistory(context, asked),
  ]);
  const judge = new CommitJudge(policy, writerOf(place), around, standing);
  let toHelp = helped;
  const repo = repoOf(context);
  const shallow = selection.sample ? new Set<string>() : repo.shallowCommits();
  const counts: Record<Overall, number> = { pass: 0, fail: 0, skip: 0 };
  const gaps = [...policy.gaps];
  const count = ({ status, review, findings }: CommitReport): void => {
    counts[status]++;
    if (!review) gaps.push({ cause: "limit", reason: findings[0]?.reason ?? "" });
    else if (status === "skip" && !gaps.length) gaps.push(...gapsOf(review.findings, policy));
  };
  let release: Release = "none";
  const withFiles = isOn("files", policy);
  const least = policy.needs.some(({ paths }) => paths) ? BYTES_FOR_A_QUESTION : 0;
  for await (const batch of readLog(repo, selection, { withFiles, least })) {
    const shas = shallow.size ? batch.map(({ sha }) => sha) : [];
    if (await repo.endsHistoryEarly(shas, shallow)) throw tooShallow("hold all the commits asked for");
    const commits = withFiles ? await measured(context, batch) : batch;
    let reports = withSharedLimit(() => commits.map((commit) => judge.judge(commit)));
    if (policy.needs.length) reports = await withOwnPaths(context, judge, reports);
    const first = new Set(toHelp ? reports.filter(({ findings }) => findings.length).slice(0, toHelp) : []);
    toHelp -= first.size;
    if (first.size) reports = await withChoices(context, judge, reports, first);
    reports.forEach(count);
    release = commits.reduce<Release>((least, { message }) => releaseOf(message.trimStart(), least), release);
    await take(reports);
  }
  const total = counts.pass + counts.fail + counts.skip;
  if (total) gaps.push(...policy.gapsInFiles);
  const status = statusOf([{ status: counts.fail ? "fail" : counts.pass ? "pass" : "skip" }], gaps);
  const hints =
    !total && selection.namesPushedRange
      ? await pushedRangeNotices(context, (range) => `To check them, give the range ${quote(range, 200)}.`)
      : [];
  return {
    status,
    total,
    failed: counts.fail,
    release,
    gaps,
    notices: [...policy.notices, ...noticesOf(around), ...notices, ...hints],
    policy: policy.source,
  };
}

/** The summary, with the newest `most` of the commits that have findings. */
export async function listFindings(
  context: Context,
  selection: Selection,
  most: number,
  helped = MOST_HELPED,
  standing?: Standing,
): Promise<Listing> {
  const listed: CommitReport[] = [];
  let found = 0;
  const take = (reports: readonly CommitReport[]): void => {
    for (const report of reports) if (report.findings.length && ++found <= most) listed.push(report);
  };
  const summary = await checkCommits(context, selection, take, helped, standing);
  return { summary, listed, truncated: found > most };
}

export const checkRange = (
  context: Context,
  range: string | undefined,
  take: (reports: readonly CommitReport[]) => unknown,
): Promise<RangeSummary> => checkCommits(context, commitsOf(range), take);

export const listRange = (context: Context, range: string | undefined, most: number): Promise<Listing> =>
  listFindings(context, commitsOf(range), most);
