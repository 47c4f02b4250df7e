// From new messages to the commits that must be made anew, and what that would leave behind.

import type { Notice } from "../../core/config/settings";
import { storedText } from "../../core/engine/commit";
import { type Earlier, followingTarget } from "../../core/git/autosquash";
import { quotingTarget, withoutRevertedIds } from "../../core/git/reverts";
import { shortSha } from "../../core/print/report";
import { plural, quote } from "../../core/text/wording";
import { isSignature, readObjects, valuesOf } from "../../host/git/commit-object";
import type { Repo } from "../../host/git/repo";
import { type Rewrite, signsCommits } from "../../host/git/rewrite";
import { repoOf } from "../context";
import type { Messages } from "./messages";
import { notFromHead, objectionTo, rewordNotice, type Survey } from "./survey";

/** Gives the last word on a new message. */
type Edit = (rewrite: Rewrite & { readonly message: string }) => Promise<string>;

const MAX_NAMED = 10;
/** Each `--contains` walks the history. */
const MAX_ROOTS = 50;

/** The commits with new messages and all that descend from them, parents first. */
export async function planRewrites(survey: Survey, messages: Messages, edit?: Edit): Promise<Rewrite[]> {
  if (!messages.size && !survey.commits.some(({ formerAuthor }) => formerAuthor)) return [];
  const shas = survey.commits.map(({ sha }) => sha);
  const objects = await readObjects(repoOf(survey.context), shas);
  const parents = new Set([...objects.values()].flatMap((object) => valuesOf(object, "parent")));
  if ([...objects.keys()].some((sha) => !parents.has(sha) && sha !== survey.head?.sha)) throw notFromHead(survey.range);

  const rewrites = new Map<string, Rewrite>();
  const earlier: Earlier[] = [];
  for (const { commit, formerAuthor } of survey.commits) {
    const { sha } = commit;
    const object = objects.get(sha) as Rewrite["object"];
    const before = storedText(commit.message);
    let after = quotingTarget(followingTarget(messages.get(sha) ?? before, earlier), earlier);
    const hasNewAuthor = formerAuthor !== undefined;
    if (after !== before && edit) after = await edit({ commit, object, message: after });
    if (after !== before || hasNewAuthor || valuesOf(object, "parent").some((parent) => rewrites.has(parent)))
      rewrites.set(sha, { commit, object, message: after === before ? undefined : after, hasNewAuthor });
    earlier.push({ sha, before, after: rewrites.has(sha) ? after : undefined });
  }
  return [...rewrites.values()];
}

async function refsLeftBehind(repo: Repo, rewrites: readonly Rewrite[], own: string | undefined): Promise<string[]> {
  const rewritten = new Set(rewrites.map(({ commit }) => commit.sha));
  const roots = rewrites.filter(({ object }) => !valuesOf(object, "parent").some((parent) => rewritten.has(parent)));
  const filters = roots.slice(0, MAX_ROOTS).map(({ commit }) => `--contains=${commit.sha}`);
  const refs = await repo.lines(["for-each-ref", "--format=%(refname)", ...filters, "refs/heads", "refs/tags"]);
  return refs
    .filter((ref) => ref !== own)
    .map((ref) => `${ref.startsWith("refs/tags/") ? "tag" : "branch"} ${quote(ref.replace(/^refs\/\w+\//, ""))}`);
}

/** Only a revert's id is sure to mean the commit on this branch, and follows it. */
function staleIds(rewrites: readonly Rewrite[]): string[] {
  const byStart = new Map(rewrites.map(({ commit: { sha } }) => [sha.slice(0, 7), sha]));
  return rewrites.flatMap(({ commit, message = commit.message }) => {
    const named = withoutRevertedIds(message)
      .match(/\b[\da-f]{7,64}\b/g)
      ?.find((id) => byStart.get(id.slice(0, 7))?.startsWith(id));
    return named ? `The message of ${shortSha(commit.sha)} names commit ${shortSha(named)}, which gets a new id.` : [];
  });
}

/** The body of an `amend!` replaces its target's message in a rebase, but no rule reads it as a message yet. */
export function amendNotices(survey: Survey, rewrites: readonly Rewrite[]): Notice[] {
  return survey.commits.flatMap((surveyed) => {
    const { sha, message } = surveyed.commit;
    if (!message.startsWith("amend! ")) return [];
    const text = rewrites.find(({ commit }) => commit.sha === sha)?.message ?? message;
    const replacement = /\n\s*\n(.*)/s.exec(text)?.[1];
    const objection = replacement && objectionTo(survey, surveyed, replacement);
    return objection
      ? rewordNotice(`Commit ${shortSha(sha)} will give its target a message that fails. ${objection}`)
      : [];
  });
}

export function signatureNotices(repo: Repo, rewrites: readonly Rewrite[]): Notice[] {
  const lost = signsCommits(repo) ? 0 : rewrites.filter(({ object }) => object.headers.some(isSignature)).length;
  return lost
    ? [rewordNotice(`The signature of ${plural(lost, "commit")} is lost, as \`commit.gpgSign\` is off.`)]
    : [];
}

/** What does not follow the new commits. */
export async function lossNotices({ context, head }: Survey, rewrites: readonly Rewrite[]): Promise<Notice[]> {
  if (!rewrites.length) return [];
  const repo = repoOf(context);
  const refs = await refsLeftBehind(repo, rewrites, head?.ref);
  const more = refs.length > MAX_NAMED ? ` and ${refs.length - MAX_NAMED} more` : "";
  return [
    ...(refs.length ? [`These stay on the old commits: ${refs.slice(0, MAX_NAMED).join(", ")}${more}.`] : []),
    ...staleIds(rewrites).slice(0, MAX_NAMED),
  ].map(rewordNotice);
}
