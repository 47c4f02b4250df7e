// The one way in, for every front end. It is given its folder, its variables and its signal, and changes none of them.

export { workTreeOf } from "../host/git/work-tree";
export { ownCommand } from "../host/own-command";
export type { Refusal } from "../host/refused-push";
export type { NewBranch, Renamed } from "./branches";
export { type CheckRequest, check } from "./check";
export type { AuthorRequest } from "./checks/author";
export { type Push, pushFromPreCommit } from "./checks/push";
export { chosenFolder } from "./chosen-folder";
export { configsPassedOver, isLeftToGit, keepRefusedDraft } from "./commit-msg";
export { checkRange, listRange } from "./commits";
export {
  type ConfigFile,
  configProblems,
  historyMark,
  type LocatedProblem,
  type Trial,
  tryConfig,
  withoutMark,
} from "./config";
export { type Context, folderNamed, openContext, rootOf, type Where } from "./context";
export type { SetUp, SetUpItem } from "./doctor";
export {
  type Draft,
  draftEvidence,
  draftInEditor,
  draftInFile,
  informed,
  reviewDraft,
} from "./draft";
export { fixFile, type MessageRepairs, type Offer, repairDraft } from "./fix";
export type { AgentStanding, GuardRequest } from "./guard/install";
export { writeInstructions } from "./instructions";
export { likelyParts } from "./likely";
export { checkBeforePush, pushLines, takeRefusedPush, tellEditor } from "./pre-push";
export { superviseGit, withoutRepository } from "./process";
export type { BranchStanding, OutgoingVerdict, RepositoryReport, RepositoryStatus } from "./repository";
export type { CommitRepairs, Rewording } from "./reword";
export type { Reworded, RewordResult } from "./reword/apply";
export type { PushOutcome, UnpushedReword } from "./reword/unpushed";
export { suggestParts, suggestTrailers } from "./suggest";

type Operation = (...request: never[]) => unknown;

/** A hook needs none of these, and their parsers, hashing and compression take longer to load than a check. */
/* @__NO_SIDE_EFFECTS__ */
const lazily =
  <Name extends string, Module extends Record<Name, Operation>>(load: () => Promise<Module>, name: Name) =>
  async (...request: Parameters<Module[Name]>): Promise<Awaited<ReturnType<Module[Name]>>> =>
    (await (await load())[name](...request)) as Awaited<ReturnType<Module[Name]>>;

export const checkCiEvent = lazily(() => import("./ci"), "checkCiEvent");
export const fetchForCiEvent = lazily(() => import("./ci/fetch"), "fetchForCiEvent");
export const checkOwnPullRequest = lazily(() => import("./pull-request"), "checkOwnPullRequest");
export const reportHistory = lazily(() => import("./history-report"), "reportHistory");
export const answerToEvent = lazily(() => import("./guard/judge"), "answerToEvent");
export const changeGuard = lazily(() => import("./guard/install"), "changeGuard");
export const listAgents = lazily(() => import("./guard/install"), "listAgents");
export const changeHooks = lazily(() => import("./hooks"), "changeHooks");
export const mendOwnHooks = lazily(() => import("./hooks"), "mendOwnHooks");
export const mcpCommand = lazily(() => import("./hooks"), "mcpCommand");
export const refreshLaunchers = lazily(() => import("./hooks"), "refreshLaunchers");
export const examineSetUp = lazily(() => import("./doctor"), "examineSetUp");
export const mendSetUp = lazily(() => import("./doctor"), "mendSetUp");
export const createPolicy = lazily(() => import("./init"), "createPolicy");
export const reimportPolicy = lazily(() => import("./reimport"), "reimportPolicy");
export const reimportedText = lazily(() => import("./reimport"), "reimportedText");
export const importNotices = lazily(() => import("./reimport"), "importNotices");
export const importDrift = lazily(() => import("./reimport"), "importDrift");
export const importMark = lazily(() => import("./reimport"), "importMark");
export const branchStanding = lazily(() => import("./repository"), "branchStanding");
export const checkRepository = lazily(() => import("./repository"), "checkRepository");
export const repositoryStatus = lazily(() => import("./repository"), "repositoryStatus");
export const checkNewBranch = lazily(() => import("./branches"), "checkNewBranch");
export const createBranch = lazily(() => import("./branches"), "createBranch");
export const renameBranch = lazily(() => import("./branches"), "renameBranch");
export const pushUnderOwnName = lazily(() => import("./branches"), "pushUnderOwnName");
export const startRewording = lazily(() => import("./reword"), "startRewording");
export const barToForce = lazily(() => import("./reword/unpushed"), "barToForce");
export const unpushedReword = lazily(() => import("./reword/unpushed"), "unpushedReword");
export const pushReword = lazily(() => import("./reword/unpushed"), "pushReword");
export const undoReword = lazily(() => import("./reword/apply"), "undoReword");
