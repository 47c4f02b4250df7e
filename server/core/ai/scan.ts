// Finds the marks of AI tools in a message.
import { memoize } from "../memoize";
import { distinct, type Span, trim, WORD } from "../text";
import { AI_TOOLS, type AiTool, GENERIC_AI } from "./tools";

export type AiRole = "co-author" | "sign-off" | "disclosure" | "stamp";

export interface Trailer {
  /** In lower case. */
  readonly key: string;
  readonly value: string;
  readonly text: string;
  readonly line: Span;
}

export interface AiMark {
  readonly tool: string;
  readonly role: AiRole;
  readonly text: string;
  readonly line: Span;
  readonly trailer?: Trailer;
}

const IDENTITY_ROLES = new Map<string, AiRole>([
  ["co-authored-by", "co-author"],
  ["co-developed-by", "co-author"],
  ["signed-off-by", "sign-off"],
  ...["reviewed", "suggested", "helped", "tested", "reported"].map((verb) => [`${verb}-by`, "stamp"] as const),
]);
const DISCLOSURE_KEYS = ["assisted-by", "generated-by"];
const OWN_KEYS = AI_TOOLS.flatMap((tool) => Object.keys(tool.keys ?? {}));
const AI_TRAILERS = trailerLines([...IDENTITY_ROLES.keys(), ...DISCLOSURE_KEYS, ...OWN_KEYS]);
const IDENTITIES = AI_TOOLS.flatMap(({ name: tool, identities, stricter = [] }) =>
  [...identities, ...stricter].map((matches) => ({ tool, matches })),
);
const REFERENCE_IDENTITIES = AI_TOOLS.flatMap(({ name: tool, identities }) =>
  identities.map((matches) => ({ tool, matches })),
);
const MARK_HINT = /Generated (?:with|by) |https:\/\/(?:claude|chatgpt|cursor|app\.devin|jules)\./g;

export const isCoAuthorKey = (key: string): boolean => IDENTITY_ROLES.get(key) === "co-author";

/** Matches the lines with one of `keys`, which hold only letters, digits and hyphens. */
export function trailerLines(keys: readonly string[]): RegExp {
  return new RegExp(`(?:^|\\n)((${keys.join("|")})[ \\t]*:([^\\n]*))`, "gi");
}

export function findTrailers(text: string, lines: RegExp): Trailer[] {
  const trailers: Trailer[] = [];
  lines.lastIndex = 0;
  for (let found = lines.exec(text); found; found = lines.exec(text)) {
    const [, whole = "", key = "", value = ""] = found;
    const line = { start: lines.lastIndex - whole.length, end: lines.lastIndex };
    trailers.push({ key: key.toLowerCase(), value: trim(value), text: trim(whole), line });
  }
  return trailers;
}

function identify(identity: string, known: typeof IDENTITIES): string | undefined {
  const text = identity.toLowerCase();
  const open = text.endsWith(">") ? text.indexOf("<") : -1;
  const name = trim(open < 0 ? text : text.slice(0, open));
  const address = open < 0 ? undefined : text.slice(open + 1, -1);
  return known.find(({ matches }) => matches(name, address))?.tool;
}

/** The tool that `Name <address>` is, if any. A history repeats a few people very often. */
export const toolOfIdentity = memoize((identity) => identify(identity, IDENTITIES));

export const isToolToReference = (identity: string): boolean => identify(identity, REFERENCE_IDENTITIES) !== undefined;

const WORD_FINDERS = new Map<AiTool, RegExp>();

function isNamedIn(tool: AiTool, disclosure: string): boolean {
  if (!tool.words) return false;
  const finder = WORD_FINDERS.get(tool) ?? new RegExp(`(?<![${WORD}])(?:${tool.words})(?![${WORD}])`, "u");
  WORD_FINDERS.set(tool, finder);
  return finder.test(disclosure);
}

function markOfTrailer(trailer: Trailer): AiMark | undefined {
  const { key, value, text, line } = trailer;
  const mark = (tool: string | undefined, role: AiRole): AiMark | undefined =>
    tool && value ? { tool, role, text, line, trailer } : undefined;
  const role = IDENTITY_ROLES.get(key);
  if (role) return mark(toolOfIdentity(value), role);
  if (!DISCLOSURE_KEYS.includes(key))
    return mark(AI_TOOLS.find((tool) => tool.keys?.[key]?.test(value))?.name, "stamp");
  const disclosure = value.toLowerCase();
  return mark((AI_TOOLS.find((tool) => isNamedIn(tool, disclosure)) ?? GENERIC_AI).name, "disclosure");
}

function textMarks(text: string): AiMark[] {
  const marks: AiMark[] = [];
  MARK_HINT.lastIndex = 0;
  for (let hint = MARK_HINT.exec(text); hint; hint = MARK_HINT.exec(text)) {
    const lineBreak = text.indexOf("\n", hint.index);
    const line = { start: text.lastIndexOf("\n", hint.index) + 1, end: lineBreak < 0 ? text.length : lineBreak };
    const lineText = text.slice(line.start, line.end);
    for (const tool of AI_TOOLS) {
      for (const mark of tool.marks ?? []) {
        const found = mark.exec(lineText);
        if (found) marks.push({ tool: tool.name, role: "stamp", text: trim(found[0]), line });
      }
    }
    MARK_HINT.lastIndex = line.end;
  }
  return marks;
}

/** Every mark, in the order of the text. The same text on two lines is two marks, as both must be mended. */
export function scanForAi(text: string): AiMark[] {
  const marks = textMarks(text);
  for (const trailer of findTrailers(text, AI_TRAILERS)) {
    const mark = markOfTrailer(trailer);
    if (mark) marks.push(mark);
  }
  return marks.sort((a, b) => a.line.start - b.line.start);
}

export const toolsOf = (marks: readonly AiMark[]): string[] => distinct(marks.map((mark) => mark.tool)).sort();
