import { integer } from "../../config/option";
import type { Policy } from "../../config/policy";
import type { Message } from "../../message/message";
import { splitOverflow } from "../../message/overflow";
import { abridge, advance, lengthOf, plural, skipSpace } from "../../text";
import { messageRule, type Repair } from "../rule";
import { countedSubject, descriptionOf, unlessBot, WRITTEN_BY_GIT } from "./subject";

export const maxLength = integer("commit.subject_max_length", 80, "The longest subject, in characters; 0 is no limit.");

function overflowChoices(message: Message, policy: Policy): Repair[] {
  const counted = countedSubject(message);
  const prefix = counted.slice(0, descriptionOf(message, policy).start);
  const suffix = message.subject.slice(counted.length);
  const body = message.text.slice(message.subject.length);
  const below = body && `\n\n${body.slice(body.lastIndexOf("\n", skipSpace(body, 0)) + 1)}`;
  return splitOverflow(counted.slice(prefix.length), policy.get(maxLength) - lengthOf(prefix)).map(([kept, moved]) => ({
    title: `Move "${abridge(moved, 30)}" into the body`,
    text: `${prefix}${kept}${suffix}\n\n${moved}${below}`,
  }));
}

export const subjectMaxLength = messageRule({
  id: "CC004",
  name: "subject_max_length",
  options: [maxLength],
  docs: {
    why: "Logs and forges cut long subjects off. A closing ` (#12)` is not counted.",
    bad: "fix: close the socket when the other side stops answering, and log why it was closed",
    good: "fix: close the socket when the other side stops answering",
    repair: "Offers to move the overflow into the body, at a clause or a word.",
  },
  ofSubject: true,
  enabled: (policy) => policy.get(maxLength) > 0,
  asks: (policy) => `Keep the subject to ${plural(policy.get(maxLength), "character")} or fewer.`,
  check(facts, policy) {
    const { message } = facts;
    if (message.kind !== "plain") return WRITTEN_BY_GIT;
    const limit = policy.get(maxLength);
    if (message.subject.length <= limit) return undefined;
    const counted = countedSubject(message);
    const length = lengthOf(counted);
    if (length <= limit) return undefined;
    return unlessBot(facts, {
      error: `The subject has ${length} characters; the limit is ${limit}.`,
      suggest: `Shorten the subject by at least ${plural(length - limit, "character")}; details can go in the body, after a blank line.`,
      spans: [{ start: advance(counted, 0, limit), end: counted.length }],
      choices: () => overflowChoices(message, policy),
    });
  },
});
