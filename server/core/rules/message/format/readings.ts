// Ways to read a subject that no single fix mends, starting from what its author wrote.

import { type Attempt, frameOf, readAttempt, scopeOf } from "../../../message/attempt";
import { readWhole } from "../../../message/marks";
import { emojiAt, typeOfEmoji } from "../../../message/symbols";
import { meaningOfType } from "../../../suggest/known-types";
import { ticketIn } from "../../../suggest/tickets";
import { trim } from "../../../text/characters";
import { type Span, tokensOf } from "../../../text/spans";
import { isVerb, seldomDescribes, uninflected } from "../../../text/verbs";
import {
  aliasOf,
  hasDoubtfulColon,
  hasDoubtfulScope,
  isBare,
  isFirstOfTwoVerbs,
  meantType,
  notInScope,
  rivalType,
  typeNamedBy,
  typeNear,
  type Vocabulary,
} from "./meant";
import { type Prefix, prefixesOf } from "./prefixes";
import { asScope, scopeForms } from "./scope-forms";

export interface Reading {
  /** The type, if the author named one. */
  readonly type?: string;
  /** Otherwise, the type to try first. */
  readonly hint?: string;
  /** A word of the author's that tells of the type, though it is in neither the scope nor the description. */
  readonly label?: string;
  readonly scope: string;
  readonly breaking: boolean;
  readonly description: string;
  /** What stood in the way, and goes to the end. */
  readonly prefixes: readonly Prefix[];
  readonly marker: readonly Span[];
  readonly dropped?: readonly string[];
}

type Rest = Partial<Reading> & Pick<Reading, "description">;

const FORGE_MERGE =
  /^Merged? (?:in \S+|(?:remote[- ]tracking |remote )?branch|pull request|PR\b|request|MR\b|tag |changes? |\S+ (?:into|to) \S+$|(?:from |with )?(?:\w+\/)?(?:main|master|develop|upstream)\b)|^(?:Automatic merge|Auto-?merge)\b/i;
const PUNCTUATION = /[!！:：;,，、/\\&|+()（）[\]【】]/g;
const LONGEST_SCOPE = 30;
/** What may stand between a type and its description, with the scope if there is one: `fix/net: `, `(fix)net: `, `fix; `. */
const RUN_ON = /^(?:[/,&+|.-]? *([\w.-]{1,30})[:：](?!\/\/)|[/;,_]|\. ) *(?=\S)/;

/** Looser names of a type than a fix may go by. */
const LABELS = new Map(
  Object.entries({ bug: "fix", 修复: "fix", 新增: "feat", 功能: "feat", 文档: "docs", 重构: "refactor" }),
);

/** Labels that introduce a sentence and name no area. */
const STATES_BUG = /^(?:problem|issue|symptom|fixme)$/;
const INTRODUCES = /^(?:note|nb|fyi|todo|solution|summary|description|reason|important|urgent|attention|nit|minor)$/;

const meaningOfLabel = (word: string): string => LABELS.get(word) ?? aliasOf(word.replace(/^new |[ -]/g, "")) ?? word;

function typed(type: string, header: Attempt, subject: string, vocabulary: Vocabulary): Rest[] {
  const { breaking, scope, separator } = header;
  const description = header.description.text;
  const base = { type, breaking, description, marker: frameOf(header) };
  const emoji = header.hasColon ? "" : emojiAt(description, 0);
  const colon = /^ ?[:：] */.exec(description.slice(emoji.length))?.[0];
  if (emoji && colon) {
    const moved = `${description.slice(emoji.length + colon.length)} ${emoji}`;
    return [{ ...base, scope: asScope(scopeOf(header)), description: moved }];
  }
  if (hasDoubtfulColon(header, subject)) return [base, { ...base, description: `:${description}` }];
  if (scope && hasDoubtfulScope(header, subject) && subject[scope.start - 2] === " ") {
    const prose = { ...base, description: subject.slice(scope.start - 1) };
    return notInScope().test(scopeOf(header)) ? [prose] : [prose, { ...base, scope: scopeOf(header) }];
  }
  if (scope) return scopeForms(scopeOf(header), description, vocabulary).map((form) => ({ ...base, ...form }));
  const isGlued = !header.hasColon && (separator.start === separator.end || header.bracket === "(");
  const [stray = "", area = ""] = (isGlued && RUN_ON.exec(description)) || [];
  const marker = [{ start: header.start, end: header.description.start + stray.length }];
  const rival = isBare(header, subject) && rivalType(type, vocabulary);
  const keepsWord = rival
    ? isVerb(header.type.text.toLowerCase())
    : isBare(header, subject) && isFirstOfTwoVerbs(header);
  if (keepsWord) return [{ hint: rival || type, description: subject.slice(header.start) }];
  return [{ ...base, scope: area, description: description.slice(stray.length), marker }];
}

