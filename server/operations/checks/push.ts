import { CheckError } from "../../core/base/errors";
import type { Notice } from "../../core/config/settings";
import { type Advice, deletesBranch } from "../../core/engine/advice";
import type { RefUpdate } from "../../core/engine/facts";
import { runRule, skipped } from "../../core/engine/finding";
import type { Report } from "../../core/engine/verdict";
import { gitCommands } from "../../core/git/commands";
import { type PushLine, unlessZero } from "../../core/git/push-lines";
import { noForcePush } from "../../core/rules/repository/force-push";
import { quote } from "../../core/text/wording";
import { droppedByPush, isRewordedThere, neverHeld } from "../../host/git/dropped";
import { fetchObjects, hasPassword, type NoAnswer, pushRemoteOf, remoteTip } from "../../host/git/remote";
import type { Repo } from "../../host/git/repo";
import { type Context, repoOf } from "../context";
import { upstreamAdvice } from "./branch";

export interface Push {
  readonly lines: readonly PushLine[];
  readonly remote?: string;
  readonly notices?: readonly Notice[];
  /** The push is under way, and a failure refuses it. */
  readonly isInHook?: boolean;
}

const HEADS = "refs/heads/";

async function remoteCommit(
  repo: Repo,
  { localRef, remoteRef }: PushLine,
  sha: string,
  remote = pushRemoteOf(repo, localRef),
): Promise<string> {
  const known = await repo.resolve(sha);
  if (known) return known;
  const failure = await fetchObjects(repo, remote, remoteRef, sha);
  const fetched = await repo.resolve(sha);
  if (fetched) return fetched;
  throw new CheckError(
    `The remote's commit ${sha} is not here, so the push cannot be judged. Run \`${gitCommands.fetch()}\` and try again.${failure ? ` (${failure})` : ""}`,
  );
}

async function pastOf(
  repo: Repo,
  ref: string,
  ours: string,
  theirs: string,
  from: RefUpdate["from"],
): Promise<RefUpdate["past"]> {
  if (!ref.startsWith(HEADS)) return undefined;
  if (!(await neverHeld(repo, ref, [theirs, `^${ours}`])).length) return "rewritten";
  if ((await droppedByPush(repo, ref, ours, theirs)).reworded) return "reworded";
  return from && (await isRewordedThere(repo, from, ours, theirs)) ? "replaced" : undefined;
}

async function updateOf(context: Context, line: PushLine, { remote, isInHook }: Push): Promise<RefUpdate> {
  const { localRef, localSha, remoteRef, remoteSha } = line;
  const refs = { localRef, remoteRef };
  if (!localSha || !remoteSha) return { ...refs, motion: "forward" };
  const repo = repoOf(context);
  const ours = await repo.require(localSha);
  const theirs = await remoteCommit(repo, line, remoteSha, remote);
  if (await repo.contains(ours, theirs)) return { ...refs, motion: "forward" };
  const checkedOut = HEADS + (await repo.checkedOutBranch());
  const ref = localRef === "HEAD" ? checkedOut : localRef;
  const source = remote ?? pushRemoteOf(repo, ref);
  const canPull = ref === checkedOut && remoteRef.startsWith(HEADS) && !hasPassword(source);
  const from = canPull ? { remote: source, name: remoteRef.slice(HEADS.length) } : undefined;
  if (await repo.isAncestor(ours, theirs)) return { ...refs, motion: "behind", from };
  return { ...refs, motion: "diverged", past: await pastOf(repo, ref, ours, theirs, from), from, isInHook };
}

const standsIn = ({ noAnswer }: NoAnswer, standIn: string): Notice => ({
  setting: "push",
  message: `${noAnswer}, so ${standIn} stands in for its tip.`,
});

const isGone = (ref: string): Notice => ({
  setting: "push",
  message: `The remote lacks the upstream ${quote(ref.replace(HEADS, ""))}: it was deleted, or never pushed. A push would create it.`,
});

