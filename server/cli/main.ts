import { REFERENCE_VERSION, VERSION } from "../core/about";
import { messageOf } from "../core/errors";
import { stopGitOnSignals } from "../host/git/run";
import { runChecks } from "./checks";
import { changeHooks, init, instructions, printConfig } from "./commands";
import { Exit } from "./exit";
import { type Flags, parseFlags, usageError } from "./flags";
import { HELP } from "./help";
import { runHook } from "./hook";
import { Output, printError } from "./output";
import { runRange } from "./range";

function atMostOne(words: readonly string[]): string | undefined {
  if (words.length > 1) throw usageError(`Too many arguments: ${words.join(" ")}.`);
  return words[0];
}

function dispatch(flags: Flags, words: readonly string[]): Promise<void> {
  const [command, ...rest] = flags.message ? [] : words;
  const afterCheck = flags.dryRun ? undefined : keepBytecode;
  if (flags.check && command !== "instructions") throw usageError("--check goes with the command instructions.");
  if (command === "hooks" && rest[0] === "run") return runHook(flags, rest[1], rest[2]).then(afterCheck);
  if (command === "hooks") return changeHooks(flags, atMostOne(rest));
  if (command === "instructions") return instructions(flags, atMostOne(rest));
  const word = atMostOne(words);
  if (command === "init") return init(flags);
  if (command === "config") return printConfig(flags);
  if (flags.range !== undefined || flags.outgoing) return runRange(flags, word);
  return runChecks(flags, word).then(afterCheck);
}

async function main(args: readonly string[]): Promise<void> {
  const { flags, words } = parseFlags(args);
  if (flags.help || !args.length) return new Output(process.stdout).write(HELP);
  if (!flags.version) return dispatch(flags, words);
  return new Output(process.stdout).lines([
    `commit-check ${VERSION} (Commit Check for VS Code; follows commit-check ${REFERENCE_VERSION})`,
  ]);
}

stopGitOnSignals();
main(process.argv.slice(2)).catch((error) => {
  process.exitCode = Exit.couldNotCheck;
  printError(messageOf(error));
});
