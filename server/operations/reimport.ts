// An imported policy beside the commitlint config that it came from: how they differ now, and importing again.
import path from "node:path";
import { asCheckError, CheckError } from "../core/base/errors";
import { type Comparison, compare } from "../core/commitlint/changes";
import { merged } from "../core/commitlint/merge";
import { type Import, importPolicy } from "../core/commitlint/policy";
import { isImported, isPatternImport } from "../core/commitlint/record";
import type { Layer, Notice } from "../core/config/settings";
import { locateKeys, parseLayer } from "../core/config/toml";
import { mergeLayers } from "../core/policy/resolve";
import { distinct } from "../core/text/lists";
import { firstLine } from "../core/text/spans";
import { cached } from "../host/cache";
import { findCommitlint } from "../host/commitlint/find";
import { readCommitlint } from "../host/commitlint/read";
import { readIfPresent, writeAtomically } from "../host/files";
import { placeOf } from "../host/git/place";
import { timeLimit } from "../host/time-limit";
import { type ConfigFile, type LocatedProblem, withoutMark } from "./config";
import { openContext, type Where } from "./context";

const MAX_CLAUSES = 6;

interface Source extends Import {
  /** The name of commitlint's file. */
  readonly name: string;
}

/** Gives the error in place of throwing it. */
const attempt = <T>(work: () => T | Promise<T>): Promise<T | CheckError> =>
  Promise.resolve().then(work).catch(asCheckError);

/** A failure is kept too, so that no keystroke reads commitlint's files again. */
async function sourceOf(config: ConfigFile): Promise<Source | CheckError | undefined> {
  const { directory, root } = await placeOf({ ...config, isPoll: true });
  const folder = path.dirname(config.file);
  const folders = distinct([path.basename(folder) === ".github" ? path.dirname(folder) : folder, root || directory]);
  return cached(`commitlint\0${folders.join("\0")}`, config.signal, (reads) =>
    attempt(async () => {
      const file = findCommitlint(folders, reads);
      if (!file) return undefined;
      const imported = importPolicy(await readCommitlint(file, root || directory, reads));
      if (!imported.proposals.length) throw new CheckError(`No rule in ${path.basename(file)} can be read.`);
      return { ...imported, name: path.basename(file) };
    }),
  );
}

const layerOf = (text: string, { file }: ConfigFile): Layer => parseLayer(text.replace(/^\ufeff/, ""), file);

/** The same value for as long as commitlint's config is the same. */
export const importMark = async (text: string, config: ConfigFile): Promise<unknown> =>
  isImported(text) ? sourceOf(config) : undefined;

function driftMessage(text: string, { name }: Source, { clauses }: Comparison): string {
  const offer = "`commit-check init --reimport` imports it again, and keeps your edits";
  if (isPatternImport(text)) return `The commitlint config in ${name} can now be said in plain keys. ${offer}.`;
  const more = clauses.length > MAX_CLAUSES ? [`and ${clauses.length - MAX_CLAUSES} more`] : [];
  return `The commitlint config in ${name} differs from what was imported. ${offer}: ${[...clauses.slice(0, MAX_CLAUSES), ...more].join("; ")}.`;
}

/** One notice, if the text was imported and commitlint's config now says something else. */
export async function importDrift(text: string, config: ConfigFile): Promise<LocatedProblem[]> {
  const source = isImported(text) && (await sourceOf(config));
  const layer = source && (await attempt(() => layerOf(text, config)));
  // A text that does not parse has its own error.
  if (!source || !layer || layer instanceof CheckError) return [];
  const notice = (message: string, key = ""): LocatedProblem[] => {
    const span = locateKeys(withoutMark(text)).get(key)?.key ?? { start: 0, end: firstLine(text).trimEnd().length };
    return [{ severity: "notice", message, span }];
  };
  const failed = ({ message }: CheckError): LocatedProblem[] =>
    notice(`The policy could not be compared with commitlint's config. ${message}`);
  if (source instanceof CheckError) return failed(source);
  const comparison = await attempt(() => compare(layer, source));
  if (comparison instanceof CheckError) return failed(comparison);
  return comparison.clauses.length
    ? notice(driftMessage(text, source, comparison), comparison.changes[0]?.option.path)
    : [];
}

export async function importNotices(file: string, where: Where): Promise<Notice[]> {
  const problems = await importDrift(readIfPresent(file) ?? "", { ...where, file });
  return problems.map(({ message }) => ({ setting: "commitlint", message }));
}

interface Reimport {
  readonly text: string;
  readonly summary: string;
}

async function reimport(text: string, config: ConfigFile): Promise<Reimport> {
  const { file } = config;
  if (!isImported(text))
    throw new CheckError(
      `${file} has no record of an import, and was left as it is. \`commit-check init --dry-run --config new.toml\` prints a new policy.`,
    );
  const source = await sourceOf(config);
  if (!source) throw new CheckError(`There is no commitlint config to import, so ${file} was left as it is.`);
  if (source instanceof CheckError) throw source;
  const { changes, clauses } = compare(layerOf(text, config), source);
  if (!clauses.length) return { text, summary: `${file} is up to date with ${source.name}.` };
  const result = await attempt(() => {
    const made = merged(text, changes, source);
    const error = mergeLayers([layerOf(made, config)], timeLimit).problems.find(({ severity }) => severity === "error");
    return error ? new CheckError(error.message) : made;
  });
  if (result instanceof CheckError)
    throw new CheckError(`The new import does not go with ${file}, which was left as it is. ${result.message}`);
  return { text: result, summary: `Imported ${source.name} into ${file} again: ${clauses.join("; ")}.` };
}

/** Undefined if that cannot be done; the command line says why. */
export async function reimportedText(text: string, config: ConfigFile): Promise<string | undefined> {
  const result = await attempt(() => reimport(text, config));
  return result instanceof CheckError ? undefined : result.text;
}

export async function reimportPolicy(where: Where, { dryRun = false } = {}): Promise<Reimport> {
  const { file } = (await openContext(where)).policy.source;
  const text = readIfPresent(file);
  if (text === undefined) throw new CheckError("There is no policy to import into. `commit-check init` writes one.");
  const result = await reimport(text, { ...where, file });
  if (!dryRun && result.text !== text) writeAtomically(file, result.text);
  return result;
}
