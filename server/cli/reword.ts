import { readFileSync } from "node:fs";
import { CheckError, textOfError } from "../core/base/errors";
import { isMendable, toCommitVerdict } from "../core/engine/commit";
import { changeLines, commitLines, helpLines, noticeLines, type Paint, shortSha } from "../core/print/report";
import { decode } from "../core/text/decode";
import { shellWord } from "../core/text/shell";
import { plural } from "../core/text/wording";
import {
  type Context,
  openContext,
  ownCommand,
  type Rewording,
  type RewordResult,
  startRewording,
  undoReword,
} from "../operations/api";
import { askForMessages } from "./ask";
import type { Invocation } from "./command";
import { markFailed } from "./exit";
import { type Flags, PLAN_FLAGS, spellingOf, usageError } from "./flags";
import { Output, printError, printJson } from "./output";
import { STDIN } from "./request";
import { PUSH_LINES_LIMIT, readStdin } from "./stdin";

const SHAPE = 'a JSON object from commit ids to messages, such as {"1a2b3c4": "fix: close it"}';

async function readMessages(file: string | undefined): Promise<Record<string, string>> {
  if (file === undefined) return {};
  let given: unknown;
  try {
    const text = file === STDIN ? await readStdin(PUSH_LINES_LIMIT, true) : decode(readFileSync(file));
    given = JSON.parse(text?.replace(/^\ufeff/, "") ?? "");
  } catch (error) {
    throw new CheckError(`--messages takes ${SHAPE}, and its input cannot be read: ${textOfError(error)}.`);
  }
  const isObject = typeof given === "object" && given !== null && !Array.isArray(given);
  if (!isObject || Object.values(given as object).some((message) => typeof message !== "string"))
    throw new CheckError(`--messages takes ${SHAPE}.`);
  return given as Record<string, string>;
}

/** To the messages that were given, adds each sure fix, and then first choices or the user's answers. */
async function chooseMessages(
  rewording: Rewording,
  given: Record<string, string>,
  flags: Flags,
): Promise<Map<string, string>> {
  const whole = Object.entries(given).map(([id, text]) => [id, rewording.complete(id, text)]);
  const messages = rewording.accept(Object.fromEntries(whole));
  for (const { sha, fixed, choices } of rewording.mendable) {
    const offer = fixed || (flags.firstChoice && choices[0]);
    if (offer && !messages.has(sha)) messages.set(sha, offer);
  }
  const open = rewording.mendable.filter(({ sha }) => !messages.has(sha));
  const mayAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.dryRun && flags.messages !== STDIN;
  if (!open.length || !mayAsk) return messages;

  return new Map([...messages, ...(await askForMessages(rewording, open))]);
}

const asTyped = (flags: Flags): string =>
  (["range", "config", "messages", "firstChoice", "resetAuthor", "dryRun"] as const)
    .flatMap((name) => {
      const value = flags[name];
      return value === undefined ? [] : [spellingOf(name), ...(value === true ? [] : [shellWord(value)])];
    })
    .join(" ");

function closingLines({ reworded, left, status }: RewordResult, command: string, { dryRun }: Flags): string[] {
  const done = reworded.length
    ? `${dryRun ? "Would reword" : "Reworded"} ${plural(reworded.length, "commit")}.`
    : status === "skip"
      ? "There are no commits to reword."
      : "No message was changed.";
  const rest = left.length
    ? ` ${plural(left.length, "commit")} ${dryRun ? "would still fail" : `still fail${left.length > 1 ? "" : "s"}`}.`
    : "";
  const first = left.find(isMendable);
  const orChoose = left.some(({ choices }) => choices.length) ? ", or take each first choice with --first-choice" : "";
  return [
    done + (status === "pass" ? ` All ${dryRun ? "would " : ""}pass.` : rest),
    ...(first ? [`To give a subject, pass {"${shortSha(first.sha)}": "…"} to --messages -${orChoose}.`] : []),
    ...(reworded.length && !dryRun ? [`To undo: ${command} reword --undo`] : []),
  ];
}

const resultLines = ({ reworded, left, notices }: RewordResult, paint: Paint): string[] => [
  ...reworded.toReversed().flatMap((change) => changeLines(change, paint)),
  ...left.flatMap((commit) => commitLines(commit, paint)),
  ...noticeLines(notices, paint),
];

async function undo(context: Context, flags: Flags): Promise<void> {
  const { tip, notices } = await undoReword(context, flags);
  const sentence = `The branch ${flags.dryRun ? "would go back to" : "is back at"} ${shortSha(tip)}.`;
  if (flags.format === "json") {
    const all = [...notices, { setting: "reword", message: sentence }];
    return printJson({ status: "skip", reworded: [], left: [], notices: all, policy: context.policy.source });
  }
  const output = new Output(process.stdout);
  return output.lines([...noticeLines(notices, output.paint), sentence]);
}

async function run({ flags, where }: Invocation): Promise<void> {
  const clash = flags.undo && PLAN_FLAGS.find((name) => flags[name] !== undefined);
  if (clash) throw usageError(`--undo does not go with ${spellingOf(clash)}.`, "reword");
  if (flags.published && !flags.undo && flags.range === undefined)
    printError("--published has no effect without --range, such as --range origin/main..HEAD.");
  const context = await openContext(where);
  if (flags.undo) return undo(context, flags);
  const given = await readMessages(flags.messages);
  const rewording = await startRewording(context, flags);
  const messages = await chooseMessages(rewording, given, flags);
  const result = await rewording.apply(messages, { ...flags, flags: asTyped(flags) });
  if (result.left.length) markFailed(flags);
  if (flags.format === "json") {
    const { status, notices, policy } = result;
    const reworded = result.reworded.map(({ sha, new_sha, message }) => ({ sha, new_sha, message }));
    return printJson({ status, reworded, left: result.left.map(toCommitVerdict), notices, policy });
  }
  const output = new Output(process.stdout);
  const command = ownCommand(where.env, where.directory);
  await output.lines([
    ...resultLines(result, output.paint),
    ...closingLines(result, command, flags),
    ...helpLines(result.policy, result.status),
  ]);
}

export const runReword = (invocation: Invocation): Promise<void> =>
  run(invocation).catch((error) => {
    throw error instanceof CheckError ? new CheckError(`${error.message}\nNothing was changed.`) : error;
  });
