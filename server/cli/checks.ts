import { CheckError } from "../core/errors";
import { hasFailure } from "../core/finding";
import { closingLines, compactLines, noticeLines, reportLines } from "../core/print/report";
import { oneLine } from "../core/text";
import { type Report, toVerdict } from "../core/verdict";
import { check, type Request } from "../host/checks/check";
import type { Context } from "../host/context";
import { rewriteMessageFile } from "../host/message-file";
import { findingAnnotations, noticeAnnotations } from "./annotations";
import { markFailed } from "./exit";
import { contextOf, type Flags } from "./flags";
import { Output } from "./output";
import { draftInFile, requestOf, STDIN } from "./request";

async function print(report: Report, { format, compact, noBanner }: Flags): Promise<void> {
  const output = new Output(process.stdout);
  const { paint } = output;
  if (format === "json") return output.write(`${output.json(toVerdict(report), 2)}\n`);
  if (compact) await output.lines([...compactLines(report.findings), ...noticeLines(report.notices, paint)]);
  else
    await output.lines([
      ...reportLines(report, paint),
      ...closingLines(report, paint).slice(0, noBanner ? -1 : undefined),
    ]);
  await output.write(findingAnnotations(report.findings) + noticeAnnotations(report.notices));
}

/** With `fixing`, that file gets the fixed message, and the report is on the new text. */
export async function checkAndFix(context: Context, request: Request, fixing: string | undefined): Promise<Report> {
  const report = await check(context, request);
  if (!fixing || !report.fixed || typeof request.message !== "object") return report;
  rewriteMessageFile(fixing, request.message.source, report.fixed);
  await new Output(process.stderr).lines([`commit-check: corrected the message in ${oneLine(fixing)}`]);
  return check(context, { ...request, message: draftInFile(context, fixing) });
}

export async function runChecks(flags: Flags, file: string | undefined): Promise<void> {
  if (flags.fix && (file === undefined || file === STDIN))
    throw new CheckError("--fix needs a message file to write to.");
  const context = await contextOf(flags);
  const { request, notices } = await requestOf(context, flags, file);
  const report = await checkAndFix(context, request, flags.fix && !flags.dryRun ? file : undefined);
  if (hasFailure(report.findings)) markFailed(flags);
  await print({ ...report, notices: [...report.notices, ...notices] }, flags);
}
