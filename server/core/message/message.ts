import { isBlank, trim, WORD } from "../text/characters";
import { once } from "../text/memoize";
import { applyEdits, firstLine, linesOf, type Span, type Token } from "../text/spans";
import { type BodyLine, layOut } from "./layout";
import { type Field, fieldsIn, isTrailerLine } from "./trailers";

/** Who wrote the subject: git or a forge, for all but `plain`. */
export type SubjectKind = "plain" | "merge" | "revert" | "autosquash";

const USUAL_MERGE =
  /^Merge (?:(?:remote-tracking )?branch(?:es)? '|(?:tag|commit)s? '|pull request #|[a-z][a-z0-9+.-]*:\/\/)/;
/** Compiled only when needed, as the Unicode class is slow to build. */
const otherMerge = once(
  () => new RegExp(`^Merge (?:[0-9a-f]{7,64} into [0-9a-f]{7,64}(?![${WORD}])|[${WORD}.\\-]+@[${WORD}.\\-]+:)`, "u"),
);

/** To git, a line with a no-break space or a form feed is not blank. */
const GITS_BLANK_LINE = /\n[ \t\r]*\n/;
const GITS_LINE_END = /(?<![ \t\r])[ \t\r]*\n/g;
const BLANK_LINES = /\n(?:[ \t]*\n){2,}/g;

function kindOf(subject: string): SubjectKind {
  const found = /^(?:(Merge )|(Revert "|Reapply ")|(?:fixup|squash|amend)! )/.exec(subject);
  if (!found) return "plain";
  if (found[1]) return USUAL_MERGE.test(subject) || otherMerge().test(subject) ? "merge" : "plain";
  return found[2] ? "revert" : "autosquash";
}

function paragraphsOf(lines: readonly Token[]): Token[][] {
  const paragraphs: Token[][] = [];
  let current: Token[] | undefined;
  for (const line of lines) {
    if (isBlank(line.text)) current = undefined;
    else if (current) current.push(line);
    else {
      current = [line];
      paragraphs.push(current);
    }
  }
  return paragraphs;
}

/** A message as it is judged. Each part is parsed when first asked for, and keeps its offsets into `text`. */
export class Message {
  readonly subject: string;
  readonly kind: SubjectKind;
  private foundParagraphs: Token[][] | undefined = undefined;
  private foundLayout: BodyLine[][] | undefined = undefined;
  private foundFields: Field[] | undefined = undefined;

  /** `text` has LF line ends and is trimmed. */
  constructor(readonly text: string) {
    this.subject = firstLine(text);
    this.kind = kindOf(this.subject);
  }

  get subjectSpan(): Span {
    return { start: 0, end: this.subject.length };
  }

  /** All after the subject, from its line break on. */
  get belowSubject(): string {
    return this.text.slice(this.subject.length);
  }

  /** What follows the subject, split at blank lines. */
  get paragraphs(): readonly (readonly Token[])[] {
    this.foundParagraphs ??= paragraphsOf(linesOf(this.text).slice(1));
    return this.foundParagraphs;
  }

  /** The paragraphs, with the kind of each line. */
  get layout(): readonly (readonly BodyLine[])[] {
    this.foundLayout ??= layOut(this.paragraphs);
    return this.foundLayout;
  }

  /** The `Key: value` lines, wherever they stand. */
  get fields(): readonly Field[] {
    this.foundFields ??= fieldsIn(this.text);
    return this.foundFields;
  }

  /** Trailers are no body. */
  get hasBody(): boolean {
    const [first, second] = this.paragraphs;
    return second !== undefined || (first?.some((line) => !isTrailerLine(line)) ?? false);
  }

  get hasTextUnderSubject(): boolean {
    const start = this.subject.length + 1;
    return start < this.text.length && this.text[start] !== "\n" && !isBlank(firstLine(this.text.slice(start)));
  }

  /** The last paragraph, if a blank line sets it apart from the subject. Only it can hold trailers. */
  get closingParagraph(): readonly Token[] | undefined {
    return this.paragraphs.length === 1 && this.hasTextUnderSubject ? undefined : this.paragraphs.at(-1);
  }

  /** Where git ends the first paragraph. */
  get firstParagraphEnd(): number {
    const { text, subject } = this;
    // Saves a range 3% of its judging.
    if (text.length === subject.length || text.startsWith("\n\n", subject.length)) return subject.length;
    const end = text.search(GITS_BLANK_LINE);
    return end < 0 ? text.length : end;
  }

  /** The message with its first paragraph on one line, as git's `%s` gives it; undefined if it already is. */
  joined(): Message | undefined {
    const end = this.firstParagraphEnd;
    if (end === this.subject.length) return undefined;
    const subject = `${this.text.slice(0, end)}\n`.replace(GITS_LINE_END, " ").slice(0, -1);
    return new Message(subject + this.text.slice(end));
  }

  /** Replaces whole lines, which are in order, or deletes those with no text. Blank lines are squeezed, but not in code. */
  withLines(lines: readonly (readonly [line: Span, text?: string])[]): string {
    const edits = lines.map(([{ start, end }, text]) => {
      if (text !== undefined) return { start, end, text };
      // A line after a lone CR or the like takes that with it, and leaves the line feed to the text before.
      const followsLineFeed = start === 0 || this.text[start - 1] === "\n";
      return followsLineFeed ? { start, end: end + 1, text: "" } : { start: start - 1, end, text: "" };
    });
    const edited = trim(applyEdits(this.text, edits));
    if (this.text.search(BLANK_LINES) < 0) return edited.replace(BLANK_LINES, "\n\n");
    // With the first line, which in a description may open a fence.
    const code = layOut(paragraphsOf(linesOf(edited)))
      .flat()
      .filter(({ kind }) => kind === "code");
    const edges = new Set(code.flatMap(({ start, end }) => [start, end]));
    return edited.replace(BLANK_LINES, (gap, at) => (edges.has(at) && edges.has(at + gap.length) ? gap : "\n\n"));
  }
}
