// A branch's copy on a remote: which it is, and where it stands.

import { CheckError } from "../../core/base/errors";
import type { Notice } from "../../core/config/settings";
import type { Route } from "../../core/git/commands";
import { quote } from "../../core/text/wording";
import { remotesWith } from "../../host/git/branches";
import { type Dropped, droppedByPush } from "../../host/git/dropped";
import type { Head } from "../../host/git/head";
import { upstreamOf } from "../../host/git/place";
import { fetchObjects, hasPassword, pushRemoteOf, remoteNames, remoteTip } from "../../host/git/remote";
import { type Context, repoOf } from "../context";
import { findLongLived } from "../long-lived";
import { rewordNotice } from "./survey";

/** The branch's copy on a remote. */
export interface Copy {
  readonly route: Route;
  /** Undefined if the remote has no such branch. */
  readonly tip?: string;
  readonly notices: readonly Notice[];
}

export const nameOf = ({ remote, name }: Route): string => quote(hasPassword(remote) ? name : `${remote}/${name}`);

/** As of the last fetch. A branch that was cut from `origin/main` tracks that, but is no copy of it. */
export async function knownCopy(context: Context, { ref }: Head): Promise<Copy | undefined> {
  const repo = repoOf(context);
  if (ref === "HEAD" || !remoteNames(repo).length) return undefined;
  const branch = ref.slice("refs/heads/".length);
  // In a fork, a branch tracks the project's remote, and is pushed to another.
  const [holders, usual] = [await remotesWith(repo, branch), pushRemoteOf(repo, ref)];
  const remote = [usual, "origin", ...holders].find((name) => holders.includes(name)) ?? usual;
  const upstream = upstreamOf(repo.settings, branch);
  const tipOf = (name: string): Promise<string | undefined> => repo.resolve(`refs/remotes/${remote}/${name}`);
  const tip = await tipOf(branch);
  const isUpstream = !tip && upstream?.remote === remote && !(await findLongLived(context)).has(upstream.name);
  const name = isUpstream ? upstream.name : branch;
  return { route: { branch, remote, name }, tip: isUpstream ? await tipOf(name) : tip, notices: [] };
}

export async function presentCopy(context: Context, known: Copy): Promise<Copy> {
  const repo = repoOf(context);
  const { remote, name } = known.route;
  const answer = await remoteTip(repo, remote, `refs/heads/${name}`);
  if ("noAnswer" in answer)
    return { ...known, notices: [rewordNotice(`${answer.noAnswer}, so the last fetch stands in for its tip.`)] };
  const { sha } = answer;
  const failure = sha && !(await repo.resolve(sha)) && (await fetchObjects(repo, remote, `refs/heads/${name}`, sha));
  if (failure) throw new CheckError(`${nameOf(known.route)} has commits that could not be fetched: ${failure}`);
  return { ...known, tip: sha };
}

/** What a push of the branch would drop from its copy. */
export async function droppedFrom(context: Context, head: Head, { tip }: Copy): Promise<Dropped> {
  const repo = repoOf(context);
  return tip && !(await repo.isAncestor(tip, head.sha))
    ? droppedByPush(repo, head.ref, head.sha, tip)
    : { reworded: 0, lost: 0 };
}
