import schema from "@agentclientprotocol/sdk/schema/v2/schema.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";

const ajv = new Ajv2020({ strict: false, validateFormats: false });
const validate = ajv.compile({ $defs: schema.$defs, $ref: "#/$defs/SessionUpdate" });

/** What the ACP SDK's v2 schema has against an update. */
export const acpErrors = (update) => (validate(update) ? [] : validate.errors);
