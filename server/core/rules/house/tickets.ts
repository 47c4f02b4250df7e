// A team's ticket ids: what one looks like, and which of them a text or a branch's name holds.

import { type Option, parseString, textKey } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import type { Repair } from "../../engine/rule";
import { addTrailers } from "../../message/trailers";
import { IdPattern } from "../../pattern/id-pattern";
import { isTicket, ticketOfBranch } from "../../suggest/tickets";
import type { Token } from "../../text/spans";
import { quote } from "../../text/wording";
import { withAside } from "../message/format/scope-forms";

const ANY_ID = "[A-Z][A-Z0-9]+-\\d+";

/** An id as it stands somewhere, and as it must be written. */
export interface FoundTicket extends Token {
  readonly id: string;
  readonly isSure: boolean;
}

export class Tickets {
  private readonly isDefault: boolean;

  constructor(private readonly pattern: IdPattern) {
    this.isDefault = pattern.source === ANY_ID;
  }

  get source(): string {
    return this.pattern.source;
  }

  get example(): string | undefined {
    return this.pattern.example();
  }

  /** Completes "a ticket id …". */
  toString(): string {
    const { example, source } = this;
    if (!example) return `that matches ${quote(source, 200)}`;
    return `such as ${quote(example)}${/\|/.test(source) ? ` (${quote(source, 200)})` : ""}`;
  }

  /** Those that are written as they must be. `UTF-8` is one only if the team's own pattern says so. */
  in(text: string): Token[] {
    return this.pattern.find(text).filter((found) => !this.isDefault || isTicket(found.text));
  }

  /** Each once, whatever its case. With no pattern of the team's, only capitals tell an id from a word with a number. */
  meantIn(text: string, how: "anyCase" | "inName" = "anyCase"): FoundTicket[] {
    const found = new Map<string, FoundTicket>();
    for (const token of this.pattern.find(text, how).slice(0, 100)) {
      const id = [token.text, token.text.toUpperCase(), token.text.toLowerCase()].find((each) =>
        this.pattern.isId(each),
      );
      const isKnownName = this.isDefault && !isTicket(token.text);
      if (id && !isKnownName && !found.has(id))
        found.set(id, { ...token, id, isSure: !this.isDefault || id === token.text });
    }
    return [...found.values()];
  }

  ofBranch(branch = ""): FoundTicket[] {
    if (!branch) return [];
    // A branch leaves out the `#` of an id such as `#12`. A bare number may be anything, so it is never sure.
    const number = ticketOfBranch(branch);
    const bare =
      number?.startsWith("#") && this.pattern.isId(number)
        ? [{ start: 0, end: 0, text: "", id: number, isSure: false }]
        : [];
    const found = this.meantIn(branch, "inName");
    return found.length ? found : bare;
  }
}

export const ticketIds: Option<Tickets> = {
  ...textKey(
    "house.ticket",
    "A pattern for one ticket id. By default it is any `KEY-123`, but for well-known names such as `UTF-8`.",
  ),
  parse(raw, { timeLimit }) {
    const own = parseString(raw);
    const pattern = new IdPattern(own || ANY_ID, "house.ticket", timeLimit);
    // Translating ours too would add 1.5 ms to every hook.
    return new Tickets(own ? pattern.verified() : pattern);
  },
};

/** The id, if there is just one and it is beyond doubt. */
export const onlySure = ([first, second]: readonly FoundTicket[]): FoundTicket | undefined =>
  first?.isSure && !second ? first : undefined;

/** A title has no place for a trailer. */
export function withTicket(
  { message, comment, title }: Pick<MessageFacts, "message" | "comment" | "title">,
  id: string,
): Repair {
  return title
    ? { title: `Add "[${id}]"`, text: withAside(message.subject, `[${id}]`) + message.belowSubject }
    : { title: `Add "Refs: ${id}"`, text: addTrailers(message.text, comment, [`Refs: ${id}`]) };
}
