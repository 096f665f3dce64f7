/** Whether someone is signed in to Delta, and who. */
export type AuthState =
  | { status: "signed_in"; account: { account_id: string; login?: string } }
  | { status: "pending"; login_id: string; url: string; expires_at: string }
  | { status: "access_denied"; reason: string | null; message: string | null; url: string | null }
  | { status: "signed_out" | "signing_in" | "wrong_account" | "cancelled" | "expired" };

/** An organization that the user belongs to. */
export interface Organization {
  id: string;
  name: string;
  /** Whether it is the one selected on this computer. */
  current: boolean;
  personal?: boolean;
}
