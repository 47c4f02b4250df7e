// Ordinary repairs that a team's own `message_pattern` accepts.

import type { MessageFacts } from "../../../engine/facts";
import type { Policy } from "../../../engine/policy";
import type { Repair } from "../../../engine/rule";
import { type HeaderForm, type Parts, partsOf } from "../../../message/header";
import { Message } from "../../../message/message";
import { addTrailers } from "../../../message/trailers";
import { type Pattern, PatternList } from "../../../pattern/pattern";
import { meaningOfType } from "../../../suggest/known-types";
import { ticketIn, ticketOfBranch } from "../../../suggest/tickets";
import { trim } from "../../../text/characters";
import { distinct } from "../../../text/lists";
import { misspeltType } from "../../../text/near";
import { tokensOf } from "../../../text/spans";
import { abridge } from "../../../text/wording";
import { headerBelow, lowerOpener, typesFor } from "./choices";
import { aliasOf } from "./meant";
import { NONSENSE, plainWordsOf, scopesOfPattern, type Test, tryOut, typesOfPattern } from "./pattern-words";
import { asAside, type Prefix } from "./prefixes";
import { type Reading, readingsOf } from "./readings";
import { withAside } from "./scope-forms";

/** One way to start the message. An empty type is no header at all. */
interface Head extends Parts, Pick<Repair, "marker" | "dropped"> {}

/** A subject with the ticket in it, and the trailer to add, if any. */
type Placement = (
  write: (parts: Partial<Parts>) => string,
  head: Head,
  ticket: string,
) => readonly [subject: string, trailer?: string];

const MAX_CHOICES = 6;
const MAX_TESTS = 20_000;
const MAX_GUESSES = 3;
const MAX_EXAMPLES = 100;

/** Least intrusive first. `keys` may open a trailer. */
const placementsFor = (keys: readonly string[]): Placement[] => [
  ...["(T)", "[T]", "T"].map(
    (at): Placement =>
      (write, _, id) => [withAside(write({}), at.replace("T", id))],
  ),
  ...["T: ", "T ", "[T] ", "[T]: ", "T - ", "T | ", "(T) "].map(
    (at): Placement =>
      (write, _, id) => [at.replace("T", id) + write({})],
  ),
  (write, { scope }, id) => [write({ scope: scope || id })],
  ...["T ", "[T] ", "T: "].map(
    (at): Placement =>
      (write, { description }, id) => [write({ description: at.replace("T", id) + description })],
  ),
  ...keys.flatMap((key) =>
    [": ", " "].map(
      (gap): Placement =>
        (write, _, id) => [write({}), key + gap + id],
    ),
  ),
];

