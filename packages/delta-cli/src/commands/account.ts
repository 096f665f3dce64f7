import { amend, DeltaCliError } from "../error.ts";
import type { CallOptions } from "../process/deadline.ts";
import * as schemas from "../schemas/account.ts";
import type { Runner } from "./runner.ts";

// A login link lasts 15 minutes, after which Delta answers "expired".
const LOGIN_TIMEOUT_MS = 16 * 60_000;

export function accountCommands(runner: Runner) {
  return {
    /** Being signed out is an answer, not an error. */
    authStatus: (options?: CallOptions) =>
      runner.ask({ name: "auth status" }, schemas.authState, { ...options, anyExit: true }),

    /** Begins a sign-in. On `pending`, open its `url` and pass its `login_id` to `authWait`. */
    authLogin: (options?: CallOptions) =>
      runner.ask({ name: "auth login", flags: { "no-wait": true } }, schemas.authState, {
        ...options,
        anyExit: true,
      }),

    /** Waits for the user to finish a sign-in, or for it to expire. */
    authWait: (loginId: string, { signal, timeoutMs = LOGIN_TIMEOUT_MS }: CallOptions = {}) =>
      runner.ask({ name: "auth wait", operands: [loginId] }, schemas.authState, {
        signal,
        timeoutMs,
        anyExit: true,
      }),

    listOrganizations: (options?: CallOptions) =>
      runner.ask({ name: "org list" }, schemas.organizationList, options),

    currentOrganization: (options?: CallOptions) =>
      runner.ask({ name: "org current" }, schemas.currentOrganization, options),

    /** Does not select it. Its errors are never retryable, as a retry could create a second. */
    async createOrganization(name: string, options?: CallOptions) {
      const command = { name: "org create", text: [name] };
      try {
        return await runner.ask(command, schemas.createdOrganization, options);
      } catch (error) {
        throw error instanceof DeltaCliError ? amend(error, { retryable: false }) : error;
      }
    },

    /** Gives a result per address. Invites to the selected organization unless one is named. */
    inviteToOrganization: (
      emails: readonly string[],
      { organization, ...options }: CallOptions & { organization?: string } = {},
    ) =>
      runner.ask(
        { name: "org invite", flags: { org: organization }, text: emails },
        schemas.organizationInvitations,
        { ...options, anyExit: true },
      ),

    /** Changes the selection for the whole computer. */
    switchOrganization: (organization: string, options?: CallOptions) =>
      runner.perform({ name: "org switch", text: [organization] }, options),
  };
}
