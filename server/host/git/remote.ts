// The only git commands with which a check uses the network.

import path from "node:path";
import { asCheckError } from "../../core/base/errors";
import { distinct } from "../../core/text/lists";
import { quote } from "../../core/text/wording";
import { readIfPresent } from "../files";
import type { Repo } from "./repo";

const FETCH_SECONDS = 30;
/** No ref, FETCH_HEAD or submodule changes. */
const OBJECTS_ONLY = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc", "--refmap="];

/** Anything else could be a refspec that writes a local ref. */
const isPlainRef = (ref: string): boolean => /^refs\/[^:*^\0]+$/.test(ref);

const WANTS_LOGIN = /could not read (?:Username|Password)|Authentication failed|Permission denied|error: 40[13]/i;

/** Why a remote gave no answer, as the start of a sentence. */
export interface NoAnswer {
  readonly noAnswer: string;
}

/** The remote's refs that match, by name. */
async function listRemote(
  repo: Repo,
  remote: string,
  patterns: readonly string[],
  options: readonly string[] = [],
): Promise<Map<string, string> | NoAnswer> {
  try {
    const lines = await repo.lines(["ls-remote", ...options, "--end-of-options", remote, ...patterns]);
    // A symbolic ref's target comes before its id, and must win.
    return new Map(lines.reverse().map((line) => line.split("\t").reverse() as [string, string]));
  } catch (error) {
    const cause = WANTS_LOGIN.test(asCheckError(error).message) ? "wanted a login" : "could not be reached";
    // A remote may be a URL with a password in it.
    const name = quote(remote.replace(/\/\/[^/]*@/, "//"));
    return { noAnswer: `The remote ${name} ${cause}` };
  }
}

/** The sha is undefined if the remote has no such ref. */
export async function remoteTip(repo: Repo, remote: string, ref: string): Promise<{ sha?: string } | NoAnswer> {
  const refs = await listRemote(repo, remote, [ref]);
  return "noAnswer" in refs ? refs : { sha: refs.get(ref) };
}

/** Whether the branch is the remote's default one. */
export async function isRemoteDefault(repo: Repo, remote: string, name: string): Promise<boolean | NoAnswer> {
  const refs = await listRemote(repo, remote, ["HEAD"], ["--symref"]);
  return "noAnswer" in refs ? refs : refs.get("HEAD") === `ref: refs/heads/${name}`;
}

/** Where forges keep the commits of pull requests. */
export const REQUEST_REFS = ["refs/pull/*/head", "refs/merge-requests/*/head", "refs/pull-requests/*/from"];

/** The remote's branches, tags and `more`. If its default branch has moved on, that is fetched, as most history hangs on it. */
export async function remoteTips(repo: Repo, remote: string, more: string[] = []): Promise<string[] | NoAnswer> {
  const refs = await listRemote(repo, remote, ["HEAD", "refs/heads/*", "refs/tags/*", ...more]);
  if ("noAnswer" in refs) return refs;
  const head = refs.get("HEAD");
  if (head && !(await repo.resolve(head))) await fetchObjects(repo, remote, "HEAD", head);
  return distinct(refs.values());
}

export const remoteNames = ({ settings }: Repo): string[] =>
  [...settings.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);

export function mainRemote(repo: Repo): string {
  const names = remoteNames(repo);
  return names.includes("origin") ? "origin" : (names[0] ?? "origin");
}

/** The remotes of which every branch is tracked here. A bare clone, or a clone of one branch, has none. */
export async function trackedRemotes(repo: Repo): Promise<string[]> {
  const names = remoteNames(repo);
  // The settings hold only the last of several refspecs.
  const refspecs = (names.length && (await repo.ask(["config", "--get-regexp", "^remote\\..*\\.fetch$"]))) || "";
  const tracked: string[] = [];
  for (const name of names.filter((each) => refspecs.includes(`refs/heads/*:refs/remotes/${each}/`)))
    if (await repo.run(["for-each-ref", "--count=1", `refs/remotes/${name}`])) tracked.push(name);
  return tracked;
}

/** Says why, if the fetch failed. */
export function fetchObjects(repo: Repo, remote: string, ref: string, sha: string): Promise<string | undefined> {
  const fetch = ["fetch", "--quiet", ...OBJECTS_ONLY, "--end-of-options", remote, isPlainRef(ref) ? ref : sha];
  return repo.attempt(fetch, { seconds: FETCH_SECONDS });
}

/** The remote that a push of `localRef` would go to. */
export function pushRemoteOf(repo: Repo, localRef: string): string {
  const { settings } = repo;
  const branch = localRef.replace(/^refs\/heads\//, "");
  const configured =
    settings.get(`branch.${branch}.pushremote`) ??
    settings.get("remote.pushdefault") ??
    settings.get(`branch.${branch}.remote`);
  return configured ?? mainRemote(repo);
}

/** The tips that were fetched past the tracking refs, as a pull request is: into FETCH_HEAD, a ref or the branch. */
export async function fetchedTips(repo: Repo, ref: string): Promise<string[]> {
  const fetchHead = readIfPresent(path.join(repo.paths.gitDir, "FETCH_HEAD")) ?? "";
  const [requests, moves] = await Promise.all([
    repo.lines(["for-each-ref", "--format=%(objectname)", ...REQUEST_REFS]),
    repo.lines(["log", "--walk-reflogs", "--no-show-signature", "--ignore-missing", "--format=%H %gs", ref, "--"]),
  ]);
  // A fetch from `.` only moves a local branch.
  const fetches = [
    ...fetchHead.split("\n").filter((line) => !/(?: of |\t)\.$/.test(line)),
    ...moves.filter((line) => /^\w+ fetch\b(?!.* \. )/.test(line)),
  ];
  return [...requests, ...fetches.flatMap((line) => /^[\da-f]{40,}/.exec(line) ?? [])];
}

/** A remote may be given as a URL, which must then not be printed. */
export const hasPassword = (remote: string): boolean => /^https?:\/\/[^/]*@/i.test(remote);