/** What pushing HEAD to its upstream would do, or why there is no such push. */
async function pushToUpstream(repo: Repo, branch: string | undefined): Promise<Push | string> {
  if (!branch) return "HEAD is detached, so it has no upstream.";
  const remote = repo.settings.get(`branch.${branch}.remote`);
  const remoteRef = repo.settings.get(`branch.${branch}.merge`);
  const localSha = await repo.resolve("HEAD");
  if (!remote || !remoteRef || !localSha) return `The branch ${quote(branch)} has no upstream.`;
  const line = { localRef: `refs/heads/${branch}`, localSha, remoteRef };
  const tip = await remoteTip(repo, remote, remoteRef);
  if (!("noAnswer" in tip))
    return { lines: [{ ...line, remoteSha: tip.sha }], remote, notices: tip.sha ? [] : [isGone(remoteRef)] };
  const [tracking] = await repo.lines(["for-each-ref", "--format=%(upstream)", line.localRef]);
  const remoteSha = tracking && (await repo.resolve(tracking));
  if (!remoteSha) return `${tip.noAnswer}, and the upstream was never fetched.`;
  return { lines: [{ ...line, remoteSha }], remote, notices: [standsIn(tip, "the last fetch")] };
}

/** The pre-commit framework reads git's lines itself, and passes one of them on in variables. */
export async function pushFromPreCommit(context: Context): Promise<Push | undefined> {
  const given = (name: string): string | undefined => context.place.env[`PRE_COMMIT_${name}`] || undefined;
  const [from, to] = ["FROM_REF", "TO_REF"].map(given);
  const [localRef, remoteRef, remote] = ["LOCAL_BRANCH", "REMOTE_BRANCH", "REMOTE_NAME"].map(given);
  const local = to ?? localRef;
  if (!local) return undefined;
  const repo = repoOf(context);
  const line = {
    localRef: localRef ?? local,
    localSha: unlessZero(local) && (await repo.require(local)),
    remoteRef: remoteRef ?? localRef ?? local,
  };
  // FROM_REF is where the new commits start, which need not be the remote's tip.
  const tip = remote && remoteRef ? await remoteTip(repo, remote, remoteRef) : undefined;
  const over = (remoteSha?: string): Push => ({ lines: [{ ...line, remoteSha }], remote, isInHook: true });
  if (tip && !("noAnswer" in tip)) return over(tip.sha);
  const remoteSha =
    from &&
    unlessZero(from) &&
    ((await repo.resolve(from)) ?? (/^[\da-f]{40,64}$/.test(from) ? from : await repo.require(from)));
  return { ...over(remoteSha), notices: tip ? [standsIn(tip, "PRE_COMMIT_FROM_REF")] : [] };
}

export const deletionAdvice = ({ lines }: Push): Advice[] =>
  lines.flatMap(({ localSha, remoteRef }) =>
    !localSha && remoteRef.startsWith(HEADS) ? deletesBranch(remoteRef.slice(HEADS.length)) : [],
  );

async function checkLines(context: Context, push: Push): Promise<Partial<Report>> {
  const updates: RefUpdate[] = [];
  for (const line of push.lines) updates.push(await updateOf(context, line, push));
  return {
    // Asking for the rule runs it, whatever the config says.
    findings: [runRule(noForcePush, updates, context.policy)],
    notices: push.notices,
    advice: deletionAdvice(push),
  };
}

/** `upstream` is a push of HEAD to its upstream. */
export async function checkPush(context: Context, given: Push | "upstream"): Promise<Partial<Report>> {
  if (given !== "upstream") return checkLines(context, given);
  const repo = repoOf(context);
  const branch = await repo.checkedOutBranch();
  const push = await pushToUpstream(repo, branch);
  if (typeof push === "string") return { findings: [skipped(noForcePush, push)] };
  return { ...(await checkLines(context, push)), advice: upstreamAdvice(repo.settings, branch ?? "") };
}
