// A commit box, or a message file such as COMMIT_EDITMSG.

import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type CompletionItem,
  type Diagnostic,
  type Hover,
  type Position,
} from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { Source } from "../../core/message/source";
import { isBlank } from "../../core/text";
import { reviewDraft } from "../../host/checks/message";
import type { Context } from "../../host/context";
import { workTreeOf } from "../../host/git/work-tree";
import { RunawayPattern } from "../../host/guard";
import { gitKeepsComments, messageFileSource } from "../../host/message-file";
import type { Features } from "../feature";
import { Commands, type Trouble } from "../protocol";
import type { Target } from "../uris";
import { basisOf, isSameBasis, isWanted, troubleOf, typingContext, type Workspace } from "../workspace";
import { messageActions } from "./actions";
import { messageCompletions } from "./completions";
import { messageHover } from "./hover";
import { marksOf, type Reviewed, troubleDiagnostic } from "./marks";

/** After a pattern ran away, keystrokes get the same answer for this long, and do not each cost its time limit. */
const RUNAWAY_PAUSE_MS = 2000;

/** Undefined if the settings turn the document's checks off. */
type Opened = (Context & { readonly gainsAiCoAuthor: boolean }) | Trouble | undefined;

export class MessageFeatures implements Features {
  private basis: readonly unknown[] = [];
  private runaway?: { trouble: Trouble; until: number };
  private hasToldTrouble = false;

  constructor(
    private readonly target: Exclude<Target, { kind: "config" }>,
    private readonly workspace: Workspace,
    private readonly tell: (trouble: Trouble) => void,
  ) {}

  private async directory(): Promise<string> {
    return this.target.kind === "box" ? this.target.directory : workTreeOf(this.target.gitDir, this.workspace.folders);
  }

  private async open(): Promise<Opened> {
    try {
      const isBox = this.target.kind === "box";
      const directory = await this.directory();
      const settings = await this.workspace.settingsFor(directory);
      if (isBox && !settings.checksBox) return undefined;
      const context = await typingContext(directory);
      return isWanted(settings, context)
        ? { ...context, gainsAiCoAuthor: isBox && settings.addsAiCoAuthor }
        : undefined;
    } catch (error) {
      return troubleOf(error);
    }
  }

  private sourceOf(text: string, { place }: Context): Source {
    return this.target.kind === "box" ? new Source(text) : messageFileSource(text, place.settings);
  }

  /** Undefined if there is nothing to say. */
  private async review(document: TextDocument, context: Opened): Promise<Reviewed | Trouble | undefined> {
    const text = document.getText();
    if (!context || isBlank(text)) return undefined;
    if ("message" in context) return context;
    if (this.runaway && Date.now() < this.runaway.until) {
      this.basis = [];
      return this.runaway.trouble;
    }
    const source = this.sourceOf(text, context);
    if (!source.text) return undefined;
    const keepsComments = this.target.kind !== "box" && gitKeepsComments(context.place.settings, true);
    try {
      return {
        context,
        source,
        review: await reviewDraft(context, { source, keepsComments }),
        gainsAiCoAuthor: context.gainsAiCoAuthor,
      };
    } catch (error) {
      if (error instanceof RunawayPattern)
        this.runaway = { trouble: troubleOf(error), until: Date.now() + RUNAWAY_PAUSE_MS };
      return troubleOf(error);
    }
  }

  private tellOnce(trouble: Trouble | undefined): void {
    if (trouble && !this.hasToldTrouble) this.tell(trouble);
    this.hasToldTrouble = trouble !== undefined;
  }

  async diagnostics(document: TextDocument): Promise<Diagnostic[]> {
    const context = await this.open();
    this.basis = basisOf(context);
    const reviewed = await this.review(document, context);
    if (!reviewed) return [];
    if ("message" in reviewed) {
      this.tellOnce(reviewed);
      return [troubleDiagnostic(document, reviewed)];
    }
    const { gitFailure } = reviewed.context.place;
    this.tellOnce(gitFailure && troubleOf(gitFailure));
    return marksOf(document, reviewed).map(({ diagnostic }) => diagnostic);
  }

  async isOutdated(): Promise<boolean> {
    return !isSameBasis(this.basis, basisOf(await this.open()));
  }

  async codeActions(document: TextDocument, { range }: CodeActionParams): Promise<CodeAction[]> {
    const reviewed = await this.review(document, await this.open());
    if (reviewed && !("message" in reviewed)) return messageActions(document, range, reviewed);
    if (!reviewed?.place) return [];
    const title = "Open the config at the error";
    return [
      {
        title,
        kind: CodeActionKind.QuickFix,
        command: { title, command: Commands.openConfig, arguments: [reviewed.place] },
      },
    ];
  }

  async completions(document: TextDocument, position: Position): Promise<CompletionItem[]> {
    const context = await this.open();
    return context && !("message" in context)
      ? messageCompletions(document, position, context, this.sourceOf(document.getText(), context))
      : [];
  }

  async hover(document: TextDocument, position: Position): Promise<Hover | undefined> {
    const reviewed = await this.review(document, await this.open());
    return reviewed && !("message" in reviewed) ? messageHover(document, position, reviewed) : undefined;
  }
}
