import { type CommitReport, toCommitVerdict } from "../core/commit";
import { CheckError } from "../core/errors";
import { commitLines, compactLines, noticeLines, rangeClosingLine, shortSha } from "../core/print/report";
import type { RangeSummary, RangeVerdict } from "../core/verdict";
import { checkCommits } from "../host/checks/commits";
import { inRange, outgoing } from "../host/git/log";
import { findingAnnotations, noticeAnnotations } from "./annotations";
import { Exit, markFailed } from "./exit";
import { contextOf, type Flags } from "./flags";
import { Output } from "./output";
import { Progress } from "./progress";

interface Printer {
  commits(reports: readonly CommitReport[]): Promise<void>;
  end(summary: RangeSummary): Promise<void>;
}

function textPrinter(output: Output, { compact, banner }: Flags): Printer {
  const { paint } = output;
  const linesOf = (commit: CommitReport): string[] =>
    compact && commit.review ? compactLines(commit.findings, `${shortSha(commit.sha)} `) : commitLines(commit, paint);
  return {
    async commits(reports) {
      await output.lines(reports.flatMap(linesOf));
      await output.write(
        reports.map(({ sha, findings }) => findingAnnotations(findings, `Commit ${shortSha(sha)}: `)).join(""),
      );
    },
    async end(summary) {
      await output.lines([
        ...noticeLines(summary.notices, paint),
        ...(banner && !compact ? [rangeClosingLine(summary, paint)] : []),
      ]);
      await output.write(noticeAnnotations(summary.notices));
    },
  };
}

/** Prints at the end, so that an error leaves no half document. The commits wait as bytes, outside the heap. */
function jsonPrinter(output: Output): Printer {
  const waiting: Buffer[] = [];
  return {
    async commits(reports) {
      const entries = reports.map((report) => output.json(toCommitVerdict(report))).join(",\n");
      waiting.push(Buffer.from(`${waiting.length ? "," : ""}\n${entries}`));
    },
    async end({ status, total, failed, notices, policy }) {
      const rest: Omit<RangeVerdict, "commits"> = { status, total, failed, truncated: false, notices, policy };
      for (const piece of [`${output.json(rest).slice(0, -1)},"commits":[`, ...waiting, "]}\n"])
        await output.write(piece);
    },
  };
}

export async function runRange(flags: Flags, file: string | undefined): Promise<void> {
  if (file !== undefined || typeof flags.message === "string")
    throw new CheckError("Give a message file or a range, not both.");
  const context = await contextOf(flags);
  const output = new Output(process.stdout);
  const printer = flags.format === "json" ? jsonPrinter(output) : textPrinter(output, flags);
  const progress = new Progress();
  const summary = await checkCommits(
    context,
    flags.range === undefined ? outgoing : inRange(flags.range),
    async (reports) => {
      progress.count += reports.length;
      const listed = reports.filter(({ findings }) => findings.length);
      if (!listed.length) return;
      if (listed.some(({ status }) => status === "fail")) markFailed(flags);
      if (flags.format === "text") progress.clear();
      await printer.commits(listed);
    },
  ).finally(() => progress.stop());
  if (summary.unchecked && !summary.failed) process.exitCode = Exit.couldNotCheck;
  await printer.end(summary);
}
