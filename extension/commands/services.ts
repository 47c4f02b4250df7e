import type * as vscode from "vscode";
import type { Repositories, Repository } from "../git";
import type { Reports } from "../reports";
import type { Server } from "../server";
import type { Statuses } from "../statuses";

export interface Services {
  readonly server: Server;
  readonly repositories: Repositories;
  readonly statuses: Statuses;
  readonly reports: Reports;
  readonly log: vscode.LogOutputChannel;
}

/** What a command about one repository gets. */
export interface InRepository extends Services {
  readonly repository: Repository;
  readonly root: string;
}
