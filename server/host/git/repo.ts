// Small questions to a repository.

import path from "node:path";
import { asCheckError, CheckError } from "../../core/base/errors";
import { NAME_LIMIT, withinLimit } from "../../core/base/limits";
import { gitCommands } from "../../core/git/commands";
import { quote } from "../../core/text/wording";
import { readIfPresent } from "../files";
import { type GitPaths, type GitSettings, type Place, requireRepository } from "./place";
import { askGit, type GitOptions, git, gitBytes, type Site, streamGit } from "./run";

const DEEPEN = `Deepen it with \`${gitCommands.fetchAllHistory()}\`; in GitHub Actions set \`fetch-depth: 0\`, in GitLab \`GIT_DEPTH: 0\`, in Bitbucket \`clone: depth: full\`.`;

export const tooShallow = (what: string): CheckError =>
  new CheckError(`This clone is too shallow to ${what}. ${DEEPEN}`);

export function asRevision(text: string): string {
  if (text.includes("\0")) throw new CheckError(`${quote(text)} is not a revision.`);
  return withinLimit(text, NAME_LIMIT, "The revision");
}

/** A repository for the length of one request. */
export class Repo {
  readonly paths: GitPaths;
  readonly settings: GitSettings;
  readonly site: Site;

  constructor(
    place: Place,
    private readonly signal?: AbortSignal,
  ) {
    this.paths = requireRepository(place);
    this.settings = place.settings;
    this.site = { cwd: this.paths.root, env: place.env, settings: place.settings };
  }

  run(args: readonly string[], options?: GitOptions): Promise<string> {
    return git(this.site, args, { signal: this.signal, ...options });
  }

  bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    return gitBytes(this.site, args, { signal: this.signal, ...options });
  }

  /** Says why, if the command failed. */
  attempt(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    return this.run(args, options).then(
      () => undefined,
      (error) => asCheckError(error).message,
    );
  }

  /** A setting that git reads as true or false. */
  isSet(key: string): boolean {
    return /^(?:true|yes|on|-?0*[1-9]\d*)$/i.test(this.settings.get(key) ?? "");
  }

  ask(args: readonly string[]): Promise<string | undefined> {
    return askGit(this.site, args, { signal: this.signal });
  }

  stream(args: readonly string[], options?: GitOptions): AsyncGenerator<Buffer> {
    return streamGit(this.site, args, { signal: this.signal, ...options });
  }

  async lines(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).split("\n").filter(Boolean);
  }

  /** The commit that a revision names, if any. */
  async resolve(revision: string): Promise<string | undefined> {
    // `:/text` would take the suffix for more text.
    const commit = revision.startsWith(":/") ? revision : `${revision}^{commit}`;
    const sha = await this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", asRevision(commit)]);
    return sha?.startsWith("^") ? undefined : sha;
  }

  async require(revision: string): Promise<string> {
    const sha = await this.resolve(revision);
    if (sha) return sha;
    throw this.unknownRevision(revision);
  }

  unknownRevision(revision: string): CheckError {
    const [, remote = "", name = ""] = /^([^/]+)\/([\w./-]+?)(?:\.\.|$)/.exec(revision) ?? [];
    const isUntracked = this.settings.get(`remote.${remote}.fetch`)?.includes("*") === false;
    const how = isUntracked
      ? ` with \`${gitCommands.fetch(remote, `refs/heads/${name}:refs/remotes/${remote}/${name}`)}\``
      : "";
    const remedy = this.shallowCommits().size
      ? `This clone is shallow, and may lack it. ${DEEPEN}`
      : `Check its spelling, or fetch it${how}.`;
    return new CheckError(`Git knows no commit for ${quote(revision, 200)}. ${remedy}`);
  }

  /** The commit asked for, else HEAD, which is undefined before the first commit. */
  commitOrHead(revision: string | undefined): Promise<string | undefined> {
    return revision === undefined ? this.resolve("HEAD") : this.require(revision);
  }

  /** The first of `refs` that exists. */
  async firstOf(refs: readonly string[]): Promise<{ ref: string; sha: string } | undefined> {
    for (const ref of refs) {
      const sha = await this.resolve(ref);
      if (sha) return { ref, sha };
    }
    return undefined;
  }

  /** As far as this clone's history goes. */
  async isAncestor(base: string, tip: string): Promise<boolean> {
    return (await this.ask(["merge-base", "--is-ancestor", base, tip])) !== undefined;
  }

  /** Whether `tip` has `base` in its history. A shallow clone that cannot tell is an error. */
  async contains(tip: string, base: string): Promise<boolean> {
    if (await this.isAncestor(base, tip)) return true;
    const isCut =
      this.shallowCommits().size && (await this.endsHistoryEarly(await this.lines(["rev-list", tip, `^${base}`])));
    if (isCut) throw tooShallow("tell whether one commit contains the other");
    return false;
  }

  shallowCommits(): ReadonlySet<string> {
    return new Set(readIfPresent(path.join(this.paths.commonDir, "shallow"))?.split("\n").filter(Boolean));
  }

  /** Whether one of the commits has parents that this clone lacks. */
  async endsHistoryEarly(shas: readonly string[], shallow = this.shallowCommits()): Promise<boolean> {
    for (const sha of shas) {
      if (shallow.has(sha) && /^tree \w+\nparent /.test(await this.run(["cat-file", "commit", sha]))) return true;
    }
    return false;
  }

  /** The branch that HEAD is on, born or not. */
  async checkedOutBranch(): Promise<string | undefined> {
    return (await this.ask(["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");
  }

  /** The names of the local branches, and of the remotes' as they have them. */
  async branchNames(): Promise<{ local: string[]; remote: string[] }> {
    const refs = await this.lines(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]);
    const under = (prefix: RegExp): string[] =>
      refs.filter((ref) => prefix.test(ref)).map((ref) => ref.replace(prefix, ""));
    return {
      local: under(/^refs\/heads\//),
      remote: under(/^refs\/remotes\/[^/]+\//).filter((name) => name !== "HEAD"),
    };
  }

  branchBeingRebased(): string | undefined {
    const [head] = ["rebase-merge", "rebase-apply"].flatMap(
      (folder) => readIfPresent(path.join(this.paths.gitDir, folder, "head-name")) ?? [],
    );
    return /^refs\/heads\/(.+)/.exec(head ?? "")?.[1];
  }
}
