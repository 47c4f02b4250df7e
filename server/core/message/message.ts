import { type AiMark, scanForAi } from "../ai/scan";
import { firstLine, isBlank, type Span, trim, trimEnd } from "../text";

export interface Line extends Span {
  readonly text: string;
}

/** Who wrote the subject: git or a forge, for all but `plain`. */
export type SubjectKind = "plain" | "merge" | "revert" | "autosquash";

const MERGE =
  /^Merge (?:(?:remote-tracking )?branch(?:es)? '|(?:tag|commit)s? '|pull request #|[0-9a-f]{7,64} into [0-9a-f]{7,64}|[a-z][a-z0-9+.-]*:\/\/|[^\s@:]+@[^\s@:]+:)/;

function kindOf(subject: string): SubjectKind {
  if (MERGE.test(subject)) return "merge";
  if (/^(?:Revert|Reapply) "/.test(subject)) return "revert";
  return /^(?:fixup|squash|amend)! /.test(subject) ? "autosquash" : "plain";
}

/** A message as it is judged. Parts are found when first asked for, and keep their offsets into `text`. */
export class Message {
  readonly subject: string;
  readonly kind: SubjectKind;
  private foundParagraphs?: Line[][];
  private foundAiMarks?: AiMark[];

  /** `text` has LF line ends and is trimmed. */
  constructor(readonly text: string) {
    this.subject = firstLine(text);
    this.kind = kindOf(this.subject);
  }

  get subjectSpan(): Span {
    return { start: 0, end: this.subject.length };
  }

  /** What follows the subject, split at blank lines. */
  get paragraphs(): readonly (readonly Line[])[] {
    this.foundParagraphs ??= this.splitBody();
    return this.foundParagraphs;
  }

  get aiMarks(): readonly AiMark[] {
    this.foundAiMarks ??= scanForAi(this.text);
    return this.foundAiMarks;
  }

  get hasTextUnderSubject(): boolean {
    const start = this.subject.length + 1;
    return start < this.text.length && this.text[start] !== "\n" && !isBlank(lineAt(this.text, start).text);
  }

  /** The last paragraph, if a blank line sets it apart from the subject. Only it can hold trailers. */
  get closingParagraph(): readonly Line[] | undefined {
    return this.paragraphs.length === 1 && this.hasTextUnderSubject ? undefined : this.paragraphs.at(-1);
  }

  /** The message with its first paragraph on one line, as git's `%s` gives it; undefined if it already is. */
  joined(): Message | undefined {
    const under = this.hasTextUnderSubject ? this.paragraphs[0] : undefined;
    if (!under) return undefined;
    const subject = [this.subject, ...under.map((line) => line.text)].map(trimEnd).join(" ");
    return new Message(subject + this.text.slice(under.at(-1)?.end));
  }

  private splitBody(): Line[][] {
    const paragraphs: Line[][] = [];
    let current: Line[] | undefined;
    for (let start = this.subject.length + 1; start < this.text.length; ) {
      const line = lineAt(this.text, start);
      if (isBlank(line.text)) current = undefined;
      else if (current) current.push(line);
      else {
        current = [line];
        paragraphs.push(current);
      }
      start = line.end + 1;
    }
    return paragraphs;
  }
}

function lineAt(text: string, start: number): Line {
  const found = text.indexOf("\n", start);
  const end = found < 0 ? text.length : found;
  return { start, end, text: text.slice(start, end) };
}

/** Replaces whole lines, or deletes those mapped to undefined, and tidies the blank lines left behind. */
export function rewriteLines(text: string, byStart: ReadonlyMap<number, string | undefined>): string {
  const kept: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const line = lineAt(text, start);
    const next = byStart.has(start) ? byStart.get(start) : line.text;
    if (next !== undefined && !(isBlank(next) && isBlank(kept.at(-1) ?? ""))) kept.push(next);
    start = line.end + 1;
  }
  return trim(kept.join("\n"));
}
