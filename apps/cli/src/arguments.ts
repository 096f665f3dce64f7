import { InvalidArgumentError } from "commander";

/** Rejects a blank argument, so that an unset shell variable does not mean "the current folder". */
export function notBlank(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It is empty.");
  return value;
}

export const collect = (value: string, earlier: string[] = []) => [...earlier, notBlank(value)];

export function wholeNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("It must be 1 or more.");
  return Number(value);
}
