import { toolsOf } from "../../core/ai/scan";
import { storedText } from "../../core/commit";
import { ignoredCommitAuthors } from "../../core/config/general";
import { skipped } from "../../core/finding";
import { TEXT_LIMIT, withinLimit } from "../../core/limits";
import { Source } from "../../core/message/source";
import { isDependencyBot, type MessageReview, reviewMessage, reviewStored } from "../../core/review";
import { MESSAGE_RULES } from "../../core/rules";
import { toolOfAuthor } from "../../core/rules/ai/author";
import type { Identity, MessageRule } from "../../core/rules/rule";
import { distinct, replace } from "../../core/text";
import { type Context, configuredAuthor, presumedAuthor, repoOf } from "../context";
import { onlyCommit, readCommits } from "../git/log";
import type { LoggedCommit } from "../git/log-reader";
import type { Part } from "./part";

export interface Draft {
  readonly source: Source;
  /** Git will not drop this file's comment lines. */
  readonly keepsComments?: boolean;
}

export interface MessageOptions {
  readonly rules?: readonly MessageRule[];
  /** Overrules git's idea of the author. */
  readonly author?: Partial<Identity>;
}

function withComments(source: Source, text: string): string {
  const edit = source.editTo(text);
  return new Source(replace(source.head, edit, edit.text)).text;
}

export async function reviewDraft(
  context: Context,
  { source, keepsComments }: Draft,
  { rules, author: given }: MessageOptions = {},
): Promise<MessageReview> {
  const { policy, place } = context;
  withinLimit(source.text, TEXT_LIMIT, "The message");
  const own = configuredAuthor(place);
  const author = { name: given?.name ?? own.name, email: given?.email ?? own.email };
  const needsName = !author.name && policy.get(ignoredCommitAuthors).length > 0;
  return reviewMessage(source.text, {
    policy,
    author,
    rules,
    byBot: isDependencyBot(process.env.GIT_AUTHOR_NAME),
    knownAs: needsName ? (await presumedAuthor(context)).name : undefined,
    withComments: keepsComments ? (text) => withComments(source, text) : undefined,
  });
}

function partOf(review: MessageReview): Part {
  const tools = [...toolsOf(review.message.aiMarks), toolOfAuthor(review.author) ?? []].flat();
  return { findings: review.findings, advice: review.advice(), review, aiTools: distinct(tools).sort() };
}

export const checkDraft = async (context: Context, draft: Draft, options: MessageOptions): Promise<Part> =>
  partOf(await reviewDraft(context, draft, options));

/** The commit `rev`, or HEAD, which is undefined before the first commit. */
export async function storedCommit(context: Context, rev: string | undefined): Promise<LoggedCommit | undefined> {
  const repo = repoOf(context);
  const sha = await repo.commitOrHead(rev);
  return sha ? (await readCommits(repo, onlyCommit(sha)))[0] : undefined;
}

export async function checkStored(context: Context, rev: string | undefined, rules = MESSAGE_RULES): Promise<Part> {
  const { policy } = context;
  const commit = await storedCommit(context, rev);
  if (!commit)
    return {
      findings: policy.enabled(rules).map((rule) => skipped(rule, "There is no commit yet.")),
    };
  const { author, message } = commit;
  const text = storedText(withinLimit(message, TEXT_LIMIT, "The commit's message"));
  return partOf(reviewStored(text, { policy, author, rules }));
}
