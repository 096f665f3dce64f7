// `npm run test:slow` runs the files that start processes by the hundred, which `npm test` leaves out.
import base from "./vitest.base.js";

const include = ["{apps,packages}/*/test/**/*.slow.test.ts"];

export default { ...base, test: { ...base.test, include, exclude: [], testTimeout: 180_000 } };
