// A feature branch's own commits, or else those that no remote has, each with its verdict.

import path from "node:path";
import * as vscode from "vscode";
import {
  type Check,
  Commands,
  commitsRelease,
  type OutgoingVerdict,
  type UnpushedReword,
} from "../server/lsp/protocol";
import { idOf, plain, prose, subjectOf } from "./plain-text";
import type { Standing, Statuses } from "./statuses";

export interface OutgoingCommit {
  readonly root: string;
  readonly commit: OutgoingVerdict;
}

class Row extends vscode.TreeItem {
  constructor(
    label: string,
    details: vscode.TreeItem,
    readonly children: readonly Row[] = [],
    readonly outgoing?: OutgoingCommit,
  ) {
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    super(plain(label), children.length ? Expanded : None);
    Object.assign(this, details);
  }
}

const LOOKS: Record<Check["status"], { icon: string; colour: string; word: string }> = {
  pass: { icon: "pass", colour: "testing.iconPassed", word: "Passes" },
  fail: { icon: "error", colour: "problemsErrorIcon.foreground", word: "Fails" },
  warn: { icon: "warning", colour: "problemsWarningIcon.foreground", word: "Has warnings" },
  skip: { icon: "circle-slash", colour: "disabledForeground", word: "Not checked" },
};

const iconOf = (status: Check["status"]): vscode.ThemeIcon =>
  new vscode.ThemeIcon(LOOKS[status].icon, new vscode.ThemeColor(LOOKS[status].colour));

const findingRow = ({ rule_id, error, reason, suggest }: Check): Row =>
  new Row(prose(error || reason), {
    description: rule_id,
    tooltip: prose(`${rule_id}: ${error || reason}\n${suggest}`),
  });

function commitRow(outgoing: OutgoingCommit): Row {
  const { sha, subject, checks, fixed, isPushed } = outgoing.commit;
  const status = outgoing.commit.status === "pass" && checks.length ? "warn" : outgoing.commit.status;
  const label = subject || "(no message)";
  const mendable = outgoing.commit.isMendable;
  const command = { title: "Fix Outgoing Commit", command: "commitCheck.fixCommit", arguments: [{ outgoing }] };
  const fixRow = new Row(fixed ? subjectOf(fixed) : "Correct the message…", {
    iconPath: new vscode.ThemeIcon("wand"),
    command,
  });
  const spoken = `${LOOKS[status].word}${isPushed ? ", already pushed" : ""}: ${label}`;
  const details: vscode.TreeItem = {
    id: `${outgoing.root}@${sha}@${checks.length}`,
    description: idOf(sha, isPushed),
    iconPath: iconOf(status),
    tooltip: plain(spoken),
    accessibilityInformation: { label: spoken },
    contextValue: mendable ? "mendable" : undefined,
  };
  return new Row(label, details, [...checks.map(findingRow), ...(mendable ? [fixRow] : [])], outgoing);
}

function rewordRow(root: string, { state, copy, message, canUndo }: UnpushedReword): Row {
  const tooltip = prose(message);
  const [label, icon, command] =
    state === "ready"
      ? ["Force push the reworded branch", "repo-force-push", "commitCheck.pushReword"]
      : [state === "overtaken" ? "Undo the reword, then pull" : "Undo the reword", "discard", "commitCheck.undoReword"];
  const fact = state === "overtaken" ? `Someone has pushed to ${copy}` : `${copy} has other messages`;
  const action = new Row(label, {
    iconPath: new vscode.ThemeIcon(icon),
    command: { title: label, command, arguments: [vscode.Uri.file(root)] },
  });
  const advice = new Row("Show what to do", {
    iconPath: new vscode.ThemeIcon("info"),
    command: {
      title: "Validate Repository",
      command: "commitCheck.validateRepository",
      arguments: [vscode.Uri.file(root)],
    },
  });
  return new Row("Do not pull: reword not pushed", { id: `${root}@reword`, iconPath: iconOf("warn"), tooltip }, [
    new Row(prose(fact), { tooltip }),
    state === "ready" || canUndo ? action : advice,
  ]);
}

/** Of every repository. */
const outgoingCommits = ({ all }: Statuses): OutgoingCommit[] =>
  [...all].flatMap(([root, standing]) =>
    "trouble" in standing ? [] : standing.commits.map((commit) => ({ root, commit })),
  );

export const mendableCommits = (statuses: Statuses): OutgoingCommit[] =>
  outgoingCommits(statuses).filter(({ commit }) => commit.isMendable);

function rowsOf(root: string, standing: Standing): Row[] {
  if ("trouble" in standing) {
    const { message, place } = standing.trouble;
    const command = {
      title: "Show the cause",
      command: place ? Commands.openConfig : "commitCheck.showLog",
      arguments: [place],
    };
    return [new Row(prose(`Not checked: ${message}`), { iconPath: iconOf("fail"), command })];
  }
  const more = new Row("Older commits are not listed; Validate Repository checks them all.", {
    iconPath: new vscode.ThemeIcon("ellipsis"),
  });
  return [
    ...(standing.unpushed ? [rewordRow(root, standing.unpushed)] : []),
    ...standing.commits.map((commit) => commitRow({ root, commit })),
    ...(standing.truncated ? [more] : []),
  ];
}

function releaseSentence(standing: Standing): string {
  if ("trouble" in standing) return "";
  const { release, commits, truncated } = standing;
  const sentence = commitsRelease(release, commits.length);
  return sentence && truncated && release !== "major" ? `${sentence}, at least` : sentence;
}

export class OutgoingView implements vscode.TreeDataProvider<Row> {
  private readonly tree: vscode.TreeView<Row>;
  readonly onDidChangeTreeData: vscode.Event<void>;

  constructor(
    private readonly statuses: Statuses,
    subscriptions: vscode.Disposable[],
  ) {
    this.onDidChangeTreeData = statuses.onDidChange;
    this.tree = vscode.window.createTreeView("commitCheck.outgoing", { treeDataProvider: this });
    subscriptions.push(
      this.tree,
      statuses.onDidChange(() => this.renderHeader()),
    );
  }

  private renderHeader(): void {
    const { statuses } = this;
    const failing = outgoingCommits(statuses).filter(({ commit }) => commit.status === "fail").length;
    // A collapsed view hides its description, and a badge would add to Source Control's count of changes.
    const isUnpushed = [...statuses.all.values()].some((standing) => "commits" in standing && standing.unpushed);
    const remarks = [...(failing ? [`${failing} failing`] : []), ...(isUnpushed ? ["not pushed"] : [])];
    this.tree.title = `Outgoing Commits${remarks.length ? ` (${remarks.join(", ")})` : ""}`;
    const [only, ...others] = statuses.all.values();
    const release = only && !others.length ? releaseSentence(only) : "";
    this.tree.message = release ? `${release.replace(/^t/, "T")}.` : undefined;
    vscode.commands.executeCommand("setContext", "commitCheck.hasRepository", statuses.all.size > 0);
    vscode.commands.executeCommand("setContext", "commitCheck.hasMendable", mendableCommits(statuses).length > 0);
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return row;
  }

  getChildren(parent?: Row): Row[] {
    if (parent) return [...parent.children];
    const { all } = this.statuses;
    return [...all].flatMap(([root, standing]) => {
      const rows = rowsOf(root, standing);
      if (all.size === 1) return rows;
      const details = {
        id: `${root}@${rows.length > 0}`,
        iconPath: new vscode.ThemeIcon("repo"),
        description: rows.length ? releaseSentence(standing) : "nothing to push",
        tooltip: plain(root),
      };
      return new Row(path.basename(root), details, rows);
    });
  }
}
