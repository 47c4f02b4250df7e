// What no repair may do. Every fix and choice passes here before anyone sees it.

import { clashWith, isRefusedByGit, withoutAccents } from "../git/ref-names";
import { readAttempt } from "../message/attempt";
import type { HeaderForm } from "../message/header";
import { disturbsMarkdown } from "../message/markdown";
import { mayMarkBreaking } from "../message/marks";
import type { Message } from "../message/message";
import { gitTrailers, isTrailerLine, parseField } from "../message/trailers";
import type { PatternList } from "../pattern/pattern";
import { isBlank, trim, trimEnd } from "../text/characters";
import { applyEdits, type Span, type Token } from "../text/spans";
import { changedLines } from "./changed-lines";
import { addsReading, losesBang, losesNote } from "./release-gate";
import type { Repair } from "./rule";

export interface Safeguards {
  /** Git's comment string. */
  readonly comment: string;
  /** The only sign-off that may be added. */
  readonly ownSignOff: string | undefined;
  readonly form: HeaderForm;
  readonly requiresBody: boolean;
}

/** A repair, line by line. */
interface Rewrite {
  readonly before: Message;
  readonly after: Message;
  readonly gone: readonly Token[];
  readonly come: readonly Token[];
  readonly dropped: readonly string[];
  /** What the old text says in a span, but for the marker. */
  unmarked(span: Span): string;
}

const DIVIDER = /\n---(?:\s|$)/;
const WORDS_AND_SYMBOLS = /[A-Z\d]+|\S/gu;

/** Blanks take the marker's place, which keeps every offset. */
const withoutMarker = (text: string, { marker = [] }: Repair): string =>
  applyEdits(
    text,
    marker.map(({ start, end }) => ({ start, end, text: " ".repeat(end - start) })),
  );

/** Whether `kept` lacks a piece of `text`, counting repeats and ignoring case. */
function lacksPieces(text: string, kept: string, pieces: RegExp): boolean {
  if (isBlank(text)) return false;
  const left = new Map<string, number>();
  for (const piece of kept.toUpperCase().match(pieces) ?? []) left.set(piece, (left.get(piece) ?? 0) + 1);
  for (const piece of text.toUpperCase().match(pieces) ?? []) {
    const count = left.get(piece);
    if (!count) return true;
    left.set(piece, count - 1);
  }
  return false;
}

/** Whether the repair is about this part of the old text, which may then change. */
function isMeant({ before, dropped, unmarked }: Rewrite, span: Span): boolean {
  const own = before.text.slice(span.start, span.end);
  return unmarked(span) !== own || dropped.some((text) => text.includes(own) || own.includes(text));
}

/** Whether each of `starts` opens one of `lines`, in order. */
function opensInOrder(
  starts: readonly Token[],
  lines: readonly Token[],
  opens: (start: string, line: string) => boolean,
): boolean {
  let at = 0;
  return starts.every(({ text }) => {
    while (at < lines.length && !opens(text, lines[at]?.text ?? "")) at++;
    return at++ < lines.length;
  });
}

/** Git would drop a line that comes to start with the comment string. */
function losesWords({ gone, come, dropped, unmarked }: Rewrite, comment: string): boolean {
  let [written, kept] = ["", dropped.join(" ")];
  for (const line of gone) written += ` ${unmarked(line)}`;
  for (const { text } of come) kept += ` ${text}`;
  const comments = come.filter(({ text }) => text.startsWith(comment));
  return (
    lacksPieces(written, kept, WORDS_AND_SYMBOLS) || !opensInOrder(comments, gone, (now, old) => old.startsWith(now))
  );
}

/** Code stays as it is. A footer may be broken, but keeps the start of its line and gains nothing. */
function disturbsLayout(rewrite: Rewrite): boolean {
  const moved = new Set(rewrite.gone.filter((line) => line.start && !isMeant(rewrite, line)).map(({ start }) => start));
  const lines = moved.size ? rewrite.before.layout.flat().filter(({ start }) => moved.has(start)) : [];
  const footers = lines.filter(({ kind }) => kind === "footer");
  return (
    lines.some(({ kind }) => kind === "code") ||
    !opensInOrder(footers, rewrite.come, (old, now) => now.includes(" ") && old.startsWith(now))
  );
}

