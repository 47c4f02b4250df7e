// Reads a subject as an attempt at `type(scope)!: description`, however it went wrong.
import { type Span, skipSpace, trim, wordAt } from "../text";

interface Part extends Span {
  readonly text: string;
}

export interface Header {
  readonly type: Part;
  /** The type stood in square brackets, as in `[fix] text`. */
  readonly bracketed: boolean;
  /** What the scope's brackets hold, blanks too. */
  readonly scope?: Part;
  readonly breaking: boolean;
  readonly hasColon: boolean;
  /** All between the type or scope and the description. */
  readonly separator: Span;
  readonly description: Part;
}

const part = (text: string, start: number, end: number): Part => ({ start, end, text: text.slice(start, end) });

function typeAt(subject: string, start: number): Part {
  let end = start + wordAt(subject, start).length;
  while (end > start && subject[end] === "-" && wordAt(subject, end + 1)) end += 1 + wordAt(subject, end + 1).length;
  return part(subject, start, end);
}

export function readHeader(subject: string): Header | undefined {
  let at = 0;
  /** Moves past one of `marks`, and the blanks before it. */
  const take = (marks: string): boolean => {
    const next = skipSpace(subject, at);
    const found = next < subject.length && marks.includes(subject.charAt(next));
    if (found) at = next + 1;
    return found;
  };

  const bracketed = take("[【");
  const type = typeAt(subject, skipSpace(subject, at));
  at = type.end;
  if (!type.text || (bracketed && !take("]】"))) return undefined;

  let headEnd = at;
  let breaking = take("!！");
  const beforeScope = at;
  let scope: Part | undefined;
  if (take("([（【")) {
    const length = subject.slice(at).search(/[)\]）】]/);
    if (length >= 0) scope = part(subject, at, at + length);
    at = scope ? scope.end + 1 : beforeScope;
    if (scope) headEnd = at;
  }
  breaking = take("!！") || breaking;
  const hasColon = take(":：");
  // A dash between blanks is a colon's stand-in, not the description's start.
  if (!hasColon && /^ +[-–—] /.test(subject.slice(at))) take("-–—");
  const start = skipSpace(subject, at);
  const separator = { start: headEnd, end: start };
  return { type, bracketed, scope, breaking, hasColon, separator, description: part(subject, start, subject.length) };
}

export function formatHeader(type: string, scope: string, breaking: boolean, description: string): string {
  return `${type}${scope ? `(${scope})` : ""}${breaking ? "!" : ""}: ${description}`;
}

export const scopeOf = (header: Header): string => trim(header.scope?.text ?? "");

/** The header of a subject that has the conventional shape, whatever its type. */
export function conventionalHeader(subject: string): Header | undefined {
  const header = readHeader(subject);
  if (!header?.description.text) return undefined;
  const { type, breaking, description } = header;
  return subject === formatHeader(type.text, scopeOf(header), breaking, description.text) ? header : undefined;
}
