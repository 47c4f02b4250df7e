// Finds the marks of AI tools in a message.
import { type Field, parseField } from "../message/trailers";
import { SPACE, trim, trimEnd, WORD } from "../text/characters";
import { distinct } from "../text/lists";
import { memoize, once } from "../text/memoize";
import { matchAt, type Span, type Token } from "../text/spans";
import { splitLinesAround } from "../text/split-lines";
import { AI_TOOLS, type AiTool, GENERIC_AI } from "./tools";

export type AiRole = "co-author" | "sign-off" | "disclosure" | "stamp";

export interface AiMark {
  readonly tool: string;
  readonly role: AiRole;
  readonly text: string;
  /** As Python's `splitlines` ends lines. A text mark may run over several, and this is then all of them. */
  readonly line: Token;
  /** Set for a trailer, which is its whole line. */
  readonly field?: Omit<Field, "line">;
  /** The part of the line that was matched. */
  readonly span: Span;
}

const IDENTITY_ROLES = new Map<string, AiRole>([
  ["co-authored-by", "co-author"],
  ["co-developed-by", "co-author"],
  ["signed-off-by", "sign-off"],
  ...["reviewed", "suggested", "helped", "tested", "reported"].map((verb) => [`${verb}-by`, "stamp"] as const),
]);
const DISCLOSURE_KEYS = ["assisted-by", "generated-by"];
const OWNERS = new Map(AI_TOOLS.flatMap((tool) => Object.keys(tool.keys ?? {}).map((key) => [key, tool] as const)));
const IDENTITIES = AI_TOOLS.flatMap(({ name: tool, identities, stricter = [] }) =>
  [...identities, ...stricter].map((matches) => ({ tool, matches })),
);
const REFERENCE_IDENTITIES = AI_TOOLS.flatMap(({ name: tool, identities }) =>
  identities.map((matches) => ({ tool, matches })),
);
/** Only a text with one of these two can hold a mark. Without the second, judging a range takes 38% longer. */
const KEY_HINT = new RegExp(`:(?<=(?:-by|${[...OWNERS.keys()].join("|")})[ \\t]*:)`, "gi");
const MARK_HINT = new RegExp(`Generated[${SPACE}]+(?:with|by)|https://(?:claude|chatgpt|cursor|app\\.devin|jules)\\.`);
const textMarkFinders = once(() =>
  AI_TOOLS.flatMap(({ name: tool, marks = [] }) => marks.map((mark) => ({ tool, finder: new RegExp(mark, "gu") }))),
);
/** The end of `Claude Code` on the line after a mark, which a repair must not leave behind. */
const WRAPPED_NAME = /(?<=Claude)[ \t]*\n[ \t]*Code(?=\]|[ \t]*(?:$|[\n.(<]))/y;

export const isCoAuthorKey = (key: string): boolean => IDENTITY_ROLES.get(key) === "co-author";

/** One case and one space between words. Python takes three more letters for `i` and `s`. */
const folded = (text: string): string =>
  trimEnd(text)
    .replace(/[İı]/g, "i")
    .replaceAll("ſ", "s")
    .toLowerCase()
    .replace(/[ \t]+/g, " ");

/** `open` is where the address starts, if the text ends in one. */
function identify(text: string, open: number, known: typeof IDENTITIES): string | undefined {
  const hasAddress = open >= 0 && text.endsWith(">");
  const name = hasAddress ? trimEnd(text.slice(0, open)) : text;
  const address = hasAddress ? text.slice(open + 1, -1) : undefined;
  return known.find(({ matches }) => matches(name, address))?.tool;
}

/** The tool that `Name <address>` is, if any. A server is asked about one author again and again. */
export const toolOfIdentity = memoize((identity) => {
  const text = folded(identity);
  // A tool's address counts after any name, even one that holds a `<`.
  return identify(text, text.indexOf("<"), IDENTITIES) ?? identify(text, text.lastIndexOf("<"), IDENTITIES);
});

export function isToolToReference(identity: string): boolean {
  const text = folded(identity);
  return identify(text, text.indexOf("<"), REFERENCE_IDENTITIES) !== undefined;
}

