// Rewording, all or nothing: the new commits are made first, and then one ref moves.

import { REWORDING } from "../../core/base/environment";
import { CheckError, textOfError } from "../../core/base/errors";
import type { Notice, PolicySource } from "../../core/config/settings";
import { type CommitReport, storedText } from "../../core/engine/commit";
import type { Overall } from "../../core/engine/gaps";
import type { Person } from "../../core/git/identity";
import { withNewIds } from "../../core/git/reverts";
import { withoutRepeatedTrailers } from "../../core/message/dropped";
import { shortSha } from "../../core/print/report";
import { abridge } from "../../core/text/wording";
import { moveHead, restingHead } from "../../host/git/head";
import { asLines } from "../../host/git/log";
import type { Repo } from "../../host/git/repo";
import { authorVariables, type Rewrite, rewriteCommits } from "../../host/git/rewrite";
import { AS_USER, GitFailure } from "../../host/git/run";
import { REWORDED_FROM, rewordsOf, UNDONE } from "../../host/git/twins";
import { hasHook, runHook, throughCommitMsg } from "../../host/git/user-hooks";
import { type Context, repoOf } from "../context";
import { othersNotices } from "./authors";
import { dropNotices, type Messages } from "./messages";
import { amendNotices, lossNotices, planRewrites, signatureNotices } from "./plan";
import { clearToChange, forecast, pushNotices } from "./published";
import { findUnpublished, judgeAs, rewordNotice, type Survey } from "./survey";

export interface Reworded {
  readonly sha: string;
  /** Empty in a dry run. */
  readonly new_sha: string;
  readonly before: string;
  readonly message: string;
  /** Set if the author changes too. */
  readonly authors?: readonly [before: Person, after: Person];
}

export interface RewordResult {
  readonly status: Overall;
  /** Newest first, as is `left`. */
  readonly reworded: readonly Reworded[];
  /** The commits that still fail, by their new ids. */
  readonly left: readonly CommitReport[];
  /** The old ids of the commits that got new ones, though a remote has them. */
  readonly published: readonly string[];
  /** Where HEAD now is. */
  readonly tip: string;
  readonly notices: readonly Notice[];
  readonly policy: PolicySource;
}

export interface RewordOptions {
  /** Commits that a remote has may change. */
  readonly published?: boolean;
  readonly dryRun?: boolean;
  /** What the user ran, which a refusal repeats with `--published`. */
  readonly flags?: string;
  /** Its remedies are commands of the palette, and it offers the push itself. */
  readonly isInEditor?: boolean;
}

const said = ({ stderr, code }: GitFailure): string => abridge(stderr.trim(), 2000) || `exit code ${code}`;

async function hooked(repo: Repo, rewrite: Rewrite & { readonly message: string }): Promise<string> {
  const which = `the new message of commit ${shortSha(rewrite.commit.sha)}`;
  try {
    const env = { ...authorVariables(rewrite), [REWORDING]: "1" };
    const message = storedText(await throughCommitMsg(repo, rewrite.message, env));
    if (!message) throw new CheckError(`Your commit-msg hook emptied ${which}.`);
    return withoutRepeatedTrailers(rewrite.message, message);
  } catch (error) {
    throw error instanceof GitFailure ? new CheckError(`Your commit-msg hook refused ${which}: ${said(error)}`) : error;
  }
}

/** The branch has moved by now, so a failure here is only told. */
async function tellOfRewrite(repo: Repo, ids: ReadonlyMap<string, string>): Promise<Notice[]> {
  const input = asLines([...ids].map((pair) => pair.join(" ")));
  const notices: Notice[] = [];
  const failed = (what: string) => (error: unknown) =>
    void notices.push(rewordNotice(`${what}: ${error instanceof GitFailure ? said(error) : textOfError(error)}`));
  if (repo.settings.has("notes.rewriteref") || repo.site.env.GIT_NOTES_REWRITE_REF)
    await repo
      .run(["notes", "copy", "--for-rewrite=rebase"], { ...AS_USER, input })
      .catch(failed("The notes were not copied"));
  if (await hasHook(repo, "post-rewrite"))
    await runHook(repo, "post-rewrite", "rebase", { input }).catch(failed("Your post-rewrite hook failed"));
  return notices;
}

