import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/render/index.ts", "src/testing.ts");
