export type { AcpProxy, AcpProxyOptions, AcpSession, Question } from "./api.ts";
export { createAcpProxy } from "./proxy.ts";