/** `cli: text` has a label where its type should be. It names an area, unless it is a verb: `Update: docs`. */
function labelled(label: string, header: Attempt, description: string, vocabulary: Vocabulary): Rest[] {
  const word = label.toLowerCase();
  const { breaking, start } = header;
  const forms = scopeForms(scopeOf(header), description, vocabulary);
  const marker = [{ start, end: header.type.start + label.length }];
  const meant = meaningOfLabel(word);
  // A standard type that this repository does not allow says nothing as a scope.
  if (meaningOfType(meant) || vocabulary.types.spelling(meant))
    return forms.map((form) => ({ ...form, type: vocabulary.types.spelling(meant), label: meant, breaking, marker }));
  if ((STATES_BUG.test(word) || INTRODUCES.test(word)) && !vocabulary.evidence?.namesArea(word)) {
    const hint = STATES_BUG.test(word) ? "fix" : undefined;
    return forms.map((form) => ({ ...form, hint, breaking, dropped: [label, ...(form.dropped ?? [])] }));
  }
  const isAction = isVerb(uninflected(word.split(" ", 1).join(""))) && !vocabulary.evidence?.namesArea(word);
  if (header.scope || (isAction && (!/^release$|s$/.test(word) || seldomDescribes(uninflected(word))))) {
    const repeats = description.toLowerCase().startsWith(`${word} `);
    const said = (text: string): string => (repeats ? text : `${label} ${text}`);
    return forms.map((form) => ({
      ...form,
      description: said(form.description),
      breaking,
      marker: repeats ? marker : [],
    }));
  }
  const name = /^\p{Lu}[\p{Ll} ]+$/u.test(label) ? word : label;
  return scopeForms(name, description, vocabulary).map((form) => ({
    ...form,
    breaking,
    hint: word === "release" ? "chore" : undefined,
  }));
}

/** A type that runs into the next word, as a branch's name does: `Feature/paging`, `fix-login`, `fix修复`. */
function runOn(rest: string, start: number, vocabulary: Vocabulary): Rest[] | undefined {
  const [head = "", word = "", area = ""] =
    /^([A-Za-z]+)(?: ?[/,&+] ?([\w.-]{1,30}): +|[/;,] *|\. +|[-_](?=\S+$)|(?=[\u4e00-\u9fff]))(?=\S)/.exec(rest) ?? [];
  const isExact = /[-_,.;] *$/.test(head) || head === word;
  const type = word && (isExact ? vocabulary.types.spelling(word) : typeNamedBy(word, vocabulary));
  if (!type || (head.endsWith("-") && word.toLowerCase() !== "fix" && isVerb(word.toLowerCase()))) return undefined;
  return [{ type, scope: area, description: rest.slice(head.length), marker: [{ start, end: start + head.length }] }];
}

/** Leaves a mark that is out of place where it stands. */
function readAsWritten(subject: string, start: number, vocabulary: Vocabulary): Rest[] {
  const rest = subject.slice(start);
  const header = readAttempt(subject, start);
  if (!header?.description.text) return runOn(rest, start, vocabulary) ?? [{ description: rest }];
  const { type, hasColon, bracket, description } = header;
  const isMarked = bracket || header.scope || emojiAt(description.text, 0);
  const meant =
    meantType(header, subject, vocabulary) ??
    (isMarked && !/\s/.test(subject.charAt(type.end)) ? typeNamedBy(type.text, vocabulary) : undefined);
  if (meant) return typed(meant, header, subject, vocabulary);
  const isLabel = hasColon && type.text.length <= LONGEST_SCOPE && !/^\/\/|^\\/.test(description.text);
  const isSaid =
    /(?:Error|Exception|^\d+)$/.test(type.text) || (/^:\w/.test(subject.slice(type.end)) && /^[^ ]+$/.test(rest));
  if (isLabel && !isSaid) {
    const near = typeNear(type.text, vocabulary);
    const asSlip = near ? typed(near, header, subject, vocabulary) : [];
    return [...labelled(type.text, header, description.text, vocabulary), ...asSlip];
  }
  const joined = hasColon ? undefined : runOn(rest, start, vocabulary);
  if (joined) return joined;
  const [, label, text] =
    /^([\w.@-]{1,20}(?:(?:\/|, ?)[\w.-]{1,20}){1,3}|[\w-]{1,15}[ .][\w-]{1,15}): +(\S.*)/.exec(rest) ?? [];
  const isArea = label && !isVerb(uninflected(type.text.toLowerCase())) && !hasColon;
  return isArea && text ? labelled(label, header, text, vocabulary) : [{ description: rest }];
}

