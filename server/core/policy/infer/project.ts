import type { Commit } from "../../engine/commit";

/** What a repository shows of its team's ways. */
export interface Project {
  readonly commits: readonly Commit[];
  readonly branches: readonly string[];
  /** The newest. */
  readonly tags: readonly string[];
  /** The paths that git tracks. */
  readonly files: readonly string[];
  /** The globs of a workspace's packages, as its manifests have them. */
  readonly packages: readonly string[];
}
