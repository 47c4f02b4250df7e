// Rewraps the paragraphs and list items of a body.

import { lengthOf } from "../text/characters";
import { applyEdits, type Edit, type Span, type Token, tokenOf } from "../text/spans";
import { isVerbOfChange, uninflected } from "../text/verbs";
import { type BodyLine, kindOf, LIST_MARKER } from "./layout";
import type { Message } from "./message";
import { breaksReleasePlease, readByTools } from "./release";
import { gitTrailerBlock, isTrailerLine, parseField } from "./trailers";

interface Block {
  readonly lines: BodyLine[];
  /** The indent, with the list marker if there is one. */
  readonly opening: string;
  /** The indent of the lines after the first. */
  readonly hanging: number;
}

export interface RefillOptions {
  /** Lines that stay as they are. */
  readonly kept: readonly Span[];
  readonly limit: number;
  /** Git's comment string. */
  readonly comment: string;
}

/** Text with no blanks to break at, such as a link or a line of Han, would only gain one by being joined. */
const isUnbroken = ({ text }: Token): boolean =>
  /^ *[a-z]+:\/\/\S+ *$/.test(text) || (/[\u3000-\u9fff\uff00-\uffef]/.test(text) && !/\S [^ ]+ /.test(text));

/** A line under a heading, or one that opens with a verb though no sentence has ended, is an entry of a list. */
const goesOn = (above: string, text: string): boolean =>
  !/: *$/.test(above) &&
  (/[.!?] *$/.test(above) || !isVerbOfChange(uninflected(/^ *([A-Z][a-z]+) /.exec(text)?.[1]?.toLowerCase() ?? "")));

function blocksOf(message: Message, long: ReadonlySet<number>, { comment, kept }: RefillOptions): Block[] {
  const trailers = new Set(gitTrailerBlock(message.text, comment).lines.map((line) => line.start));
  const marks = new Set(kept.map(({ start }) => start));
  const blocks: Block[] = [];
  for (const paragraph of message.layout) {
    let open: Block | undefined;
    for (const line of paragraph) {
      const { kind, text, start } = line;
      const isFixed = kind === "code" || marks.has(start) || text.startsWith(comment) || isUnbroken(line);
      // A footer that fits would gain words, and one that does not only loses some.
      if (isFixed || (kind === "footer" && (!long.has(start) || isTrailerLine(line)))) open = undefined;
      else if (open && kind === "prose" && goesOn(open.lines.at(-1)?.text ?? "", text)) open.lines.push(line);
      else {
        const opening = (kind === "item" ? LIST_MARKER : /^ */).exec(text)?.[0] ?? "";
        // Git reads an indented line as more of the trailer above it.
        const isTrailer = kind === "footer" && trailers.has(start);
        const block = { lines: [line], opening, hanging: isTrailer ? 2 : opening.length };
        blocks.push(block);
        open = isTrailer ? undefined : block;
      }
    }
  }
  return blocks;
}

/** Whether a line that starts with these words is still read as prose, by git, by release tools and by people. */
function mayOpenLine(words: readonly string[], comment: string): boolean {
  const text = words.join(" ");
  // The line may end after any word, before a bracket closes.
  if (readByTools(text) || breaksReleasePlease(words[0] ?? "")) return false;
  if (/^[a-z]+:\/\//.test(text)) return true;
  const line = tokenOf(text, 0, text.length);
  return !text.startsWith(comment) && !/^(?:```|~~~|[-+])/.test(text) && !parseField(line) && kindOf(line) === "prose";
}

function fill({ lines, opening, hanging }: Block, { limit, comment }: RefillOptions): string {
  const joined = lines.map((line) => line.text).join(" ");
  // A span of code stays on one line if it fits on one.
  const wordOrCode = new RegExp(`(?:\`[^\`]{1,${Math.max(1, Math.min(limit - hanging - 3, 200))}}\`|[^ \\t])+`, "g");
  const words = joined.slice(opening.length).match(wordOrCode) ?? [];
  const first = lines[0] as BodyLine;
  /** A footer's key stays with the start of its value. */
  const least = first.kind === "footer" ? (parseField(first)?.key.split(" ").length ?? 1) + 1 : 1;
  /** A bracket that the first word opens must close on its line. */
  const opensScope = !opening && breaksReleasePlease(words[0] ?? "") && !breaksReleasePlease(first.text);
  const closing = opensScope ? words.findIndex((word) => word.includes(")")) : -1;
  const mayBreakAt = (index: number): boolean =>
    index >= least && index > closing && mayOpenLine(words.slice(index, index + 4), comment);
  const filled: string[] = [];
  for (let from = 0; from < words.length; ) {
    const indent = from ? " ".repeat(hanging) : opening;
    let to = from + 1;
    for (let width = indent.length + lengthOf(words[from] ?? ""); to < words.length; to++) {
      width += 1 + lengthOf(words[to] ?? "");
      if (width > limit) break;
    }
    let end = to;
    while (end > from && end < words.length && !mayBreakAt(end)) end--;
    if (end === from) for (end = to; end < words.length && !mayBreakAt(end); ) end++;
    filled.push(indent + words.slice(from, end).join(" "));
    from = end;
  }
  return filled.join("\n");
}

/** Refills, greedily, each block of prose that holds one of the `long` lines. */
export function refill(message: Message, long: readonly Token[], options: RefillOptions): string {
  const starts = new Set(long.map((line) => line.start));
  const edits = blocksOf(message, starts, options)
    .filter((block) => block.opening.length < options.limit && block.lines.some((line) => starts.has(line.start)))
    .map(
      (block): Edit => ({
        start: block.lines[0]?.start ?? 0,
        end: block.lines.at(-1)?.end ?? 0,
        text: fill(block, options),
      }),
    );
  return applyEdits(message.text, edits);
}

/** How far a line break may move, in words. */
const MOVES = [-1, 1, -2, 2, -3, 3];

/** The text with the break above a line of prose moved, so that no release tool reads that line's start. */
export function withBreakMoved(message: Message, { start }: Span, comment: string): string | undefined {
  const paragraph = message.layout.find((lines) => lines.some((line) => line.start === start)) ?? [];
  const index = paragraph.findIndex((line) => line.start === start);
  const [above, line] = [paragraph[index - 1], paragraph[index]];
  if (!above || line?.kind !== "prose" || !["prose", "item"].includes(above.kind)) return undefined;
  const [opening = "", indent = ""] = [above, line].map(
    ({ text }) => (LIST_MARKER.exec(text) ?? /^ */.exec(text))?.[0],
  );
  const upper = above.text.slice(opening.length).match(/\S+/g) ?? [];
  const words = [...upper, ...(line.text.match(/\S+/g) ?? [])];
  for (const at of MOVES.map((move) => upper.length + move)) {
    const [first, second] = [opening + words.slice(0, at).join(" "), words.slice(at)];
    if (at < 1 || (readByTools(first) && !readByTools(above.text))) continue;
    if (second.length && !mayOpenLine(second, comment)) continue;
    const text = second.length ? `${first}\n${indent}${second.join(" ")}` : first;
    return applyEdits(message.text, [{ start: above.start, end: line.end, text }]);
  }
  return undefined;
}
