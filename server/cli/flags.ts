import { parseArgs } from "node:util";
import { CheckError } from "../core/base/errors";
import type { Option } from "../core/config/option";
import { flagOf, OVERRIDABLE } from "../core/policy/overrides";
import { nearestName } from "../core/text/near";
import { quote } from "../core/text/wording";

/** Each asks for a check of one commit or text. */
export const CHECK_FLAGS = [
  ...["message", "branch", "authorName", "authorEmail", "tag", "files", "staged", "noForcePush"],
  ...["prTitle", "aiAttributionOnly"],
] as const;
const SWITCHES = [
  ...CHECK_FLAGS,
  ...["outgoing", "fix", "check", "dryRun", "compact", "noBanner", "version", "help"],
  ...["published", "firstChoice", "resetAuthor", "undo", "project", "reimport"],
] as const;
const VALUED = ["rev", "range", "config", "format", "messages", "since"] as const;

/** They say what to reword, and how. An undo takes none. */
export const PLAN_FLAGS = ["range", "messages", "firstChoice", "resetAuthor"] as const;

export type FlagName = (typeof SWITCHES)[number] | (typeof VALUED)[number];

export type Flags = { readonly [Name in (typeof SWITCHES)[number]]?: true } & {
  readonly [Name in (typeof VALUED)[number]]?: string;
} & {
  /** The flags for config keys. */
  readonly settings: ReadonlyMap<Option, string>;
};

const SHORT: Partial<Record<FlagName, string>> = {
  message: "m",
  branch: "b",
  authorName: "n",
  authorEmail: "e",
  tag: "t",
  files: "f",
  config: "c",
  dryRun: "d",
  version: "v",
  help: "h",
};

export const spellingOf = (name: FlagName): string =>
  `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const usageError = (problem: string, command = ""): CheckError =>
  new CheckError(`${problem} See commit-check ${command && `${command} `}--help.`);

/** By long spelling: one of our own flags, or a config key. */
const KNOWN = new Map<string, FlagName | Option>([
  ...[...SWITCHES, ...VALUED].map((name) => [spellingOf(name), name] as const),
  ["--ai-only", "aiAttributionOnly"],
  ...OVERRIDABLE.map((option) => [flagOf(option), option] as const),
]);

const takesValue = (flag: FlagName | Option): boolean => !SWITCHES.some((name) => name === flag);

function knownFlag(name: string, typed: string): FlagName | Option {
  const flag = KNOWN.get(`--${name}`);
  if (flag) return flag;
  const nearest = nearestName(typed, [...KNOWN.keys()]);
  throw usageError(
    `${quote(typed)} is not an option.${nearest.close && typed.length > 2 ? ` Did you mean ${nearest.name}?` : ""}`,
  );
}

/** `words` are a command and its arguments, or a file. */
export function parseFlags(args: readonly string[]): { flags: Flags; words: string[] } {
  const options = [...KNOWN].map(([spelling, flag]) => {
    const short = typeof flag === "string" && SHORT[flag];
    return [spelling.slice(2), { type: takesValue(flag) ? "string" : "boolean", ...(short && { short }) }] as const;
  });
  // Strict parsing would refuse `--message=FILE` and a negative length, which the reference takes.
  const { tokens } = parseArgs({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true });
  const given: Partial<Record<FlagName, string | true>> = {};
  const settings = new Map<Option, string>();
  const words: string[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const { rawName, value, inlineValue } = token;
    const flag = knownFlag(token.name, rawName);
    if (takesValue(flag) && (value === undefined || (!inlineValue && value.startsWith("--"))))
      throw usageError(`${rawName} needs a value.`);
    if (typeof flag !== "string") settings.set(flag, value ?? "");
    else if (takesValue(flag)) given[flag] = value;
    else if (value !== undefined && flag !== "message") throw usageError(`${rawName} takes no value.`);
    else {
      given[flag] = true;
      if (value !== undefined) words.push(value);
    }
  }
  const formats = words[0] === "report" ? ["text", "json", "html"] : ["text", "json"];
  if (![undefined, ...formats].some((format) => format === given.format))
    throw usageError(`--format must be ${formats.join(" or ")}.`);
  return { flags: { ...given, settings } as Flags, words };
}
