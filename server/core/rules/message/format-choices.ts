// Subjects that pass CC001, for one that no single fix mends.
import type { Policy } from "../../config/policy";
import { formatHeader, type Header, readHeader, scopeOf } from "../../message/header";
import type { PatternList } from "../../pattern/pattern";
import { trim } from "../../text";
import { meaningOfType, type TypeModel } from "../../words/type-model";
import { isVerb, uninflected } from "../../words/verbs";
import type { Repair } from "../rule";
import { wantsCapital } from "./capitalized";
import { hyphenate, meantType, nearType } from "./format-header";
import { commitTypes } from "./subject";

/** Emoji, `:shortcodes:` and ticket tags that stand before the type or the description. */
const ORNAMENT =
  /^(?:(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)+ *|:[a-z_\d+-]{1,40}: *){1,4}|^\[[^\]]{1,40}\]:? +(?=\w+[(:])/u;
const LONGEST_SCOPE = 30;

interface Draft {
  /** The type, if the author named one. */
  readonly type?: string;
  /** The words that the type is guessed from. */
  readonly about: string;
  /** Pairs of a scope and a description, best first. */
  readonly forms: readonly (readonly [scope: string, description: string])[];
  readonly breaking: boolean;
}

function typedDraft(type: string, header: Header, subject: string): Draft {
  const { scope, description, hasColon, breaking } = header;
  const about = description.text;
  // With no colon, what the brackets hold may be prose, and must not be dropped: `Fix (very old) bug`.
  const unscoped = scope && !hasColon ? subject.slice(scope.start - 1) : about;
  const forms: Draft["forms"] = [
    [hyphenate(scopeOf(header)), about],
    ["", unscoped],
  ];
  return { type, about, forms: hyphenate(scopeOf(header)) ? forms : forms.slice(1), breaking };
}

/** `release: v2` has a label where its type should be. The label makes a scope, unless it is a verb: `Update: docs`. */
function labelledDraft(label: string, scope: string, description: string, breaking: boolean): Draft {
  const word = label.toLowerCase();
  const about = `${label} ${description}`;
  // A standard type that this repository does not allow says nothing as a scope.
  if (meaningOfType(word)) return { about, forms: [[hyphenate(scope), description]], breaking };
  if (scope || (isVerb(uninflected(word)) && word !== "release" && !word.endsWith("s"))) {
    return {
      about,
      forms: [[hyphenate(scope), description.toLowerCase().startsWith(word) ? description : about]],
      breaking,
    };
  }
  return { about, forms: [[hyphenate(/^\p{Lu}\p{Ll}+$/u.test(label) ? word : label), description]], breaking };
}

function draftOf(subject: string, types: PatternList): Draft {
  const header = readHeader(subject);
  if (header?.description.text) {
    const { type, description, hasColon, bracketed, breaking } = header;
    const meant = meantType(header, types) ?? (bracketed ? nearType(type.text, types) : undefined);
    if (meant) return typedDraft(meant, header, subject);
    const isLabel =
      (hasColon || bracketed) && type.text.length <= LONGEST_SCOPE && !/^(?:\/\/|:)/.test(description.text);
    if (isLabel) return labelledDraft(type.text, scopeOf(header), description.text, breaking);
  }
  // A branch name as a subject (`Feature/paging`), or a scope that is never closed (`fix(net: x`).
  const [, word = "", scope = "", rest] =
    /^([A-Za-z]+)(?:\(([^:()]{1,30}):|[/;,_]|\. |(?=[\u4e00-\u9fff])) *(\S.*)/.exec(subject) ?? [];
  const type = rest && (types.spelling(word) ?? nearType(word, types));
  if (type && rest) return { type, about: rest, forms: [[hyphenate(scope), rest]], breaking: false };
  const [, path, text] = /^([\w.-]{1,20}\/[\w./-]{1,20}): +(\S.*)/.exec(subject) ?? [];
  if (path && text) return labelledDraft(path, "", text, false);
  return { about: subject, forms: [["", subject]], breaking: false };
}

/** A capital that only opened the sentence goes, now that a type opens it. Names keep theirs. */
function lowerFirstVerb(description: string): string {
  const word = /^[A-Z][a-z-]+(?!\w)/.exec(description)?.[0].toLowerCase() ?? "";
  const base = uninflected(word);
  const isLikelyVerb =
    isVerb(base) || isVerb(base.replace(/^(?:re|un|de|co)-?/, "")) || /...(?:i[sz]e|ify)$/.test(base);
  return isLikelyVerb ? word + description.slice(word.length) : description;
}

export function headerChoices(subject: string, policy: Policy, model: TypeModel): Repair[] {
  const types = policy.get(commitTypes);
  const leading = ORNAMENT.exec(subject)?.[0] ?? "";
  const ornament = leading.length < subject.length ? trim(leading).replace(/(?<=\]):$/, "") : "";
  const { type, about, forms, breaking } = draftOf(ornament ? subject.slice(leading.length) : subject, types);
  const variants = forms.flatMap(([scope, text]) => {
    const description = type || wantsCapital(policy) ? text : lowerFirstVerb(text);
    if (!ornament) return [{ scope, description, note: "" }];
    const moved = { scope, description: `${description} ${ornament}`, note: `, and move ${ornament} to the end` };
    return ornament.startsWith("[") ? [moved] : [moved, { scope, description, note: `, without ${ornament}` }];
  });
  const candidates = type ? [type] : model.rank(about, types.words);
  return variants.flatMap(({ scope, description, note }, index) =>
    candidates.slice(0, index ? 1 : undefined).map((candidate) => ({
      title: `Start with "${trim(formatHeader(candidate, scope, breaking, ""))}"${note}`,
      text: formatHeader(candidate, scope, breaking, description),
    })),
  );
}
