import { type Command, POLICY_FLAGS } from "../command";
import { PLAN_FLAGS } from "../flags";

export const rewordCommand: Command = {
  name: "reword",
  summary: "correct the messages of a whole branch",
  help: `Corrects the messages of this branch's commits that no remote has. Only messages change, all or none;
files, authors, dates and uncommitted work stay. A sure fix is applied. On a terminal, it asks about the rest.

      --range BASE..HEAD  those commits instead
      --published         allow a change to commits that a remote has
      --messages FILE     your own messages, as JSON: {"1a2b3c4": "fix: close it"} ("-" reads input)
                          One line replaces only the subject.
      --reset-author      also give your present name and address to your commits that fail
      --first-choice      take the likeliest choice without asking
  -d, --dry-run           show the plan, and change nothing
      --undo              put the branch back, unless it has moved since
      --format FORMAT     text or json
  -c, --config FILE       that config in place of cchk.toml

Exit codes: 0 all pass; 1 some still fail; 2 refused, with nothing changed.`,
  flags: [...POLICY_FLAGS, ...PLAN_FLAGS, "outgoing", "published", "dryRun", "undo", "format"],
  run: async (invocation) => (await import("../reword")).runReword(invocation),
};
