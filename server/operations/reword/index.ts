// Rewording a branch: survey its commits, choose their messages, then reword.

import { type CommitReport, isMendable, storedText } from "../../core/engine/commit";
import { exactly, readCommits } from "../../host/git/log";
import { UNREADABLE } from "../../host/git/rewrite";
import { type Context, repoOf } from "../context";
import { type MessageRepairs, messageRepairs } from "../fix";
import { type RewordOptions, type RewordResult, reword } from "./apply";
import { withAuthorReset } from "./authors";
import { completeMessage, givenMessages, type Messages } from "./messages";
import { refuseEarly } from "./published";
import { commitNamed, type Extent, judgeAs, objectionTo, type Survey, type Surveyed, surveyBranch } from "./survey";

/** What an editor needs in order to ask about a commit. */
export interface CommitRepairs extends MessageRepairs {
  readonly sha: string;
  readonly message: string;
  /** The message after a sure fix; empty if it needs judgement. */
  readonly fixed: string;
  /** What it said after a reword that was undone. */
  readonly earlier?: string;
}

async function earlierMessage(survey: Survey, surveyed: Surveyed): Promise<string | undefined> {
  const versions = [...survey.twins].flatMap(([other, now]) => (now === surveyed.sha && other !== now ? other : []));
  const messages = (await readCommits(repoOf(survey.context), exactly(versions))).map(({ message }) =>
    storedText(message),
  );
  return messages.find((message) => !objectionTo(survey, surveyed, message));
}

function repairsOf(survey: Survey, { commit: { sha, message }, review, fixed }: CommitReport): CommitRepairs[] {
  if (!review) return [];
  const repairs = messageRepairs(survey.context, review);
  const offers = message.includes(UNREADABLE) ? { choices: [], otherTypes: [] } : {};
  return [{ ...repairs, ...offers, sha, message: storedText(message), fixed }];
}

/** A branch as it was surveyed. Commits are named by their ids, or the start of those. */
export interface Rewording {
  /** Empty before the first commit. */
  readonly tip: string;
  /** Those that another message would help, oldest first. */
  readonly mendable: readonly CommitReport[];
  /** One line replaces only the subject, and more replace the message. The sure fixes go on top. */
  complete(id: string, text: string): string;
  objectionTo(id: string, message: string): string | undefined;
  /** Oldest first: of the commit that is named, else of each that is mendable. */
  repairs(id?: string): Promise<CommitRepairs[]>;
  /** @throws CheckError if the remote's branch rules out a reword of what `repairs` lists. */
  refuseEarly(id?: string): Promise<void>;
  /** For a message that the user wrote for a commit. Null if it is over the limit. */
  repairsOfEdit(id: string, message: string): CommitRepairs | null;
  /** The messages by full ids. @throws CheckError unless each passes. */
  accept(messages: Readonly<Record<string, string>>): Map<string, string>;
  apply(messages: Messages, options: RewordOptions): Promise<RewordResult>;
}

export async function startRewording(
  context: Context,
  { resetAuthor, ...extent }: Extent & { readonly resetAuthor?: boolean } = {},
): Promise<Rewording> {
  const found = await surveyBranch(context, extent);
  const survey = resetAuthor ? withAuthorReset(found) : found;
  const mendable = survey.commits.filter(isMendable);
  return {
    tip: survey.head?.sha ?? "",
    mendable,
    complete: (id, text) => completeMessage(survey, commitNamed(survey, id), text),
    objectionTo: (id, message) => objectionTo(survey, commitNamed(survey, id), message),
    async repairs(id) {
      const asked = id ? [commitNamed(survey, id)] : mendable;
      const earlier = await Promise.all(asked.map((surveyed) => earlierMessage(survey, surveyed)));
      return asked.flatMap((surveyed, at) =>
        repairsOf(survey, surveyed).map((found) => ({ ...found, earlier: earlier[at] })),
      );
    },
    async refuseEarly(id) {
      const newest = id ? commitNamed(survey, id) : mendable.at(-1);
      if (newest) await refuseEarly(survey, newest.sha);
    },
    repairsOfEdit: (id, message) => repairsOf(survey, judgeAs(survey, commitNamed(survey, id), message))[0] ?? null,
    accept: (messages) => givenMessages(survey, messages),
    apply: (messages, options) => reword(survey, messages, options),
  };
}
