import { findTrailers, toolOfIdentity, trailerLines } from "./ai/scan";
import { conventionalHeader, scopeOf } from "./message/header";
import type { Identity } from "./rules/rule";
import { byFrequency, cut, distinct, firstLine } from "./text";
import { TypeModel } from "./words/type-model";

export interface PastCommit {
  readonly author: Identity;
  readonly message: string;
}

/** A repository's recent commits, newest first. */
export class History {
  private model?: TypeModel;

  constructor(readonly commits: readonly PastCommit[]) {}

  private get subjects(): string[] {
    return this.commits.map(({ message }) => cut(firstLine(message)));
  }

  get typeModel(): TypeModel {
    this.model ??= new TypeModel(this.subjects);
    return this.model;
  }

  /** Commonest first. */
  get scopes(): [scope: string, commits: number][] {
    const headers = this.subjects.flatMap((subject) => conventionalHeader(subject) ?? []);
    return byFrequency(headers.map(scopeOf).filter(Boolean));
  }

  /** Co-authors and then authors, as `Name <email>`, latest first and without bots. */
  get people(): string[] {
    const lines = trailerLines(["co-authored-by"]);
    const coAuthors = this.commits.flatMap(({ message }) => findTrailers(message, lines).map(({ value }) => value));
    const authors = this.commits.map(({ author }) => `${author.name} <${author.email}>`);
    return distinct([...coAuthors, ...authors]).filter(
      (person) => person.endsWith(">") && !person.includes("[bot]") && !toolOfIdentity(person),
    );
  }
}
