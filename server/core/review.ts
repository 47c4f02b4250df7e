// Judges a message, a branch name or an author.
import { type Advice, adviseOn } from "./advice";
import { ignoredCommitAuthors } from "./config/general";
import type { Policy } from "./config/policy";
import { type Finding, runRule, skipped } from "./finding";
import { Message } from "./message/message";
import { coAuthorNames } from "./message/trailers";
import { MESSAGE_RULES } from "./rules";
import { noAiAuthor } from "./rules/ai/author";
import { bodyLineLength } from "./rules/message/body-line-length";
import { noEmptyMessage } from "./rules/message/empty";
import { branchName } from "./rules/repository/branch-name";
import type { Identity, MessageRule, Rule } from "./rules/rule";
import { quote } from "./text";

/** A text with its findings. It can review a corrected text in the same circumstances. */
export interface Review {
  readonly text: string;
  readonly findings: readonly Finding[];
  advice(): readonly Advice[];
  again(text: string): Review;
}

export interface Circumstances {
  readonly policy: Policy;
  readonly author: Identity;
  readonly byBot: boolean;
  /** The name to look for in `ignore_authors`, if it is not the author's. */
  readonly knownAs?: string;
  /** All message rules, if left out. */
  readonly rules?: readonly MessageRule[];
  /** A commit that exists: it must also pass with its first paragraph on one line. */
  readonly stored?: boolean;
  /** For a message file whose comments git will keep: the text with them, which must pass too. */
  readonly withComments?: (text: string) => string;
}

export const isDependencyBot = (name: string | undefined): boolean =>
  name === "dependabot[bot]" || name === "renovate[bot]";

/** Why the message and author rules skip, if they do. */
export function ignoredBecause(policy: Policy, author: string, text: string): string | undefined {
  const ignored = policy.get(ignoredCommitAuthors);
  if (!ignored.length) return undefined;
  if (author && ignored.includes(author)) return `The author ${quote(author)} is in \`commit.ignore_authors\`.`;
  const coAuthor = coAuthorNames(text).find((name) => ignored.includes(name));
  return coAuthor ? `The co-author ${quote(coAuthor)} is in \`commit.ignore_authors\`.` : undefined;
}

function judgeOf(message: Message, { policy, author, byBot }: Circumstances): (rule: MessageRule) => Finding {
  const facts = { message, author, byBot };
  const mendable = { text: message.text, factsOf: (text: string) => ({ message: new Message(text), author, byBot }) };
  return (rule) =>
    message.text || rule === noEmptyMessage || rule === noAiAuthor
      ? runRule(rule, facts, policy, mendable)
      : { rule, status: "pass", value: "" };
}

/** A fault that only the other reading has. Its fix would mend that reading, not the text, so it has none. */
function inOtherReading(finding: Finding, note: string): Finding | undefined {
  const { fault, rule, status, value, text } = finding;
  return (
    fault && {
      rule,
      status,
      value,
      text,
      fault: { error: `${fault.error} ${note}`, suggest: fault.suggest, spans: fault.spans },
    }
  );
}

export interface MessageReview extends Review {
  readonly message: Message;
  readonly author: Identity;
  /** Why every rule skipped, if they did. */
  readonly ignored?: string;
}

export function reviewMessage(text: string, circumstances: Circumstances): MessageReview {
  const { policy, author, stored, withComments, rules = MESSAGE_RULES } = circumstances;
  const message = new Message(text);
  const reason = ignoredBecause(policy, circumstances.knownAs ?? author.name, text);
  const commented = withComments?.(text) ?? text;
  const other = commented === text ? stored && message.joined() : new Message(commented);
  const note = stored ? "(Git joins the lines of the first paragraph.)" : "(Git will keep the comment lines.)";
  const judge = judgeOf(message, circumstances);
  const judgeOther = other && judgeOf(other, circumstances);
  const findings = policy.enabled(rules).map((rule) => {
    if (reason) return skipped(rule, reason);
    const finding = judge(rule);
    const readsTwice = judgeOther && !finding.fault && !(stored && rule === bodyLineLength);
    return (readsTwice && inOtherReading(judgeOther(rule), note)) || finding;
  });
  return {
    text,
    message,
    author,
    ignored: reason,
    findings,
    advice: () => adviseOn(message),
    again: (next) => reviewMessage(next, circumstances),
  };
}

export function reviewBranchName(name: string, policy: Policy): Review {
  const findings = branchName.enabled(policy)
    ? [runRule(branchName, name, policy, { text: name, factsOf: (text) => text })]
    : [];
  return { text: name, findings, advice: () => [], again: (next) => reviewBranchName(next, policy) };
}

/** Judges an author's name or email, unless there is a reason to skip. */
export const judgeAuthor = (rule: Rule<string>, value: string, policy: Policy, reason: string | undefined): Finding =>
  reason ? skipped(rule, reason) : runRule(rule, value, policy, { text: value });

export const reviewStored = (
  text: string,
  { policy, author, rules }: Pick<Circumstances, "policy" | "author" | "rules">,
): MessageReview => reviewMessage(text, { policy, author, rules, byBot: isDependencyBot(author.name), stored: true });
