// The blocks that `instructions` wrote, and whether they still tell the policy.
import path from "node:path";
import { asCheckError } from "../../core/base/errors";
import type { Policy } from "../../core/engine/policy";
import { distinct } from "../../core/text/lists";
import { readIfPresent } from "../../host/files";
import { openContext } from "../context";
import { writeInstructions } from "../instructions";
import { broken, byHand, type Item, off, ok, type Remedy, type Site, type Standing } from "./item";

const MARKER = "<!-- commit-check:begin ";
const PATTERNS = ["*.md", "*.mdc", ".*rules"];
/** People keep these out of git too. */
const USUAL_FILES = ["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md"];

interface Block {
  readonly file: string;
  readonly policy: Policy;
}

async function markedFiles({ repo, root }: Site): Promise<string[]> {
  const hasWorkTree = root !== repo.paths.gitDir;
  const found = hasWorkTree
    ? await repo.ask(["grep", "-lzF", "--untracked", "--no-color", "-e", MARKER, "--", ...PATTERNS])
    : "";
  return distinct([...USUAL_FILES, ...(found ?? "").split("\0")])
    .map((name) => path.join(root, name))
    .filter((file) => readIfPresent(file)?.includes(MARKER));
}

function writing({ own, shown }: Site, rootPolicy: Policy, blocks: readonly Block[], label: string): Remedy {
  const word = (file: string): string => shown(file).replace(/^-/, "./-");
  const commandFor = ({ file, policy: { source } }: Block): string =>
    own("instructions", word(file), ...(source.file === rootPolicy.source.file ? [] : ["--config", word(source.file)]));
  return {
    label,
    command: blocks.map(commandFor).join(" && "),
    async apply() {
      for (const { policy, file } of blocks) writeInstructions(policy, file);
      return { summary: `Wrote the instructions into ${blocks.map(({ file }) => shown(file)).join(", ")}.` };
    },
    places: blocks.map(({ file }) => ({ file })),
  };
}

async function standingOf(site: Site, rootPolicy: Policy | undefined): Promise<Standing> {
  const files = await markedFiles(site);
  const none = "No file tells agents the policy.";
  if (!rootPolicy || rootPolicy.gaps.length)
    return off(files.length ? "They cannot be compared with the policy until all of it loads." : none);
  // The block may well tell what a misspelt key means.
  if (files.length && rootPolicy.notices.some(({ message }) => message.includes("has no effect")))
    return off("They cannot be compared with the policy until each of its keys is in force.");
  const current: Block[] = [];
  const stale: Block[] = [];
  for (const file of files) {
    try {
      // A package of a monorepo may have a policy of its own.
      const { policy } = await openContext({ ...site.where, directory: path.dirname(file) });
      const { before, after } = writeInstructions(policy, file, { dryRun: true });
      // A block would be added to a file that only shows the markers, as an example.
      if (after === before) current.push({ file, policy });
      else if (!after.startsWith(before)) stale.push({ file, policy });
    } catch (error) {
      return broken(asCheckError(error).message.replace(/; nothing was written\.$/, "."), byHand(file));
    }
  }
  const named = (blocks: readonly Block[]): string => blocks.map(({ file }) => site.shown(file)).join(", ");
  if (stale.length)
    return broken(`Out of date in ${named(stale)}.`, writing(site, rootPolicy, stale, "Update Instructions"));
  if (current.length) return ok(`Up to date in ${named(current)}.`);
  const first = { file: path.join(site.root, "AGENTS.md"), policy: rootPolicy };
  return off(none, writing(site, rootPolicy, [first], "Write to AGENTS.md"));
}

export const examineInstructions = async (site: Site, policy: Policy | undefined): Promise<Item> => ({
  id: "instructions",
  title: "Agent instructions",
  ...(await standingOf(site, policy)),
});
