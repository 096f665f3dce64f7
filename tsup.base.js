import { licenceNotices } from "./scripts/licence-notices.js";

export { noticeComment } from "./scripts/licence-notices.js";

/** Build settings for a published library with the given entry points. */
export const library = (...entry) => ({
  entry,
  format: "esm",
  target: "node22",
  dts: {
    compilerOptions: {
      // Types of sibling packages come from their own builds, not from their source.
      customConditions: [],
      // Or the members of a union, and so the API reports, follow the order in which files load.
      stableTypeOrdering: true,
      ignoreDeprecations: "6.0",
    },
  },
  removeNodeProtocol: false,
  clean: true,
  esbuildPlugins: [licenceNotices()],
});
