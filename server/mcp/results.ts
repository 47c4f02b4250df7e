// The tools' output schemas. The compiler holds them to the types in core/engine/verdict.ts.
import * as z from "zod";
import type { PullRequestVerdict, RangeVerdict, Verdict } from "../core/engine/verdict";
import { RELEASES } from "../core/message/release";

const listOf = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> => z.array(item).readonly();
const text = z.string;
const overall = (): z.ZodType<Verdict["status"]> => z.enum(["pass", "fail", "skip"]);

const notices = (): z.ZodType<Verdict["notices"]> => listOf(z.object({ setting: text(), message: text() }));

const policy = (): z.ZodType<Verdict["policy"]> =>
  z.object({ repository: text(), file: text(), overridden: z.boolean(), help: text() });

const checks = (): z.ZodType<Verdict["checks"]> =>
  listOf(
    z.object({
      rule_id: text(),
      check: text(),
      status: z.enum(["pass", "fail", "warn", "skip"]),
      value: text(),
      error: text(),
      suggest: text(),
      fix: text(),
      docs_url: text(),
      reason: text(),
    }),
  );

type Shape<T> = { [Key in keyof T]: z.ZodType<T[Key]> };

const verdictShape = (): Shape<Verdict> => ({
  status: overall(),
  warnings: z.number(),
  checks: checks(),
  fixed: text().describe("A corrected text that passes; use it as it is."),
  choices: listOf(text()).describe("When `fixed` is empty: texts that pass, likeliest first."),
  subjects: listOf(text()).describe("If brief: the first lines that the one choice may have."),
  advice: listOf(z.object({ id: text(), message: text() })),
  notices: notices(),
  ai_tools: listOf(text()),
  release: z.enum([...RELEASES, ""]),
  policy: policy(),
});

export const verdictSchema = (): z.ZodType<Verdict> => z.object(verdictShape());

export const rangeSchema = (): z.ZodType<RangeVerdict> =>
  z.object({
    status: overall(),
    total: z.number(),
    failed: z.number(),
    commits: listOf(
      z.object({
        sha: text(),
        subject: text(),
        status: overall(),
        checks: checks(),
        fixed: text(),
        choices: listOf(text()),
        subjects: listOf(text()).describe("If brief: subjects to give `commit-check reword --messages`."),
      }),
    ),
    truncated: z.boolean(),
    release: z.enum(RELEASES),
    notices: notices(),
    policy: policy(),
  });

export const pullRequestSchema = (): z.ZodType<PullRequestVerdict> =>
  z.object({
    ...verdictShape(),
    fixed_body: text().describe("A corrected description that passes. `fixed` and `choices` are for the title."),
    commits: rangeSchema(),
  });

export const rulesSchema = (): z.ZodType<object> =>
  z.object({
    commit_check_version: text(),
    briefing: text().describe("If brief: the rules as text, in place of the next three."),
    config: z.record(text(), z.unknown()),
    supported_checks: listOf(text()),
    enabled_rules: listOf(
      z.object({
        rule_id: text(),
        check: text(),
        severity: z.enum(["error", "warn"]),
        docs_url: text(),
        requirement: text(),
      }),
    ),
    notices: notices(),
    policy: policy(),
  });

export const healthSchema = (): z.ZodType<object> =>
  z.object({ server: text(), server_version: text(), commit_check_version: text(), mcp_sdk_version: text() });