const WORD_FINDERS = new Map<AiTool, RegExp>();

function isNamedIn(tool: AiTool, disclosure: string): boolean {
  if (!tool.words) return false;
  const finder = WORD_FINDERS.get(tool) ?? new RegExp(`(?<![${WORD}])(?:${tool.words})(?![${WORD}])`, "u");
  WORD_FINDERS.set(tool, finder);
  return finder.test(disclosure);
}

function creditIn({ name, value }: Field): [tool: string | undefined, role: AiRole] | undefined {
  const role = IDENTITY_ROLES.get(name);
  if (role) return [toolOfIdentity(value), role];
  const owner = OWNERS.get(name);
  if (owner?.keys?.[name]?.test(trimEnd(value))) return [owner.name, "stamp"];
  if (!DISCLOSURE_KEYS.includes(name)) return undefined;
  const disclosure = folded(value);
  return [(AI_TOOLS.find((tool) => isNamedIn(tool, disclosure)) ?? GENERIC_AI).name, "disclosure"];
}

/** A history repeats a few trailers very often. Remembering them takes 3% off a range. */
const readTrailer = memoize((text): Omit<AiMark, "line" | "span"> | undefined => {
  const field = parseField({ start: 0, end: text.length, text });
  const [tool, role] = (field?.value && !field.isIndented && creditIn(field)) || [];
  return tool && role ? { tool, role, text: trim(text), field } : undefined;
});

function trailerMarks(text: string): AiMark[] {
  const marks: AiMark[] = [];
  for (KEY_HINT.lastIndex = 0; KEY_HINT.test(text); ) {
    const line = splitLinesAround(text, KEY_HINT.lastIndex - 1);
    const read = readTrailer(line.text);
    if (read) marks.push({ tool: read.tool, role: read.role, text: read.text, field: read.field, line, span: line });
    KEY_HINT.lastIndex = line.end;
  }
  return marks;
}

/** The first mark of each kind on a line. */
function textMarks(text: string): AiMark[] {
  const marks: AiMark[] = [];
  for (const { tool, finder } of textMarkFinders()) {
    finder.lastIndex = 0;
    for (let found = finder.exec(text); found; found = finder.exec(text)) {
      const span = { start: found.index, end: finder.lastIndex };
      const line = splitLinesAround(text, span.start, span.end + matchAt(WRAPPED_NAME, text, span.end).length);
      marks.push({ tool, role: "stamp", text: trim(found[0]), line, span });
      finder.lastIndex = line.end;
    }
  }
  return marks;
}

/** Every mark, in the order of the text. The same text on two lines is two marks, as both must be mended. */
function scanForAi(text: string): AiMark[] {
  const trailers = trailerMarks(text);
  // The plain searches take 1.5% off a range.
  if (!(text.includes("Generated") || text.includes("//")) || !MARK_HINT.test(text)) return trailers;
  const marks = [...textMarks(text), ...trailers].sort(
    (a, b) => a.line.start - b.line.start || b.line.end - a.line.end,
  );
  // Marks on one line share it, so that it is mended once.
  let shared: Token | undefined;
  return marks.map((mark) => {
    if (shared?.start !== mark.line.start || shared.end !== mark.line.end) shared = mark.line;
    return { ...mark, line: shared };
  });
}

/** Leaves out the marks whose lines begin inside an earlier mark's, as edits must not overlap. */
export function withoutOverlaps(marks: readonly AiMark[]): AiMark[] {
  let last: Token | undefined;
  return marks.filter(({ line }) => {
    if (!last || line.start >= last.end) last = line;
    return line === last;
  });
}

export const toolsOf = (marks: readonly AiMark[]): string[] => distinct(marks.map((mark) => mark.tool)).sort();

let scanned: { readonly text: string; readonly marks: readonly AiMark[] } | undefined;

/** Several rules ask about one message in turn. */
export function aiMarksOf({ text }: { readonly text: string }): readonly AiMark[] {
  if (scanned?.text !== text) scanned = { text, marks: scanForAi(text) };
  return scanned.marks;
}
