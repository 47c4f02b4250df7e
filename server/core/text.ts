/** A half-open range of UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** Python's `\w`, for use inside a character class. */
export const WORD = "\\p{L}\\p{N}_";
/** Python's `\s`, likewise. Unlike JavaScript's, it has no byte-order mark. */
export const SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";

const ONE_SPACE = new RegExp(`[${SPACE}]`);
const ASCII_WORD_RUN = /\w*/y;
const WORD_RUN = new RegExp(`[${WORD}]*`, "uy");
const SURROGATE = /[\ud800-\udfff]/;
const VALUE_LIMIT = 1000;
const QUOTE_LIMIT = 60;

function isSpaceAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === 0x20 || code === 0x0a || ((code < 0x20 || code >= 0x85) && ONE_SPACE.test(text.charAt(index)));
}

export function skipSpace(text: string, from: number): number {
  let index = from;
  while (index < text.length && isSpaceAt(text, index)) index++;
  return index;
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpaceAt(text, end - 1)) end--;
  return text.slice(0, end);
}

export const trim = (text: string): string => trimEnd(text.slice(skipSpace(text, 0)));

export const isBlank = (text: string): boolean => skipSpace(text, 0) === text.length;

/** The run of word characters that starts at `from`; it may be empty. */
export function wordAt(text: string, from: number): string {
  // The Unicode class takes longer to compile than a whole check, and most words need none of it.
  ASCII_WORD_RUN.lastIndex = from;
  const end = ASCII_WORD_RUN.test(text) ? ASCII_WORD_RUN.lastIndex : from;
  if (!(text.charCodeAt(end) > 0x7f)) return text.slice(from, end);
  WORD_RUN.lastIndex = from;
  return WORD_RUN.exec(text)?.[0] ?? "";
}

/** The offset that lies `count` code points after `from`, or the text's end. */
export function advance(text: string, from: number, count: number): number {
  let index = from;
  for (let left = count; left > 0 && index < text.length; left--) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return index;
}

/** The length in code points, as Python counts it. */
export function lengthOf(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

export function firstLine(text: string): string {
  const end = text.indexOf("\n");
  return end < 0 ? text : text.slice(0, end);
}

export const lineEndOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export const replace = (text: string, span: Span, replacement: string): string =>
  text.slice(0, span.start) + replacement + text.slice(span.end);

/** Cuts a value to the length that a verdict may carry. */
export const cut = (text: string, limit = VALUE_LIMIT): string =>
  text.length <= limit ? text : text.slice(0, advance(text, 0, limit));

export function abridge(text: string, limit: number): string {
  const kept = cut(text, limit);
  return kept.length < text.length ? `${kept}…` : kept;
}

/** A user's text, short enough to stand inside a sentence. */
export function quote(text: string, limit = QUOTE_LIMIT): string {
  const shown = abridge(text, limit);
  return shown.includes("`") ? `“${shown}”` : `\`${shown}\``;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const andMore = (first: string, total: number): string => (total > 1 ? `${first} (+${total - 1} more)` : first);

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The distinct items, most frequent first; ties keep their first-seen order. */
export function byFrequency(items: Iterable<string>): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const codePointName = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;

/** Names one character so that a reader can find it, even if it cannot be seen. */
export function nameCharacter(character: string): string {
  if (character === " ") return "a space";
  if (character === "`") return "a backtick";
  if (character === "\ufeff") return "a byte-order mark (U+FEFF)";
  return /[\p{C}\p{Z}]/u.test(character) ? `the invisible character ${codePointName(character)}` : quote(character);
}

/** Spells out the characters that would act on a terminal or reorder a line. Line feeds and tabs stay. */
export const escapeControls = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069\ufeff]/gu, (found) => `<${codePointName(found)}>`);

export const oneLine = (text: string): string => escapeControls(text).replaceAll("\n", "\\n");
