import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import schema from "@agentclientprotocol/sdk/schema/v2/schema.json" with { type: "json" };
import Ajv from "ajv/dist/2020.js";
import standaloneCode from "ajv/dist/standalone/index.js";

const definitions = {
  user_message: "UserMessage",
  agent_message: "AgentMessage",
  agent_thought: "AgentThought",
  tool_call_update: "ToolCallUpdate",
  state_update: "StateUpdate",
  session_info_update: "SessionInfoUpdate",
  plan_update: "PlanUpdate",
  notice: "Notice",
};

/** ACP ends each union with a catch-all, which would let a misspelt variant through. */
const withoutCatchAlls = (key, value) =>
  key === "anyOf" && Array.isArray(value)
    ? value.filter(({ title }) => title !== "other" && title !== "unknown")
    : value;

/** Compiles the ACP v2 schema ahead of time, because doing so takes longer than any command. */
export async function writeAcpValidators(path, notice) {
  const $defs = JSON.parse(JSON.stringify(schema.$defs), withoutCatchAlls);
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    // Counting Unicode characters would need Ajv at run time. The schema only refuses empty text.
    unicode: false,
    logger: false,
    code: { source: true },
  });
  ajv.addSchema({ $id: "acp", $defs });
  const exports = Object.entries(definitions).map(([kind, name]) => [kind, `acp#/$defs/${name}`]);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(
    `${path}.${process.pid}`,
    standaloneCode(ajv, Object.fromEntries(exports)) + notice,
  );
  await rename(`${path}.${process.pid}`, path);
}