function losesTrailers(rewrite: Rewrite, comment: string): boolean {
  const { before, after } = rewrite;
  if (after.subject !== before.subject) {
    const promoted = before.paragraphs.flat().find(({ text }) => trim(text) === trimEnd(after.subject));
    if (promoted && isTrailerLine(promoted)) return true;
    // A header looks like a trailer for as long as it stands under its wrapper.
    if (promoted && promoted === before.closingParagraph?.[0]) return false;
  }
  // A subject has no say in what the trailers are. Not reading them takes 1% off a range.
  if (after.belowSubject === before.belowSubject) return false;
  const unfold = (text: string): string => trimEnd(text.replace(/\s+/g, " "));
  const losesIn = (old: string, now: string): boolean => {
    const owed = gitTrailers(old, comment).filter((span) => !isMeant(rewrite, span));
    if (!owed.length) return false;
    const kept = new Set(gitTrailers(now, comment).map(({ start, end }) => trimEnd(now.slice(start, end))));
    const lacked = owed.filter(({ start, end }) => !kept.has(trimEnd(old.slice(start, end))));
    // One that was wrapped is the same trailer.
    const unfolded = new Set(lacked.length ? [...kept].map(unfold) : []);
    return lacked.some(({ start, end }) => !unfolded.has(unfold(old.slice(start, end))));
  };
  if (losesIn(before.text, after.text)) return true;
  // Some of git's commands stop reading at a `---` line, and some do not.
  const aboveDivider = ({ text }: Message): string => text.split(DIVIDER, 1).join("");
  const isDivided = DIVIDER.test(before.text) || DIVIDER.test(after.text);
  return isDivided && losesIn(aboveDivider(before), aboveDivider(after));
}

/** How many types the subject gives. One that follows a plain word with no scope is prose: `update docs: paging`. */
function countTypes(subject: string, types: PatternList): number {
  const starts = [...subject.slice(0, 200).matchAll(/(?<![\w-])[a-z]+(?=[(!:])/g)];
  return starts.filter(({ index, 0: word }) => {
    const header = types.words.includes(word) ? readAttempt(subject, index) : undefined;
    const isProse = !header?.scope && /(?:^| )[A-Za-z][a-z]+ $/.test(subject.slice(0, index));
    return header?.hasColon && !isProse;
  }).length;
}

function addsToHeader({ before, after }: Rewrite, form: HeaderForm): boolean {
  const { subject } = after;
  // One from further down was there all along.
  if (subject === before.subject || before.belowSubject.includes(`\n${subject}`)) return false;
  const { type, breaking, description } = form.read(subject);
  if (breaking && !mayMarkBreaking(before.subject)) return true;
  // A revert quotes the header that it undoes.
  const mayHaveTwo = type?.text !== "revert" && description.text.includes(":");
  return mayHaveTwo && countTypes(subject, form.types) > Math.max(1, countTypes(before.subject, form.types));
}

/** A sign-off or a body that a `\n` was hiding is not added. */
function addsToBody({ before, after, come }: Rewrite, { ownSignOff, requiresBody }: Safeguards): boolean {
  if (requiresBody && !before.hasBody && after.hasBody && !before.text.includes("\\n")) return true;
  return come.some(
    (line) =>
      parseField(line)?.name === "signed-off-by" && line.text !== ownSignOff && !before.text.includes(line.text),
  );
}

export function harmsMessage(before: Message, after: Message, repair: Repair, safeguards: Safeguards): boolean {
  const { comment, form } = safeguards;
  const blanked = withoutMarker(before.text, repair);
  const { gone, come } = changedLines(before.text, after.text);
  const unmarked = ({ start, end }: Span): string => blanked.slice(start, end);
  const rewrite = { before, after, gone, come, dropped: repair.dropped ?? [], unmarked };
  if (!after.text || losesWords(rewrite, comment) || addsToHeader(rewrite, form)) return true;
  if (losesBang(before, after, form)) return true;
  if (!repair.setsRelease && (addsReading(before, gone, come) || losesNote(before, after, form))) return true;
  return disturbsLayout(rewrite) || losesTrailers(rewrite, comment) || addsToBody(rewrite, safeguards);
}

/** A title has no body that could take a word or a trailer. */
export const harmsTitle = (before: Message, after: Message, repair: Repair, safeguards: Safeguards): boolean =>
  (after.belowSubject !== "" && after.belowSubject !== before.belowSubject) ||
  harmsMessage(before, after, repair, safeguards);

/** A description is Markdown, with no header and no trailers for git to read. */
export function harmsDescription({ text: before }: Message, { text: after }: Message, repair: Repair): boolean {
  const kept = [after, ...(repair.dropped ?? [])].join(" ");
  return (
    !after || lacksPieces(withoutMarker(before, repair), kept, WORDS_AND_SYMBOLS) || disturbsMarkdown(before, after)
  );
}

/** A name's punctuation and accents are what its rule is about. */
export function harmsBranch(before: string, repair: Repair, existing: readonly string[]): boolean {
  const lettersAndDigits = /[A-Z\d]+|(?![\0-\x7f])[^\s\p{P}]/gu;
  const kept = withoutAccents([repair.text, ...(repair.dropped ?? [])].join(" "));
  return (
    lacksPieces(withoutAccents(withoutMarker(before, repair)), kept, lettersAndDigits) ||
    isRefusedByGit(repair.text) ||
    clashWith(repair.text, existing) !== undefined
  );
}
