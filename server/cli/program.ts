import { Argument, Command, Option as Flag } from "commander";
import { REFERENCE_VERSION, VERSION } from "../core/about";
import type { Option } from "../core/config/option";
import { flagOf, OVERRIDABLE } from "../core/config/overrides";
import { HOOK_NAMES, type HookName } from "../host/hooks/script";
import { runChecks } from "./checks";
import { changeHooks, init, instructions, printConfig } from "./commands";
import type { Flags } from "./flags";
import { HELP } from "./help";
import { runHook } from "./hook";
import { printError } from "./output";
import { runRange } from "./range";

const CHECKS = [
  "-m, --message [file]",
  "-b, --branch",
  "-n, --author-name",
  "-e, --author-email",
  "-t, --tag",
  "-f, --files",
  "--staged",
  "--no-force-push",
  "--pr-title",
  "--ai-attribution-only",
  "--rev <rev>",
];
const MANNERS = ["-c, --config <file>", "--fix", "-d, --dry-run", "--compact", "--no-banner"];
/** A range covers the message, author and file rules of each commit, so their flags may stand beside it. */
const NOT_WITH_A_RANGE = ["branch", "tag", "staged", "forcePush", "prTitle", "aiAttributionOnly", "rev", "fix"];

export function buildProgram(): Command {
  const program = new Command("commit-check")
    .exitOverride()
    .combineFlagAndOptionalValue(false)
    .configureHelp({ formatHelp: () => HELP })
    .configureOutput({
      outputError: (text) => printError(`${text.replace(/^error: /, "").trimEnd()}\nSee commit-check --help.`),
    })
    .version(
      `commit-check ${VERSION} (Commit Check for VS Code; follows commit-check ${REFERENCE_VERSION})`,
      "-v, --version",
    );
  for (const flag of [...CHECKS, ...MANNERS]) program.option(flag);
  program
    .addOption(new Flag("--ai-only").implies({ aiAttributionOnly: true }))
    .addOption(new Flag("--format <format>").choices(["text", "json"]).default("text"))
    .addOption(new Flag("--range <range>").conflicts(NOT_WITH_A_RANGE))
    .addOption(new Flag("--outgoing").conflicts([...NOT_WITH_A_RANGE, "range"]));

  const settings = new Map<Option, string>();
  for (const option of OVERRIDABLE)
    program.option(`${flagOf(option)} <value>`, "", (value) => settings.set(option, value));
  const flags = (): Flags => ({ ...program.opts<Flags>(), settings });

  program.argument("[file]").action((file: string | undefined) => {
    const { range, outgoing } = flags();
    return range !== undefined || outgoing ? runRange(flags(), file) : runChecks(flags(), file);
  });
  program.command("init").action(() => init(flags()));
  program.command("config").action(() => printConfig(flags()));
  program
    .command("instructions [file]")
    .option("--check")
    .action((file: string | undefined, { check }: { check?: boolean }) => instructions(flags(), file, check));
  const hooks = program.command("hooks");
  for (const action of ["install", "uninstall"] as const)
    hooks.command(action).action(() => changeHooks(flags(), action));
  hooks
    .command("run")
    .addArgument(new Argument("<hook>").choices(HOOK_NAMES))
    .argument("[arguments...]")
    .action((name: HookName, [first]: string[]) => runHook(flags(), name, first));
  return program;
}
