import { allowForcePush } from "../../config/general";
import type { RefUpdate } from "../../engine/facts";
import type { Policy } from "../../engine/policy";
import type { Rule } from "../../engine/rule";
import { gitCommands } from "../../git/commands";
import { andMore, quote } from "../../text/wording";
import { noMergeCommits } from "../message/banned-kinds";

const describe = ([first, ...others]: readonly RefUpdate[]): string =>
  first ? andMore(`${first.localRef} -> ${first.remoteRef}`, others.length + 1) : "";

/** The start of a sentence on how to get a remote's new commits. */
export function howToPull(policy: Policy, { isBehind, from }: Pick<RefUpdate, "from"> & { isBehind: boolean }): string {
  if (!isBehind && noMergeCommits.enabled(policy)) return "Rebase your commits onto the remote's first";
  if (!from) return "Pull the remote's commits into that branch first";
  return `Pull first (\`${(isBehind ? gitCommands.catchUp : gitCommands.mergeIn)(from.remote, from.name)}\`)`;
}

export const TAKE_THEIRS =
  "Someone has reworded your commits on the remote. Take those by a rebase onto the remote's branch: a merge would keep both versions.";

export const noForcePush: Rule<"push"> = {
  id: "CC301",
  name: "no_force_push",
  judges: "push",
  options: [allowForcePush],
  docs: {
    why: "A force push destroys commits that others may have built on.",
    bad: "amending a pushed commit",
    good: "adding a commit on top",
  },
  enabled: (policy) => !policy.get(allowForcePush),
  asks: () => "Never force-push.",
  value: describe,
  check(updates, policy) {
    const forced = updates.filter((update) => update.motion !== "forward");
    const [first] = forced;
    if (!first) return undefined;
    const remote = `the remote's ${quote(first.remoteRef.replace(/^refs\/(?:heads|tags)\//, ""))}`;
    const value = describe(forced);
    if (first.past === "rewritten") {
      return {
        value,
        error: `History was rewritten: the push would drop commits that ${remote} has.`,
        suggest:
          policy.get(allowForcePush) && !first.isInHook
            ? "If you meant that, the push needs force. After a reword, run `reword` again: it prints a push that loses nothing."
            : "Put your change in a new commit on top of the remote's, or push to a new branch.",
      };
    }
    return {
      value,
      error: `You are behind: the push would drop commits that ${remote} has.`,
      suggest:
        first.past === "reworded"
          ? "Someone has pushed since your reword. Undo it with `reword --undo`, get their commits, and reword again."
          : first.past === "replaced"
            ? TAKE_THEIRS
            : `${howToPull(policy, { isBehind: first.motion === "behind", from: first.from })}, then push without force.`,
    };
  },
};
