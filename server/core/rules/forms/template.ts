// The form that `house.header` gives.

import { holdsFor, type Some } from "../../config/option";
import type { MessageFacts } from "../../engine/facts";
import type { Form, Policy } from "../../engine/policy";
import type { Fault } from "../../engine/rule";
import { type Header, noHeader, type Parts, type Slot } from "../../message/header";
import { emojiAt } from "../../message/symbols";
import {
  fillTemplate,
  IN_SCOPE,
  isInRoundBrackets,
  type PartName,
  type Piece,
  partOf,
  piecesOf,
  SCOPE_LIST,
  withoutPart,
} from "../../message/template";
import type { PatternList } from "../../pattern/pattern";
import { skipSpace } from "../../text/characters";
import { distinct } from "../../text/lists";
import { matchAt, replace, type Token, tokenOf } from "../../text/spans";
import { quote } from "../../text/wording";
import { whenType } from "../house/common";
import type { Tickets } from "../house/tickets";
import { wrongTemplate } from "./template-fault";

/** Stands for each character of a ticket id, which only the team's own pattern can find. */
const MASK = "\0";
/** Each but the description has a bound, so that a match stays linear. */
const SOURCES: Readonly<Record<PartName, string>> = {
  type: "[^\\s:,!/()[\\]\\0]{1,50}",
  scope: SCOPE_LIST,
  ticket: "\\0{1,100}",
  emoji: ":[a-z_\\d+-]{1,40}:|[^\\0-\\x7f]{1,16}",
  description: "[^]+?",
};
/** A part as far as it is typed. */
const HALF_TYPED: Readonly<Partial<Record<PartName, string>>> = {
  type: "[\\w-]{0,50}",
  scope: `(?<=^|[^\\w])${IN_SCOPE}{0,100}`,
  ticket: "[\\w#-]{0,50}",
  emoji: "(?::[\\w+-]{0,40})?",
};
const FORGE_SUFFIX = "(?: \\(#\\d+\\))*";

