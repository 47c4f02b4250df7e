// Finds a header's parts in what someone wrote, in any order.

import { readAttempt } from "../../message/attempt";
import { type Header, type Parts, partsOf } from "../../message/header";
import { readWhole } from "../../message/marks";
import { emojiAt } from "../../message/symbols";
import { isScopeList, type PartName } from "../../message/template";
import type { PatternList } from "../../pattern/pattern";
import type { Evidence } from "../../suggest/evidence";
import { skipSpace, trim } from "../../text/characters";
import type { Tickets } from "../house/tickets";
import { mendHeader, typeNamedBy, type Vocabulary } from "../message/format/meant";
import { asAside } from "../message/format/prefixes";
import { readingsOf } from "../message/format/readings";
import { withAside } from "../message/format/scope-forms";

/** What a template has a place for. */
export interface Places {
  readonly types: PatternList;
  readonly tickets: Tickets;
  has(part: PartName | "!"): boolean;
  read(subject: string): Header;
  write(parts: Parts): string;
}

export interface Found extends Parts {
  /** No part was guessed or dropped. */
  readonly isSure: boolean;
  /** For ranking a type that the author did not name. */
  readonly hint?: string;
  readonly label?: string;
  readonly dropped?: readonly string[];
}

/** The emoji at the start, after a colon or at the end. */
export function takeEmoji(subject: string): { emoji: string; rest: string } {
  for (const at of [0, subject.indexOf(": ") + 2, subject.lastIndexOf(" ") + 1]) {
    const emoji = emojiAt(subject, at);
    if (emoji)
      return { emoji, rest: trim(subject.slice(0, at) + subject.slice(skipSpace(subject, at + emoji.length))) };
  }
  return { emoji: "", rest: subject };
}

/** A scope that the form has no place for goes to the end of the description. */
const placed = (form: Places, found: Found): Found =>
  found.scope && !form.has("scope")
    ? { ...found, scope: "", description: withAside(found.description, `(${found.scope})`), isSure: false }
    : found;

function typedReadings(form: Places, text: string, vocabulary: Vocabulary): Found[] {
  const attempt = readAttempt(text);
  const sure = attempt && mendHeader(attempt, text, vocabulary);
  // The form's own marks may stand where a colon would: `Fix | close it`.
  const own = /^([A-Za-z]+)(?:\/([\w.-]+))? ?[|/>–—-] ?(?=\S)/.exec(text);
  const ownType = own && !form.has("!") && typeNamedBy(own[1] ?? "", vocabulary);
  if (own && ownType)
    return [
      { type: ownType, scope: own[2] ?? "", breaking: false, description: text.slice(own[0].length), isSure: true },
    ];
  if (sure) return [{ ...sure, isSure: true }];
  return readingsOf(text, vocabulary).map(({ type = "", prefixes, description, ...reading }) => ({
    ...reading,
    type,
    description: withAside(description, prefixes.map(asAside).filter(Boolean).join(" ")),
    isSure: false,
  }));
}

function untypedReadings(form: Places, text: string, vocabulary: Vocabulary): Found[] {
  const plain = { type: "", scope: "", breaking: false, description: text, isSure: true };
  const attempt = readAttempt(text);
  const typed = attempt?.hasColon ? mendHeader(attempt, text, vocabulary) : undefined;
  // An emoji or an area stands in for a type. Under any other template, the type is just words.
  if (typed && (form.has("emoji") || (form.has("scope") && typed.scope)))
    return [{ ...typed, type: "", hint: typed.type, isSure: false, dropped: [attempt?.type.text ?? ""] }];
  const [head = "", square, bare] =
    (form.has("scope") && /^(?:[[(]([^\])]+)[\])]:?|([^:：()[\]]{1,60}?) ?[:：](?![:/])) *(?=\S)/.exec(text)) || [];
  const scope = square ?? bare ?? "";
  const rest = text.slice(head.length);
  // A label in front of a whole header is no scope.
  if (square && form.read(rest).isExact)
    return [
      {
        ...partsOf(form.read(rest)),
        description: withAside(form.read(rest).description.text, `[${square}]`),
        isSure: false,
      },
    ];
  if (isScopeList(scope)) return [{ ...plain, scope, description: rest }];
  const [opening, area = ""] =
    (form.has("scope") && /^([\w.-]+(?:\/[\w.-]+)+|[\w.-]+(?= - ))(?: -)? +/.exec(text)) || [];
  return opening ? [{ ...plain, scope: area, description: text.slice(opening.length), isSure: false }, plain] : [plain];
}

/** Ways to read a subject from which the ticket and the emoji are taken. Best first. */
export function partsIn(form: Places, text: string, evidence: Evidence | undefined): Found[] {
  const vocabulary = { types: form.types, evidence, isScope: isScopeList };
  const header = form.read(text);
  const type = header.type && typeNamedBy(header.type.text, vocabulary);
  const attempt = type && type !== header.type?.text ? readAttempt(text) : undefined;
  const leavesMarks = attempt && (readWhole(attempt, text)?.description.start ?? 0) > header.description.start;
  if (type && !leavesMarks) return [{ ...partsOf(header), type, isSure: true }];
  const readings = (form.has("type") ? typedReadings : untypedReadings)(form, text, vocabulary);
  return readings.map((found) =>
    placed(
      form,
      found.breaking && !form.has("!") ? { ...found, isSure: false, dropped: [...(found.dropped ?? []), "!"] } : found,
    ),
  );
}
