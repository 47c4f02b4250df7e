// Completes a CI job's clone. Unlike a check's fetch, it moves the tracking refs.
import type { Environment } from "../../core/base/environment";
import type { Repo } from "./repo";

/** A large history takes minutes, and git is silent meanwhile. */
const FETCH_SECONDS = 30 * 60;
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];

/** A forge's token. No other server is sent it, wherever `origin` points. */
export interface Login {
  readonly server: string;
  readonly token: string;
}

/** Settings as variables, which neither a file nor a process list shows. */
function variablesOf({ server, token }: Login, env: Environment): Environment {
  const key = `http.${server}/.extraheader`;
  const first = Number(env.GIT_CONFIG_COUNT || 0);
  // The empty value drops the header that a checkout left, as GitHub refuses a request with two.
  const values = ["", `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(first + values.length)],
    ...values.flatMap((value, index) => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]),
  ]);
}

/** Says why, if the fetch failed. */
async function fetchFromOrigin(repo: Repo, refspec: string, login?: Login): Promise<string | undefined> {
  const depth = repo.shallowCommits().size ? ["--unshallow"] : [];
  const env = login && variablesOf(login, repo.site.env);
  return repo.attempt([...FETCH, ...depth, "--end-of-options", "origin", refspec], { env, seconds: FETCH_SECONDS });
}

export const fetchBranches = (repo: Repo, login?: Login): Promise<string | undefined> =>
  fetchFromOrigin(repo, "+refs/heads/*:refs/remotes/origin/*", login);

/** Anything but an id could be a refspec that writes a local ref. */
export const fetchCommit = async (repo: Repo, sha: string, login?: Login): Promise<string | undefined> =>
  /^[\da-f]{40,64}$/.test(sha) ? fetchFromOrigin(repo, sha, login) : "That is no commit id.";
