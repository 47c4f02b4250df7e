// Zod compiles a function for each schema as it is first used. That takes 8 ms of a start, and no call is quicker for it.
// The SDK builds its schemas as it loads, so this is imported first.
import * as z from "zod";

z.config({ jitless: true });
