// The commands that check nothing: init, config, instructions, and installing hooks.
import { keyOf, type Option } from "../core/config/option";
import type { Policy } from "../core/config/policy";
import { configOf, OPTIONS, optionsIn, SECTIONS } from "../core/config/schema";
import { lineOfKey, tomlValue } from "../core/config/toml";
import { CheckError } from "../core/errors";
import { instructionsFor } from "../core/instructions";
import { noticeLines } from "../core/print/report";
import { escapeControls } from "../core/text";
import { createPolicy } from "../host/create-policy";
import { placeOf } from "../host/git/place";
import { Repo } from "../host/git/repo";
import { installHooks, uninstallHooks } from "../host/hooks/install";
import { planInstructions, writeInstructions } from "../host/instructions";
import { markFailed } from "./exit";
import { contextOf, type Flags, usageError } from "./flags";
import { Output } from "./output";

const say = (...lines: string[]): Promise<void> => new Output(process.stdout).lines(lines.map(escapeControls));

function warnOf({ notices }: Policy): Promise<void> {
  const output = new Output(process.stderr);
  return output.lines(noticeLines(notices, output.paint));
}

export async function init({ dryRun }: Flags): Promise<void> {
  const { file, text, summary } = await createPolicy(await placeOf(process.cwd()), { dryRun });
  await say(dryRun ? text.trimEnd() : `Wrote ${file}. ${summary}`);
}

function originOf(policy: Policy, option: Option): string {
  const { layer } = policy.setting(option);
  const line = layer && lineOfKey(layer, option.path);
  return layer ? layer.source + (line ? `:${line}` : "") : "default";
}

export async function printConfig(flags: Flags): Promise<void> {
  const { policy } = await contextOf(flags);
  if (flags.format === "json") {
    const output = new Output(process.stdout);
    const origins = Object.fromEntries(OPTIONS.map((option) => [option.path, originOf(policy, option)]));
    return output.write(
      `${output.json({ config: configOf(policy), origins, notices: policy.notices, policy: policy.source }, 2)}\n`,
    );
  }
  const entries = (section: string): string[] =>
    optionsIn(section).map(
      (option) =>
        `${`${keyOf(option)} = ${tomlValue(policy.setting(option).raw)}`.padEnd(40)} # ${originOf(policy, option)}`,
    );
  await say(...entries(""), ...[...SECTIONS.keys()].flatMap((section) => ["", `[${section}]`, ...entries(section)]));
  await warnOf(policy);
}

export async function instructions(flags: Flags, file: string | undefined): Promise<void> {
  const { check } = flags;
  if (check && file === undefined) throw new CheckError("--check needs the file to check.");
  const { policy } = await contextOf(flags);
  if (!policy.incomplete) await warnOf(policy);
  if (file === undefined) return say(instructionsFor(policy));
  const writes = !check && !flags.dryRun;
  const { before, after } = (writes ? writeInstructions : planInstructions)(policy, file);
  if (before === after) return say(`${file} is up to date.`);
  if (check) markFailed(flags);
  return say(
    writes
      ? `Wrote the instructions into ${file}.`
      : `${file} is out of date. Run \`commit-check instructions\` on it.`,
  );
}

export async function changeHooks({ dryRun }: Flags, action: string | undefined): Promise<void> {
  if (action !== "install" && action !== "uninstall") throw usageError("hooks takes install or uninstall.");
  if (dryRun) throw new CheckError(`hooks ${action} has no --dry-run; nothing was changed.`);
  const repo = new Repo(await placeOf(process.cwd()));
  const { summary, lines } = (action === "install" ? installHooks : uninstallHooks)(repo);
  await say(summary, ...(lines ? ["", lines] : []));
}
