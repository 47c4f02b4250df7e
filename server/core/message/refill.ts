// Rewraps the paragraphs and list items of a body.
import { applyEdits, type Edit, lengthOf } from "../text";
import type { Line, Message } from "./message";
import { isTrailerLine } from "./trailers";

interface Block {
  readonly lines: Line[];
  /** The indent, with the list marker if there is one. */
  readonly opening: string;
}

const FENCE = /^[ \t]*(?:```|~~~)/;
const LIST_MARKER = /^ *(?:[-*+•]|\d{1,9}[.)]) +/;
const CODE_INDENT = /^(?: {4}| *\t)/;
/** Table rows, quotations and headings mean something by their line breaks. */
const LAID_OUT = /^ *(?:[|>]|#+ )/;

function proseBlocks(message: Message): Block[] {
  const blocks: Block[] = [];
  let fenced = false;
  for (const paragraph of message.paragraphs) {
    let open: Block | undefined;
    for (const line of paragraph) {
      const { text } = line;
      const isFence = FENCE.test(text);
      if (isFence) fenced = !fenced;
      const indent = text.search(/[^ ]/);
      const marker = LIST_MARKER.exec(text)?.[0];
      const staysInList = open && LIST_MARKER.test(open.opening) && indent < open.opening.length + 4;
      const isCode = fenced || isFence || (CODE_INDENT.test(text) && !staysInList);
      if (isCode || isTrailerLine(text) || LAID_OUT.test(text)) open = undefined;
      else if (open && !marker) open.lines.push(line);
      else {
        open = { lines: [line], opening: marker ?? text.slice(0, indent) };
        blocks.push(open);
      }
    }
  }
  return blocks;
}

/** At the start of a line git would take it for a comment, or a reader for a list item or a trailer. */
const mustNotOpenLine = (word: string): boolean => word.startsWith("#") || /^[-*+]$/.test(word) || isTrailerLine(word);

function fill({ lines, opening }: Block, limit: number): string {
  const text = lines.map((line) => line.text).join(" ");
  const words: string[] = [];
  for (const word of text.slice(opening.length).split(/[ \t]+/)) {
    if (words.length && mustNotOpenLine(word)) words[words.length - 1] += ` ${word}`;
    else if (word) words.push(word);
  }
  const lineBreak = `\n${" ".repeat(opening.length)}`;
  let filled = opening;
  let column = opening.length;
  for (const [index, word] of words.entries()) {
    const length = lengthOf(word);
    const fits = column + 1 + length <= limit;
    filled += index === 0 ? word : (fits ? " " : lineBreak) + word;
    column = (index > 0 && fits ? column + 1 : opening.length) + length;
  }
  return filled;
}

/** Refills, greedily, each block of prose that holds one of the `long` lines. */
export function refill(message: Message, long: ReadonlySet<Line>, limit: number): string {
  const edits = proseBlocks(message)
    .filter((block) => block.opening.length < limit && block.lines.some((line) => long.has(line)))
    .map(
      (block): Edit => ({
        start: block.lines[0]?.start ?? 0,
        end: block.lines.at(-1)?.end ?? 0,
        text: fill(block, limit),
      }),
    );
  return applyEdits(message.text, edits);
}
