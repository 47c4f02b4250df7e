// Places in a text, and edits of it.
/** A half-open range of UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A span, with the text that stands there. */
export interface Token extends Span {
  readonly text: string;
}

/** A span, with the text to put there. */
export interface Edit extends Span {
  readonly text: string;
}

export function firstLine(text: string): string {
  const end = text.indexOf("\n");
  return end < 0 ? text : text.slice(0, end);
}

export const tokenOf = (text: string, start: number, end: number): Token => ({
  start,
  end,
  text: text.slice(start, end),
});

/** The lines, without their line feeds; with a span, those that it touches. */
export function linesOf(text: string, span: Span = { start: 0, end: text.length }): Token[] {
  const lines: Token[] = [];
  for (let start = span.start && text.lastIndexOf("\n", span.start - 1) + 1; start <= span.end; ) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    lines.push(tokenOf(text, start, end));
    start = end + 1;
  }
  return lines;
}

/** The line that holds the offset, or that a line feed there ends. */
export function lineAround(text: string, offset: number): Token {
  const lineFeed = text.indexOf("\n", offset);
  return tokenOf(text, offset && text.lastIndexOf("\n", offset - 1) + 1, lineFeed < 0 ? text.length : lineFeed);
}

/** Counted from 1. */
export const lineNumberAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** What a sticky expression matches at `at`; it may be empty. */
export function matchAt(sticky: RegExp, text: string, at: number): string {
  sticky.lastIndex = at;
  return sticky.test(text) ? text.slice(at, sticky.lastIndex) : "";
}

/** The matches that are not empty. `matchAll` copies its expression, which takes longer than most searches. */
export function tokensOf(text: string, global: RegExp): Token[] {
  const tokens: Token[] = [];
  global.lastIndex = 0;
  for (let found = global.exec(text); found; found = global.exec(text)) {
    if (found[0]) tokens.push({ start: found.index, end: global.lastIndex, text: found[0] });
    else global.lastIndex += (text.codePointAt(found.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return tokens;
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

const BLOCK = 64;

/** The one edit that turns `before` into `after`. It splits no character. */
export function differingPart(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let start = 0;
  // A long text is compared a block at a time, which takes 1% off a range.
  while (start + BLOCK <= most && before.slice(start, start + BLOCK) === after.slice(start, start + BLOCK))
    start += BLOCK;
  while (start < most && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  if (start && /[\ud800-\udbff]/.test(before.charAt(start - 1))) start--;
  let tail = 0;
  while (
    tail < most - start &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  if (tail && /[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

export const replace = (text: string, span: Span, replacement: string): string =>
  text.slice(0, span.start) + replacement + text.slice(span.end);
