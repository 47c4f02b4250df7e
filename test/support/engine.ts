import { describe, expect, test } from "vitest";
import { resolvePolicy } from "../../server/core/config/resolve";
import { parseLayer } from "../../server/core/config/toml";
import { choose, fixedText, mend } from "../../server/core/repair";
import { reviewMessage } from "../../server/core/review";
import { TypeModel } from "../../server/core/words/type-model";
import { guard } from "../../server/host/guard";

export const DANA = { name: "Dana Lee", email: "dana@example.com" };
const NO_HISTORY = new TypeModel([]);

/** From TOML, or from an object shaped like it. */
export function policyOf(config = {}) {
  const layer = typeof config === "string" ? parseLayer(config, "cchk.toml") : { source: "cchk.toml", table: config };
  const source = { repository: "", file: "cchk.toml", overridden: false };
  return resolvePolicy({ layers: [layer], source, notices: [], incomplete: false }, guard);
}

export const review = (text, commit = {}, more = {}) =>
  reviewMessage(text, { policy: policyOf({ commit }), author: DANA, byBot: false, ...more });

export function repairsOf(original, model = NO_HISTORY) {
  const mended = mend(original);
  return { fixed: fixedText(original, mended), choices: mended.done ? [] : choose(mended.review, model) };
}

const draw = (text, spans) =>
  spans.reduceRight(
    (drawn, { start, end }) => `${drawn.slice(0, start)}«${drawn.slice(start, end)}»${drawn.slice(end)}`,
    text,
  );

/** In a case, «» mark what the rule underlines. A fix must be stated, and must leave the rule with nothing to say. */
export function testRule(id, commit, cases) {
  describe(id, () => {
    for (const [name, { text: marked, fixed, says, skipped, ...more }] of Object.entries<Record<string, never>>(
      cases,
    )) {
      test(name, () => {
        const findingOn = (text) => review(text, commit, more).findings.find(({ rule }) => rule.id === id);
        const text = marked.replace(/[«»]/g, "");
        const { status, fault, fix } = findingOn(text);
        expect(status === "skip").toBe(Boolean(skipped));
        expect(draw(text, fault ? (fault.spans ?? [{ start: 0, end: text.split("\n")[0].length }]) : [])).toBe(marked);
        expect(fix?.()?.text).toBe(fixed);
        if (says) expect(`${fault.error} ${fault.suggest}`).toContain(says);
        if (fixed) expect(findingOn(fixed).fault).toBeUndefined();
      });
    }
  });
}
