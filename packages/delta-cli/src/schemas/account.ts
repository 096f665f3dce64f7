import * as z from "zod/mini";
import type { AuthState, Organization } from "../types/account.ts";
import { invitation, orMissing, orNull, type Schema } from "./common.ts";

export const authState = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("signed_in"),
    account: z.object({
      account_id: z.union([z.string(), z.pipe(z.number(), z.transform(String))]),
      login: orMissing(z.string()),
    }),
  }),
  z.object({
    status: z.literal("pending"),
    login_id: z.string(),
    url: z.string(),
    expires_at: z.string(),
  }),
  z.object({
    status: z.literal("access_denied"),
    reason: orNull(z.string()),
    message: orNull(z.string()),
    url: orNull(z.string()),
  }),
  z.object({
    status: z.enum(["signed_out", "signing_in", "wrong_account", "cancelled", "expired"]),
  }),
]) satisfies Schema<AuthState>;

const organization = z.object({
  id: z.string(),
  name: z.string(),
  current: z._default(z.boolean(), false),
  personal: z.optional(z.boolean()),
}) satisfies Schema<Organization>;

export const organizationList = z.object({ organizations: z.array(organization) });
export const currentOrganization = z.object({ organization: z.nullable(organization) });
export const createdOrganization = z.object({ organization });
export const organizationInvitations = z.object({ results: z.array(invitation) });