function resultOf(
  survey: Survey,
  rewrites: readonly Rewrite[],
  ids: ReadonlyMap<string, string>,
  notices: readonly Notice[],
  published: readonly string[] = [],
): RewordResult {
  const messages = new Map(rewrites.map(({ commit, message }) => [commit.sha, message]));
  const reworded: Reworded[] = [];
  const reports = survey.commits.toReversed().map((surveyed) => {
    const { sha, commit, formerAuthor } = surveyed;
    const before = storedText(commit.message);
    const message = messages.has(sha) ? withNewIds(messages.get(sha) ?? before, ids) : before;
    const authors = formerAuthor && ([formerAuthor, commit.author] as const);
    if (message !== before || authors) reworded.push({ sha, new_sha: ids.get(sha) ?? "", before, message, authors });
    return {
      ...(message === before ? surveyed : judgeAs(survey, surveyed, message)),
      sha: ids.get(sha) ?? sha,
    };
  });
  const left = reports.filter(({ status, review }) => status === "fail" || !review);
  const isChecked = reports.some(({ status }) => status === "pass");
  return {
    status: left.length ? "fail" : isChecked ? "pass" : "skip",
    reworded,
    left,
    published,
    tip: reports[0]?.sha ?? survey.head?.sha ?? "",
    notices: [...survey.notices, ...notices],
    policy: survey.context.policy.source,
  };
}

export async function reword(survey: Survey, messages: Messages, options: RewordOptions = {}): Promise<RewordResult> {
  const { context, head, mayHavePublished } = survey;
  const { isInEditor } = options;
  if (!head) return resultOf(survey, [], new Map(), []);
  const repo = repoOf(context);
  let rewrites = await planRewrites(survey, messages);
  const warnings = [...othersNotices(context, rewrites), ...signatureNotices(repo, rewrites)];
  const remote = await clearToChange(survey, {
    head,
    shas: mayHavePublished ? rewrites.map(({ commit }) => commit.sha) : [],
    isAllowed: options.published,
    flags: options.flags ?? "",
    warnings,
    isInEditor,
  });
  const { published } = remote;
  const leftToPush = async (sha: string): Promise<Notice[]> =>
    isInEditor ? [] : pushNotices(context, { ...head, sha }, remote);
  if (!options.dryRun && rewrites.length && (await hasHook(repo, "commit-msg")))
    rewrites = await planRewrites(survey, messages, (rewrite) => hooked(repo, rewrite));
  const notices = [
    ...warnings,
    ...dropNotices(survey, messages),
    ...(await lossNotices(survey, rewrites)),
    ...amendNotices(survey, rewrites),
  ];
  if (!rewrites.length) return resultOf(survey, [], new Map(), [...notices, ...(await leftToPush(head.sha))]);
  if (options.dryRun) return resultOf(survey, rewrites, new Map(), [...notices, ...forecast(remote)], published);

  const ids = await rewriteCommits(repo, rewrites);
  const result = resultOf(survey, rewrites, ids, notices, published);
  await moveHead(repo, head, result.tip, REWORDED_FROM + head.sha);
  const ofHooks = await tellOfRewrite(repo, ids);
  // The branch has moved by now, so a failure here is only told.
  const tell = (error: unknown): Notice[] => [rewordNotice(textOfError(error))];
  const ofPush = await leftToPush(result.tip).catch(tell);
  return { ...result, notices: [...result.notices, ...ofHooks, ...ofPush] };
}

/** Takes back the reword that left the branch where it is; with `tip`, only if that is there. */
export async function undoReword(
  context: Context,
  { published, dryRun, tip, isInEditor }: RewordOptions & { readonly tip?: string },
): Promise<{ tip: string; notices: Notice[]; isPublished: boolean }> {
  const repo = repoOf(context);
  const head = await restingHead(repo);
  const rewords = (head ? await rewordsOf(repo, head.ref) : []).filter(({ isUndo }) => !isUndo);
  if (tip && tip !== head?.sha)
    throw new CheckError("The branch has moved, or another is checked out, so nothing was undone.");
  if (!head || !rewords.length) throw new CheckError("This branch has no reword to undo.");
  const before = rewords.find(({ to }) => to === head.sha)?.from;
  if (!before) throw new CheckError("The branch has moved since it was reworded, or that is already undone.");
  const shas = await repo.lines(["rev-list", head.sha, `^${await repo.require(before)}`]);
  const { unpublished } = await findUnpublished(repo, head);
  const remote = await clearToChange(
    { context, unpublished },
    { head, shas, isAllowed: published, isUndo: true, isInEditor, flags: "--undo" },
  );
  const isPublished = remote.published.length > 0;
  if (dryRun) return { tip: before, notices: forecast(remote), isPublished };
  await moveHead(repo, head, before, UNDONE);
  const notices = isInEditor ? [] : await pushNotices(context, { ...head, sha: before }, remote);
  return { tip: before, notices, isPublished };
}
