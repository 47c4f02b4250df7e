// A config as it stands in an editor: what is wrong with it, and what it would reject.

import { asCheckError, ConfigError } from "../core/base/errors";
import { TEXT_LIMIT, withinLimit } from "../core/base/limits";
import { inheritFrom, since } from "../core/config/general";
import type { Layer } from "../core/config/settings";
import { type KeyLocation, locateKeys, parseLayer } from "../core/config/toml";
import type { Listing } from "../core/engine/commit";
import type { Problem } from "../core/policy/problems";
import { mergeLayers } from "../core/policy/resolve";
import type { Span } from "../core/text/spans";
import { Reads } from "../host/cache";
import { markOfHead } from "../host/git/evidence";
import { HISTORY_LENGTH, recent } from "../host/git/log";
import { placeOf, type Start } from "../host/git/place";
import { gatherLayers } from "../host/policy/load";
import { timeLimit } from "../host/time-limit";
import { listFindings } from "./commits";
import { openContext } from "./context";
import { type Cost, costsOf } from "./costs";
import { sinceProblems } from "./since";

export interface LocatedProblem extends Pick<Problem, "severity" | "message" | "rename" | "moveTo"> {
  readonly span: Span;
  /** The key's place, for a quick fix. */
  readonly place?: KeyLocation;
}

export interface ConfigFile extends Start {
  readonly file: string;
}

/** A byte-order mark becomes a blank, which keeps every offset. */
export const withoutMark = (text: string): string => text.replace(/^\ufeff/, " ");

const layerOf = (text: string, { file }: ConfigFile): Layer =>
  parseLayer(withoutMark(withinLimit(text, TEXT_LIMIT, "The config")), file);

function lineSpan(text: string, line = 1): Span {
  const lines = text.split("\n", line);
  const last = lines.pop() ?? "";
  const start = lines.reduce((sum, row) => sum + row.length + 1, 0);
  return { start, end: start + last.trimEnd().length };
}

/** The parent's faults, which have no other place in this file than `inherit_from`. */
async function parentProblems(layer: Layer, config: ConfigFile): Promise<Pick<Problem, "severity" | "message">[]> {
  try {
    const { layers, notices } = await gatherLayers(
      // The editor polls this, and git's own failures are not shown here.
      await placeOf({ ...config, isPoll: true }),
      { unsaved: layer, neverWait: true },
      new Reads(new AbortController().signal),
    );
    const inherited = mergeLayers(layers, timeLimit).problems.filter((problem) => problem.layer !== layer);
    return [
      ...notices
        .filter(({ setting }) => setting !== "git")
        .map(({ message }) => ({ severity: "notice", message }) as const),
      ...inherited.map(({ severity, message }) => ({ severity, message: `In the parent config: ${message}` })),
    ];
  } catch (error) {
    return [{ severity: "error", message: asCheckError(error).message }];
  }
}

export async function configProblems(text: string, config: ConfigFile): Promise<LocatedProblem[]> {
  let layer: Layer;
  try {
    layer = layerOf(text, config);
  } catch (error) {
    const [message, line] =
      error instanceof ConfigError ? [error.problem, error.location.line] : [asCheckError(error).message, 1];
    return [
      { severity: "error", message: message.charAt(0).toUpperCase() + message.slice(1), span: lineSpan(text, line) },
    ];
  }
  const places = locateKeys(withoutMark(text));
  const { settings, problems } = mergeLayers([layer], timeLimit);
  const own = [...problems, ...(await sinceProblems(settings.get(since), config))].map((problem): LocatedProblem => {
    const place = places.get(problem.path);
    const span = typeof problem.at === "number" ? (place?.entries[problem.at] ?? place?.value) : place?.[problem.at];
    return { ...problem, place, span: span ?? lineSpan(text) };
  });
  const span = places.get(inheritFrom.path)?.value;
  return span ? [...(await parentProblems(layer, config)).map((problem) => ({ ...problem, span })), ...own] : own;
}

/** The same value for as long as the recent commits are the same. */
export const historyMark = (start: Start): Promise<unknown> =>
  placeOf({ ...start, isPoll: true }).then(markOfHead, () => undefined);

export interface Trial extends Listing {
  readonly costs: readonly Cost[];
}

/** The recent commits that the text would reject; at most `most` are listed. */
export async function tryConfig(text: string, config: ConfigFile, most = HISTORY_LENGTH): Promise<Trial> {
  const unsaved = layerOf(text, config);
  const context = await openContext({ ...config, unsaved, neverWait: true });
  const { summary, listed } = await listFindings(context, recent, HISTORY_LENGTH, 0);
  const costs = costsOf(unsaved, context.policy, listed);
  return { summary, listed: listed.slice(0, most), truncated: listed.length > most, costs };
}
