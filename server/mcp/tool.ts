import type { Tool as ToolListing } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { CheckError } from "../core/base/errors";
import { isBlank } from "../core/text/characters";
import { once } from "../core/text/memoize";
import { quote } from "../core/text/wording";

export interface Tool {
  readonly name: string;
  listing(): ToolListing;
  call(input: Record<string, unknown>, signal: AbortSignal): Promise<Record<string, unknown>>;
}

export interface Definition<Shape extends z.ZodRawShape, Result extends object> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly mayFetch?: boolean;
  /** Schemas are built at first use, to keep the server's start short. */
  input(): Shape;
  output(): z.ZodType<Result>;
  run(input: z.output<z.ZodObject<Shape>>, signal: AbortSignal): Promise<NoInfer<Result>>;
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): ToolListing["inputSchema"] {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io,
    // Results may gain keys; the other keywords would only cost tokens.
    override({ jsonSchema: node }) {
      if (io === "output" && node.additionalProperties === false) delete node.additionalProperties;
      delete node.propertyNames;
      delete node.readOnly;
    },
  });
  return rest as ToolListing["inputSchema"];
}

function explain(issue: z.core.$ZodIssue, given: Record<string, unknown>, known: readonly string[]): string {
  if (issue.code === "unrecognized_keys")
    return `Unknown argument ${issue.keys.map((key) => quote(key)).join(", ")}. This tool takes: ${known.join(", ") || "none"}.`;
  const name = String(issue.path[0]);
  if (issue.code !== "invalid_type") return `\`${name}\` ${issue.message}.`;
  return name in given
    ? `\`${name}\` must be of type ${issue.expected === "record" ? "object" : issue.expected}.`
    : `\`${name}\` is required.`;
}

/** Some models write null or a blank for every argument that they mean to leave out. */
function isLeftOut(value: unknown, schema: z.core.$ZodType | undefined): boolean {
  if (!schema) return false;
  const isOptional = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return value === null || (isOptional && typeof value === "string" && isBlank(value));
}

export function defineTool<Shape extends z.ZodRawShape, Result extends object>(
  definition: Definition<Shape, Result>,
): Tool {
  const { name, title, description, mayFetch = false } = definition;
  const inputSchema = once(() => z.strictObject(definition.input()));
  return {
    name,
    listing: () => ({
      name,
      title,
      description,
      inputSchema: jsonSchema(inputSchema(), "input"),
      outputSchema: jsonSchema(definition.output(), "output"),
      annotations: {
        title,
        readOnlyHint: !mayFetch,
        openWorldHint: mayFetch,
        destructiveHint: false,
        idempotentHint: true,
      },
    }),
    async call(input, signal) {
      const { shape } = inputSchema();
      const given = Object.fromEntries(Object.entries(input).filter(([key, value]) => !isLeftOut(value, shape[key])));
      const parsed = inputSchema().safeParse(given);
      if (!parsed.success)
        throw new CheckError(parsed.error.issues.map((issue) => explain(issue, given, Object.keys(shape))).join(" "));
      return (await definition.run(parsed.data, signal)) as Record<string, unknown>;
    },
  };
}
