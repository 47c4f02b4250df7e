// A commit box, or a message file such as COMMIT_EDITMSG.
import type {
  CodeAction,
  CodeActionParams,
  CompletionItem,
  Diagnostic,
  Hover,
  Position,
} from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { RunawayPattern } from "../../core/base/errors";
import { needsEvidence } from "../../core/engine/repair";
import { Source } from "../../core/message/source";
import type { Evidence } from "../../core/suggest/evidence";
import { isBlank } from "../../core/text/characters";
import * as api from "../../operations/api";
import type { Features } from "../feature";
import type { Trouble } from "../protocol";
import type { Target } from "../uris";
import { basisOf, isSameBasis, isWanted, type Settings, troubleOf, type Workspace } from "../workspace";
import { messageActions, troubleActions } from "./actions";
import { messageCompletions } from "./completions";
import { messageHover } from "./hover";
import { marksOf, type OpenDraft, troubleDiagnostic } from "./marks";

/** After a pattern ran away, keystrokes get the same answer for this long, and do not each cost its time limit. */
const RUNAWAY_PAUSE_MS = 2000;

/** Undefined if the settings turn the document's checks off. */
type Opened = (api.Context & { readonly settings: Settings }) | Trouble | undefined;

export class MessageFeatures implements Features {
  private basis: readonly unknown[] = [];
  private runaway?: { trouble: Trouble; until: number };
  private hasToldTrouble = false;
  /** The last that was gathered. Underlines use it, and never wait for newer. */
  private evidence?: Evidence;
  private isGathering = false;
  /** Finding it may take git, so a poll uses the last. */
  private lastDirectory?: string;

  constructor(
    private readonly target: Exclude<Target, { kind: "config" }>,
    private readonly workspace: Workspace,
    private readonly tell?: (trouble: Trouble) => void,
    private readonly republish?: () => void,
  ) {}

  private async directory(): Promise<string> {
    return this.target.kind === "box"
      ? this.target.directory
      : api.workTreeOf(this.target.gitDir, this.workspace.folders, this.workspace.env);
  }

  private async open(isPoll = false): Promise<Opened> {
    try {
      const isBox = this.target.kind === "box";
      const directory = (isPoll && this.lastDirectory) || (await this.directory());
      this.lastDirectory = directory;
      const settings = await this.workspace.settingsFor(directory);
      if (isBox && !settings.checksBox) return undefined;
      const context = await this.workspace.typingContext(directory, isPoll);
      return isWanted(settings, context) ? { settings, ...context } : undefined;
    } catch (error) {
      return troubleOf(error);
    }
  }

  private draftOf(text: string, context: api.Context, { signsOff }: Settings): api.Draft {
    return this.target.kind === "box"
      ? { source: new Source(text), getsSignOff: signsOff }
      : api.draftInEditor(context, text);
  }

  /** Undefined if there is nothing to say. */
  private async review(document: TextDocument, context: Opened): Promise<OpenDraft | Trouble | undefined> {
    const text = document.getText();
    if (!context || isBlank(text)) return undefined;
    if ("message" in context) return context;
    if (this.runaway && Date.now() < this.runaway.until) {
      this.basis = [];
      return this.runaway.trouble;
    }
    const draft = this.draftOf(text, context, context.settings);
    if (!draft.source.text) return undefined;
    try {
      return {
        context,
        source: draft.source,
        review: await api.reviewDraft(context, draft, { evidence: this.evidence }),
        gainsAiCoAuthor: this.target.kind === "box" && context.settings.addsAiCoAuthor,
      };
    } catch (error) {
      if (error instanceof RunawayPattern)
        this.runaway = { trouble: troubleOf(error), until: Date.now() + RUNAWAY_PAUSE_MS };
      return troubleOf(error);
    }
  }

  private tellOnce(trouble: Trouble | undefined): void {
    if (trouble && !this.hasToldTrouble) this.tell?.(trouble);
    this.hasToldTrouble = trouble !== undefined;
  }

  private async gatherEvidence(context: api.Context): Promise<void> {
    this.isGathering = true;
    const evidence = await api.draftEvidence(context).catch(() => this.evidence);
    this.isGathering = false;
    if (evidence?.isSameAs(this.evidence) !== false) return;
    this.evidence = evidence;
    this.republish?.();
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
    if (!this.isGathering && needsEvidence(reviewed.review)) void this.gatherEvidence(reviewed.context);
    return marksOf(document, reviewed).map(({ diagnostic }) => diagnostic);
  }

  async isOutdated(): Promise<boolean> {
    return !isSameBasis(this.basis, basisOf(await this.open(true)));
  }

  async codeActions(document: TextDocument, { range }: CodeActionParams): Promise<CodeAction[]> {
    const reviewed = await this.review(document, await this.open());
    if (!reviewed) return [];
    if ("message" in reviewed) return troubleActions(reviewed);
    const review = await api.informed(reviewed.context, reviewed.review);
    return messageActions(document, range, { ...reviewed, review });
  }

  async completions(document: TextDocument, position: Position): Promise<CompletionItem[]> {
    const context = await this.open();
    if (!context || "message" in context) return [];
    const { source } = this.draftOf(document.getText(), context, context.settings);
    return messageCompletions(document, position, context, source);
  }

  /** For a command, which works whatever the settings say, and may wait for a parent config. */
  async repairs(text: string, signal: AbortSignal): Promise<api.MessageRepairs | null> {
    const directory = await this.directory();
    const context = await api.openContext(this.workspace.at(directory, signal));
    return api.repairDraft(context, this.draftOf(text, context, await this.workspace.settingsFor(directory)));
  }

  async hover(document: TextDocument, position: Position): Promise<Hover | undefined> {
    const reviewed = await this.review(document, await this.open());
    return reviewed && !("message" in reviewed) ? messageHover(document, position, reviewed) : undefined;
  }
}
