// The question about one commit.
import * as vscode from "vscode";
import type { CommitRepairs, Offer } from "../../server/lsp/protocol";
import { plain, prose, subjectOf } from "../plain-text";
import { editInTab, type Objector, typeSubject } from "./own-message";
import { offerRow, pick, pickOrType } from "./pick-text";

interface Row extends vscode.QuickPickItem {
  /** The commit's new message; undefined goes back to the question. `typed` is the text in the list's own box. */
  answer?(typed: string): Promise<string | undefined>;
}

export interface Judge {
  readonly objectTo: Objector;
  repairsOf(message: string): Promise<CommitRepairs | null>;
}

const SEPARATOR: Row = { label: "", kind: vscode.QuickPickItemKind.Separator };

const rowOf = (offer: Offer): Row => ({ ...offerRow(offer), answer: async () => offer.text });

/** Gives the message that the commit should have, which may be its own; undefined on Escape. */
export async function askForMessage(
  commit: CommitRepairs,
  title: string,
  { objectTo, repairsOf }: Judge,
  current?: string,
): Promise<string | undefined> {
  const { sha, message } = commit;
  const earlier = current ?? commit.earlier;
  // What the user wrote stays for the next try, even if it does not pass, and the offers then start from it.
  let draft = current ?? commit.mended?.text ?? message;
  let repairs = commit;
  let problem = commit.unmended[0];

  async function editWhole(): Promise<string | undefined> {
    const before = draft;
    draft = await editInTab(draft, sha, await objectTo(draft));
    if (draft === before) return undefined;
    const objection = await objectTo(draft);
    if (!objection) return draft;
    problem = `Your edit is kept, but it does not pass yet. ${objection}`;
    repairs = (await repairsOf(draft)) ?? { ...repairs, fixed: "", choices: [], otherTypes: [] };
    return undefined;
  }

  function rowsOf({ fixed, mended, choices, otherTypes }: CommitRepairs): Row[] {
    const anotherType = async (): Promise<string | undefined> =>
      (await pick(otherTypes.map(rowOf), title, "Which type?"))?.answer?.("");
    const own: Row[] = [
      ...(otherTypes.length ? [{ label: "Another type…", answer: anotherType }] : []),
      { label: "Type my own subject…", answer: (typed) => typeSubject(draft, title, objectTo, typed) },
      { label: "Edit the whole message…", answer: editWhole },
      { label: "Leave it as it is", description: plain(subjectOf(message)), answer: async () => message },
    ];
    const offers = fixed && mended ? [mended] : choices;
    const typed = earlier && !offers.some(({ text }) => text === earlier) ? [earlier] : [];
    return [
      ...typed.map((text) => ({
        label: plain(subjectOf(text)),
        description: "your earlier answer",
        answer: async () => text,
      })),
      ...offers.map(rowOf),
      SEPARATOR,
      ...own.map((row) => ({ ...row, alwaysShow: true })),
    ];
  }

  for (;;) {
    const picked = await pickOrType(rowsOf(repairs), title, prose(problem ?? "Which message should it have?"));
    const answer = await picked?.row.answer?.(picked.typed);
    if (!picked || answer !== undefined) return answer;
  }
}
