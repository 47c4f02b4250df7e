import type { MessageFacts } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import { type Fault, messageRule, type Repair } from "../../engine/rule";
import type { Pattern } from "../../pattern/pattern";
import { firstLine } from "../../text/spans";
import { quote } from "../../text/wording";
import { passingExample, patternChoices } from "./format/pattern-choices";
import { typesOfPattern } from "./format/pattern-words";
import { asksForForm, commitTypes, conventionalCommits, headerTemplate, messagePattern } from "./subject";

function asks(policy: Policy): string {
  const custom = policy.get(messagePattern);
  return custom
    ? `Write a message that matches the Python pattern ${quote(custom.source, 1000)} from its first character.`
    : policy.form.asks;
}

/** The types that a subject may start with, as far as they can be listed. */
export function offeredTypes(policy: Policy): readonly string[] {
  const custom = policy.get(messagePattern);
  return custom ? typesOfPattern(custom, policy.form) : asksForForm(policy) ? policy.form.types.words : [];
}

function mismatch(custom: Pattern, facts: MessageFacts, policy: Policy): Fault {
  const error = "The message does not match this repository's `message_pattern`.";
  const lead = (first: Repair | undefined): string => {
    if (first) return `Write ${quote(firstLine(first.text), 200)}, if that is what you mean. `;
    const example = passingExample(custom, facts);
    return example ? `Write it like the recent ${quote(example, 100)}. ` : "";
  };
  return {
    error,
    suggest: asks(policy),
    choices: () => patternChoices(custom, facts, policy),
    // A search is costly, and a range gathers evidence only for the few commits that get one.
    explain: facts.evidence && (([first]) => ({ error, suggest: lead(first) + asks(policy) })),
    needsEvidence: true,
  };
}

export const messageFormat = messageRule({
  id: "CC001",
  name: "message",
  appliesTo: ["commit", "title"],
  isAboutWording: true,
  options: [conventionalCommits, commitTypes, messagePattern, headerTemplate],
  docs: {
    why: "Changelogs and version bumps are worked out from the subject's type. A scope holds only letters, digits, `_`, `-` and `.`.",
    bad: "Fix: close the socket",
    good: "fix(net): close the socket",
    repair:
      "Fixes the type's case or spelling, the brackets and the colon. Offers types, likeliest first. Under a `message_pattern` it offers the small changes that the pattern accepts.",
  },
  enabled: (policy) => Boolean(policy.get(messagePattern)) || asksForForm(policy),
  needs: (policy) => ({ branch: policy.get(headerTemplate).includes("{ticket}") }),
  asks,
  check(facts, policy) {
    const { message } = facts;
    const custom = policy.get(messagePattern);
    if (custom) return custom.test(message.text) ? undefined : mismatch(custom, facts, policy);
    return message.kind === "plain" ? policy.form.check(facts, policy) : undefined;
  },
});
