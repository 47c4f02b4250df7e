import { packageExtension } from "./lib/vsix";

await packageExtension();
