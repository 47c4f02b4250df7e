// The requests behind Fix Outgoing Commits.

import { CheckError } from "../core/base/errors";
import {
  barToForce,
  openContext,
  pushReword,
  type Rewording,
  startRewording,
  undoReword,
  unpushedReword,
} from "../operations/api";
import type { Changed, Handlers } from "./protocol";
import type { Workspace } from "./workspace";

type Name = "repairCommits" | "objectToMessage" | "repairEdit" | "reword" | "undoReword" | "pushReword";

export function rewordingHandlers(workspace: Workspace): Pick<Handlers, Name> {
  /** Kept while the user answers, as each keystroke of a typed message is judged. */
  let last: { root: string; rewording: Rewording } | undefined;

  async function startAt(root: string, tip?: string): Promise<Rewording> {
    const rewording = await startRewording(await openContext(workspace.at(root)), { withPushed: true });
    if (tip && rewording.tip !== tip) throw new CheckError("The branch has moved meanwhile. Run the command again.");
    last = { root, rewording };
    return rewording;
  }

  const remembered = async (root: string, tip: string): Promise<Rewording> =>
    last?.root === root && last.rewording.tip === tip ? last.rewording : startAt(root, tip);

  async function remoteSide(root: string, dryRun = false): Promise<Omit<Changed, "tip">> {
    const context = await openContext(workspace.at(root));
    return dryRun ? { bar: await barToForce(context) } : { unpushed: await unpushedReword(context) };
  }

  return {
    async repairCommits({ root, sha }) {
      const { tip, repairs, refuseEarly } = await startAt(root);
      await refuseEarly(sha);
      return { tip, commits: await repairs(sha) };
    },
    objectToMessage: async ({ root, tip, sha, message }) =>
      (await remembered(root, tip)).objectionTo(sha, message) ?? null,
    repairEdit: async ({ root, tip, sha, message }) => (await remembered(root, tip)).repairsOfEdit(sha, message),
    async reword({ root, tip, messages, dryRun, published }) {
      // The commits may have been pushed since they were listed.
      const { accept, apply } = await (dryRun ? remembered(root, tip) : startAt(root, tip));
      const result = await apply(accept(messages), { dryRun, published, isInEditor: true });
      if (!dryRun) last = undefined;
      return {
        tip: result.tip,
        reworded: result.reworded,
        published: result.published,
        notices: result.notices.filter(({ setting }) => setting === "reword"),
        stillFailing: result.left.length,
        ...(await remoteSide(root, dryRun)),
      };
    },
    async undoReword({ root, ...asked }) {
      const context = await openContext(workspace.at(root));
      const { tip, isPublished } = await undoReword(context, { ...asked, isInEditor: true });
      return { tip, isPublished, ...(await remoteSide(root, asked.dryRun)) };
    },
    pushReword: async ({ root, ...push }) => pushReword(await openContext(workspace.at(root)), push),
  };
}