function readRest(subject: string, start: number, vocabulary: Vocabulary): Rest[] {
  const asWritten = readAsWritten(subject, start, vocabulary);
  const attempt = readAttempt(subject, start);
  const whole = attempt && readWhole(attempt, subject);
  const type = whole && meantType(whole, subject, vocabulary);
  if (!whole || !type) return asWritten;
  const { breaking, description, certainty } = whole;
  const forms = scopeForms(scopeOf(whole), description.text, vocabulary);
  const asHeader = forms.map((form) => ({ ...form, type, breaking, marker: frameOf(whole) }));
  if (certainty === "unlikely") return [...asWritten, ...asHeader];
  // Of the marks, only brackets read well at the start of a description.
  const mayBeProse = breaking === attempt.breaking && /^[([][^()[\]]+[)\]] [^:!]/.test(attempt.description.text);
  return mayBeProse ? [...asHeader, ...asWritten] : asHeader;
}

/** The scope stands where the type should: `(api) feat: text`, `(api) text`, `api(feat): text`. */
function scopeFirst(subject: string, vocabulary: Vocabulary): Rest[] | undefined {
  const [head, leading, word, area, swapped, bang] =
    /^(?:\(([\w.-]+)\):? +(?:(\w+)(?=!?: ))?|([\w.-]+)\((\w+)\)(?=!?: ))(!?)(?:: )?(?=\S)/.exec(subject) ?? [];
  const [scope = "", named] = [leading ?? area, word ?? swapped];
  const type = named && vocabulary.types.spelling(named);
  if (!head || (named && !type) || typeNamedBy(scope, vocabulary) || ticketIn(scope) || /^wip$/i.test(scope))
    return undefined;
  return [{ type, scope, breaking: bang === "!", description: subject.slice(head.length) }];
}

/** Best first. */
export function readingsOf(subject: string, vocabulary: Vocabulary): Reading[] {
  const { prefixes, start } = prefixesOf(subject, vocabulary);
  const blank = { scope: "", breaking: false, prefixes: [], marker: [] };
  const rests = (start ? undefined : scopeFirst(subject, vocabulary)) ?? readRest(subject, start, vocabulary);
  if (FORGE_MERGE.test(subject) && !rests[0]?.type)
    return [{ ...blank, label: "chore", type: vocabulary.types.spelling("chore"), description: subject }];

  const emoji = prefixes.flatMap(({ kind, text }) => (kind === "emoji" && typeOfEmoji(text)) || [])[0];
  return rests.map((rest) => {
    const reading = { ...blank, ...rest, hint: rest.hint ?? emoji };
    // With no header behind it, a label is all the header that there is: `[backend] add paging`, `[Bug] it hangs`.
    const label = rest.type || rest.scope ? undefined : prefixes.find(({ kind }) => kind === "label");
    const labelType = label && vocabulary.types.spelling(meaningOfLabel(label.text.toLowerCase()));
    const area = label && !labelType && /^[\p{L}\p{N}_.-]+(?: \p{L}+)?$/u.test(label.text) ? asScope(label.text) : "";
    const used = labelType || area ? label : undefined;
    const frames = prefixes.filter(
      (prefix) => ["frame", "breaking"].includes(prefix.kind) || (labelType && prefix === used),
    );
    // An aside at the description's end is not in the subject.
    const opening = trim(rest.description)
      .slice(0, 8)
      .replace(/ \(.*| $/, "");
    const head = subject.slice(0, Math.max(start, subject.lastIndexOf(opening)));
    return {
      ...reading,
      type: reading.type ?? (labelType || undefined),
      scope: reading.scope || area,
      breaking: reading.breaking || prefixes.some(({ kind }) => kind === "breaking"),
      prefixes: prefixes.filter((prefix) => prefix !== used),
      marker: merged([
        ...frames,
        ...reading.marker,
        ...tokensOf(head, PUNCTUATION),
        ...tokensOf(subject.slice(0, start), / -(?= )/g),
      ]),
    };
  });
}

/** In order, and with none inside another. */
function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) result[result.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else result.push({ start, end });
  }
  return result;
}
