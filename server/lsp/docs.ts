// The manual, which the extension and the npm package both ship beside `dist`.

import path from "node:path";
import { PACKAGE_NAME } from "../core/base/about";
import { docsUrl, type RuleInfo } from "../core/engine/rule";
import { uriOf } from "./uris";

const pageFile = (name: string): string => path.join(__dirname, "../docs", name);

export const MANUAL = {
  advice: `${uriOf(pageFile("rules.md"))}#advice`,
  notices: `${uriOf(pageFile("config.md"))}#errors-and-notices`,
  otherEditors: pageFile("other-editors.md"),
};

/** A page of ours is named from the package's folder. */
export const linkTo = (rule: RuleInfo): string =>
  docsUrl(rule).replace(`${PACKAGE_NAME}/docs`, () => uriOf(pageFile("")));
