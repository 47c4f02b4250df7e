// `house.since`: the history that no range, hook or request judges.

import path from "node:path";
import { ConfigError } from "../core/base/errors";
import { since, sinceMoves } from "../core/config/general";
import type { Layer, Notice, Setting } from "../core/config/settings";
import { lineOfKey } from "../core/config/toml";
import type { Problem } from "../core/policy/problems";
import { quote } from "../core/text/wording";
import { untilHeadMoves } from "../host/git/evidence";
import { asLines, type Selection } from "../host/git/log";
import { placeOf, type Start } from "../host/git/place";
import type { Repo } from "../host/git/repo";
import { type Context, repoOf } from "./context";

type Objection = Pick<Problem, "severity" | "message">;

/** The commit's id, or why the name will not do. */
async function resolveSince(repo: Repo, name: string): Promise<string | Objection> {
  const tagRef = `refs/tags/${name.replace(/^refs\/tags\//, "")}`;
  const [tag, found] = await Promise.all([repo.resolve(tagRef), repo.resolve(name)]);
  if (tag) return tag;
  if (found?.startsWith(name.toLowerCase())) return found;
  if (found) return { severity: "error", message: `\`${since.path}\` ${sinceMoves(name)}.` };
  return {
    severity: "notice",
    message: `\`${since.path}\` names ${quote(name)}, which this clone lacks, so older commits are judged too.`,
  };
}

/** What only git can tell of the key. An editor asks at every keystroke, so the answer is kept. */
export async function sinceProblems(setting: Setting | undefined, start: Start): Promise<Problem[]> {
  const { value: name, layer } = setting ?? {};
  if (!layer || !name || typeof name !== "string") return [];
  // A folder that git refuses is not this key's fault.
  const place = await placeOf({ ...start, isPoll: true }).catch(() => undefined);
  if (!place) return [];
  const found = await untilHeadMoves(`since\0${name}`, place, undefined, "", (repo, reads) => {
    for (const file of [`refs/tags/${name}`, `refs/heads/${name}`, "FETCH_HEAD"])
      reads.watch(path.join(repo.paths.commonDir, file));
    return resolveSince(repo, name);
  });
  return typeof found === "string" ? [] : [{ ...found, layer, path: since.path, at: "value" }];
}

export async function withoutOldHistory(
  context: Context,
  selection: Selection,
): Promise<{ selection: Selection; notices: Notice[] }> {
  const name = context.policy.get(since);
  if (!name || selection.input === "") return { selection, notices: [] };
  const repo = repoOf(context);
  const sha = await resolveSince(repo, name);
  if (typeof sha !== "string") {
    const { severity, message } = sha;
    if (severity === "notice") return { selection, notices: [{ setting: since.path, message }] };
    const layer = context.policy.settings.get(since)?.layer as Layer;
    throw new ConfigError(message, { file: layer.source, line: lineOfKey(layer, since.path) });
  }
  const { args, input } = selection;
  // A list of commits would turn into their whole history, if anything were taken away from it.
  if (args.includes("--no-walk=unsorted")) {
    const newer = new Set(await repo.lines(["rev-list", "--stdin", `^${sha}`], { input }));
    return {
      selection: { ...selection, input: asLines(input?.split("\n").filter((each) => newer.has(each)) ?? []) },
      notices: [],
    };
  }
  return {
    selection: {
      ...selection,
      args: input === undefined ? ["--stdin", ...args] : args,
      input: `${input ?? ""}^${sha}\n`,
    },
    notices: [],
  };
}
