import * as vscode from "vscode";
import { plain } from "../plain-text";

/** Lets the user choose among whole messages or branch names. */
export async function pickText(
  texts: readonly string[],
  title: string,
  placeHolder: string,
): Promise<string | undefined> {
  const items = texts.map((text) => {
    const [subject = "", ...body] = text.split(/\n+/);
    return { label: plain(subject), detail: plain(body.join(" ⏎ ")) || undefined, text };
  });
  return (await vscode.window.showQuickPick(items, { title: plain(title), placeHolder: plain(placeHolder) }))?.text;
}
