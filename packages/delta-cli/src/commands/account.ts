import { amend, DeltaCliError } from "../error.ts";
import * as schemas from "../schemas/account.ts";
import type { AccountCalls } from "../types/client.ts";
import type { Runner } from "./runner.ts";

// A login link lasts 15 minutes, after which Delta answers "expired".
const LOGIN_TIMEOUT_MS = 16 * 60_000;

export function accountCommands(runner: Runner): AccountCalls {
  return {
    authStatus: (options) =>
      runner.ask({ name: "auth status" }, schemas.authState, { ...options, anyExit: true }),

    authLogin: (options) =>
      runner.ask({ name: "auth login", flags: { "no-wait": true } }, schemas.authState, {
        ...options,
        anyExit: true,
      }),

    authWait: (loginId, { signal, timeoutMs = LOGIN_TIMEOUT_MS } = {}) =>
      runner.ask({ name: "auth wait", operands: [loginId] }, schemas.authState, {
        signal,
        timeoutMs,
        waitsForUser: true,
        anyExit: true,
      }),

    listOrganizations: (options) =>
      runner.ask({ name: "org list" }, schemas.organizationList, options),

    currentOrganization: (options) =>
      runner.ask({ name: "org current" }, schemas.currentOrganization, options),

    async createOrganization(name, options) {
      const command = { name: "org create", text: [name] };
      try {
        return await runner.ask(command, schemas.createdOrganization, options);
      } catch (error) {
        throw error instanceof DeltaCliError ? amend(error, { retryable: false }) : error;
      }
    },

    inviteToOrganization: (emails, { organization, ...options } = {}) =>
      runner.ask(
        { name: "org invite", flags: { org: organization }, text: emails },
        schemas.organizationInvitations,
        { ...options, anyExit: true },
      ),

    switchOrganization: (organization, options) =>
      runner.perform({ name: "org switch", text: [organization] }, options),
  };
}
