// Who wrote a commit, and what follows from that.
import { ignoredCommitAuthors } from "../config/general";
import type { Person } from "../git/identity";
import type { Message } from "../message/message";
import { trimEnd } from "../text/characters";
import { quote } from "../text/wording";
import { type Finding, judge, skipAll } from "./finding";
import type { Policy } from "./policy";

export const isDependencyBot = (name: string | undefined): boolean =>
  name === "dependabot[bot]" || name === "renovate[bot]";

/** Why the message and author rules skip, if they do. */
export function ignoredBecause(
  policy: Policy,
  author: string,
  message?: Message,
  isStored = false,
): string | undefined {
  const ignored = policy.get(ignoredCommitAuthors);
  if (!ignored.length) return undefined;
  if (author && ignored.includes(author)) return `The author ${quote(author)} is in \`commit.ignore_authors\`.`;
  // Parsing every message for co-authors would add 20% to the judging of a range.
  const coAuthor = ignored.find(
    (name) => message?.text.includes(name) && coAuthorsOf(message, isStored).includes(name),
  );
  return coAuthor ? `The co-author ${quote(coAuthor)} is in \`commit.ignore_authors\`.` : undefined;
}

/** Git reads a stored commit's first paragraph as its subject, where no co-author stands. */
function coAuthorsOf(message: Message, isStored: boolean): string[] {
  const from = isStored ? message.firstParagraphEnd : 0;
  return message.fields
    .filter(({ key, hasGap, line }) => key === "Co-authored-by" && !hasGap && line.start >= from)
    .map(({ value }) => trimEnd(value.split("<", 1).join("")));
}

/** The user, as far as repairs go. */
export interface Writer {
  /** The names that they commit under. */
  readonly identities: readonly Person[];
  /** Git's comment string. */
  readonly comment: string;
}

export const isOwnCommit = ({ identities }: Writer, author: Person): boolean =>
  identities.some(({ name, email }) => name === author.name && email.toLowerCase() === author.email.toLowerCase());

/** A setting does not reach a commit that exists. */
function ofStoredCommit(finding: Finding): Finding {
  const { fault } = finding;
  const more = "Then `commit-check reword --reset-author` corrects the commits that are yours.";
  return fault ? { ...finding, fault: { ...fault, suggest: `${fault.suggest} ${more}` } } : finding;
}

/** Judges the parts that are given, unless there is a `reason` to skip. */
export function judgeAuthor(
  author: Partial<Person>,
  policy: Policy,
  reason: string | undefined,
  isStored = false,
): Finding[] {
  const judgePart = (part: keyof Person): Finding[] => {
    const text = author[part];
    if (text === undefined) return [];
    return reason ? skipAll(part, policy, reason) : judge(part, text, policy, { text });
  };
  const findings = judgePart("name").concat(judgePart("email"));
  return isStored ? findings.map(ofStoredCommit) : findings;
}
