import { gitCommands } from "../git/commands";
import { escapedLineBreaks } from "../message/escapes";
import type { Message } from "../message/message";
import type { Release } from "../message/release";
import { unwrap } from "../message/wrapper";
import { trim } from "../text/characters";
import { applyEdits, replace, type Span, tokensOf } from "../text/spans";
import { nameCharacter, quote } from "../text/wording";
import type { Repair, Usage } from "./rule";
import { colourCodes } from "./slip-advice";

export const ADVICE_DOCS = {
  "wrapped-message":
    "The message is inside a code fence, quotes or a here-string's `@` lines, or follows a `<think>` block or a line such as “Here is the commit message:”.",
  "literal-newline":
    "The text has `\\n` twice in a row or before a bullet, outside code and quotes: a shell did not expand it.",
  "invisible-character":
    "The subject holds a byte-order mark, a zero-width or no-break space, a control character or a terminal's colour code.",
  "missing-blank-line": "Text stands directly under the subject. Git joins the two, and CI measures them as one line.",
  "breaking-unread":
    "The text declares a breaking change that semantic-release or release-please [would miss](releases.md#advice).",
  "breaking-unmeant": "A release tool would read a breaking change in prose, or in `BREAKING CHANGE: none`.",
  "changelog-drops": "The repository uses release-please, which could not read a line and would drop the commit.",
  "doubled-type":
    "The description starts with another header, as in `feat: feat: x`. The fix drops a repeat of the same type.",
  "sign-off-mismatch": "A sign-off is required, and none has the author's address. The DCO app refuses such a commit.",
  "git-refuses-name": "A branch or tag name passes, but git would refuse to create it.",
  "title-understates": "A request is squashed, and its commits would release more than its title and description do.",
  "deletes-branch": "A push deletes a remote branch.",
  "tracks-other-branch": "The branch's upstream has another name, so a push or pull may go to the wrong branch.",
  "ai-co-author-setting": "In the editor: `git.addAICoAuthor` would add a trailer that the policy rejects.",
} as const;

export interface Advice {
  readonly id: keyof typeof ADVICE_DOCS;
  readonly message: string;
  readonly span?: Span;
  readonly fix?: Repair;
  readonly choices?: readonly Repair[];
}

function wrapped({ text, subjectSpan }: Message): Advice | undefined {
  const found = unwrap(text);
  const inner = found && trim(text.slice(found.start, found.end));
  if (!found || !inner) return undefined;
  const marker = [
    { start: 0, end: found.start },
    { start: found.end, end: text.length },
  ];
  return {
    id: "wrapped-message",
    message: `The message ${found.what}, which would be committed with it.`,
    span: subjectSpan,
    fix: { title: "Unwrap the message", text: inner, marker },
  };
}

function literalNewline(message: Message): Advice | undefined {
  const found = escapedLineBreaks(message);
  if (!found) return undefined;
  const edits = found.all.map((span) => ({ ...span, text: "\n" }));
  return {
    id: "literal-newline",
    message: "`\\n` stands here as text: a shell did not turn it into a line break.",
    span: found.telltale,
    fix: { title: "Turn \\n into line breaks", text: trim(applyEdits(message.text, edits)), marker: found.all },
  };
}

const INVISIBLE = /[\p{Cc}\u00a0\u200b\u202f\ufeff]/gu;

function invisibleCharacter({ text, subject, subjectSpan }: Message): Advice | undefined {
  const start = subject.search(INVISIBLE);
  if (start < 0) return undefined;
  const visible = subject.replace(INVISIBLE, (found) => ("\t\r\u00a0\u202f".includes(found) ? " " : ""));
  // The whole word is the marker, as a character that goes may leave one word where two were.
  const marker = tokensOf(subject, /[^ ]+/g).filter(
    (word) => subject.slice(word.start, word.end).search(INVISIBLE) >= 0,
  );
  return {
    id: "invisible-character",
    message: `The subject holds ${nameCharacter(subject.charAt(start))}.`,
    span: { start, end: start + 1 },
    fix: { title: "Remove the invisible characters", text: trim(replace(text, subjectSpan, visible)), marker },
  };
}

function missingBlankLine(message: Message): Advice | undefined {
  if (!message.hasTextUnderSubject) return undefined;
  return {
    id: "missing-blank-line",
    message: "No blank line follows the subject: git will join the lines, and CI will measure them as one.",
    span: message.paragraphs[0]?.[0],
    fix: { title: "Insert a blank line", text: `${message.subject}\n${message.belowSubject}` },
  };
}

/** In the order that their fixes apply. */
export function adviseOn(message: Message, usage?: Usage): Advice[] {
  // A description has no subject, and a fence around it is Markdown.
  if (usage === "description") return [literalNewline(message) ?? []].flat();
  if (usage === "attribution") return [];
  const wrapper = wrapped(message);
  // A wrapper's first line is no subject, so what stands under it is no fault.
  const found = [
    wrapper,
    literalNewline(message),
    colourCodes(message) ?? invisibleCharacter(message),
    wrapper ? undefined : missingBlankLine(message),
  ];
  return found.filter((advice) => advice !== undefined);
}

const HOW_TO_RELEASE = {
  patch: "Give it the type `fix`",
  minor: "Give it the type `feat`",
  major: "Put `!` before its colon, or a `BREAKING CHANGE:` footer in the description",
};

export const titleUnderstates = (ofCommits: Exclude<Release, "none">): Advice => ({
  id: "title-understates",
  message: `The commits would release a ${ofCommits} version, but only the title counts after a squash, and it releases less. ${HOW_TO_RELEASE[ofCommits]}, if the commits are right.`,
});

export const deletesBranch = (branch: string): Advice => ({
  id: "deletes-branch",
  message: `This push deletes the remote branch ${quote(branch)}.`,
});

export const tracksOtherBranch = (branch: string, upstream: string, remote: string): Advice => ({
  id: "tracks-other-branch",
  message: `${quote(branch)} tracks ${quote(upstream)}, which has another name. \`${gitCommands.pushAndTrack(remote, branch)}\` gives it an upstream of its own.`,
});
