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

type DatedCommit = Commit & Pick<LoggedCommit, "authoredAt">;

/** How many of the newest commits with findings get evidence and choices. */
const MOST_HELPED = 50;
/** Paths cost a git process for each batch. Batches this large take 15% off such a range. */
const BYTES_FOR_A_QUESTION = 512 * 1024;
const NO_FILES: readonly never[] = [];

/** A revision range; with none, the commits on HEAD that no remote has. */
const commitsOf = (range: string | undefined): Selection =>
  range === undefined ? { ...outgoing, namesPushedRange: true } : inRange(range);

/** Judges the commits at `indexes` again, now with their choices. */
async function addChoices(
  context: Context,
  judge: CommitJudge,
  commits: readonly Commit[],
  reports: CommitReport[],
  indexes: readonly number[],
): Promise<void> {
  const unsure = indexes
    .flatMap((index) => reports[index] ?? [])
    .filter(({ review }) => review && needsEvidence(review));
  const evidence = await storedEvidence(
    context,
    unsure.map(({ sha }) => sha),
  );
  for (const index of indexes) {
    const commit = commits[index] as Commit;
    const around = reports[index]?.review?.circumstances.around;
    reports[index] = judge.judge(commit, { evidence: evidence.get(commit.sha), around });
  }
}

/** Judges again those commits on which a rule could not do without their paths. */
async function addPaths(
  context: Context,
  judge: CommitJudge,
  commits: readonly Commit[],
  reports: CommitReport[],
): Promise<void> {
  const changes = await storedChanges(
    context,
    reports.flatMap(({ sha, review }) => (review?.needsPaths ? sha : [])),
  );
  for (const [index, commit] of commits.entries())
    if (changes.has(commit.sha))
      reports[index] = judge.judge(commit, {
        around: withPaths(reports[index]?.review?.circumstances.around, changes.get(commit.sha)),
      });
}

/** Hands each batch of reports to `take`, and keeps only their counts. */
export async function checkCommits(
  context: Context,
  asked: Selection,
  take: (reports: readonly CommitReport[], commits: readonly DatedCommit[]) => unknown,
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
    const filesOf = withFiles
      ? await measure(
          repo,
          batch.flatMap((commit) => commit.changes),
          policy,
        )
      : undefined;
    const commits = batch.map(({ sha, authoredAt, author, message, changes }) => ({
      sha,
      authoredAt,
      author,
      message,
      files: filesOf?.(changes) ?? NO_FILES,
    }));
    const reports = withSharedLimit(() => commits.map((commit) => judge.judge(commit)));
    if (policy.needs.length) await addPaths(context, judge, commits, reports);
    const indexes = toHelp
      ? [...reports.keys()].filter((index) => reports[index]?.findings.length).slice(0, toHelp)
      : [];
    toHelp -= indexes.length;
    if (indexes.length) await addChoices(context, judge, commits, reports, indexes);
    reports.forEach(count);
    release = commits.reduce<Release>((least, { message }) => releaseOf(message.trimStart(), least), release);
    await take(reports, commits);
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
  const summary = await checkCommits(
    context,
    selection,
    (reports) => {
      for (const report of reports) if (report.findings.length && ++found <= most) listed.push(report);
    },
    helped,
    standing,
  );
  return { summary, listed, truncated: found > most };
}

export const checkRange = (
  context: Context,
  range: string | undefined,
  take: (reports: readonly CommitReport[]) => unknown,
): Promise<RangeSummary> => checkCommits(context, commitsOf(range), take);

export const listRange = (context: Context, range: string | undefined, most: number): Promise<Listing> =>
  listFindings(context, commitsOf(range), most);
