import type { ReactNode } from 'react';
import type { Route } from '../common/route.ts';

export function Odds({ page }: Route): ReactNode {
  return <main>{page}</main>;
}
