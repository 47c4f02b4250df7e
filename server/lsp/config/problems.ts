// What is wrong with a config as it stands in the editor, and where.
import { inheritFrom } from "../../core/config/general";
import type { Layer } from "../../core/config/policy";
import type { Problem } from "../../core/config/problems";
import { mergeLayers } from "../../core/config/resolve";
import { type KeyPlace, locateKeys, parseLayer } from "../../core/config/toml";
import { CheckError, ConfigError } from "../../core/errors";
import { TEXT_LIMIT, withinLimit } from "../../core/limits";
import type { Span } from "../../core/text";
import { Reads } from "../../host/cache";
import { placeOf } from "../../host/git/place";
import { guard } from "../../host/guard";
import { gatherLayers } from "../../host/policy/load";

export interface Placed extends Pick<Problem, "severity" | "message" | "rename" | "moveTo"> {
  readonly span: Span;
  /** The key's place, for a quick fix. */
  readonly place?: KeyPlace;
}

export interface ConfigFile {
  readonly file: string;
  readonly directory: string;
}

/** A byte-order mark becomes a blank, which keeps every offset. */
export const withoutMark = (text: string): string => text.replace(/^\ufeff/, " ");

export const layerOf = (text: string, { file }: ConfigFile): Layer =>
  parseLayer(withoutMark(withinLimit(text, TEXT_LIMIT, "The config")), file);

function lineSpan(text: string, line = 1): Span {
  const lines = text.split("\n", line);
  const last = lines.pop() ?? "";
  const start = lines.reduce((sum, row) => sum + row.length + 1, 0);
  return { start, end: start + last.trimEnd().length };
}

/** The parent's faults, which have no other place in this file than `inherit_from`. */
async function parentProblems(
  layer: Layer,
  { directory }: ConfigFile,
): Promise<Pick<Problem, "severity" | "message">[]> {
  try {
    const { layers, notices } = await gatherLayers(
      await placeOf(directory),
      { unsaved: layer, neverWait: true },
      new Reads(new AbortController().signal),
    );
    const inherited = mergeLayers(layers, guard).problems.filter((problem) => problem.layer !== layer);
    return [
      ...notices
        .filter(({ setting }) => setting !== "git")
        .map(({ message }) => ({ severity: "notice", message }) as const),
      ...inherited.map(({ severity, message }) => ({ severity, message: `In the parent config: ${message}` })),
    ];
  } catch (error) {
    if (error instanceof CheckError) return [{ severity: "error", message: error.message }];
    throw error;
  }
}

export async function configProblems(text: string, config: ConfigFile): Promise<Placed[]> {
  let layer: Layer;
  try {
    layer = layerOf(text, config);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    const { message, line } =
      error instanceof ConfigError
        ? { message: error.problem, line: error.place.line }
        : { message: error.message, line: 1 };
    return [
      { severity: "error", message: message.charAt(0).toUpperCase() + message.slice(1), span: lineSpan(text, line) },
    ];
  }
  const places = locateKeys(withoutMark(text));
  const own = mergeLayers([layer], guard).problems.map((problem): Placed => {
    const place = places.get(problem.path);
    const span = typeof problem.at === "number" ? (place?.entries[problem.at] ?? place?.value) : place?.[problem.at];
    return { ...problem, place, span: span ?? lineSpan(text) };
  });
  const span = places.get(inheritFrom.path)?.value;
  return span ? [...(await parentProblems(layer, config)).map((problem) => ({ ...problem, span })), ...own] : own;
}
