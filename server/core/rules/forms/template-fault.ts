// What is wrong with a subject under a team's own header, and the headers that fill its template.

import type { MessageFacts } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import type { Fault, Repair } from "../../engine/rule";
import type { Parts } from "../../message/header";
import type { Message } from "../../message/message";
import { emojiOfType, typeOfEmoji } from "../../message/symbols";
import { KNOWN_TYPES } from "../../suggest/known-types";
import { once } from "../../text/memoize";
import { type Span, tokensOf } from "../../text/spans";
import { abridge, quote } from "../../text/wording";
import { likelyScopes } from "../house/listed-scopes";
import { onlySure } from "../house/tickets";
import { wantsCapital } from "../message/capitalized";
import { lowerOpener, typesFor } from "../message/format/choices";
import { type Found, type Places, partsIn, takeEmoji } from "./template-parts";
import { ticketsFor, withoutTicket } from "./template-tickets";

interface Template extends Places {
  readonly asks: string;
  readonly needsScope: boolean;
  needsTicket(type: string | undefined): boolean;
}

const MAX_GUESSES = 3;

/** Each way to give a reading the parts that it lacks, likeliest first. */
function completed(form: Template, found: Found, facts: MessageFacts, policy: Policy): Found[] {
  const guess = (
    all: readonly Found[],
    isLacking: (each: Found) => boolean,
    options: (each: Found) => Partial<Parts>[],
  ): Found[] =>
    all.flatMap((each) =>
      isLacking(each)
        ? options(each)
            .slice(0, MAX_GUESSES)
            .map((part) => ({ ...each, ...part, isSure: false }))
        : each,
    );
  const typesOf = (each: Found, allowed: readonly string[]): string[] =>
    typesFor(
      { ...each, type: each.type || undefined, hint: each.hint ?? typeOfEmoji(each.emoji ?? "") },
      allowed,
      facts,
    );
  const description = wantsCapital(policy) ? found.description : lowerOpener(found.description);
  const typed = guess(
    [found],
    ({ type }) => form.has("type") && !type,
    (each) => typesOf(each, form.types.words).map((type) => ({ type, description })),
  );
  const scoped = guess(
    typed,
    ({ scope }) => form.needsScope && !scope,
    (each) => likelyScopes(each, policy, facts).map((scope) => ({ scope })),
  );
  return guess(
    scoped,
    ({ emoji }) => form.has("emoji") && !emoji,
    (each) => typesOf(each, [...KNOWN_TYPES.keys()]).flatMap((type) => ({ emoji: emojiOfType(type) ?? "🔧" })),
  );
}

function candidatesFor(form: Template, facts: MessageFacts, policy: Policy): Found[] {
  const { subject } = facts.message;
  const { ids, rest: unticketed } = form.has("ticket") ? ticketsFor(form.tickets, facts) : { ids: [], rest: subject };
  const { emoji, rest } = form.has("emoji") ? takeEmoji(unticketed) : { emoji: "", rest: unticketed };
  const wasWritten = unticketed !== subject;
  return partsIn(form, rest, facts.evidence)
    .filter(({ description }) => description)
    .flatMap((found) => completed(form, { ...found, emoji }, facts, policy))
    .flatMap((found) =>
      wasWritten || form.needsTicket(found.type)
        ? ids.map(({ id }) => ({ ...found, ticket: id, isSure: found.isSure && onlySure(ids) !== undefined }))
        : found,
    );
}

function repairOf(form: Template, { subject, belowSubject }: Message, found: Found): Repair {
  const start = Math.max(0, subject.toLowerCase().indexOf(found.description.slice(0, 8).toLowerCase()));
  const ticket = found.ticket ? subject.toLowerCase().indexOf(found.ticket.toLowerCase(), start) : -1;
  // What stood before the description is written anew, and so are the marks around a ticket that moves.
  const isNear = (mark: Span): boolean =>
    mark.start >= Math.max(start, ticket - 3) && mark.start <= ticket + (found.ticket?.length ?? 0);
  const brackets = ticket > start ? tokensOf(subject, /[[\](),]|-(?= )/g).filter(isNear) : [];
  return {
    title: `Change to "${abridge(form.write({ ...found, description: "…" }), 60)}"`,
    text: form.write(found) + belowSubject,
    marker: [{ start: 0, end: start }, ...brackets],
    dropped: found.dropped,
  };
}

function diagnose(form: Template, { message: { subject }, header }: MessageFacts): { error: string; span: Span } {
  const firstWord = { start: 0, end: subject.search(/\s|$/) };
  const { type, isExact } = header;
  if (type && !form.types.allows(type.text))
    return { error: `${quote(type.text)} is not an allowed type.`, span: type };
  const [ticket] = form.has("ticket")
    ? form.tickets.meantIn(subject).filter((id) => withoutTicket(subject, id) !== subject)
    : [];
  if (ticket?.isSure && ticket.id !== ticket.text)
    return { error: `The ticket id ${quote(ticket.text)} must be written ${quote(ticket.id)}.`, span: ticket };
  if (isExact && ticket?.isSure)
    return { error: "The ticket id is not where the header has it, or lacks its marks.", span: ticket };
  if (isExact) return { error: `The header needs a ticket id ${form.tickets}.`, span: firstWord };
  const shown = form.write({
    type: "type",
    scope: "scope",
    ticket: form.tickets.example ?? "ID",
    emoji: "EMOJI",
    breaking: false,
    description: "description",
  });
  return { error: `The subject does not have the form ${quote(shown, 200)}.`, span: firstWord };
}

export function wrongTemplate(form: Template, facts: MessageFacts, policy: Policy): Fault {
  const { error, span } = diagnose(form, facts);
  const candidates = once(() => candidatesFor(form, facts, policy));
  return {
    error,
    suggest: form.asks,
    spans: [span],
    fix() {
      const [first] = candidates();
      return first?.isSure ? repairOf(form, facts.message, first) : undefined;
    },
    choices: () => candidates().map((found) => repairOf(form, facts.message, found)),
    needsEvidence: true,
  };
}
