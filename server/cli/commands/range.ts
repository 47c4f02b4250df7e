import { type CommitReport, toCommitVerdict } from "../../core/engine/commit";
import type { RangeSummary, RangeVerdict } from "../../core/engine/verdict";
import { commitAnnotations, noticeAnnotations } from "../../core/print/annotations";
import { commitLines, compactCommitLines, helpLines, noticeLines, rangeClosingLine } from "../../core/print/report";
import { checkRange, openContext } from "../../operations/api";
import { type Command, type Invocation, POLICY_FLAGS } from "../command";
import { conclude, markFailed } from "../exit";
import { type Flags, spellingOf, usageError } from "../flags";
import { HELP } from "../help";
import { Output } from "../output";
import { Progress } from "../progress";

/** A range covers each commit's message, author and files, so those flags may stand beside it. */
const NOT_WITH_A_RANGE = [
  "branch",
  "tag",
  "staged",
  "noForcePush",
  "prTitle",
  "aiAttributionOnly",
  "rev",
  "fix",
] as const;

interface Printer {
  commits(reports: readonly CommitReport[]): Promise<void>;
  end(summary: RangeSummary): Promise<void>;
}

function textPrinter(output: Output, { compact, noBanner }: Flags): Printer {
  const { paint } = output;
  const linesOf = compact ? compactCommitLines : commitLines;
  return {
    async commits(reports) {
      await output.lines(reports.flatMap((commit) => linesOf(commit, paint)));
      await output.annotate(commitAnnotations(reports));
    },
    async end(summary) {
      await output.lines([
        ...noticeLines(summary.notices, paint),
        ...(noBanner || compact ? [] : [rangeClosingLine(summary, paint)]),
        ...(compact ? [] : helpLines(summary.policy, summary.status)),
      ]);
      await output.annotate(noticeAnnotations(summary.notices));
    },
  };
}

/** Prints at the end, so that an error leaves no half document. The commits wait as bytes, outside the heap. */
function jsonPrinter(output: Output): Printer {
  const waiting: Buffer[] = [];
  return {
    async commits(reports) {
      // One at a time: a single wide character would put a whole joined batch on the encoder's slow path.
      const entries = reports.map((report, index) =>
        Buffer.from(`${waiting.length || index ? "," : ""}\n${output.json(toCommitVerdict(report))}`),
      );
      waiting.push(Buffer.concat(entries));
    },
    async end({ status, total, failed, release, notices, policy }) {
      const rest: Omit<RangeVerdict, "commits"> = { status, total, failed, truncated: false, release, notices, policy };
      for (const piece of [`${output.json(rest).slice(0, -1)},"commits":[`, ...waiting, "]}\n"])
        await output.write(piece);
    },
  };
}

async function run({ flags, words: [file], where }: Invocation): Promise<void> {
  const clash = NOT_WITH_A_RANGE.find((name) => flags[name] !== undefined);
  if (clash || file !== undefined)
    throw usageError(`${clash ? spellingOf(clash) : "A message file"} cannot be checked together with many commits.`);
  if (flags.outgoing && flags.range !== undefined) throw usageError("Give --range or --outgoing, not both.");
  const context = await openContext(where);
  const output = new Output(process.stdout);
  const printer = flags.format === "json" ? jsonPrinter(output) : textPrinter(output, flags);
  const progress = new Progress();
  const summary = await checkRange(context, flags.range, async (reports) => {
    progress.count += reports.length;
    const listed = reports.filter(({ findings }) => findings.length);
    if (!listed.length) return;
    if (listed.some(({ status }) => status === "fail")) markFailed(flags);
    if (flags.format !== "json") progress.clear();
    await printer.commits(listed);
  }).finally(() => progress.stop());
  conclude(flags, summary.status, summary.gaps, flags.range !== undefined);
  await printer.end(summary);
  if (flags.range !== undefined && !flags.dryRun) keepBytecode();
}

export const rangeCommand: Command = {
  name: "",
  help: HELP,
  flags: [
    "range",
    "outgoing",
    "message",
    "authorName",
    "authorEmail",
    "files",
    "format",
    "compact",
    "noBanner",
    "dryRun",
    ...POLICY_FLAGS,
  ],
  maxWords: 1,
  run,
};
