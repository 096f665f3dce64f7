import { library } from "../../tsup.base.js";

export default { ...library("src/main.ts"), dts: false };
