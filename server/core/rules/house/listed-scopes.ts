// The scopes that a team lists, by name or by its folders.
import { BadValue, list, type Option, parseList } from "../../config/option";
import { isTable } from "../../config/toml";
import type { MessageFacts, Surroundings } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import { FolderGlob } from "../../pattern/folder-glob";
import type { Evidence } from "../../suggest/evidence";
import type { Change, Work } from "../../suggest/work";
import { byFrequency, distinct } from "../../text/lists";
import { quote } from "../../text/wording";
import { forTypes } from "./common";

export const scopeList: Option<ReadonlyMap<string, string>> = {
  path: "house.scopes",
  kind: "table",
  fallback: [],
  doc: "The allowed scopes: a list, or a table from each to its description.",
  parse(raw) {
    const entries = isTable(raw) ? Object.entries(raw) : parseList(raw).map((name) => [name, ""] as const);
    const bad = entries.findIndex(
      ([name, description]) => typeof description !== "string" || !/^[^\s:,()[\]]+$/.test(name),
    );
    if (bad < 0) return new Map(entries as [string, string][]);
    const [name = "", description] = entries[bad] ?? [];
    throw new BadValue(
      typeof description === "string"
        ? `must list scopes without blanks, colons, commas or brackets, and ${quote(name)} is none`
        : `must give a text to describe ${quote(name)}; ${isTable(description) ? "put a name that has a dot in quotes" : "if it is a key of [house], put it above this table"}`,
      isTable(raw) ? undefined : bad,
    );
  },
};

export const scopesFrom: Option<readonly FolderGlob[]> = {
  ...list("house.scopes_from", "Globs of folders, such as `packages/*`. Their names are allowed scopes."),
  parse: (raw) =>
    parseList(raw).map((glob, index) => {
      if (/^[/~]|\\|(?:^|\/)\.\.(?:\/|$)|^[./]*$/.test(glob))
        throw new BadValue(
          `must list folders below the repository's root, with \`/\` between their names, and ${quote(glob)} is none`,
          index,
        );
      return new FolderGlob(glob);
    }),
};

export const requireScope = forTypes("house.require_scope", false, "Require a scope: always, or for these types.");

export const listsScopes = (policy: Policy): boolean => policy.get(scopeList).size + policy.get(scopesFrom).length > 0;

const nameOf = (folder: string): string => folder.slice(folder.lastIndexOf("/") + 1);

export function isListed(scope: string, policy: Policy, { folders = [], paths = [] }: Surroundings = {}): boolean {
  const isNamed = (folder: string): boolean => folder.endsWith(scope) && nameOf(folder) === scope;
  return (
    policy.get(scopeList).has(scope) ||
    folders.some(isNamed) ||
    (paths.length > 0 && policy.get(scopesFrom).some((glob) => glob.findAbove(paths).some(isNamed)))
  );
}

/** Each with its description. */
export function listedScopes(policy: Policy, { folders = [] }: Surroundings = {}): Map<string, string> {
  const listed = new Map(policy.get(scopeList));
  for (const folder of folders) if (!listed.has(nameOf(folder))) listed.set(nameOf(folder), folder);
  return listed;
}

/** Those of `scopes` that name a place of the changed paths, the one with most of them first. */
export function scopesOfPaths(scopes: Iterable<string>, evidence: Evidence | undefined): string[] {
  const known = new Map([...scopes].map((scope) => [scope.toLowerCase(), scope]));
  const placesIn = ({ path }: Change): string[] => {
    const names = path
      .toLowerCase()
      .replace(/(?<=[^/])\.\w+$/, "")
      .split("/");
    // The deepest and longest come first: `net/http` before `net`.
    const runs = [...names.keys()]
      .reverse()
      .flatMap((end) => [2, 1, 0].map((more) => names.slice(Math.max(0, end - more), end + 1).join("/")));
    return distinct(runs.flatMap((run) => known.get(run) ?? []));
  };
  return byFrequency((evidence?.changes ?? []).slice(0, 200).flatMap(placesIn)).map(([scope]) => scope);
}

/** The scopes that there is a reason to offer, likeliest first. */
export function likelyScopes(
  known: Partial<Work>,
  policy: Policy,
  { around, evidence }: Pick<MessageFacts, "around" | "evidence">,
): string[] {
  const ranked = evidence?.rankScopes(known) ?? [];
  if (!listsScopes(policy)) return ranked;
  const listed = listedScopes(policy, around);
  const words = new Set(known.description?.toLowerCase().split(/[^\w./-]+/));
  const said = [...listed.keys()].filter((scope) => words.has(scope.toLowerCase()));
  return distinct([...scopesOfPaths(listed.keys(), evidence), ...said, ...ranked.filter((scope) => listed.has(scope))]);
}
