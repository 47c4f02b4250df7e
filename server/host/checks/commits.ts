// Many commits: one `git log`, judged as it streams.
import { type CommitReport, judgeCommit } from "../../core/commit";
import type { Overall, RangeSummary } from "../../core/verdict";
import { type Context, repoOf } from "../context";
import { readLog, type Selection } from "../git/log";
import { tooShallow } from "../git/repo";
import { withSharedLimit } from "../guard";
import { hasFileRules, measure } from "./files";

/** Hands each batch of reports to `take`, and keeps only their counts. */
export async function checkCommits(
  context: Context,
  selection: Selection,
  take: (reports: readonly CommitReport[]) => unknown,
): Promise<RangeSummary> {
  const { policy } = context;
  const repo = repoOf(context);
  const shallow = selection.sample ? new Set<string>() : repo.shallowCommits();
  const counts: Record<Overall, number> = { pass: 0, fail: 0, skip: 0 };
  let unchecked = 0;
  for await (const batch of readLog(repo, selection, hasFileRules(policy))) {
    const shas = shallow.size ? batch.map(({ sha }) => sha) : [];
    if (await repo.endsHistoryEarly(shas, shallow)) throw tooShallow("hold all the commits asked for");
    const fileOf = await measure(
      repo,
      batch.flatMap((commit) => commit.blobs),
      policy,
    );
    const reports = withSharedLimit(() =>
      batch.map(({ sha, author, message, blobs }) =>
        judgeCommit({ sha, author, message, files: blobs.map(fileOf) }, policy),
      ),
    );
    for (const { status, review } of reports) {
      counts[status]++;
      if (!review) unchecked++;
    }
    await take(reports);
  }
  const status = counts.fail ? "fail" : counts.pass && !unchecked ? "pass" : "skip";
  const total = counts.pass + counts.fail + counts.skip;
  return { status, total, failed: counts.fail, unchecked, notices: policy.notices, policy: policy.source };
}

/** The summary, with the newest `most` of the commits that have findings. */
export async function listFindings(
  context: Context,
  selection: Selection,
  most: number,
): Promise<{ summary: RangeSummary; listed: CommitReport[]; truncated: boolean }> {
  const listed: CommitReport[] = [];
  let found = 0;
  const summary = await checkCommits(context, selection, (reports) => {
    for (const report of reports) if (report.findings.length && ++found <= most) listed.push(report);
  });
  return { summary, listed, truncated: found > most };
}
