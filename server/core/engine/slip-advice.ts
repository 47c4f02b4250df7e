// Advice on slips that pass the rules.
import { signOffOf } from "../git/identity";
import { isRefusedByGit, whyGitRefuses } from "../git/ref-names";
import { readAttempt, scopeOf } from "../message/attempt";
import { type HeaderForm, partsOf } from "../message/header";
import type { Message } from "../message/message";
import { addTrailers, isSignOff } from "../message/trailers";
import { trim } from "../text/characters";
import { tokensOf } from "../text/spans";
import { quote } from "../text/wording";
import type { Advice } from "./advice";
import type { MessageFacts } from "./facts";
import type { Policy } from "./policy";
import type { Usage } from "./rule";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character.
const COLOUR_CODE = /\x1b(?:\[[\d;:]*[mK]|\(B)/g;

/** Without only its escape character, a code would stay behind as `[32m`. */
export function colourCodes({ text, subject }: Message): Advice | undefined {
  const [span] = subject.includes("\x1b") ? tokensOf(subject, COLOUR_CODE) : [];
  if (!span) return undefined;
  const marker = tokensOf(text, COLOUR_CODE);
  return {
    id: "invisible-character",
    message: "The subject holds a terminal's colour code.",
    span,
    fix: { title: "Remove the colour codes", text: trim(text.replace(COLOUR_CODE, "")), marker },
  };
}

function doubledType({ message, header }: MessageFacts, form: HeaderForm): Advice | undefined {
  const { type, description } = header;
  // A revert quotes the header that it undoes.
  if (!header.isAskedFor || !type || type.text === "revert" || !description.text.includes(": ")) return undefined;
  const second = readAttempt(message.subject.slice(0, description.end), description.start);
  if (!second?.hasColon || !second.description.text || !form.types.spelling(second.type.text)) return undefined;
  const span = { start: second.start, end: second.description.start };
  const repeat = trim(message.subject.slice(span.start, span.end));
  if (!repeat.endsWith(":") || message.subject[span.end - 1] !== " ") return undefined;
  const own = partsOf(header);
  const [scope, breaking] = [scopeOf(second) || own.scope, own.breaking || second.breaking];
  const subject = form.write({ ...own, scope, breaking, description: second.description.text });
  const merged = partsOf(form.read(subject));
  const isRepeat = second.type.text.toLowerCase() === type.text.toLowerCase() && (!own.scope || own.scope === scope);
  const keepsAll = merged.scope === scope && merged.breaking === breaking;
  const fix = { title: `Drop the second "${repeat}"`, text: subject + message.belowSubject, marker: [span] };
  return {
    id: "doubled-type",
    message: `The description starts with another header, ${quote(repeat)}, which a changelog would print.`,
    span,
    fix: isRepeat && keepsAll ? fix : undefined,
  };
}

function signOffMismatch({ message, author, isOwn, getsSignOff, comment }: MessageFacts): Advice | undefined {
  const signOffs = message.fields.filter(isSignOff);
  const address = `<${author.email.toLowerCase()}>`;
  const isSigned = signOffs.some(({ value }) => value.toLowerCase().endsWith(address));
  if (!signOffs[0] || !author.email || isSigned || (getsSignOff && isOwn)) return undefined;
  const own = isOwn && signOffOf(author);
  return {
    id: "sign-off-mismatch",
    message: `No sign-off has the author's address, ${quote(author.email)}. The DCO app refuses such a commit.`,
    span: signOffs[0].line,
    choices: own ? [{ title: "Add your sign-off", text: addTrailers(message.text, comment, [own]) }] : undefined,
  };
}

export function slipsIn(facts: MessageFacts, policy: Policy, usage: Usage = "commit"): Advice[] {
  const needsSignOff = policy.messageRules(usage).some(({ id }) => id === "CC012");
  const found = [
    usage === "commit" || usage === "title" ? doubledType(facts, policy.form) : undefined,
    needsSignOff ? signOffMismatch(facts) : undefined,
  ];
  return found.filter((advice) => advice !== undefined);
}

/** For a name that passes. `HEAD` stands for no branch. */
export function refusedBranch(name: string): Advice[] {
  const why = name && name !== "HEAD" && whyGitRefuses(name);
  return why ? [{ id: "git-refuses-name", message: `${quote(name)} cannot be created. ${why}` }] : [];
}

/** For names that pass. */
export const refusedTags = (names: readonly string[]): Advice[] =>
  names
    .filter((name) => isRefusedByGit(`refs/tags/${name}`))
    .map((name) => ({ id: "git-refuses-name", message: `Git allows no tag with the name ${quote(name)}.` }));
