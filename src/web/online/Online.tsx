import type { ReactNode } from 'react';
import type { Route } from '../common/route.ts';

export function Online({ page }: Route): ReactNode {
  return <main>{page}</main>;
}
