import { join } from "node:path";
import { birthFromPs, birthSign, pipeSign, systemSign } from "../../../src/device/life-sign.ts";

/** Every sign of life that can run here. A socket in `directory` stands in for Windows' pipe. */
export const signsIn = (directory) => ({
  system: systemSign,
  ...(process.platform !== "win32" && {
    ps: birthSign(birthFromPs),
    pipe: pipeSign(join(directory, "p")),
  }),
});
