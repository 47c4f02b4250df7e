import type { Option } from "../config/option";
import type { Notice, PolicySource, Setting } from "../config/settings";
import type { HeaderForm } from "../message/header";
import type { Facts, MessageFacts } from "./facts";
import type { Gap } from "./gaps";
import { type Fault, isMessageRule, type MessageRule, type Needs, type Rule, type RuleInfo, type Usage } from "./rule";

/** A header's form, with what CC001 says of it. */
export interface Form extends HeaderForm {
  /** What it asks for, as one sentence. */
  readonly asks: string;
  /** Undefined is a pass. */
  check(facts: MessageFacts, policy: Policy): Fault | undefined;
}

export interface PolicyParts {
  readonly settings: ReadonlyMap<Option, Setting>;
  /** Every rule, on or off, in the order of a verdict. */
  readonly catalogue: readonly RuleInfo[];
  readonly form: Form;
  /** The ids of the rules that only warn. */
  readonly warned: ReadonlySet<string>;
  readonly source: PolicySource;
  readonly notices: readonly Notice[];
  /** The sections that some layer has, even empty. */
  readonly sections: ReadonlySet<string>;
  /** Those of every check under it. */
  readonly gaps: readonly Gap[];
  /** Those of a check that covers files, besides. */
  readonly gapsInFiles: readonly Gap[];
}

/** The settings in force, and the rules and the header's form that follow from them. */
export interface Policy extends PolicyParts {
  get<T>(option: Option<T>): T;
  /** The rules that are on. */
  readonly rules: readonly RuleInfo[];
  rulesFor<Kind extends keyof Facts>(kind: Kind): readonly Rule<Kind>[];
  messageRules(usage: Usage): readonly MessageRule[];
  readonly needs: readonly Needs[];
}

export function policyFrom(parts: PolicyParts): Policy {
  const rules: RuleInfo[] = [];
  const needs: Needs[] = [];
  const byKind: Partial<Record<keyof Facts, readonly RuleInfo[]>> = {};
  const byUsage: Partial<Record<Usage, readonly MessageRule[]>> = {};
  const policy: Policy = {
    ...parts,
    rules,
    needs,
    get: <T>(option: Option<T>) => parts.settings.get(option)?.value as T,
    rulesFor<Kind extends keyof Facts>(kind: Kind) {
      byKind[kind] ??= rules.filter((rule) => rule.judges === kind);
      return byKind[kind] as readonly Rule<Kind>[];
    },
    messageRules(usage) {
      byUsage[usage] ??= rules.filter(isMessageRule).filter((rule) => rule.appliesTo.includes(usage));
      return byUsage[usage];
    },
  };
  rules.push(...parts.catalogue.filter((rule) => rule.enabled(policy)));
  needs.push(
    ...policy
      .messageRules("commit")
      .flatMap((rule) => rule.needs?.(policy) ?? [])
      .filter(({ branch, folders, paths }) => branch || folders?.length || paths),
  );
  return policy;
}
