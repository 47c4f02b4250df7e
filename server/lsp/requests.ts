import { type CancellationToken, type Connection, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import { CheckError } from "../core/base/errors";
import * as api from "../operations/api";
import { ConfigFeatures } from "./config/features";
import type { Documents } from "./documents";
import { MessageFeatures } from "./message/features";
import { policyReport } from "./policy-report";
import { type Handlers, methodOf, POLICY_CHANGED, type Requests } from "./protocol";
import { repositoryText } from "./reports";
import { rewordingHandlers } from "./rewording";
import { targetOf } from "./uris";
import { basisOf, isSameBasis, isWanted, troubleOf, type Workspace } from "./workspace";

export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** Answers the extension's requests. Gives a function that tells it when a status that it asked for is out of date. */
export function serveRequests(connection: Connection, workspace: Workspace, documents: Documents): () => Promise<void> {
  const watched = new Map<string, readonly unknown[]>();
  const contextAt = (root: string, signal?: AbortSignal): Promise<api.Context> =>
    api.openContext(workspace.at(root, signal));
  // VS Code does not notice a branch that moves with no change to the index, as it does in a reword.
  const basisAt = async (root: string, isPoll = false): Promise<unknown[]> => [
    ...basisOf(await workspace.typingContext(root, isPoll).catch(troubleOf)),
    await api.historyMark(workspace.at(root)),
  ];
  const handlers: Handlers = {
    repairMessage(params, signal) {
      const target =
        "uri" in params ? targetOf(params.uri, "git-commit") : ({ kind: "box", directory: params.root } as const);
      if (!target || target.kind === "config")
        throw new CheckError("That file is no commit message of a repository here.");
      return new MessageFeatures(target, workspace).repairs(params.text, signal);
    },
    ...rewordingHandlers(workspace),
    takeRefusedPush: ({ root }) => api.takeRefusedPush(workspace.at(root)),
    checkBranch: async ({ root }, signal) => api.branchStanding(await contextAt(root, signal)),
    checkNewBranch: async ({ root, name }, signal) => api.checkNewBranch(await contextAt(root, signal), name),
    checkRepository: async ({ root }, signal) =>
      repositoryText(await api.checkRepository(await contextAt(root, signal))),
    async status({ root }, signal) {
      watched.set(root, await basisAt(root));
      const context = await workspace.typingContext(root);
      return isWanted(await workspace.settingsFor(root), context) ? api.repositoryStatus({ ...context, signal }) : null;
    },
    policyReport: async ({ root }, signal) => policyReport(connection, await contextAt(root, signal)),
    rejectedCommits({ uri }, signal) {
      const open = documents.get(uri);
      if (!(open?.features instanceof ConfigFeatures)) throw new CheckError("That config is not open.");
      return open.features.rejected(open.document, signal);
    },
    renameBranch: async ({ root, from, to }) => api.renameBranch(await contextAt(root), from, to),
    createBranch: async ({ root, name }) => api.createBranch(workspace.at(root), name),
    pushUnderOwnName: async ({ root, name }) => api.pushUnderOwnName(workspace.at(root), name),
    changeHooks: async ({ root, action }) => api.changeHooks(workspace.at(root), action),
    mendHooks: ({ root }) => api.mendOwnHooks(workspace.at(root)),
    examineSetUp: ({ root }, signal) => api.examineSetUp(workspace.at(root, signal)),
    mendSetUp: ({ root, id }) => api.mendSetUp(workspace.at(root), id),
    listAgents: async () => api.listAgents(workspace.env),
    changeGuard: (request) => api.changeGuard({ env: workspace.env, directory: "" }, request),
    createPolicy: async ({ root }) => api.createPolicy(workspace.at(root)),
    writeInstructions: async ({ root, file }, signal) =>
      api.writeInstructions((await contextAt(root, signal)).policy, file),
    mcpLauncher: async () => api.mcpCommand(workspace.env),
    refreshLaunchers: async () => api.refreshLaunchers(workspace.env),
    ping: async () => {},
  };

  const serve = <Name extends keyof Requests>(name: Name): void => {
    connection.onRequest(methodOf(name), async (params: Requests[Name]["params"], token: CancellationToken) => {
      try {
        return await handlers[name](params, signalOf(token));
      } catch (error) {
        const trouble = troubleOf(error);
        const code = token.isCancellationRequested ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.RequestFailed;
        return new ResponseError(code, trouble.message, trouble);
      }
    });
  };
  for (const name of Object.keys(handlers)) serve(name as keyof Requests);

  return async () => {
    for (const [root, basis] of watched) {
      if (isSameBasis(basis, await basisAt(root, true))) continue;
      watched.delete(root);
      void connection.sendNotification(POLICY_CHANGED);
    }
  };
}
