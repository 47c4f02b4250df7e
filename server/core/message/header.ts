// A header's form. Nothing else knows where a colon goes, or where the description starts.

import type { PatternList } from "../pattern/pattern";
import { trim } from "../text/characters";
import { type Span, type Token, tokenOf } from "../text/spans";

/** What a header says. A part that it lacks is empty. */
export interface Parts {
  readonly type: string;
  readonly scope: string;
  readonly breaking: boolean;
  readonly description: string;
  readonly ticket?: string;
  readonly emoji?: string;
}

/** A subject in parts, with their offsets. */
export interface Header {
  readonly type?: Token;
  /** It may be several, with commas between them. */
  readonly scope?: Token;
  readonly ticket?: Token;
  readonly emoji?: Token;
  readonly breaking: boolean;
  /** The whole subject, if that does not have the form's marks. */
  readonly description: Token;
  /** It is written exactly so, and says something, whatever its type and scope are. */
  readonly isExact: boolean;
  /** The policy asks for such a header, so the rules about wording start at the description. */
  readonly isAskedFor: boolean;
}

/** The part that a cursor is in, and the text that a completion replaces. */
export interface Slot extends Span {
  readonly part: "type" | "scope" | "ticket" | "emoji";
  /** What the rest of the subject says. */
  readonly known: Partial<Parts>;
  /** A value, with the marks that must follow it. */
  fill(value: string, needsScope: boolean): string;
}

export interface HeaderForm {
  /** As people write it down. Two forms of one shape read alike. */
  readonly shape: string;
  readonly types: PatternList;
  /** It never fails. */
  read(subject: string): Header;
  write(parts: Parts): string;
  /** The subject may be half typed. */
  partAt(subject: string, offset: number): Slot | undefined;
}

export const noHeader = (subject: string): Header => ({
  breaking: false,
  description: tokenOf(subject, 0, subject.length),
  isExact: false,
  isAskedFor: false,
});

export const partsOf = ({ type, scope, ticket, emoji, breaking, description }: Header): Parts => ({
  type: type?.text ?? "",
  scope: trim(scope?.text ?? ""),
  breaking,
  description: description.text,
  ticket: ticket?.text,
  emoji: emoji?.text,
});
