// The commands that change branches. Only a user's own click reaches them; no check does.
import type { Environment } from "../../core/base/environment";
import type { Route } from "../../core/git/commands";
import type { Repo } from "./repo";
import { AS_USER, GitFailure } from "./run";

export async function moveBranch(repo: Repo, from: string, to: string): Promise<void> {
  const move = (a: string, b: string): Promise<string> => repo.run(["branch", "--move", "--", a, b], AS_USER);
  if (from.toLowerCase() !== to.toLowerCase()) return void (await move(from, to));
  // Where file names ignore case, git takes `feature/x` for the `Feature/x` that exists.
  const between = `renaming-${Date.now()}`;
  await move(from, between);
  try {
    await move(between, to);
  } catch (error) {
    await move(between, from);
    throw error;
  }
}

export async function switchToNew(repo: Repo, name: string): Promise<void> {
  await repo.run(["switch", `--create=${name}`], AS_USER);
}

/** Makes a plain push go to the branch's own name, which need not exist on the remote yet. */
export async function trackOwnName(repo: Repo, name: string): Promise<void> {
  await repo.run(["config", "--replace-all", `branch.${name}.merge`, `refs/heads/${name}`], AS_USER);
}

export interface PushFailure {
  /** `unsent`: git reached the remote and then sent nothing, as when a hook refuses. */
  readonly cause: "lease" | "remote" | "unsent" | "other";
  /** All that the hooks, the remote and git printed. */
  readonly said: string;
}

/** Git translates neither of these marks. */
function causeOf({ code, stderr }: GitFailure): PushFailure["cause"] {
  if (/^ ! \[rejected\].*\(stale info\)/m.test(stderr)) return "lease";
  if (/^ ! \[remote rejected\]/m.test(stderr)) return "remote";
  return code === 1 && !/^ ! \[/m.test(stderr) ? "unsent" : "other";
}

/** Replaces the remote's branch only if it is still at `tip`. */
export async function pushWithLease(
  repo: Repo,
  { branch, remote, name }: Route,
  tip: string,
  env?: Environment,
): Promise<PushFailure | undefined> {
  const target = `refs/heads/${name}`;
  const push = ["push", `--force-with-lease=${target}:${tip}`, "--", remote, `refs/heads/${branch}:${target}`];
  // Nobody watches the terminal that an editor was started from. With the second, our hook leaves its reason for the editor.
  const options = { ...AS_USER, env: { ...env, GIT_TERMINAL_PROMPT: "0", VSCODE_GIT_COMMAND: "push" } };
  // A hook may give its reason on either stream.
  const printed: Buffer[] = [];
  try {
    for await (const chunk of repo.stream(push, options)) printed.push(chunk);
    return undefined;
  } catch (error) {
    if (error instanceof GitFailure)
      return { cause: causeOf(error), said: `${Buffer.concat(printed)}${error.stderr}`.trim() };
    throw error;
  }
}

/** The remotes that have a branch of this name, as of the last fetch. */
export const remotesWith = async (repo: Repo, name: string): Promise<string[]> =>
  (await repo.lines(["for-each-ref", "--format=%(refname:strip=2)", "refs/remotes"])).flatMap((ref) =>
    ref.slice(ref.indexOf("/") + 1) === name ? ref.slice(0, ref.indexOf("/")) : [],
  );
