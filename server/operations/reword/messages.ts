// From what a user or an agent wrote to a commit's new message.

import { CheckError } from "../../core/base/errors";
import type { Notice } from "../../core/config/settings";
import { storedText } from "../../core/engine/commit";
import { mend } from "../../core/engine/repair";
import { droppedMarks } from "../../core/message/dropped";
import { shortSha } from "../../core/print/report";
import { firstLine } from "../../core/text/spans";
import { quote } from "../../core/text/wording";
import { UNREADABLE } from "../../host/git/rewrite";
import { commitNamed, judgeAs, objectionTo, rewordNotice, type Survey, type Surveyed } from "./survey";

/** New messages, by their commits' full ids. */
export type Messages = ReadonlyMap<string, string>;

function withSubject({ sha, review, fixed, choices }: Surveyed, subject: string): string {
  const offered = [fixed, ...choices].find((offer) => firstLine(offer) === subject);
  if (offered) return offered;
  const mended = review && mend(review).review.text;
  const body = mended?.slice(firstLine(mended).length);
  if (body === undefined || body.includes(UNREADABLE))
    throw new CheckError(
      `The body of commit ${shortSha(sha)} cannot be read in full, so a subject alone would lose it. Give the whole message.`,
    );
  return subject + body;
}

export function completeMessage(survey: Survey, surveyed: Surveyed, given: string): string {
  const text = storedText(given);
  if (!text) return text;
  const whole = text.includes("\n") ? text : withSubject(surveyed, text);
  return judgeAs(survey, surveyed, whole).fixed || whole;
}

export function givenMessages(survey: Survey, given: Readonly<Record<string, string>>): Map<string, string> {
  const messages = new Map<string, string>();
  for (const [id, message] of Object.entries(given)) {
    const surveyed = commitNamed(survey, id);
    const { sha } = surveyed;
    if (messages.has(sha)) throw new CheckError(`Commit ${shortSha(sha)} was given two messages.`);
    const objection = objectionTo(survey, surveyed, message);
    if (objection) throw new CheckError(`The message for commit ${shortSha(sha)} does not pass. ${objection}`);
    messages.set(sha, storedText(message));
  }
  return messages;
}

/** What our own offers drop is what their rule is about, and needs no notice. */
export const dropNotices = ({ commits, context }: Survey, messages: Messages): Notice[] =>
  commits.flatMap(({ sha, review, fixed, choices }) => {
    const message = messages.get(sha);
    if (!review || !message || [fixed, ...choices].includes(message)) return [];
    const marks = droppedMarks(mend(review).review.text, message, review.circumstances.comment, context.policy.form);
    const named = marks.map((mark) => (mark === "!" ? "the breaking mark `!`" : quote(mark, 100))).join(", ");
    return named ? rewordNotice(`The new message of commit ${shortSha(sha)} drops ${named}.`) : [];
  });
