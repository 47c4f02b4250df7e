// A message that is still being written.

import { TEXT_LIMIT, withinLimit } from "../core/base/limits";
import { ignoredCommitAuthors } from "../core/config/general";
import { isDependencyBot, isOwnCommit } from "../core/engine/authors";
import { needsEvidence } from "../core/engine/repair";
import type { MessageReview } from "../core/engine/review";
import { isOfPullRequest, type Usage } from "../core/engine/rule";
import { firstIdentity, type Person } from "../core/git/identity";
import type { Source } from "../core/message/source";
import type { Evidence } from "../core/suggest/evidence";
import { pastOf, stagedChanges } from "../host/git/evidence";
import { messageFileSource, openMessageFile } from "../host/message-file";
import { type Context, configuredAuthor, presumedAuthor, writerOf } from "./context";
import { reviewIn } from "./surroundings";

/** A comment string that no line starts with. */
const NO_COMMENT = "\n";

export interface Draft {
  readonly source: Source;
  /** Git will add the user's sign-off. */
  readonly getsSignOff?: boolean;
}

export interface MessageOptions {
  readonly usage?: Usage;
  /** Overrules git's idea of the author. */
  readonly author?: Partial<Person>;
  readonly evidence?: Evidence;
  /** For a title: the description beside it, or null if there is one that is unknown. */
  readonly description?: string | null;
}

export async function reviewDraft(
  context: Context,
  { source, getsSignOff }: Draft,
  { usage, author: given, evidence, description = "" }: MessageOptions = {},
): Promise<MessageReview> {
  const { policy, place } = context;
  withinLimit(source.text, TEXT_LIMIT, isOfPullRequest(usage) ? `The ${usage}` : "The message");
  const own = configuredAuthor(place);
  const author = { name: given?.name ?? own.name, email: given?.email ?? own.email };
  const needsName = !author.name && policy.get(ignoredCommitAuthors).length > 0;
  const writer = writerOf(place);
  return reviewIn(context, source.text, {
    policy,
    author,
    usage,
    evidence,
    getsSignOff,
    title: usage === "title" ? { description: description ?? undefined } : undefined,
    isOwn: isOwnCommit(writer, author),
    comment: source.comment ?? (isOfPullRequest(usage) ? NO_COMMENT : writer.comment),
    byBot: isDependencyBot(firstIdentity(place.env.GIT_AUTHOR_NAME)),
    knownAs: needsName ? (await presumedAuthor(context)).name : undefined,
    keepsComments: source.keepsComments,
  });
}

/** For the next commit: what is staged, else what the editor lists. */
export async function draftEvidence(context: Context): Promise<Evidence> {
  const { place, signal, listChanges } = context;
  const [past, staged] = await Promise.all([pastOf(context), stagedChanges(place, signal)]);
  return past.with(staged.length || !listChanges || !place.root ? staged : await listChanges(place.root));
}

/** The review that a draft's repairs come from. */
export const informed = async (context: Context, review: MessageReview): Promise<MessageReview> =>
  needsEvidence(review) ? review.knowing({ evidence: await draftEvidence(context) }) : review;

/** The text of a message file that is open in an editor. */
export const draftInEditor = ({ place }: Context, text: string): Draft => ({
  source: messageFileSource(text, place.settings, true),
});

export const draftInFile = ({ place }: Context, file: string): Draft => ({
  source: openMessageFile(place, file).source,
});