function sourceOf(piece: Piece): string {
  const part = partOf(piece);
  return part ? SOURCES[part] : piece === "{!}" ? "!?" : piece.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

interface Variant {
  readonly pieces: readonly Piece[];
  readonly expression: RegExp;
}

function variantOf(pieces: readonly Piece[]): Variant {
  const isOpenEnded = pieces.at(-1) === "{description}";
  const groups = pieces.map(
    (piece, index) => `(${isOpenEnded && index === pieces.length - 1 ? "[^]+" : sourceOf(piece)})`,
  );
  return { pieces, expression: new RegExp(`^${groups.join("")}${isOpenEnded ? "" : FORGE_SUFFIX}$`) };
}

export class TemplateForm implements Form {
  readonly shape: string;
  private readonly pieces: readonly Piece[];
  /** With and without the parts that may be left out, the fullest first. */
  private readonly variants: readonly Variant[];

  constructor(
    private readonly template: string,
    readonly types: PatternList,
    readonly tickets: Tickets,
    private readonly ticketNeeded: Some,
  ) {
    this.pieces = piecesOf(template);
    this.shape = this.has("ticket") ? `${template} ${tickets.source}` : template;
    const scoped =
      this.has("scope") && !this.needsScope ? [this.pieces, withoutPart(this.pieces, "scope")] : [this.pieces];
    this.variants = [
      ...scoped,
      ...(this.has("ticket") ? scoped.map((pieces) => withoutPart(pieces, "ticket")) : []),
    ].map(variantOf);
  }

  has(part: PartName | "!"): boolean {
    return this.pieces.includes(`{${part}}`);
  }

  get needsScope(): boolean {
    return this.has("scope") && !isInRoundBrackets(this.pieces, "scope");
  }

  needsTicket(type: string | undefined): boolean {
    return this.has("ticket") && holdsFor(this.ticketNeeded ?? true, type);
  }

  get asks(): string {
    const sample = { type: this.types.spelling("fix") ?? this.types.words[0] ?? "type", scope: "net", breaking: false };
    const example = this.write({ ...sample, ticket: this.tickets.example ?? "ID", emoji: "🐛", description: "…" });
    const notes = [
      this.has("type") && `The type is one of ${this.types}.`,
      this.has("ticket") && this.ticketNeeded === false && "The ticket may be left out.",
      this.has("ticket") &&
        this.ticketNeeded !== false &&
        `It needs a ticket id ${this.tickets}${whenType(this.ticketNeeded)}.`,
    ];
    return [
      `Write the subject as ${quote(this.template, 200)}, as in ${quote(example, 200)}.`,
      ...notes.filter(Boolean),
    ].join(" ");
  }

  private match(subject: string, masked: string, { pieces, expression }: Variant): Header | undefined {
    const groups = expression.exec(masked);
    if (!groups) return undefined;
    const found: Partial<Record<PartName, Token>> = {};
    let at = 0;
    for (const [index, piece] of pieces.entries()) {
      const [part, end] = [partOf(piece), at + (groups[index + 1]?.length ?? 0)];
      if (part) found[part] = tokenOf(subject, part === "description" ? skipSpace(subject, at) : at, end);
      at = end;
    }
    const { type, ticket, emoji, description } = found;
    if (!description?.text || (emoji && emojiAt(emoji.text, 0) !== emoji.text)) return undefined;
    const isAskedFor =
      (!type || this.types.allows(type.text)) && (ticket !== undefined || !this.needsTicket(type?.text));
    return { ...found, description, breaking: groups[pieces.indexOf("{!}") + 1] === "!", isExact: true, isAskedFor };
  }

  read(subject: string): Header {
    const ids = this.has("ticket") ? this.tickets.in(subject) : [];
    // A ticket opens or closes a header, whatever others the description names.
    const masks = distinct([ids[0], ids.at(-1)]).flatMap((id) =>
      id ? replace(subject, id, MASK.repeat(id.text.length)) : [],
    );
    for (const variant of this.variants)
      for (const masked of variant.pieces.includes("{ticket}") ? masks : [subject]) {
        const header = this.match(subject, masked, variant);
        if (header) return header;
      }
    return noHeader(subject);
  }

  write(parts: Parts): string {
    const scoped = parts.scope ? this.pieces : withoutPart(this.pieces, "scope");
    return fillTemplate(parts.ticket ? scoped : withoutPart(scoped, "ticket"), parts);
  }

  private slotIn(pieces: readonly Piece[], index: number, subject: string, offset: number): Slot | undefined {
    const part = partOf(pieces[index]);
    if (!part || part === "description") return undefined;
    const sources = pieces
      .slice(0, index)
      .map((piece) => `(${piece === "{ticket}" ? "\\S{1,100}?" : sourceOf(piece)})`);
    const earlierScopes = part === "scope" ? `(?:${IN_SCOPE}{1,100}, ?){0,20}` : "";
    const groups = new RegExp(`^${sources.join("")}${earlierScopes}(${HALF_TYPED[part]})$`).exec(
      subject.slice(0, offset),
    );
    if (!groups) return undefined;
    const end = offset + matchAt(/[\w#./-]*/y, subject, offset).length;
    const marksAfter = (shown: readonly Piece[]): string => {
      const rest = shown.slice(shown.indexOf(`{${part}}`) + 1).filter((piece) => piece !== "{!}");
      return rest.slice(0, rest.findIndex(partOf) >>> 0).join("");
    };
    // An editor closes a bracket by itself.
    const isLast = /^[)\]]?$/.test(subject.slice(end));
    return {
      part,
      start: offset - (groups.at(-1)?.length ?? 0),
      end: isLast ? subject.length : end,
      known: {
        type: groups[pieces.indexOf("{type}") + 1 || -1] ?? "",
        description: this.read(subject).description.text,
      },
      fill: (value, needsScope) =>
        value +
        (isLast
          ? marksAfter(part === "scope" || needsScope || this.needsScope ? pieces : withoutPart(pieces, "scope"))
          : ""),
    };
  }

  partAt(subject: string, offset: number): Slot | undefined {
    const isUsable = ({ pieces }: Variant): boolean =>
      this.ticketNeeded !== undefined || pieces.includes("{ticket}") || !this.has("ticket");
    const slots = this.variants
      .filter(isUsable)
      .flatMap(({ pieces }) => pieces.flatMap((_, index) => this.slotIn(pieces, index, subject, offset) ?? []));
    // Where a ticket may be left out, what comes after it is likelier.
    return slots.find(({ part }) => part !== "ticket" || this.needsTicket(undefined)) ?? slots[0];
  }

  check(facts: MessageFacts, policy: Policy): Fault | undefined {
    const { isAskedFor, isExact, type } = facts.header;
    // A bot has no ticket to name.
    const isBots = facts.byBot && isExact && (!type || this.types.allows(type.text));
    return isAskedFor || isBots ? undefined : wrongTemplate(this, facts, policy);
  }
}
