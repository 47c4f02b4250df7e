// VS Code hides what a pre-push hook says, so the hook leaves a note, and the extension takes it.
import { rmSync } from "node:fs";
import path from "node:path";
import { readIfPresent, writeAtomically } from "./files";
import type { GitPaths } from "./git/place";
import { takeEarlierRefusal } from "./hooks/earlier-refusal";

export interface RefusedPush {
  readonly reason: string;
  readonly details: string;
  /** What would mend it on the current branch, if anything. `retarget` gives that branch an upstream of its own name. */
  readonly remedy?: "reword" | "rename" | "retarget";
  readonly branch?: string;
}

const FRESH_MS = 60_000;

const noteOf = ({ gitDir }: GitPaths): string => path.join(gitDir, "commit-check", "refused-push.json");

export function leaveRefusal(paths: GitPaths, refusal: RefusedPush): void {
  writeAtomically(noteOf(paths), JSON.stringify({ ...refusal, time: Date.now() }));
}

function takeRefusal(paths: GitPaths): RefusedPush | undefined {
  const text = readIfPresent(noteOf(paths));
  if (text === undefined) return undefined;
  rmSync(noteOf(paths), { force: true });
  const { time, ...refusal } = JSON.parse(text);
  return Date.now() - time < FRESH_MS ? refusal : undefined;
}

/** By the policy, or by the user's own hook, with what that said. */
export type Refusal = RefusedPush | { readonly said: string };

export function takeRefusalIn(paths: GitPaths): Refusal | undefined {
  const said = takeEarlierRefusal(paths);
  return takeRefusal(paths) ?? (said === undefined ? undefined : { said });
}
