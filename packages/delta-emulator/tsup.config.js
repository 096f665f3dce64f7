import { library, noticeComment } from "../../tsup.base.js";
import { writeAcpValidators } from "./scripts/acp-validators.js";

// Nothing is cleaned, so that a rebuild does not pull the executable from under a running test.
const shared = { target: "node20", clean: false, splitting: false };

const validatorsNotice = noticeComment([
  "node_modules/@agentclientprotocol/sdk",
  "node_modules/ajv",
]);

export default [
  { ...library("src/index.ts"), ...shared },
  {
    ...library("src/main.ts"),
    ...shared,
    dts: false,
    onSuccess: () => writeAcpValidators("dist/acp-validators.cjs", validatorsNotice),
  },
];
