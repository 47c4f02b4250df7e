import { runRule } from "../../core/finding";
import { NAME_LIMIT, withinLimit } from "../../core/limits";
import { tagName } from "../../core/rules/repository/tag";
import { type Context, repoOf } from "../context";
import type { Part } from "./part";

async function tagsAt(context: Context, rev: string | undefined): Promise<string[]> {
  const repo = repoOf(context);
  const sha = await repo.commitOrHead(rev);
  const tags = sha
    ? await repo.lines(["for-each-ref", `--points-at=${sha}`, "--format=%(refname:strip=2)", "refs/tags"])
    : [];
  const { GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  return !tags.length && GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME ? [GITHUB_REF_NAME] : tags;
}

/** With no names given, they are the tags at `rev` or HEAD. */
export async function checkTags(context: Context, given: readonly string[] | undefined, rev?: string): Promise<Part> {
  const names = (given ?? (await tagsAt(context, rev))).map((name) => withinLimit(name, NAME_LIMIT, "The tag name"));
  return { findings: [runRule(tagName, names, context.policy)] };
}
