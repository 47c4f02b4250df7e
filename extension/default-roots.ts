import nodePath from "node:path";

/** What an MCP call with no `repo_path` may mean: each open folder's own repository, else the outermost ones inside it. */
export function defaultRoots(folders: readonly string[], roots: readonly string[], path = nodePath): string[] {
  const holds = (outer: string, inner: string): boolean => {
    const relative = path.relative(outer, inner);
    return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
  };
  const found = folders.flatMap((folder) => {
    const [own] = roots.filter((root) => holds(root, folder)).sort((a, b) => b.length - a.length);
    const inside = roots.filter((root) => holds(folder, root));
    return own ?? inside.filter((root) => !inside.some((other) => other !== root && holds(other, root)));
  });
  return [...new Set(found.length ? found : folders)];
}
