import { trimEnd } from "../text/characters";
import { differingPart, linesOf, type Span, type Token } from "../text/spans";

/** Blank lines, and the blanks that end a line, do not count. */
function linesIn(text: string, span: Span): Token[] {
  const lines: Token[] = [];
  for (const { start, text: line } of linesOf(text, span)) {
    const trimmed = trimEnd(line);
    if (trimmed) lines.push({ start, end: start + trimmed.length, text: trimmed });
  }
  return lines;
}

/** The lines of `lines` that `others` lacks, counting repeats. */
function lackedBy(others: readonly Token[], lines: readonly Token[]): Token[] {
  const left = new Map<string, number>();
  for (const { text } of others) left.set(text, (left.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const count = left.get(text);
    if (count) left.set(text, count - 1);
    return !count;
  });
}

/** The lines that only one of two texts has. */
export function changedLines(before: string, after: string): { gone: Token[]; come: Token[] } {
  const edit = differingPart(before, after);
  const now = linesIn(after, { start: edit.start, end: edit.start + edit.text.length });
  const gone: Token[] = [];
  let kept = 0;
  // Lines that stay in their order need no counting, which takes 2% off a range.
  for (const line of linesIn(before, edit))
    if (line.text === now[kept]?.text) kept++;
    else gone.push(line);
  const come = now.slice(kept);
  return come.length ? { gone: lackedBy(come, gone), come: lackedBy(gone, come) } : { gone, come };
}
