// What the pre-push hook checks besides the commits.
import { pushedNames } from "../../core/push-lines";
import { noForcePush } from "../../core/rules/repository/force-push";
import type { Report } from "../../core/verdict";
import type { Context } from "../context";
import { checkBranch } from "./branch";
import { reportOf } from "./check";
import type { Part } from "./part";
import { checkPush, deletionAdvice, type Push } from "./push";
import { checkTags } from "./tags";

export async function checkPushedRefs(context: Context, push: Push): Promise<Report> {
  const { policy } = context;
  const parts: Part[] = [];
  for (const name of pushedNames(push.lines, "refs/heads/"))
    parts.push(await checkBranch(context, { name, nameOnly: true }));
  if (noForcePush.enabled(policy)) parts.push(await checkPush(context, push));
  if (policy.sections.has("tag")) parts.push(await checkTags(context, pushedNames(push.lines, "refs/tags/")));
  return reportOf(context, [...parts, { findings: [], advice: deletionAdvice(push) }]);
}
