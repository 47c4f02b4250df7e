// The catalogue, in the order that a verdict lists its checks.
import { noAiAuthor } from "./ai/author";
import { aiDisclosure, noAiCoAuthor, noAiSignOff } from "./ai/disclose";
import { noAiAttribution } from "./ai/forbid";
import { noFixupCommits, noMergeCommits, noRevertCommits, noWipCommits } from "./message/banned-kinds";
import { bodyRequired } from "./message/body";
import { bodyLineLength } from "./message/body-line-length";
import { subjectCapitalized } from "./message/capitalized";
import { noEmptyMessage } from "./message/empty";
import { messageFormat } from "./message/format";
import { subjectImperative } from "./message/imperative";
import { subjectMaxLength } from "./message/max-length";
import { subjectMinLength } from "./message/min-length";
import { signedOff } from "./message/sign-off";
import { authorEmail, authorName } from "./repository/author";
import { branchName } from "./repository/branch-name";
import { filePattern, fileSize, pathLength } from "./repository/files";
import { noForcePush } from "./repository/force-push";
import { mergeBase } from "./repository/merge-base";
import { tagName } from "./repository/tag";
import type { MessageRule, RuleInfo } from "./rule";

const SUBJECT_RULES = [
  messageFormat,
  subjectCapitalized,
  subjectImperative,
  subjectMaxLength,
  subjectMinLength,
  noMergeCommits,
  noRevertCommits,
  noEmptyMessage,
  noFixupCommits,
  noWipCommits,
];
const AI_TEXT_RULES = [noAiAttribution, aiDisclosure, noAiCoAuthor, noAiSignOff];

export const AI_RULES: readonly MessageRule[] = [...AI_TEXT_RULES, noAiAuthor];
export const MESSAGE_RULES: readonly MessageRule[] = [
  ...SUBJECT_RULES,
  bodyRequired,
  bodyLineLength,
  signedOff,
  ...AI_RULES,
];
export const PR_TITLE_RULES: readonly MessageRule[] = [...SUBJECT_RULES, ...AI_TEXT_RULES];
export const FILE_RULES = [fileSize, filePattern, pathLength] as const;

export const RULES: readonly RuleInfo[] = [
  ...MESSAGE_RULES,
  branchName,
  mergeBase,
  authorName,
  authorEmail,
  noForcePush,
  ...FILE_RULES,
  tagName,
];
