// Says what is wrong with a subject that fails CC001, and mends it when there is one way to.
import { formatHeader, type Header, readHeader, scopeOf } from "../../message/header";
import { misspeltType } from "../../near";
import type { PatternList } from "../../pattern/pattern";
import { advance, cut, nameCharacter, quote, type Span, trimEnd, WORD, wordAt } from "../../text";

const ALIASES = new Map([
  ["feature", "feat"],
  ["bugfix", "fix"],
  ["hotfix", "fix"],
  ["documentation", "docs"],
  ["refactoring", "refactor"],
  ["performance", "perf"],
]);
export const NOT_IN_SCOPE = new RegExp(`[^${WORD}.\\-]`, "u");

/** The allowed type that `word` is a misspelling or another name of. */
export function nearType(word: string, types: PatternList): string | undefined {
  const alias = ALIASES.get(word.toLowerCase());
  return misspeltType(word, types.words) ?? (alias && types.allows(alias) ? alias : undefined);
}

/** The allowed type that the author surely meant. With no colon, a near miss is more likely prose: `Built an index`. */
export function meantType(header: Header, types: PatternList): string | undefined {
  const { type, hasColon, bracketed, scope, separator } = header;
  const standsApart = hasColon || bracketed || scope || separator.end > separator.start || !header.description.text;
  if (!standsApart) return undefined;
  return types.spelling(type.text) ?? (hasColon ? nearType(type.text, types) : undefined);
}

export function mendHeader(subject: string, types: PatternList): { subject: string; prefix: string } | undefined {
  const header = readHeader(subject);
  const type = header && meantType(header, types);
  if (!header?.description.text || !type || NOT_IN_SCOPE.test(scopeOf(header))) return undefined;
  const prefix = formatHeader(type, scopeOf(header), header.breaking, "");
  return { subject: prefix + header.description.text, prefix: trimEnd(prefix) };
}

interface Diagnosis {
  readonly error: string;
  readonly span: Span;
  /** Left out when the general instruction says it best. */
  readonly suggest?: string;
}

function untyped(subject: string): Diagnosis {
  const word = /^[^\s\p{C}]+/u.exec(cut(subject))?.[0].replace(/(?<=\w)[,:;.]+$/, "");
  const span = { start: 0, end: word?.length ?? advance(subject, 0, 1) };
  if (word && wordAt(word, 0)) return { error: `The subject has no type; it starts with ${quote(word, 24)}.`, span };
  return {
    error: `The subject must start with a type, not with ${word ? quote(word, 24) : nameCharacter(subject.slice(0, span.end))}.`,
    span,
  };
}

function wrongType({ type }: Header, meant: string | undefined): Diagnosis {
  const cause = `${quote(type.text)} is not an allowed type`;
  return { error: meant ? `${cause}; write ${quote(meant)}.` : `${cause}.`, span: type };
}

function wrongScope(subject: string, header: Header): Diagnosis | undefined {
  const { type, scope } = header;
  if (!scope) return undefined;
  const brackets = { start: scope.start - 1, end: scope.end + 1 };
  if (brackets.start > type.end) {
    const gap = { start: type.end, end: brackets.start };
    const isBang = /[!！]/.test(subject.slice(gap.start, gap.end));
    return {
      error: isBang ? "The `!` goes after the scope, not before it." : "No space may come before the scope.",
      span: gap,
    };
  }
  if (subject[brackets.start] !== "(" || subject[scope.end] !== ")") {
    return { error: "The scope goes in plain round brackets: `(` and `)`.", span: brackets };
  }
  if (!scopeOf(header)) return { error: "The scope is empty.", span: brackets };
  const illegal = NOT_IN_SCOPE.exec(scope.text);
  if (!illegal) return undefined;
  const start = scope.start + illegal.index;
  return {
    error: `The scope ${quote(scope.text)} holds ${nameCharacter(illegal[0])}; only letters, digits, \`_\`, \`-\` and \`.\` are allowed.`,
    span: { start, end: start + illegal[0].length },
    suggest: `Write the scope as ${quote(hyphenate(scope.text) || "one-word")}, or leave it out.`,
  };
}

export const hyphenate = (scope: string): string => scope.split(NOT_IN_SCOPE).filter(Boolean).join("-");

function wrongSeparator(subject: string, { separator, hasColon, description, scope }: Header): Diagnosis {
  const text = subject.slice(separator.start, separator.end);
  const span = text
    ? { start: separator.start, end: separator.start + (trimEnd(text) || text).length }
    : { start: 0, end: separator.end };
  if (!description.text) {
    return {
      error: "The subject has a type but no description.",
      span,
      suggest: "Follow the type with a colon, one space and what changed.",
    };
  }
  if (!hasColon) return { error: `A colon must follow the ${scope ? "scope" : "type"}.`, span };
  const odd = /[^!: ]/.exec(text)?.[0];
  if (odd) return { error: `The type must be followed by a plain colon and space, not ${nameCharacter(odd)}.`, span };
  return { error: /^!?:/.test(text) ? "A space must follow the colon." : "No space may come before the colon.", span };
}

/** The first part of the subject that is wrong. */
export function diagnoseHeader(subject: string, types: PatternList): Diagnosis {
  const header = readHeader(subject);
  if (!header) return untyped(subject);
  const meant = meantType(header, types);
  if (!meant) return header.hasColon ? wrongType(header, undefined) : (runsOn(header, types) ?? untyped(subject));
  if (header.bracketed) {
    return {
      error: "The type takes a colon, not square brackets.",
      span: { start: 0, end: subject.search(/[\]】]/) + 1 },
    };
  }
  if (meant !== header.type.text) return wrongType(header, meant);
  return wrongScope(subject, header) ?? wrongSeparator(subject, header);
}

/** An allowed type that runs straight into something else, as in `fix(net: x` or `fix/net`. */
function runsOn({ type, description, bracketed }: Header, types: PatternList): Diagnosis | undefined {
  if (bracketed || !types.allows(type.text)) return undefined;
  const next = description.text.slice(0, advance(description.text, 0, 1));
  const error =
    next === "(" ? "The scope's `(` is never closed." : `A colon must follow the type, not ${nameCharacter(next)}.`;
  return { error, span: { start: description.start, end: description.start + next.length } };
}
