// What the installed hooks run. They print to standard error, and nothing on a clean pass.
import type { CommitReport } from "../core/commit";
import { CheckError } from "../core/errors";
import { commitLines, headline, rangeClosingLine, reportLines, shortSha } from "../core/print/report";
import { parsePushLines } from "../core/push-lines";
import { checkCommits } from "../host/checks/commits";
import { checkPushedRefs } from "../host/checks/pre-push";
import { pushFromPreCommit } from "../host/checks/push";
import type { Context } from "../host/context";
import { pushedBy } from "../host/git/log";
import { checkAndFix } from "./checks";
import { Exit, markFailed } from "./exit";
import { contextOf, type Flags, usageError } from "./flags";
import { Output } from "./output";
import { draftInFile } from "./request";
import { PUSH_LINES_LIMIT, readStdin } from "./stdin";

const MAX_LISTED = 20;

interface Outcome {
  /** Set if a check failed. */
  readonly refusal?: string;
  readonly details: readonly string[];
}

async function commitMsg(
  context: Context,
  { fix, dryRun }: Flags,
  file: string | undefined,
  { paint }: Output,
): Promise<Outcome> {
  if (!file) throw new CheckError("The commit-msg hook needs the message file as its argument.");
  const request = { message: draftInFile(context, file), author: { name: true, email: true } } as const;
  const report = await checkAndFix(context, request, fix && !dryRun ? file : undefined);
  return { refusal: headline(report.findings, report.fixed), details: reportLines(report, paint) };
}

async function prePush(context: Context, remote: string | undefined, { paint }: Output): Promise<Outcome> {
  const fromPreCommit = await pushFromPreCommit(context);
  const piped = fromPreCommit ? "" : await readStdin(PUSH_LINES_LIMIT, false);
  if (piped === undefined)
    throw new CheckError("The pre-push hook was not given git's lines on its input, so nothing was checked.");
  const push = fromPreCommit ?? { lines: parsePushLines(piped), remote: remote || undefined };
  const refs = await checkPushedRefs(context, push);
  const listed: CommitReport[] = [];
  let firstFailure: CommitReport | undefined;
  const summary = await checkCommits(context, pushedBy(push.lines, true), (reports) => {
    firstFailure ??= reports.find(({ status }) => status === "fail");
    listed.push(...reports.filter(({ findings }) => findings.length).slice(0, MAX_LISTED - listed.length));
  });
  if (summary.unchecked) process.exitCode = Exit.couldNotCheck;
  const commitRefusal =
    firstFailure && headline(firstFailure.findings, firstFailure.fixed, ` in commit ${shortSha(firstFailure.sha)}`);
  const commits = listed.length
    ? [...listed.flatMap((commit) => commitLines(commit, paint)), rangeClosingLine(summary, paint)]
    : [];
  return {
    refusal: headline(refs.findings, refs.fixed) ?? commitRefusal,
    details: [...reportLines(refs, paint), ...commits],
  };
}

export async function runHook(flags: Flags, name: string | undefined, argument: string | undefined): Promise<void> {
  if (name !== "commit-msg" && name !== "pre-push") throw usageError("hooks run takes commit-msg or pre-push.");
  const context = await contextOf(flags);
  const output = new Output(process.stderr);
  const { refusal, details } = await (name === "commit-msg"
    ? commitMsg(context, flags, argument, output)
    : prePush(context, argument, output));
  if (refusal) markFailed(flags);
  await output.lines(refusal ? [refusal, "", ...details] : details);
}
