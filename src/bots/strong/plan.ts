import { z } from 'zod';

/** A tactic for the whole force, and the units that have one of their own. */
export interface Plan {
  readonly all: string;
  readonly but: Readonly<Record<string, string>>;
}

export const planShape: z.ZodType<Plan> = z.object({
  all: z.string(),
  but: z.record(z.string(), z.string()),
});

export function tacticIn({ all, but }: Plan, unit: string): string {
  return but[unit] ?? all;
}
