// `type(scope)!: description`, as Conventional Commits has it.
import type { Form } from "../../engine/policy";
import { readAttempt, scopeOf } from "../../message/attempt";
import { type Header, noHeader, type Parts, type Slot } from "../../message/header";
import type { PatternList } from "../../pattern/pattern";
import { skipSpace, wordAt } from "../../text/characters";
import { tokenOf } from "../../text/spans";
import { wrongHeader } from "../message/format/wrong-header";

const AFTER_TYPE = "(?:\\([\\w.-]+\\))?!?: .";

/** The reference takes a header off only if `listed` has its very type. */
export function read(subject: string, listed: readonly string[]): Header {
  const text = wordAt(subject, 0);
  const open = text.length;
  const close = subject.startsWith("(", open) ? subject.indexOf(")", open) : -1;
  const bang = close < 0 ? open : close + 1;
  const colon = subject.startsWith("!", bang) ? bang + 1 : bang;
  if (!text || !subject.startsWith(":", colon)) return noHeader(subject);
  const description = tokenOf(subject, skipSpace(subject, colon + 1), subject.length);
  return {
    type: { start: 0, end: open, text },
    scope: close < 0 ? undefined : tokenOf(subject, open + 1, close),
    breaking: colon > bang,
    description,
    isExact: description.text !== "" && subject.startsWith(" ", colon + 1),
    isAskedFor: listed.includes(text),
  };
}

const write = ({ type, scope, breaking, description }: Parts): string =>
  `${type}${scope && `(${scope})`}${breaking ? "!" : ""}: ${description}`;

function typeSlot(offset: number, after: string): Slot {
  const rest = /^[\w-]*[(!:]/.test(after) ? readAttempt(`x${after}`) : undefined;
  return {
    part: "type",
    start: 0,
    end: offset + (rest ? rest.type.end - 1 : 0),
    known: rest ? { description: rest.description.text, scope: scopeOf(rest) } : { description: after },
    fill: (type, needsScope) => type + (rest ? "" : needsScope ? "(" : after.startsWith(" ") ? ":" : ": "),
  };
}

function partAt(subject: string, offset: number): Slot | undefined {
  const [before, after] = [subject.slice(0, offset), subject.slice(offset)];
  const typed = readAttempt(before);
  if (!typed?.isOpen || typed.scope?.end !== offset)
    return before === (typed?.type.text ?? "") ? typeSlot(offset, after) : undefined;
  // The header is finished too, in place of a `)` that the editor added by itself.
  const [replaced = "", bang = ""] = /^(?:[^\s():]*\)|(?=!?:))?(!)?:? ?/.exec(after) ?? [];
  return {
    part: "scope",
    start: typed.scope.start,
    end: offset + replaced.length,
    known: { type: typed.type.text, description: after.slice(replaced.length) },
    fill: (scope) => `${scope})${bang}: `,
  };
}

/** The usual header needs no translated pattern, which would add 3.5 ms to a hook. */
const isUsual = ({ isExact, isAskedFor, scope }: Header): boolean =>
  isExact && isAskedFor && (!scope || /^[\w.-]+$/.test(scope.text));

export const conventionalForm = (types: PatternList, isRequired: boolean): Form => ({
  shape: "type(scope): description",
  types,
  read: (subject) => read(subject, isRequired ? types.entries : []),
  write,
  partAt,
  asks: `Write the subject as \`type: description\` or \`type(scope): description\`, where type is one of ${types}.`,
  check: (facts, policy) =>
    isUsual(facts.header) || types.followedBy(AFTER_TYPE).test(facts.message.text)
      ? undefined
      : wrongHeader(facts, policy),
});
