// Whose commits a reword touches.

import { CheckError } from "../../core/base/errors";
import type { Notice } from "../../core/config/settings";
import type { Person } from "../../core/git/identity";
import { distinct } from "../../core/text/lists";
import { abridge } from "../../core/text/wording";
import type { Rewrite } from "../../host/git/rewrite";
import { type Context, configuredAuthor, writerOf } from "../context";
import { judgeAs, rewordNotice, type Survey, type Surveyed, withoutLossyOffers } from "./survey";

const sharesAddress = (a: Person, b: Person): boolean => a.email.toLowerCase() === b.email.toLowerCase();

/** The survey, as if the user's failing commits had their present name and address. */
export function withAuthorReset(survey: Survey): Survey {
  const user = configuredAuthor(survey.context.place);
  if (!user.name || !user.email) throw new CheckError("--reset-author needs git's `user.name` and `user.email`.");
  const commits = survey.commits.map((surveyed): Surveyed => {
    const { commit, status, findings } = surveyed;
    const hasBadAddress = findings.some(({ rule }) => rule.judges === "email");
    const isOutdated =
      commit.author.name === user.name
        ? hasBadAddress && commit.author.email !== user.email
        : sharesAddress(commit.author, user);
    if (status !== "fail" || !isOutdated) return surveyed;
    const renamed = judgeAs(survey, { ...surveyed, commit: { ...commit, author: user } }, commit.message);
    return { ...withoutLossyOffers(renamed), formerAuthor: commit.author };
  });
  return { ...survey, commits };
}

export function othersNotices({ place }: Context, rewrites: readonly Rewrite[]): Notice[] {
  const { identities } = writerOf(place);
  const others = rewrites.filter(({ commit }) => !identities.some((user) => sharesAddress(user, commit.author)));
  const names = abridge(distinct(others.map(({ commit }) => commit.author.name)).join(", "), 300);
  return names ? [rewordNotice(`Other people's commits get new ids too, and keep their authors: ${names}.`)] : [];
}
