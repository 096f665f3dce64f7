// Takes a lock and says whether it got it. It never lets go, and ends when its input does.
import { join } from "node:path";
import { tryLock } from "../../../src/device/lock.ts";
import { signsIn } from "./signs.ts";

const [directory, sign] = process.argv.slice(2);
process.title = "a) holder (b";
console.log(
  (await tryLock(join(directory, "lock"), signsIn(directory)[sign])) ? "held" : "refused",
);
process.stdin.resume();
