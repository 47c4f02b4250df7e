// White space, words and lengths, as Python sees them.
import { once } from "./memoize";
import { matchAt } from "./spans";

/** Python's `\w`, for use inside a character class. Even to make such a RegExp takes 0.3 ms, so none is made at start. */
export const WORD = "\\p{L}\\p{N}_";
/** Python's `\s`, likewise. Unlike JavaScript's, it has no byte-order mark. */
export const SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";

const ONE_SPACE = new RegExp(`[${SPACE}]`);
const NOT_SPACE = new RegExp(`[^${SPACE}]`);
const ASCII_WORD_RUN = /\w*/y;
const wordRun = once(() => new RegExp(`[${WORD}]*`, "uy"));
const SURROGATE = /[\ud800-\udfff]/;

function isSpaceAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  // The expression alone would add 5% to the judging of a range.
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

const isSpaceOrTab = (code: number): boolean => code === 0x20 || code === 0x09;

/** Trims only spaces and tabs, so a no-break space stays. */
export function trimBlanks(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isSpaceOrTab(text.charCodeAt(start))) start++;
  while (end > start && isSpaceOrTab(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

export const isBlank = (text: string): boolean => !NOT_SPACE.test(text);

/** The run of word characters that starts at `from`; it may be empty. */
export function wordAt(text: string, from: number): string {
  // Most words need no Unicode class, and compiling it would add 0.6 ms to a hook.
  const ascii = matchAt(ASCII_WORD_RUN, text, from);
  return text.charCodeAt(from + ascii.length) > 0x7f ? matchAt(wordRun(), text, from) : ascii;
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
  // Counting every text would add 5% to the judging of a range.
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}
