// Damage that no rule names. Advice never changes a status.
import type { Message } from "./message/message";
import { isStillMessage } from "./message/trailers";
import type { Repair } from "./rules/rule";
import { applyEdits, type Edit, nameCharacter, quote, replace, type Span, trim } from "./text";

export const ADVICE_DOCS = {
  "wrapped-message":
    "The message is inside a code fence or quotes, or follows a `<think>` block or a line such as “Here is the commit message:”.",
  "literal-newline": "The text has `\\n\\n` outside backticks: a shell did not expand it.",
  "invisible-character": "The subject holds a byte-order mark, a zero-width or no-break space, or a control character.",
  "missing-blank-line": "Text stands directly under the subject. Git joins the two, and CI measures them as one line.",
  "deletes-branch": "A push deletes a remote branch.",
  "tracks-other-branch": "The branch's upstream has another name, so a push or pull may go to the wrong branch.",
  "ai-co-author-setting": "In the editor: `git.addAICoAuthor` would add a trailer that the policy rejects.",
} as const;

export interface Advice {
  readonly id: keyof typeof ADVICE_DOCS;
  readonly message: string;
  readonly span?: Span;
  readonly fix?: Repair;
}

const PREAMBLE =
  /^(?:(?:sure|certainly|okay|ok)[!,.]? +)?(?:here(?:'s|’s| is) [^\n]{0,60}?|(?:suggested|proposed) )?commit message(?: [^\n:]{0,60})?:[ \t]*\n/i;
const CLOSING_QUOTES = new Map([..."\"'`"].map((mark) => [mark, mark])).set("“", "”");

function unwrap(text: string): { inner: string; what: string } | undefined {
  const thought = text.startsWith("<think>") ? text.indexOf("</think>") : -1;
  if (thought >= 0) return { inner: text.slice(thought + "</think>".length), what: "follows a `<think>` block" };
  const preamble = PREAMBLE.exec(text)?.[0];
  if (preamble) return { inner: text.slice(preamble.length), what: "follows a line that introduces it" };
  const [opening, fence = ""] = /^(`{3,9}|~{3,9})(?:[\w+-]{0,20}[ \t]*\n)?/.exec(text) ?? [];
  const closing = opening ? fence : CLOSING_QUOTES.get(text.charAt(0));
  if (!closing || !text.endsWith(closing)) return undefined;
  const inner = text.slice(opening?.length ?? 1, -closing.length);
  if (opening) return { inner, what: "is inside a code fence" };
  // `"a" is not "b"` only starts and ends with quotes. An apostrophe inside a word closes nothing.
  return inner.replace(/(?<=\w)'(?=\w)/g, "").includes(closing) ? undefined : { inner, what: "is inside quotes" };
}

function wrapped(message: Message): Advice | undefined {
  const found = unwrap(message.text);
  const text = trim(found?.inner ?? "");
  if (!found || !text) return undefined;
  return {
    id: "wrapped-message",
    message: `The message ${found.what}, which would be committed with it.`,
    span: message.subjectSpan,
    fix: { title: "Unwrap the message", text },
  };
}

function literalNewline({ text }: Message): Advice | undefined {
  if (!text.includes("\\n\\n")) return undefined;
  const edits = [...text.matchAll(/```.*?```|`[^`]*`|\\n/gs)]
    .filter(([found]) => found === "\\n")
    .map(({ index }): Edit => ({ start: index, end: index + 2, text: "\n" }));
  const pair = edits.find((edit, index) => edits[index + 1]?.start === edit.end);
  if (!pair) return undefined;
  return {
    id: "literal-newline",
    message: "`\\n\\n` stands here as text: a shell did not turn it into line breaks.",
    span: { start: pair.start, end: pair.end + 2 },
    fix: { title: "Turn \\n into line breaks", text: trim(applyEdits(text, edits)) },
  };
}

const INVISIBLE = /[\p{Cc}\u00a0\u200b\u202f\ufeff]/gu;

function invisibleCharacter(message: Message): Advice | undefined {
  const start = message.subject.search(INVISIBLE);
  if (start < 0) return undefined;
  const subject = message.subject.replace(INVISIBLE, (found) => ("\t\u00a0\u202f".includes(found) ? " " : ""));
  const text = trim(replace(message.text, message.subjectSpan, subject));
  return {
    id: "invisible-character",
    message: `The subject holds ${nameCharacter(message.subject.charAt(start))}.`,
    span: { start, end: start + 1 },
    fix: { title: "Remove the invisible characters", text },
  };
}

function missingBlankLine(message: Message): Advice | undefined {
  if (!message.hasTextUnderSubject) return undefined;
  const { end } = message.subjectSpan;
  return {
    id: "missing-blank-line",
    message: "No blank line follows the subject: git will join the lines, and CI will measure them as one.",
    span: message.paragraphs[0]?.[0],
    fix: { title: "Insert a blank line", text: replace(message.text, { start: end, end }, "\n") },
  };
}

/** In the order that their fixes apply. */
export function adviseOn(message: Message): Advice[] {
  const wrapper = wrapped(message);
  // A wrapper's first line is no subject, so what stands under it is no fault.
  const found = [
    wrapper,
    literalNewline(message),
    invisibleCharacter(message),
    wrapper ? undefined : missingBlankLine(message),
  ];
  return found
    .filter((advice) => advice !== undefined)
    .map((advice) =>
      !advice.fix || advice === wrapper || isStillMessage(message, advice.fix.text)
        ? advice
        : { ...advice, fix: undefined },
    );
}

export const deletesBranch = (branch: string): Advice => ({
  id: "deletes-branch",
  message: `This push deletes the remote branch ${quote(branch)}.`,
});

export const tracksOtherBranch = (branch: string, upstream: string): Advice => ({
  id: "tracks-other-branch",
  message: `${quote(branch)} tracks ${quote(upstream)}, which has another name. Push with \`git push -u\` and the branch's own name to give it an upstream of its own.`,
});
