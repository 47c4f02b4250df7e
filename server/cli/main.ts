import { existsSync } from "node:fs";
import { REFERENCE_VERSION, VERSION } from "../core/base/about";
import { textOfError } from "../core/base/errors";
import { flagOf, readOverrides } from "../core/policy/overrides";
import { nearestName } from "../core/text/near";
import { superviseGit } from "../operations/api";
import type { Command } from "./command";
import { COMMANDS, helpOf } from "./commands";
import { checkCommand } from "./commands/check";
import { rangeCommand } from "./commands/range";
import { Exit } from "./exit";
import { type FlagName, type Flags, parseFlags, spellingOf, usageError } from "./flags";
import { Output, printError, say } from "./output";

/** The command that the words name, and the words after its name. With `-m`, a word is the message's file. */
function commandOf(flags: Flags, words: readonly string[]): [Command, string[]] {
  const isNamed = ({ name }: Command): boolean =>
    !flags.message && name.split(" ").every((word, index) => word === words[index]);
  const named = COMMANDS.find(isNamed);
  if (named) return [named, words.slice(named.name.split(" ").length)];
  const [first = ""] = words;
  if (!flags.message && /^[a-z]+$/.test(first) && !existsSync(first)) {
    const names = COMMANDS.map(({ name }) => name);
    const { name, close } = nearestName(first, names);
    if (close) throw usageError(`There is no command or file named ${first}. Did you mean ${name}?`);
  }
  return [flags.range !== undefined || flags.outgoing ? rangeCommand : checkCommand, [...words]];
}

function unusedFlags(flags: Flags, command: Command): string[] {
  const { settings, ...given } = flags;
  const own = (Object.keys(given) as FlagName[]).filter((name) => !command.flags.includes(name)).map(spellingOf);
  return command.flags.includes("settings") ? own : [...own, ...[...settings.keys()].map(flagOf)];
}

async function main(args: readonly string[]): Promise<void> {
  const { flags, words: all } = parseFlags(
    args[0] === "help" && !existsSync("help") ? [...args, "--help"].slice(1) : args,
  );
  const [command, words] = commandOf(flags, all);
  if (flags.help || !args.length) return new Output(process.stdout).write(helpOf(command));
  if (flags.version)
    return say(`commit-check ${VERSION} (Commit Check for VS Code; follows commit-check ${REFERENCE_VERSION})`);
  if (flags.check && !command.flags.includes("check")) throw usageError("--check goes with the command instructions.");
  if (words.length > (command.maxWords ?? 0)) throw usageError(`Too many arguments: ${all.join(" ")}.`, command.name);
  const { env } = process;
  const where = {
    directory: process.cwd(),
    env,
    isOneShot: true,
    configPath: flags.config,
    overrides: readOverrides(env, flags.settings),
  };
  await command.run({ flags, words, where });
  // Afterwards, as a hook's first line must be its refusal.
  for (const flag of unusedFlags(flags, command))
    printError(`${flag} has no effect on ${command.name || "this check"}.`);
}

superviseGit(process, { mayBlock: true });
// Not at once: the late part of the bundle can load only after this one has.
Promise.resolve(process.argv.slice(2))
  .then(main)
  .catch((error) => {
    process.exitCode = Exit.couldNotCheck;
    printError(textOfError(error));
  });