/** The description as it is, with its first letter in the other case, and with or without a full stop. A name keeps its spelling. */
function wordingsOf(description: string): string[] {
  const isPlain = /^\p{L}[\p{Ll}\p{M}'’-]*(?=[.,:;!?]*(?:\s|$))/u.test(description);
  const first = description.charAt(0);
  const cased = distinct(isPlain ? [first, first.toLowerCase(), first.toUpperCase()] : [first]).map(
    (letter) => letter + description.slice(1),
  );
  return [
    ...cased,
    ...cased.map((text) => (/[^.]\.$/.test(text) ? text.slice(0, -1) : text.replace(/(?<![.!?])$/, "."))),
  ];
}

/** Groups of heads, from the least change to the most. */
function headsOf(reading: Reading, words: readonly string[], types: readonly string[], facts: MessageFacts): Head[][] {
  const { scope: own, breaking, marker, prefixes } = reading;
  const aside = prefixes.flatMap((prefix) => (prefix.kind === "ticket" ? [] : asAside(prefix) || [])).join(" ");
  const description = withAside(reading.type ? reading.description : lowerOpener(reading.description), aside);
  const meaning = (word: string): string => aliasOf(word) ?? word.toLowerCase();
  const ranked = typesFor({ ...reading, type: undefined }, distinct(types.map(meaning)), facts).slice(0, MAX_GUESSES);
  const guessed = ranked.flatMap((type) => types.find((word) => meaning(word) === type) ?? []);
  const likely = facts.evidence?.rankScopes({ ...reading, type: reading.type ?? "" }).slice(0, 5) ?? [];
  const scopeGroups = [[own], [own.toLowerCase(), misspeltType(own, words) ?? own], [""], likely, words];
  const head = (type: string, scope: string): Head => {
    const dropped = [...(reading.dropped ?? []), ...(own && scope !== own ? [own] : [])];
    return { type, scope, breaking, description, marker, dropped };
  };
  return [
    ...[reading.type ? [reading.type] : [], guessed].flatMap((group) =>
      scopeGroups.map((scopes) => group.flatMap((type) => distinct(scopes).map((scope) => head(type, scope)))),
    ),
    own ? [] : guessed.map((type) => head(`[${type}]`, "")),
  ];
}

/** The subject as it stands, without a ticket in front. */
function asWritten({ message: { subject }, header }: MessageFacts, ticket: Prefix | undefined): Head {
  const bare = { type: "", scope: "", breaking: false, description: subject };
  if (ticket) return { ...bare, description: trim(subject.slice(ticket.end)), marker: [ticket] };
  return header.isExact ? partsOf(header) : bare;
}

function search(
  test: Test,
  facts: MessageFacts,
  form: HeaderForm,
  groups: readonly Head[][],
  placements: readonly Placement[],
  ticket: string,
): Repair[] {
  const { message, comment } = facts;
  // A ticket at the end moves, and a full stop may go.
  const closing =
    (ticket && [` (${ticket})`, ` [${ticket}]`, ` ${ticket}`].find((text) => message.subject.endsWith(text))) || "";
  const stop = tokensOf(message.subject, closing ? /[([](?=\S+$)|[)\]]$/g : /(?<!\.)\.$/g);
  let tests = 0;
  const passing = (given: Head, place: Placement): Repair[] => {
    for (const description of wordingsOf(given.description.replace(closing, ""))) {
      if (tests++ > MAX_TESTS) break;
      const head = { ...given, description };
      const write = (changes: Partial<Parts>): string => {
        const parts = { ...head, ...changes };
        return /^\w/.test(parts.type) ? form.write(parts) : trim(`${parts.type} ${parts.description}`);
      };
      const [subject, trailer] = place(write, head, ticket);
      const text = trailer
        ? addTrailers(subject + message.belowSubject, comment, [trailer])
        : subject + message.belowSubject;
      const title = `Change to "${abridge(subject, 60)}"${trailer ? `, and add "${trailer}"` : ""}`;
      if (test(text)) return [{ title, text, marker: [...(head.marker ?? []), ...stop], dropped: head.dropped }];
    }
    return [];
  };
  for (const heads of groups)
    for (const place of placements) {
      const found = heads.flatMap((head) => passing(head, place));
      if (found.length) return found.slice(0, MAX_CHOICES);
    }
  return [];
}

export function patternChoices(pattern: Pattern, facts: MessageFacts, { form }: Policy): Repair[] {
  const { message, evidence } = facts;
  const words = plainWordsOf(pattern);
  const named = words.filter((word) => meaningOfType(aliasOf(word) ?? word.toLowerCase()));
  const types = distinct([...named, ...typesOfPattern(pattern, form)]).filter((word) => !word.includes("."));
  const vocabulary = { types: new PatternList(types, "", (_, match) => match()), evidence };
  const usual = readingsOf(message.subject, vocabulary);
  // The pattern may take a scope that the usual header does not, such as `#7`.
  const unusual = readingsOf(message.subject, { ...vocabulary, isScope: () => true }).filter(
    ({ scope }) => !usual.some((reading) => reading.scope === scope),
  );
  const readings = [...unusual, ...usual];
  const inFront = readings[0]?.prefixes.find(({ kind, start }) => kind === "ticket" && start === 0);
  const ticket =
    inFront?.text.toUpperCase() ??
    ticketIn(message.subject) ??
    ticketOfBranch(evidence?.branch ?? "") ??
    ticketIn(message.belowSubject);
  // A pattern that takes any scope does not mean its own words as scopes.
  const takesAnyScope = types.some((type) => scopesOfPattern(pattern, form, type, [NONSENSE]).includes(NONSENSE));
  const scopes = takesAnyScope ? [] : words.filter((word) => !types.includes(word));
  const [first = [], ...others] = readings.map((reading) => headsOf(reading, scopes, types, facts));
  const groups = [
    [asWritten(facts, inFront)],
    ...first.map((heads, index) => [...heads, ...others.flatMap((each) => each[index] ?? [])]),
  ];
  const keys = distinct([...words.filter((word) => /^[A-Z][a-z]/.test(word)).slice(0, 4), "Refs"]);
  return tryOut(pattern, (test) => {
    const plain = inFront ? [] : search(test, facts, form, groups, [(write) => [write({})]], "");
    const found = ticket && !plain.length ? search(test, facts, form, groups, placementsFor(keys), ticket) : plain;
    const below = headerBelow(facts, form, types);
    return below && test(below.text) ? [below, ...found] : found;
  });
}

/** A recent subject that passes. */
export function passingExample(pattern: Pattern, { evidence }: MessageFacts): string | undefined {
  const recent =
    evidence?.history.commits.slice(0, MAX_EXAMPLES).map(({ message }) => new Message(trim(message))) ?? [];
  return tryOut(pattern, (test) => [recent.find(({ kind, text }) => kind === "plain" && test(text))?.subject])[0];
}
