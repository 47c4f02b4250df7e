// A history in counts. Its size follows the months and the rules, and not the commits.

import type { Notice, PolicySource } from "../config/settings";
import type { CommitReport } from "./commit";
import type { Gap } from "./gaps";
import type { RuleInfo } from "./rule";

export interface Month {
  /** As in `2024-03`. */
  readonly month: string;
  readonly total: number;
  readonly failed: number;
  /** The empty months before it are left out. */
  readonly followsGap: boolean;
}

export interface CountedRule {
  readonly rule: RuleInfo;
  readonly asks: string;
  readonly onlyWarns?: boolean;
  /** What would turn it on, if it is off. */
  readonly setting?: string;
}

export interface RuleCost extends CountedRule {
  /** The commits that it finds fault with. */
  readonly failed: number;
  /** The same, for each of the history's months. */
  readonly byMonth: readonly number[];
  /** The first of them in the log. */
  readonly example?: Pick<CommitReport, "sha" | "subject">;
}

interface Counts {
  readonly months: readonly Month[];
  /** Costliest first. */
  readonly rules: readonly RuleCost[];
  readonly tools: readonly { readonly tool: string; readonly commits: number }[];
}

export interface History extends Counts {
  /** Which commits these are, as in "HEAD since 2024-03-01". */
  readonly scope: string;
  readonly total: number;
  readonly failed: number;
  readonly gaps: readonly Gap[];
  readonly notices: readonly Notice[];
  readonly policy: PolicySource;
}

interface Tally {
  total: number;
  failed: number;
  /** By rule id. */
  readonly faults: Map<string, number>;
}

/** One commit with a wrong clock must not add decades of empty months. */
const LONGEST_GAP = 12;
/** Git stores dates that no `Date` holds. */
const LAST_MOMENT = Date.UTC(9999, 11, 31);

const nameOf = (month: number): string => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;

function increase(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export class HistoryTally {
  /** By the number of months since the year 0. */
  private readonly months = new Map<number, Tally>();
  private readonly examples = new Map<string, RuleCost["example"]>();
  private readonly tools = new Map<string, number>();

  /** `ruleIds` found fault with the commit, and `tools` are credited in it. */
  add({ commit, status, subject }: CommitReport, ruleIds: readonly string[], tools: readonly string[]): void {
    const date = new Date(Math.min(commit.authoredAt * 1000, LAST_MOMENT));
    const month = date.getUTCFullYear() * 12 + date.getUTCMonth();
    const tally = this.months.get(month) ?? { total: 0, failed: 0, faults: new Map() };
    if (!tally.total++) this.months.set(month, tally);
    if (status === "fail") tally.failed++;
    for (const id of ruleIds) {
      increase(tally.faults, id);
      if (!this.examples.has(id)) this.examples.set(id, { sha: commit.sha, subject });
    }
    for (const tool of tools) increase(this.tools, tool);
  }

  counts(rules: readonly CountedRule[]): Counts {
    const shown = [...this.months.keys()]
      .sort((a, b) => a - b)
      .flatMap((month, index, all) => {
        const empty = (all[index + 1] ?? Infinity) - month - 1;
        return Array.from({ length: empty > LONGEST_GAP ? 1 : 1 + empty }, (_, offset) => month + offset);
      });
    const costOf = (counted: CountedRule): RuleCost => {
      const { id } = counted.rule;
      const byMonth = shown.map((month) => this.months.get(month)?.faults.get(id) ?? 0);
      const failed = byMonth.reduce((sum, count) => sum + count, 0);
      return { ...counted, failed, byMonth, example: this.examples.get(id) };
    };
    return {
      months: shown.map((month, index) => {
        const { total = 0, failed = 0 } = this.months.get(month) ?? {};
        return { month: nameOf(month), total, failed, followsGap: index > 0 && shown[index - 1] !== month - 1 };
      }),
      rules: rules.map(costOf).sort((a, b) => b.failed - a.failed),
      tools: [...this.tools]
        .map(([tool, commits]) => ({ tool, commits }))
        .sort((a, b) => b.commits - a.commits || (a.tool < b.tool ? -1 : 1)),
    };
  }
}

/** The public JSON. */
export const toHistoryVerdict = ({ total, failed, months, rules, tools, policy }: History): object => ({
  total,
  failed,
  months: months.map(({ month, total, failed }) => ({ month, total, failed })),
  rules: rules.map(({ rule, setting, failed }) => ({ rule_id: rule.id, check: rule.name, enabled: !setting, failed })),
  ai_tools: tools,
  policy,
});
