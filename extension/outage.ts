import * as vscode from "vscode";

/** Underlines every draft while the server is down, so that an unchecked message never looks clean. */
export class Outage implements vscode.Disposable {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("commit-check-outage");
  private typing?: vscode.Disposable;

  constructor(private readonly message: string) {}

  get isOn(): boolean {
    return this.typing !== undefined;
  }

  begin(): void {
    this.typing ??= vscode.workspace.onDidChangeTextDocument(({ document }) => this.mark(document));
    for (const document of vscode.workspace.textDocuments) this.mark(document);
  }

  end(): void {
    this.typing?.dispose();
    this.typing = undefined;
    this.diagnostics.clear();
  }

  private mark(document: vscode.TextDocument): void {
    const { languageId, uri } = document;
    if (languageId !== "git-commit" && !(languageId === "scminput" && uri.path.startsWith("git/"))) return;
    const diagnostic = new vscode.Diagnostic(document.lineAt(0).range, this.message, vscode.DiagnosticSeverity.Warning);
    diagnostic.source = "commit-check";
    this.diagnostics.set(uri, document.getText().trim() ? [diagnostic] : []);
  }

  dispose(): void {
    this.end();
    this.diagnostics.dispose();
  }
}
