import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { Repositories } from "./git";
import { registerMcpServer } from "./mcp";
import { OutgoingView } from "./outgoing-view";
import { Reports } from "./reports";
import { Server } from "./server";
import { StatusBar } from "./status-bar";
import { Statuses } from "./statuses";

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Commit Check", { log: true });
  const repositories = new Repositories();
  const server = new Server(context.asAbsolutePath("dist/lsp.js"), repositories, log);
  const statuses = new Statuses(server, repositories);
  const reports = new Reports();
  context.subscriptions.push(
    server,
    repositories,
    statuses,
    reports,
    new StatusBar(statuses, repositories),
    new OutgoingView(statuses),
    registerMcpServer(context, repositories),
    registerCommands({ server, repositories, statuses, reports, log }),
    log,
  );
}
