import { pattern } from "../../config/option";
import type { Policy } from "../../config/policy";
import type { Message } from "../../message/message";
import type { PatternList } from "../../pattern/pattern";
import { quote, replace } from "../../text";
import { messageRule } from "../rule";
import { headerChoices } from "./format-choices";
import { diagnoseHeader, mendHeader } from "./format-header";
import { commitTypes, conventionalCommits } from "./subject";

export const messagePattern = pattern(
  "commit.message_pattern",
  "",
  "A pattern that the whole message must match, in place of Conventional Commits.",
);

const AFTER_TYPE = "(?:\\([\\w.-]+\\))?!?: .";

/** The usual header needs no translated pattern, which takes longer to compile than a whole check. */
function isConventional({ text }: Message, types: PatternList): boolean {
  const usualType = /^(\w+)(?:\([\w.-]+\))?!?: [^\n]/.exec(text)?.[1];
  return (usualType !== undefined && types.words.includes(usualType)) || types.followedBy(AFTER_TYPE).test(text);
}

function asks(policy: Policy): string {
  const custom = policy.get(messagePattern);
  if (custom)
    return `Write a message that matches the Python pattern ${quote(custom.source, 1000)} from its first character.`;
  return `Write the subject as \`type: description\` or \`type(scope): description\`, where type is one of ${policy.get(commitTypes)}.`;
}

export const messageFormat = messageRule({
  id: "CC001",
  name: "message",
  options: [conventionalCommits, commitTypes, messagePattern],
  docs: {
    why: "Changelogs and version bumps are worked out from the subject's type. A scope holds only letters, digits, `_`, `-` and `.`.",
    bad: "Fix: close the socket",
    good: "fix(net): close the socket",
    repair: "Fixes the type's case or spelling, the brackets and the colon. Offers types, likeliest first.",
  },
  enabled: (policy) => Boolean(policy.get(messagePattern)) || policy.get(conventionalCommits),
  asks,
  check({ message }, policy) {
    const custom = policy.get(messagePattern);
    if (custom) {
      if (custom.test(message.text)) return undefined;
      return { error: "The message does not match this repository's `message_pattern`.", suggest: asks(policy) };
    }
    const types = policy.get(commitTypes);
    if (message.kind !== "plain" || isConventional(message, types)) return undefined;
    const { subject } = message;
    const withSubject = (text: string): string => replace(message.text, message.subjectSpan, text);
    const { error, span, suggest = asks(policy) } = diagnoseHeader(subject, types);
    const mended = mendHeader(subject, types);
    return {
      error,
      suggest: mended ? `Start the subject with ${quote(mended.prefix)} and one space.` : suggest,
      spans: [span],
      fix: () => mended && { title: `Change to "${mended.prefix}"`, text: withSubject(mended.subject) },
      choices: (model) =>
        headerChoices(subject, policy, model).map(({ title, text }) => ({ title, text: withSubject(text) })),
      needsHistory: true,
    };
  },
});
